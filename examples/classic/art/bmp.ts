// 8-bit BMP files, all in one palette, so that a part copied onto its background leaves no seam.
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
  return [...Buffer.from(color.slice(1), "hex")] as [number, number, number];
});

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

function nearest(red: number, green: number, blue: number): number {
  let [best, least] = [0, Infinity];
  PALETTE.forEach(([r, g, b], index) => {
    const distance = 2 * (r - red) ** 2 + 4 * (g - green) ** 2 + (b - blue) ** 2;
    if (distance < least) [best, least] = [index, distance];
  });
  return best;
}

/** The width must be a multiple of four, since rows are not padded. */
export function bmpOf(width: number, height: number, rgba: Uint8Array): Uint8Array {
  const indices = times(width * height, (at) => {
    const [x, y] = [at % width, height - 1 - Math.floor(at / width)];
    const dither = BAYER[(y % 4) * 4 + (x % 4)]! / 15 - 0.5;
    const from = (y * width + x) * 4;
    return nearest(rgba[from]! + dither * 12, rgba[from + 1]! + dither * 4, rgba[from + 2]! - dither * 6);
  });
  const start = 54 + PALETTE.length * 4;
  const onePlaneOf8Bits = 0x8_0001;
  const header = [
    start + indices.length,
    0,
    start,
    40,
    width,
    height,
    onePlaneOf8Bits,
    0,
    indices.length,
    0,
    0,
    0,
    0,
  ];
  return Buffer.concat([
    Buffer.from("BM"),
    Buffer.from(Uint32Array.from(header).buffer),
    Buffer.from(PALETTE.flatMap(([r, g, b]) => [b, g, r, 0])),
    Buffer.from(indices),
  ]);
}
