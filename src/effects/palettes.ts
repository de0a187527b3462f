import { channels, rgb } from "../gfx/color.ts";
import { Palette, type PaletteColors, toPalette } from "../gfx/palette.ts";
import { clamp, lerp } from "../math/geometry.ts";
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

function between(from: number, to: number, amount: number): number {
  const ends = channels(to);
  return rgb(...(channels(from).map((start, i) => lerp(start, ends[i]!, amount)) as typeof ends));
}

/** A palette with some ranges turned as far as they have gone by `tick`. Set it as `screen.palette`. */
export function cyclePalette(
  colors: Palette | PaletteColors,
  tick: number,
  ...ranges: CycleRange[]
): Palette {
  const palette = toPalette(colors);
  const before = palette.colors;
  const after = [...before];
  const indexOf = (name: string, end: number | string): number => {
    const index = typeof end === "string" ? palette.indexOf(end) : Math.floor(end);
    checkRange(name, index, 0, palette.size - 1);
    return index;
  };
  for (const { first, last, stepTicks = 6, smooth } of ranges) {
    checkRange("stepTicks", stepTicks, 0.01);
    const start = indexOf("first", first);
    const span = indexOf("last", last) - start;
    const count = Math.abs(span) + 1;
    const entry = (place: number): number => start + Math.sign(span) * (((place % count) + count) % count);
    const steps = Math.floor(tick / stepTicks);
    const part = smooth ? tick / stepTicks - steps : 0;
    for (let place = 0; place < count; place++)
      after[entry(place)] = between(before[entry(place - steps)]!, before[entry(place - steps - 1)]!, part);
  }
  return new Palette(after, palette.names);
}

/** The palette `amount` (0 to 1) of the way from one to another. It has the first one's size and names. */
export function blendPalettes(
  from: Palette | PaletteColors,
  to: Palette | PaletteColors,
  amount: number,
): Palette {
  const palette = toPalette(from);
  const ends = toPalette(to).colors;
  const colors = palette.colors.map((color, index) =>
    between(color, ends[index] ?? color, clamp(amount, 0, 1)),
  );
  return new Palette(colors, palette.names);
}
