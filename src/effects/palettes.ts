import { draft, draftChannels, finishDraft } from "../gfx/derived-palette.ts";
import { PALETTE_SIZE, type Palette, type PaletteColors, toPalette } from "../gfx/palette.ts";
import { clamp } from "../math/geometry.ts";
import { checkRange } from "./effect.ts";

/** A run of a palette's entries whose colours go round. */
export interface CycleRange {
  /** The indices or names of both ends. Colours move from `first` toward `last`, which may be the lower. */
  readonly first: number | string;
  readonly last: number | string;
  /** How long a colour stays on an entry; 6 by default. */
  readonly stepTicks?: number;
  /** Blends from each step to the next. */
  readonly smooth?: boolean;
}

/** The colours that those of the draft are blended toward. */
const goals = /* @__PURE__ */ new Int32Array(PALETTE_SIZE);

/** Moves `count` colours of the draft, from the one at `first` on, `amount` of the way to their goals. */
function blendDraft(first: number, count: number, amount: number): void {
  for (let at = 4 * first; at < 4 * (first + count); at++) {
    const start = draftChannels[at]!;
    const goal = (goals[at >> 2]! >> (8 * (at & 3))) & 255;
    draftChannels[at] = Math.round(start + (goal - start) * amount);
  }
}

function indexIn(palette: Palette, option: string, end: number | string): number {
  const index = typeof end === "string" ? palette.indexOf(end) : Math.floor(end);
  checkRange(option, index, 0, palette.size - 1);
  return index;
}

/** A palette with some ranges turned as far as they have gone by `tick`. Set it as `screen.palette`. */
export function cyclePalette(
  colors: Palette | PaletteColors,
  tick: number,
  ...ranges: CycleRange[]
): Palette {
  const palette = toPalette(colors);
  const { pixels } = palette;
  draft.set(pixels);
  for (let at = 0; at < ranges.length; at++) {
    const { first, last, stepTicks = 6, smooth } = ranges[at]!;
    checkRange("stepTicks", stepTicks, 0.01);
    const start = indexIn(palette, "first", first);
    const end = indexIn(palette, "last", last);
    const way = end < start ? -1 : 1;
    const count = Math.abs(end - start) + 1;
    const time = Number.isFinite(tick) ? tick / stepTicks : 0;
    const behind = count - (Math.floor(time) % count);
    for (let place = 0; place < count; place++) {
      draft[start + way * place] = pixels[start + way * ((place + behind) % count)]!;
      goals[start + way * place] = pixels[start + way * ((place + behind - 1) % count)]!;
    }
    if (smooth) blendDraft(Math.min(start, end), count, time - Math.floor(time));
  }
  return finishDraft(palette);
}

/** The palette `amount` (0 to 1) of the way from one to another. It has the first one's size and names. */
export function blendPalettes(
  from: Palette | PaletteColors,
  to: Palette | PaletteColors,
  amount: number,
): Palette {
  const palette = toPalette(from);
  const { pixels, size } = toPalette(to);
  draft.set(palette.pixels);
  goals.set(pixels);
  blendDraft(0, Math.min(palette.size, size), clamp(amount, 0, 1) || 0);
  return finishDraft(palette);
}
