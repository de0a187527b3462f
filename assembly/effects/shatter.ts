// Particles have no state: after n moves one stands at start + n × (velocity + (n − 1) × gravity / 2).
// A vector holds four neighbours in a row of the picture, as floats. The table is described in
// src/effects/particles.ts.
import { FETCHED_ROW, HEADER_BYTES, MAPPED_ROW } from "../../src/kernels/layout";
import { blend } from "../draw/combine";
import { once } from "../once";
import { heightOf, keyOf, pixelAt, shiftOf, widthOf } from "../surface";
import { bottom, left, originX, originY, putRow, right, top } from "./rows";

/** Added to a float, this leaves the nearest whole number in its low bits. */
const MAGIC: f32 = 12582912;
const MAGIC_BITS = 0x4b400000;

/** The columns that are in flight. */
let first = 0;
let count = 0;
/** For each of them, the ticks since the front passed it. */
const AGES = MAPPED_ROW;
/**
 * For each of them, the address at which one row's particle lands. One that is off the area has address 0, which
 * nothing uses, so that the pixels can be stored without a branch.
 */
const LANDINGS = FETCHED_ROW;

/** The table has four planes: the wait of each column, and each particle's further wait and velocity. */
function planeOf(table: i32): i32 {
  return widthOf(table) << 2;
}

/** All ones in the lanes of the four pixels at `from` that are not clear. */
function visibleAt(from: i32, shift: i32, key: i32): v128 {
  if (shift) return i32x4.gt_s(i32x4.shr_u(v128.load(from), 24), i32x4.splat(0));
  const indices = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(from)));
  return i32x4.ne(indices, i32x4.splat(key));
}

/** Where in each plane of the table the particles of a row start. */
function particlesOf(table: i32, starts: i32, y: i32): i32 {
  return table + HEADER_BYTES + (load<i32>(starts + (y << 2), HEADER_BYTES) << 2);
}

function move(shift: i32, to: i32, from: i32): void {
  if (shift) store<i32>(to, load<i32>(from));
  else store<u8>(to, load<u8>(from));
}

/**
 * Stores the pixels at `from` where LANDINGS says, and meanwhile notes there the landings of row `y`. One job waits
 * for memory and the other for arithmetic, so together they take little longer than either.
 */
function fly(shift: i32, target: i32, from: i32, waits: i32, plane: i32, y: i32, pull: f32): void {
  const pulls = once(f32x4.splat(pull));
  const magic = once(f32x4.splat(MAGIC));
  const last = once(i32x4.splat((right - left - 1) | ((bottom - top - 1) << 16)));
  const steps = once(i32x4.splat((widthOf(target) << 16) | 1));
  const corner = once(i32x4.splat(inline.always(pixelAt(target, left, top))));
  const four = once(i32x4.splat(4));
  const zero = i32x4.splat(0);
  const startY = once(i32x4.splat(originY + y - top - MAGIC_BITS));
  let startX = i32x4.add(i32x4.splat(originX + first - left - MAGIC_BITS), i32x4(0, 1, 2, 3));
  for (let at = 0, stop = count << 2; at !== stop; at += 16, waits += 16, from += 4 << shift) {
    const moves = f32x4.pmax(zero, f32x4.sub(v128.load(at, AGES), v128.load(waits)));
    const meanDown = f32x4.add(v128.load(waits + 2 * plane), f32x4.mul(moves, pulls));
    const xs = i32x4.add(startX, f32x4.add(f32x4.mul(moves, v128.load(waits + plane)), magic));
    const ys = i32x4.add(startY, f32x4.add(f32x4.mul(moves, meanDown), magic));
    // Each lane now holds x and y as 16 bits each, saturated.
    const places = i16x8.shuffle(
      i16x8.narrow_i32x4_s(xs, xs),
      i16x8.narrow_i32x4_s(ys, ys),
      0,
      8,
      1,
      9,
      2,
      10,
      3,
      11,
    );
    const inside = i32x4.eq(i16x8.sub_sat_u(places, last), zero);
    const offsets = i32x4.shl(i32x4.dot_i16x8_s(places, steps), shift);
    inline.always(move(shift, load<i32>(at, LANDINGS), from));
    inline.always(move(shift, load<i32>(at, LANDINGS + 4), from + (1 << shift)));
    inline.always(move(shift, load<i32>(at, LANDINGS + 8), from + (2 << shift)));
    inline.always(move(shift, load<i32>(at, LANDINGS + 12), from + (3 << shift)));
    v128.store(at, v128.and(i32x4.add(corner, offsets), inside), LANDINGS);
    startX = i32x4.add(startX, four);
  }
}

// As arms of one branch, the compiler would fold these two into one loop that tests the format at each turn.
function flyColors(target: i32, from: i32, waits: i32, plane: i32, y: i32, pull: f32): void {
  inline.always(fly(2, target, from, waits, plane, y, pull));
}

function flyIndices(target: i32, from: i32, waits: i32, plane: i32, y: i32, pull: f32): void {
  inline.always(fly(0, target, from, waits, plane, y, pull));
}

/** Takes from LANDINGS the pixels at `from` that are clear. If any others are translucent, it draws and takes all. */
function sift(from: i32, shift: i32, key: i32): void {
  let translucent = i32x4.splat(0);
  for (let at = 0; at < count; at += 4) {
    const pixels = from + (at << shift);
    const landings = v128.and(v128.load(at << 2, LANDINGS), inline.always(visibleAt(pixels, shift, key)));
    v128.store(at << 2, landings, LANDINGS);
    const opaque = i32x4.eq(i32x4.shr_s(v128.load(pixels), 24), i32x4.splat(-1));
    translucent = v128.or(translucent, v128.andnot(landings, opaque));
  }
  if (!shift || !v128.any_true(translucent)) return;
  for (let vector = 0; vector < count << 2; vector += 16) {
    if (!v128.any_true(v128.load(vector, LANDINGS))) continue;
    for (let at = vector; at < vector + 16; at += 4) {
      const to = load<i32>(at, LANDINGS);
      if (<u32>(load<u8>(from + at, 3) - 1) < 254 && to) blend(to, from + at, 4, 1, 255);
      else store<i32>(to, load<i32>(from + at));
    }
    v128.store(vector, i32x4.splat(0), LANDINGS);
  }
}

/**
 * Draws the columns from `start` up to `end`, both multiples of 4, as particles, and those past `end` at rest.
 * `pull` is half of gravity.
 */
export function shatter(
  target: i32,
  source: i32,
  solid: bool,
  table: i32,
  starts: i32,
  start: i32,
  end: i32,
  tick: f32,
  pull: f32,
): void {
  const shift = shiftOf(source);
  const height = heightOf(source);
  const plane = planeOf(table);
  const restLeft = max(left, originX + end);
  const restCount = min(right, originX + widthOf(source)) - restLeft;
  first = start;
  count = max(end - start, 0);
  for (let at = 0; at < count << 2; at += 16) {
    const waits = v128.load(table + (start << 2) + at, HEADER_BYTES);
    v128.store(at, f32x4.sub(f32x4.splat(tick), waits), AGES);
    v128.store(at, i32x4.splat(0), LANDINGS);
  }
  // Each turn draws row y and places the next.
  for (let y = -1; y < height; y++) {
    const from = inline.always(pixelAt(source, start, max(y, 0)));
    const waits = inline.always(particlesOf(table, starts, min(y + 1, height - 1))) + plane + (start << 2);
    if (!solid) sift(from, shift, keyOf(source));
    if (shift) flyColors(target, from, waits, plane, y + 1, pull);
    else flyIndices(target, from, waits, plane, y + 1, pull);
    const line = originY + y;
    if (restCount > 0 && y >= 0 && line >= top && line < bottom)
      putRow(
        pixelAt(target, restLeft, line),
        pixelAt(source, restLeft - originX, y),
        restCount,
        source,
        solid,
      );
  }
}

/**
 * Whether any particle has yet to be falling and `depth` or more below the picture's top. With no `source`, every
 * pixel counts as one.
 */
export function anyAloft(
  source: i32,
  width: i32,
  table: i32,
  starts: i32,
  depth: f32,
  tick: f32,
  pull: f32,
): bool {
  const plane = planeOf(table);
  const pulls = f32x4.splat(pull);
  for (let y = 0; y < widthOf(starts); y++) {
    const waits = particlesOf(table, starts, y) + plane;
    for (let x = (width - 1) & ~3; x >= 0; x -= 4) {
      const ages = f32x4.sub(f32x4.splat(tick), v128.load(table + (x << 2), HEADER_BYTES));
      const moves = f32x4.pmax(f32x4.splat(0), f32x4.sub(ages, v128.load(waits + (x << 2))));
      const gained = f32x4.mul(moves, pulls);
      const meanDown = f32x4.add(v128.load(waits + 2 * plane + (x << 2)), gained);
      const above = f32x4.lt(
        f32x4.add(f32x4.splat(<f32>y + 0.5), f32x4.mul(moves, meanDown)),
        f32x4.splat(depth),
      );
      const rising = f32x4.le(f32x4.add(f32x4.add(meanDown, gained), pulls), f32x4.splat(0));
      let aloft = v128.or(above, rising);
      if (source) aloft = v128.and(aloft, visibleAt(pixelAt(source, x, y), shiftOf(source), keyOf(source)));
      if (v128.any_true(aloft)) return true;
    }
  }
  return false;
}
