import { FULL_PATTERN } from "../kernels/layout.ts";
import { carried } from "./carried.ts";

/** The turn in which each pixel of a 4×4 cell is switched on. */
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The ordered pattern that covers `share` (0 to 1) of the pixels, with a cell's corner at (x, y). */
export function ditherPattern(share: number, x: number, y: number): number {
  return carried.dither && !(share >= 1) ? patternOf(Math.round(share * 16), x, y) : FULL_PATTERN;
}

function patternOf(count: number, x: number, y: number): number {
  let pattern = 0;
  for (let bit = 0; bit < 16; bit++) {
    if (BAYER[(((bit >> 2) - y) & 3) * 4 + ((bit - x) & 3)]! < count) pattern |= 1 << bit;
  }
  return pattern;
}
