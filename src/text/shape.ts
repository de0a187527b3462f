import { NibbleReader, NibbleWriter } from "./nibbles.ts";

/** What a point of a contour is. Two quadratic controls in a row imply a point of the curve midway. */
export const START = 0;
export const ON_CURVE = 1;
export const QUADRATIC = 4;
export const CUBIC = 7;

/** Closed contours as (kind, x, y) triples in whole font units, with y growing upward from the baseline. */
export type Shape = readonly number[];

// Most steps are level or upright, so these two kinds each have two more codes that leave one number out.
const LEVEL = 1;
const UPRIGHT = 2;

export function packOutline(shape: Shape): Uint8Array {
  const writer = new NibbleWriter();
  writer.unsigned(shape.length / 3);
  for (let at = 0; at < shape.length; at += 3) {
    const kind = shape[at]!;
    const dx = shape[at + 1]! - (shape[at - 2] ?? 0);
    const dy = shape[at + 2]! - (shape[at - 1] ?? 0);
    const axis = kind === START || kind === CUBIC || (dx && dy) ? 0 : dy ? UPRIGHT : LEVEL;
    writer.unsigned(kind + axis);
    if (axis !== UPRIGHT) writer.signed(dx);
    if (axis !== LEVEL) writer.signed(dy);
  }
  return writer.finish();
}

export function unpackOutline(bytes: Uint8Array): Shape {
  const reader = new NibbleReader(bytes);
  const shape: number[] = [];
  for (let left = reader.unsigned(), x = 0, y = 0; left > 0; left--) {
    const code = reader.unsigned();
    const axis = code === START || code === CUBIC ? 0 : (code - 1) % 3;
    if (axis !== UPRIGHT) x += reader.signed();
    if (axis !== LEVEL) y += reader.signed();
    shape.push(code - axis, x, y);
  }
  return shape;
}

/** A glyph's pixels. `top` is the height of its first row's upper edge above the baseline. */
export interface Bitmap {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  /** Rows from the top down; anything but 0 is ink. */
  readonly pixels: Uint8Array;
}

const BITMAP_HEADER = 3;
const BIAS = 128;

/** Three bytes of place and width, then one bit a pixel. */
export function packBitmap({ left, top, width, pixels }: Bitmap): Uint8Array {
  const bytes = new Uint8Array(BITMAP_HEADER + ((pixels.length + 7) >> 3));
  bytes.set([left + BIAS, top + BIAS, width]);
  pixels.forEach((ink, at) => {
    if (ink) bytes[BITMAP_HEADER + (at >> 3)]! |= 1 << (at & 7);
  });
  return bytes;
}

/** A square for each pixel, so that bitmaps are scaled, slanted and thickened as outlines are. */
export function unpackBitmap(bytes: Uint8Array): Shape {
  const shape: number[] = [];
  for (let at = 0; at < (bytes.length - BITMAP_HEADER) * 8; at++) {
    if (!((bytes[BITMAP_HEADER + (at >> 3)]! >> (at & 7)) & 1)) continue;
    const x = bytes[0]! - BIAS + (at % bytes[2]!);
    const y = bytes[1]! - BIAS - Math.floor(at / bytes[2]!);
    shape.push(...box(x, y, x + 1, y - 1));
  }
  return shape;
}

/** A rectangle. Swapping one pair of edges turns it into a hole. */
export function box(left: number, top: number, right: number, bottom: number): Shape {
  return [START, left, top, ON_CURVE, right, top, ON_CURVE, right, bottom, ON_CURVE, left, bottom];
}
