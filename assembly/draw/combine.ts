// The pixel loops. There is one loop, compiled once for each way of combining a source with the target.
// Inner loops test at their end, because only then does V8 keep their constants in registers.
// A row's last vector is masked, so it may read and rewrite up to 15 bytes past the row, unchanged.
import { evenOf, firstBytes, lerp, oddOf, over, over255, premultiply, weightOf } from "../lanes";

export const FILL = 0;
export const COPY = 1;
export const KEY_INDEXED = 2;
export const KEY_TRUE = 3;
export const PREMULTIPLIED = 4;
export const FADE = 5;
export const WASH = 6;
export const PICK = 7;
export const BLEND = 8;

/** Straight alpha on to pixels that may be translucent themselves. */
function composite(under: v128, source: v128, alpha: v128): v128 {
  const scaled = i32x4.sub(i32x4.shl(alpha, 8), alpha);
  const total = i32x4.add(scaled, i16x8.mul(i32x4.shr_u(under, 24), v128.xor(alpha, i32x4.splat(255))));
  const share = f32x4.div(
    f32x4.mul(f32x4.convert_i32x4_s(scaled), f32x4.splat(255)),
    f32x4.convert_i32x4_s(total),
  );
  const weight = inline.always(weightOf(i32x4.trunc_sat_f32x4_s(f32x4.nearest(share))));
  const color = v128.and(inline.always(lerp(under, source, weight)), i32x4.splat(0xffffff));
  return v128.or(color, i32x4.shl(inline.always(over255(total)), 24));
}

/** The new value of the vector at `to`. What `a`, `b` and `n` mean is given at each caller below. */
function mix(mode: i32, to: i32, from: i32, a: v128, b: v128, n: i32): v128 {
  if (mode === FILL) return a;
  const source = v128.load(from);
  if (mode === COPY) return source;
  if (mode === FADE) return inline.always(lerp(v128.load(n), source, a));
  const under = v128.load(to);
  if (mode === KEY_INDEXED) return v128.bitselect(under, source, i8x16.eq(source, a));
  if (mode === KEY_TRUE) return v128.bitselect(source, under, i32x4.shr_s(source, 31));
  if (mode === PICK) return v128.bitselect(v128.load(n), under, v128.andnot(b, i8x16.eq(source, a)));
  const opaque = i32x4.splat(0xff000000);
  if (mode === BLEND) {
    const alpha = inline.always(over255(i16x8.mul(i32x4.shr_u(source, 24), a)));
    if (!v128.any_true(alpha)) return under;
    if (v128.any_true(v128.andnot(opaque, under))) return inline.always(composite(under, source, alpha));
    return v128.or(inline.always(lerp(under, source, inline.always(weightOf(alpha)))), opaque);
  }
  return inline.always(overOpaque(mode === WASH ? a : source, mode === WASH ? b : v128.load(n), under));
}

/** Premultiplied halves over opaque pixels. */
export function overOpaque(even: v128, odd: v128, under: v128): v128 {
  const rest = i8x16.swizzle(odd, i8x16(2, -1, 2, -1, 6, -1, 6, -1, 10, -1, 10, -1, 14, -1, 14, -1));
  return inline.always(over(even, odd, rest, under));
}

function twoVectors(mode: i32, to: i32, from: i32, pixels: v128): void {
  v128.store(to, mode === FILL ? pixels : v128.load(from));
  v128.store(to, mode === FILL ? pixels : v128.load(from, 16), 16);
}

/** One row. `second` is the row of the second source, for the modes that have one. */
export function row(mode: i32, to: i32, from: i32, second: i32, bytes: i32, a: v128, b: v128): void {
  let at = 0;
  if (mode <= COPY && bytes >= 32) {
    // What does not read the target may be written twice, so the last two vectors step back to end with the row.
    bytes -= 32;
    v128.store(to, inline.always(mix(mode, to, from, a, b, 0)));
    for (at = 16 - (to & 15); at < bytes; at += 32) inline.always(twoVectors(mode, to + at, from + at, a));
    inline.always(twoVectors(mode, to + bytes, from + bytes, a));
    return;
  }
  const whole = bytes & ~15;
  if (whole) {
    do {
      v128.store(to + at, inline.always(mix(mode, to + at, from + at, a, b, second + at)));
      at += 16;
    } while (at !== whole);
  }
  if (bytes & 15) {
    const mixed = inline.always(mix(mode, to + at, from + at, a, b, second + at));
    v128.store(to + at, v128.bitselect(mixed, v128.load(to + at), inline.always(firstBytes(bytes & 15))));
  }
}

/** The distance between rows in the target, the source and the second source. */
let toStride = 0;
let fromStride = 0;
let secondStride = 0;

export function setStrides(to: i32, from: i32, second: i32): void {
  toStride = to;
  fromStride = from;
  secondStride = second;
}

function block(mode: i32, to: i32, from: i32, second: i32, bytes: i32, rows: i32, a: v128, b: v128): void {
  const toStep = toStride;
  const fromStep = fromStride;
  const secondStep = secondStride;
  do {
    inline.always(row(mode, to, from, second, bytes, a, b));
    to += toStep;
    from += fromStep;
    second += secondStep;
  } while (--rows);
}

/** The same a column of vectors at a time, which spares a narrow sprite a short loop in each row. */
export function columns(
  mode: i32,
  to: i32,
  toStep: i32,
  from: i32,
  fromStep: i32,
  bytes: i32,
  rows: i32,
  key: v128,
): void {
  const height = rows * toStep;
  for (; bytes >= 16; bytes -= 16, to += 16, from += 16) {
    for (let d = to, s = from, end = to + height; d !== end; d += toStep, s += fromStep) {
      v128.store(d, inline.always(mix(mode, d, s, key, key, 0)));
    }
  }
  if (!bytes) return;
  const lanes = inline.always(firstBytes(bytes));
  for (const end = to + height; to !== end; to += toStep, from += fromStep) {
    v128.store(to, v128.bitselect(inline.always(mix(mode, to, from, key, key, 0)), v128.load(to), lanes));
  }
}

/** From here on the engine's own memmove, with its wider vectors, repays the cost of calling it. */
export const LONG_COPY = 512;

export function fill(to: i32, bytes: i32, rows: i32, pixels: v128): void {
  inline.always(block(FILL, to, 0, 0, bytes, rows, pixels, pixels));
}

export function copy(to: i32, from: i32, bytes: i32, rows: i32): void {
  if (bytes < LONG_COPY) {
    inline.always(block(COPY, to, from, 0, bytes, rows, i32x4.splat(0), i32x4.splat(0)));
    return;
  }
  if (bytes === toStride && bytes === fromStride) {
    bytes *= rows;
    rows = 1;
  }
  for (; rows; rows--, to += toStride, from += fromStride) memory.copy(to, from, bytes);
}

export function keyIndexed(to: i32, from: i32, bytes: i32, rows: i32, key: i32): void {
  inline.always(block(KEY_INDEXED, to, from, 0, bytes, rows, i8x16.splat(<i8>key), i32x4.splat(0)));
}

/** For a source whose pixels are all solid or clear. */
export function keyTrue(to: i32, from: i32, bytes: i32, rows: i32): void {
  inline.always(block(KEY_TRUE, to, from, 0, bytes, rows, i32x4.splat(0), i32x4.splat(0)));
}

/** A prepared source, as its even and odd planes, on to an opaque target. */
export function premultiplied(to: i32, even: i32, odd: i32, bytes: i32, rows: i32): void {
  inline.always(block(PREMULTIPLIED, to, even, odd, bytes, rows, i32x4.splat(0), i32x4.splat(0)));
}

/** An opaque source at one alpha over the opaque pixels at `under`, which may be the target's own. */
export function fade(to: i32, from: i32, under: i32, bytes: i32, rows: i32, alpha: i32): void {
  const weight = inline.always(weightOf(i32x4.splat(alpha)));
  inline.always(block(FADE, to, from, under, bytes, rows, weight, weight));
}

/** A weight of 0 would leave 256 of what is under, which no byte holds; 255 parts and 255 more are as exact. */
function plane(half: v128, weight: v128): v128 {
  return v128.or(premultiply(half, weight), v128.and(i16x8.eq(weight, i16x8.splat(0)), i16x8.splat(255)));
}

/** It carries the low byte of the odd plane, and the odd plane carries 256, both for `unspill` to take away. */
export function evenPlane(pixels: v128): v128 {
  return i16x8.add(plane(evenOf(pixels), weightOf(i32x4.shr_u(pixels, 24))), i16x8.shl(oddPlane(pixels), 8));
}

/** In place of alpha it holds 255 × (256 − rest), whose low byte is `rest`, and which keeps the target opaque. */
export function oddPlane(pixels: v128): v128 {
  const weight = weightOf(i32x4.shr_u(pixels, 24));
  const alpha = i16x8.mul(i16x8.max_u(weight, i16x8.splat(1)), i16x8.splat(255));
  return i16x8.add(
    v128.bitselect(plane(oddOf(pixels), weight), alpha, i32x4.splat(0xffff)),
    i16x8.splat(256),
  );
}

/** Four translucent pixels, repeated, over an opaque target. */
export function wash(to: i32, bytes: i32, rows: i32, pixels: v128): void {
  inline.always(block(WASH, to, 0, 0, bytes, rows, evenPlane(pixels), oddPlane(pixels)));
}

/** One row of indices from `values`, in the `lanes` where the byte at `keys` is not the key. */
export function pick(to: i32, keys: i32, values: i32, bytes: i32, key: i32, lanes: v128): void {
  inline.always(row(PICK, to, keys, values, bytes, i8x16.splat(<i8>key), lanes));
}

/** Any true-colour source on to any true-colour target. */
export function blend(to: i32, from: i32, bytes: i32, rows: i32, alpha: i32): void {
  inline.always(block(BLEND, to, from, 0, bytes, rows, i32x4.splat(alpha), i32x4.splat(0)));
}
