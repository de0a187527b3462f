// Finds stretches of solid or of clear pixels in a source.
import { keyOf, shiftOf } from "../surface";

/** A bit for each byte of the vector that belongs to a clear pixel, or with `solid` to a solid one. */
function bytesOfKind(source: i32, at: i32, solid: bool): i32 {
  const pixels = v128.load(at);
  if (shiftOf(source)) return i8x16.bitmask(i32x4.eq(i32x4.shr_s(pixels, 24), i32x4.splat(-(<i32>solid))));
  return i8x16.bitmask(i8x16.eq(pixels, i8x16.splat(<i8>keyOf(source)))) ^ (solid ? 0xffff : 0);
}

/** The address of the first pixel from `at` on that is not of the kind, or `end`. */
export function skip(source: i32, at: i32, end: i32, solid: bool): i32 {
  for (; at < end; at += 16) {
    const same = ctz(~inline.always(bytesOfKind(source, at, solid)));
    if (same < 16) return min(at + same, end);
  }
  return end;
}
