// All the pictures are in one palette, so that a part copied onto its background leaves no seam.
import { bayer, bmpOf, bytesOf } from "../../art/pixels.ts";
import { mix, times } from "../../novel/art/svg.ts";

/** The palette is a grid: darkness to light one way, and rain-blue to lamp-orange the other. */
const [LEVELS, WARMTHS] = [32, 8];
const COLD = ["#000208", "#102a78", "#587cb8", "#a8c0e0", "#f4f8ff"];
const WARM = ["#060200", "#702800", "#d87018", "#ffc060", "#fffae8"];

function along(ramp: string[], level: number): string {
  // The levels crowd toward the dark end, where these pictures live.
  const at = (level / (LEVELS - 1)) ** 1.6 * (ramp.length - 1);
  return mix(ramp[Math.floor(at)]!, ramp[Math.ceil(at)]!, at % 1);
}

const PALETTE = times(LEVELS * WARMTHS, (index) => {
  const level = index % LEVELS;
  const color = mix(along(COLD, level), along(WARM, level), Math.floor(index / LEVELS) / (WARMTHS - 1));
  return bytesOf(color);
});

function nearest(red: number, green: number, blue: number): number {
  let [best, least] = [0, Infinity];
  PALETTE.forEach(([r, g, b], index) => {
    const distance = 2 * (r - red) ** 2 + 4 * (g - green) ** 2 + (b - blue) ** 2;
    if (distance < least) [best, least] = [index, distance];
  });
  return best;
}

/** A true-colour picture, dithered into the palette. */
export function ditheredBmp(width: number, height: number, rgba: Uint8Array): Uint8Array {
  return bmpOf(width, height, PALETTE, (x, y) => {
    const dither = bayer(x, y) / 15 - 0.5;
    const from = (y * width + x) * 4;
    return nearest(rgba[from]! + dither * 12, rgba[from + 1]! + dither * 4, rgba[from + 2]! - dither * 6);
  });
}
