// Shows one of two pictures, or a blend of them, by a weight for each pixel. Sixteen weights make a vector.
import { FETCHED_ROW, HEADER_BYTES, MAPPED_ROW } from "../../src/kernels/layout";
import { firstBytes, lerp, weightOf } from "../lanes";
import { heightOf, keyOf, pixelAt, shiftOf, widthOf } from "../surface";
import { bottom, left, once, originX, originY, putRow, right, top } from "./rows";

/** Writes the lightness of each true-colour pixel as a byte. Greys keep their level. */
export function greyLevels(target: i32, source: i32): void {
  for (let i = widthOf(source) * heightOf(source) - 1; i >= 0; i--) {
    const at = source + HEADER_BYTES + (i << 2);
    const sum = 77 * <i32>load<u8>(at) + 150 * <i32>load<u8>(at, 1) + 29 * <i32>load<u8>(at, 2);
    store<u8>(target + i, sum >> 8, HEADER_BYTES);
  }
}

/** Blends translucent pixels by how much each shows, so that the colour of a clear one counts for nothing. */
function lerpTranslucent(a: v128, b: v128, weight: v128): v128 {
  const share = v128.and(weight, i32x4.splat(0xffff));
  const ofB = i32x4.mul(i32x4.shr_u(b, 24), share);
  const total = i32x4.add(ofB, i32x4.mul(i32x4.shr_u(a, 24), i32x4.sub(i32x4.splat(256), share)));
  const part = f32x4.div(f32x4.convert_i32x4_s(i32x4.shl(ofB, 8)), f32x4.convert_i32x4_s(total));
  const whole = i32x4.trunc_sat_f32x4_s(f32x4.nearest(part));
  const color = lerp(a, b, v128.or(whole, i32x4.shl(whole, 16)));
  return v128.bitselect(color, lerp(a, b, weight), i32x4.splat(0xffffff));
}

/** Sixteen true-colour pixels. Where no weight lies between the ends, only one picture is read. */
function mixColors(to: i32, a: i32, b: i32, weights: v128, solid: bool): void {
  const allA = !v128.any_true(weights);
  if (allA || !v128.any_true(v128.not(weights))) {
    const from = allA ? a : b;
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
    v128.store(to, v128.load(from, 48), 48);
    return;
  }
  for (let at = 0; at < 64; at += 16) {
    const weight = inline.always(weightOf(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(weights))));
    const first = v128.load(a + at);
    const second = v128.load(b + at);
    v128.store(
      to + at,
      solid ? inline.always(lerp(first, second, weight)) : lerpTranslucent(first, second, weight),
    );
    weights = i32x4.shuffle(weights, weights, 1, 2, 3, 0);
  }
}

/** The weight above which each of four pixels on a line shows the second picture: Bayer's matrix, by rows. */
function thresholds(x: i32, y: i32): v128 {
  const line = y & 2 ? (y & 1 ? 0x58d878f8 : 0x9818b838) : y & 1 ? 0x68e848c8 : 0xa8288808;
  return i32x4.splat(rotr<i32>(line, (x & 3) << 3));
}

/**
 * A pixel's weight rises from 0 to 255 as `edge` goes from its byte in `levels` to `softness` past it. With no
 * `levels`, all are 0. Both pictures are of one size and in the target's format. An indexed target dithers.
 */
export function mix(target: i32, a: i32, b: i32, solid: bool, levels: i32, edge: i32, softness: i32): void {
  const shift = shiftOf(target);
  const count = right - left;
  const x = left - originX;
  const edges = once(i16x8.splat(<i16>edge));
  const limit = once(i16x8.splat(<i16>softness));
  const slope = once(i16x8.splat(<i16>(0xffff / softness)));
  const keyA = once(i8x16.splat(<i8>keyOf(a)));
  const keyB = once(i8x16.splat(<i8>keyOf(b)));
  const keyedA = once(i8x16.splat(keyOf(a) < 0 ? 0 : -1));
  const keyedB = once(i8x16.splat(keyOf(b) < 0 ? 0 : -1));
  // True colours go straight to the target, but for a ragged last vector and whatever has to be blended on to it.
  const direct = solid ? count & ~15 : 0;
  if (!levels) memory.fill(MAPPED_ROW, 0, count + 16);
  for (let line = top; line < bottom; line++) {
    const y = line - originY;
    const to = pixelAt(target, left, line);
    const rowA = pixelAt(a, x, y);
    const rowB = pixelAt(b, x, y);
    const rowLevels = levels ? pixelAt(levels, x, y) : MAPPED_ROW;
    const threshold = once(thresholds(x, y));
    for (let at = 0; at < count; at += 16) {
      const level = v128.load(rowLevels + at);
      const low = i16x8.min_u(i16x8.sub_sat_u(edges, i16x8.extend_low_i8x16_u(level)), limit);
      const high = i16x8.min_u(i16x8.sub_sat_u(edges, i16x8.extend_high_i8x16_u(level)), limit);
      const weights = i8x16.narrow_i16x8_u(
        i16x8.shr_u(i16x8.mul(low, slope), 8),
        i16x8.shr_u(i16x8.mul(high, slope), 8),
      );
      if (shift) {
        const bytes = at << 2;
        inline.always(
          mixColors((at < direct ? to : FETCHED_ROW) + bytes, rowA + bytes, rowB + bytes, weights, solid),
        );
        continue;
      }
      const showsB = i8x16.ge_u(weights, threshold);
      const first = v128.load(rowA + at);
      const second = v128.load(rowB + at);
      const clear = v128.bitselect(
        v128.and(i8x16.eq(second, keyB), keyedB),
        v128.and(i8x16.eq(first, keyA), keyedA),
        showsB,
      );
      const drawn = at + 16 > count ? v128.andnot(firstBytes(count - at), clear) : v128.not(clear);
      v128.store(to + at, v128.bitselect(v128.bitselect(second, first, showsB), v128.load(to + at), drawn));
    }
    if (shift && direct < count)
      putRow(to + (direct << 2), FETCHED_ROW + (direct << 2), count - direct, a, solid);
  }
}
