// Pictures that are a function of the pixel, and the files that hold them.
import { encode } from "fast-png";

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** A pixel's turn, 0 to 15, in an ordered dither. */
export const bayer = (x: number, y: number): number => BAYER[(y & 3) * 4 + (x & 3)]!;

/** What `at` gives for each pixel, row by row from the top. */
export const eachPixel = <T>(width: number, height: number, at: (x: number, y: number) => T): T[] =>
  Array.from({ length: width * height }, (_, index) => at(index % width, Math.floor(index / width)));

/** The red, green and blue of "#rrggbb". */
export const bytesOf = (color: string) => [...Buffer.from(color.slice(1), "hex")] as [number, number, number];

/** A true-colour PNG. It has alpha if each pixel has four levels and not three. */
export function pngOf(
  width: number,
  height: number,
  levelsAt: (x: number, y: number) => number[],
): Uint8Array {
  const data = Uint8ClampedArray.from(eachPixel(width, height, levelsAt).flat());
  return encode({ width, height, channels: data.length / (width * height), data }, { zlib: { level: 9 } });
}

/** An 8-bit BMP. The width must be a multiple of four, since rows are not padded. */
export function bmpOf(
  width: number,
  height: number,
  palette: readonly (readonly number[])[],
  indexAt: (x: number, y: number) => number,
): Uint8Array {
  const [start, size, onePlaneOf8Bits] = [54 + palette.length * 4, width * height, 0x8_0001];
  const fileHeader = [start + size, 0, start];
  // A count of 0 means all 256 colours.
  const pictureHeader = [40, width, height, onePlaneOf8Bits, 0, size, 0, 0, palette.length % 256, 0];
  return Buffer.concat([
    Buffer.from("BM"),
    Buffer.from(Uint32Array.of(...fileHeader, ...pictureHeader).buffer),
    Buffer.from(palette.flatMap((color) => [...color.toReversed(), 0])),
    Buffer.from(eachPixel(width, height, (x, y) => indexAt(x, height - 1 - y))),
  ]);
}
