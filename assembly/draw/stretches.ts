// Finds stretches of clear, solid or translucent pixels in a source.
import { keyOf, shiftOf } from "../surface";

export const CLEAR_PIXELS = 0;
export const SOLID_PIXELS = 1;
export const SOFT_PIXELS = 2;

/** A bit for each byte of the vector that belongs to a pixel of the kind. */
function bytesOfKind(source: i32, at: i32, kind: i32): i32 {
  const pixels = v128.load(at);
  const alpha = i32x4.shr_s(pixels, 24);
  const indexed = !shiftOf(source);
  const clear = i8x16.bitmask(
    indexed ? i8x16.eq(pixels, i8x16.splat(<i8>keyOf(source))) : i32x4.eq(alpha, i32x4.splat(0)),
  );
  const solid = indexed ? clear ^ 0xffff : i8x16.bitmask(i32x4.eq(alpha, i32x4.splat(-1)));
  return kind === CLEAR_PIXELS ? clear : kind === SOLID_PIXELS ? solid : (clear | solid) ^ 0xffff;
}

/** The address of the first pixel from `at` on that is not of the kind, or `end`. */
export function skip(source: i32, at: i32, end: i32, kind: i32): i32 {
  for (; at < end; at += 16) {
    const same = ctz(~inline.always(bytesOfKind(source, at, kind)));
    if (same < 16) return min(at + same, end);
  }
  return end;
}
