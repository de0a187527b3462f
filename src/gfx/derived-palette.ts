// Palettes that are worked out from others in each frame. A palette never changes, so rather than fill one in again,
// those of late are kept: a cycle or a fade makes each of its palettes once.
import { clamp } from "../math/geometry.ts";
import { PALETTE_SIZE, Palette } from "./palette.ts";

const MOST_KEPT = 1024;
/** Odd, with its bits well spread. */
const MIXER = 0x2c1b3c6d;
const kept = /* @__PURE__ */ new Map<number, Palette>();

/** The pixels of the palette that is being worked out. */
export const draft = /* @__PURE__ */ new Int32Array(PALETTE_SIZE);
/** The same, as red, green, blue and alpha. */
export const draftChannels = /* @__PURE__ */ bytesOf(draft);

function bytesOf(pixels: Int32Array): Uint8Array {
  return new Uint8Array(pixels.buffer);
}

function isDrafted({ pixels, size }: Palette): boolean {
  for (let index = 0; index < size; index++) if (pixels[index] !== draft[index]) return false;
  return true;
}

/** The palette that has the colours in `draft`, and the size and names of `model`. */
export function finishDraft(model: Palette): Palette {
  const { size, names } = model;
  let hash = model.id;
  for (let index = 0; index < size; index++) hash = Math.imul(hash ^ (hash >>> 15) ^ draft[index]!, MIXER);
  // This is small enough to need no box.
  hash >>= 2;
  const known = kept.get(hash);
  if (known?.names === names && known.size === size && isDrafted(known)) return known;
  if (kept.size >= MOST_KEPT) kept.clear();
  const made = new Palette(draftChannels.subarray(0, 4 * size), names);
  kept.set(hash, made);
  return made;
}

/** `palette` with a whole `amount` added to each channel, saturating, but for the `pinned` indices. */
export function brightenPalette(palette: Palette, amount: number, pinned?: readonly number[]): Palette {
  draft.set(palette.pixels);
  for (let at = 0; at < 4 * palette.size; at++)
    if (at % 4 < 3 && !pinned?.includes(at >> 2))
      draftChannels[at] = clamp(draftChannels[at]! + amount, 0, 255);
  return finishDraft(palette);
}
