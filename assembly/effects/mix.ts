// Shows one of two pictures, or a blend of them, by a weight for each pixel.
import { FETCHED_ROW, HEADER_BYTES, MAPPED_ROW } from "../../src/kernels/layout";
import { firstBytes, lerp, weightOf } from "../lanes";
import { once } from "../once";
import { heightOf, keyOf, pixelAt, shiftOf, widthOf } from "../surface";
import { bottom, left, originX, originY, putRow, right, top } from "./rows";

/** Writes the lightness of each true-colour pixel as a byte. Greys keep their level. */
export function greyLevels(target: i32, source: i32): void {
  for (let i = widthOf(source) * heightOf(source) - 1; i >= 0; i--) {
    const at = source + HEADER_BYTES + (i << 2);
    const sum = 77 * <i32>load<u8>(at) + 150 * <i32>load<u8>(at, 1) + 29 * <i32>load<u8>(at, 2);
    store<u8>(target + i, sum >> 8, HEADER_BYTES);
  }
}

/** Blends the colours of translucent pixels by how much each shows, so that a clear one counts for nothing. */
function colorsOf(a: v128, b: v128, weight: v128): v128 {
  const share = v128.and(weight, i32x4.splat(0xffff));
  const ofB = i32x4.mul(i32x4.shr_u(b, 24), share);
  const total = i32x4.add(ofB, i32x4.mul(i32x4.shr_u(a, 24), i32x4.sub(i32x4.splat(256), share)));
  const part = f32x4.div(f32x4.convert_i32x4_s(i32x4.shl(ofB, 8)), f32x4.convert_i32x4_s(total));
  const whole = i32x4.trunc_sat_f32x4_s(f32x4.nearest(part));
  return inline.always(lerp(a, b, v128.or(whole, i32x4.shl(whole, 16))));
}

/** A byte for each pixel of the stretch in hand. The first half of that area holds the levels if there are none. */
const WEIGHTS = MAPPED_ROW + 32768;

function weigh(levels: i32, count: i32, edge: i32, softness: i32): void {
  const edges = once(i16x8.splat(<i16>edge));
  const limit = once(i16x8.splat(<i16>softness));
  const slope = once(i16x8.splat(<i16>(0xffff / softness)));
  for (let at = 0; at < count; at += 16) {
    const level = v128.load(levels + at);
    const low = i16x8.min_u(i16x8.sub_sat_u(edges, i16x8.extend_low_i8x16_u(level)), limit);
    const high = i16x8.min_u(i16x8.sub_sat_u(edges, i16x8.extend_high_i8x16_u(level)), limit);
    const weights = i8x16.narrow_i16x8_u(
      i16x8.shr_u(i16x8.mul(low, slope), 8),
      i16x8.shr_u(i16x8.mul(high, slope), 8),
    );
    v128.store(at, weights, WEIGHTS);
  }
}

function weightAt(pixel: i32): v128 {
  const bytes = v128.load32_zero(pixel, WEIGHTS);
  return inline.always(weightOf(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(bytes))));
}

function mixSolid(to: i32, a: i32, b: i32, count: i32): void {
  let at = 0;
  do {
    const weight = inline.always(weightAt(at >> 2));
    v128.store(to + at, inline.always(lerp(v128.load(a + at), v128.load(b + at), weight)));
    at += 16;
  } while (at < count << 2);
}

function mixTranslucent(to: i32, a: i32, b: i32, count: i32): void {
  let at = 0;
  do {
    const first = v128.load(a + at);
    const second = v128.load(b + at);
    const weight = inline.always(weightAt(at >> 2));
    const mixed = inline.always(lerp(first, second, weight));
    const alike = !v128.any_true(i32x4.shr_u(v128.xor(first, second), 24));
    v128.store(
      to + at,
      alike ? mixed : v128.bitselect(colorsOf(first, second, weight), mixed, i32x4.splat(0xffffff)),
    );
    at += 16;
  } while (at < count << 2);
}

/** For each of four pixels on a line, the highest level at which its weight reaches its place in Bayer's matrix. */
function cutoffs(x: i32, y: i32, edge: i32, softness: i32): v128 {
  const line = y & 2 ? (y & 1 ? 0x58d878f8 : 0x9818b838) : y & 1 ? 0x68e848c8 : 0xa8288808;
  const weights = i32x4.extend_low_i16x8_u(
    i16x8.extend_low_i8x16_u(i32x4.splat(rotr<i32>(line, (x & 3) << 3))),
  );
  const slope = 0xffff / softness;
  const rises = f32x4.div(f32x4.convert_i32x4_s(i32x4.shl(weights, 8)), f32x4.splat(<f32>slope));
  const levels = i32x4.sub(i32x4.splat(edge), i32x4.trunc_sat_f32x4_s(f32x4.ceil(rises)));
  return i16x8.narrow_i32x4_s(levels, levels);
}

/** Draws `count` indices from (x, y) of one picture or the other. */
function dither(to: i32, a: i32, b: i32, x: i32, y: i32, levels: i32, count: i32, cutoff: v128): void {
  const highest = once(i8x16.narrow_i16x8_u(cutoff, cutoff));
  const possible = once(i8x16.ge_s(i8x16.narrow_i16x8_s(cutoff, cutoff), i32x4.splat(0)));
  const keyA = once(i8x16.splat(<i8>keyOf(a)));
  const keyB = once(i8x16.splat(<i8>keyOf(b)));
  const keyedA = once(i8x16.splat(keyOf(a) < 0 ? 0 : -1));
  const keyedB = once(i8x16.splat(keyOf(b) < 0 ? 0 : -1));
  const rowA = inline.always(pixelAt(a, x, y));
  const rowB = inline.always(pixelAt(b, x, y));
  for (let at = 0; at < count; at += 16) {
    const showsB = v128.and(i8x16.le_u(v128.load(levels + at), highest), possible);
    const first = v128.load(rowA + at);
    const second = v128.load(rowB + at);
    let kept = v128.bitselect(
      v128.and(i8x16.eq(second, keyB), keyedB),
      v128.and(i8x16.eq(first, keyA), keyedA),
      showsB,
    );
    if (at + 16 > count) kept = v128.or(kept, v128.not(inline.always(firstBytes(count - at))));
    v128.store(to + at, v128.bitselect(v128.load(to + at), v128.bitselect(second, first, showsB), kept));
  }
}

/** Which pictures show in a stretch of a row. */
const SHOWS_A = 1;
const SHOWS_B = 2;
/** Rows are judged this many pixels at a time. */
const BLOCK = 64;
/** Which pictures show in the stretch that `endOfStretch` last found. */
let shown = 0;

/** Where the blocks of a row's levels, from pixel `start` on, stop showing the same pictures. */
function endOfStretch(levels: i32, start: i32, count: i32, edge: i32, softness: i32): i32 {
  const allA = once(i8x16.splat(<i8>min(edge, 255)));
  const allB = once(i8x16.splat(<i8>max(edge - softness, 0)));
  const everywhere = (edge < softness ? SHOWS_A : 0) | (edge > 255 ? SHOWS_B : 0);
  let first = 0;
  let at = start;
  for (; at + BLOCK <= count; at += BLOCK) {
    const a = v128.load(levels + at);
    const b = v128.load(levels + at, 16);
    const c = v128.load(levels + at, 32);
    const d = v128.load(levels + at, 48);
    const showsA = v128.any_true(i8x16.sub_sat_u(i8x16.max_u(i8x16.max_u(a, b), i8x16.max_u(c, d)), allB));
    const showsB = v128.any_true(i8x16.sub_sat_u(allA, i8x16.min_u(i8x16.min_u(a, b), i8x16.min_u(c, d))));
    const here = everywhere | (<i32>showsA * SHOWS_A) | (<i32>showsB * SHOWS_B);
    if (first && here !== first) break;
    first = here;
  }
  shown = first || SHOWS_A | SHOWS_B;
  return first ? at : count;
}

/**
 * A pixel's weight rises from 0 to 255 as `edge` goes from its byte in `levels` to `softness` past it. With no
 * `levels`, all are 0. Both pictures are of one size and in the target's format. An indexed target dithers.
 */
export function mix(target: i32, a: i32, b: i32, solid: bool, levels: i32, edge: i32, softness: i32): void {
  const shift = shiftOf(target);
  const width = right - left;
  if (!levels) memory.fill(MAPPED_ROW, 0, width + 16);
  for (let line = top; line < bottom; line++) {
    const y = line - originY;
    const rowLevels = levels ? inline.always(pixelAt(levels, left - originX, y)) : MAPPED_ROW;
    for (let at = 0, count = 0; at < width; at += count) {
      const x = left - originX + at;
      const to = inline.always(pixelAt(target, left + at, line));
      count = endOfStretch(rowLevels, at, width, edge, softness) - at;
      if (shown !== (SHOWS_A | SHOWS_B)) {
        const alone = shown === SHOWS_A ? a : b;
        putRow(to, pixelAt(alone, x, y), count, alone, shift ? solid : keyOf(alone) < 0);
        continue;
      }
      if (!shift) {
        dither(to, a, b, x, y, rowLevels + at, count, cutoffs(x, y, edge, softness));
        continue;
      }
      weigh(rowLevels + at, count, edge, softness);
      // True colours go straight to the target, unless they end in a ragged vector or have to be blended on to it.
      const direct = solid && !(count & 3);
      if (solid) mixSolid(direct ? to : FETCHED_ROW, pixelAt(a, x, y), pixelAt(b, x, y), count);
      else mixTranslucent(FETCHED_ROW, pixelAt(a, x, y), pixelAt(b, x, y), count);
      if (!direct) putRow(to, FETCHED_ROW, count, a, solid);
    }
  }
}
