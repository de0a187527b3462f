import type { Point, Size } from "../math/geometry.ts";

/** Which of a picture's pixels are solid. It is plain data. */
export interface Mask extends Size {
  /** A bit a pixel, from the low bit up; each row starts a new word. */
  readonly words: Int32Array;
}

/** Choices for `maskOf`. */
export interface MaskOptions {
  /** As in `blit`. */
  readonly flipX?: boolean;
  readonly flipY?: boolean;
}

const SOLID_ALPHA = 128;
const wordsPerRow = (width: number): number => (width + 31) >> 5;

/** The mask of a surface as it is now: the pixels that are at least half opaque. Make it once, not every tick. */
export function maskOf(
  surface: Size & { toRGBA(): ArrayLike<number> },
  { flipX, flipY }: MaskOptions = {},
): Mask {
  const { width, height } = surface;
  const rgba = surface.toRGBA();
  const stride = wordsPerRow(width);
  const words = new Int32Array(stride * height);
  for (let y = 0; y < height; y++) {
    const row = (flipY ? height - 1 - y : y) * width;
    for (let x = 0; x < width; x++) {
      if (rgba[(row + (flipX ? width - 1 - x : x)) * 4 + 3]! >= SOLID_ALPHA)
        words[y * stride + (x >> 5)]! |= 1 << x;
    }
  }
  return { width, height, words };
}

/** Whether the pixel under a point, counted from the mask's top left, is solid. */
export function maskContains({ width, height, words }: Mask, { x, y }: Point): boolean {
  if (!(x >= 0 && x < width && y >= 0 && y < height)) return false;
  return ((words[(y | 0) * wordsPerRow(width) + (x >> 5)]! >> x) & 1) === 1;
}

/** Whether two masks share a solid pixel, when each is put where `blit` would put its picture. */
export function masksOverlap(a: Mask, aAt: Point, b: Mask, bAt: Point): boolean {
  const dx = Math.floor(bAt.x) - Math.floor(aAt.x);
  const dy = Math.floor(bAt.y) - Math.floor(aAt.y);
  if (dx < 0) return masksOverlap(b, bAt, a, aAt);
  if (!(dx < a.width)) return false;
  const aStride = wordsPerRow(a.width);
  const bStride = wordsPerRow(b.width);
  const skipped = dx >> 5;
  const shift = dx & 31;
  const count = Math.min(bStride, aStride - skipped);
  for (let y = Math.max(0, dy); y < Math.min(a.height, dy + b.height); y++) {
    for (let word = 0; word < count; word++) {
      const at = y * aStride + skipped + word;
      const spill = shift > 0 && skipped + word + 1 < aStride ? a.words[at + 1]! << (32 - shift) : 0;
      if (((a.words[at]! >>> shift) | spill) & b.words[(y - dy) * bStride + word]!) return true;
    }
  }
  return false;
}
