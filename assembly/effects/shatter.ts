// Particles have no state: after n moves one stands at start + n × (velocity + (n − 1) × gravity / 2).
// A vector holds four neighbours in a row of the picture, as floats. The table is described in
// src/effects/particles.ts.
import { FETCHED_ROW, HEADER_BYTES } from "../../src/kernels/layout";
import { blend } from "../draw/combine";
import { heightOf, keyOf, pixelAt, shiftOf, widthOf } from "../surface";
import { bottom, left, once, originX, originY, putRow, right, top } from "./rows";

/** Added to a float, this leaves the nearest whole number in its low bits. */
const MAGIC: f32 = 12582912;
const MAGIC_BITS = 0x4b400000;

/** The table has four planes: the wait of each column, and each particle's further wait and velocity. */
function planeOf(table: i32): i32 {
  return widthOf(table) << 2;
}

function movesOf(ticks: v128, column: i32, particle: i32): v128 {
  return f32x4.pmax(f32x4.splat(0), f32x4.sub(f32x4.sub(ticks, v128.load(column)), v128.load(particle)));
}

/** All ones in the lanes of the four pixels at `from` that are not clear. */
function visibleAt(from: i32, shift: i32, key: i32): v128 {
  if (shift) return i32x4.gt_s(i32x4.shr_u(v128.load(from), 24), i32x4.splat(0));
  const indices = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(from)));
  return i32x4.ne(indices, i32x4.splat(key));
}

/**
 * Notes in FETCHED_ROW the address at which each particle of a row lands. One that is off the area gets address 0,
 * which nothing uses, so that the pixels can then be stored without a branch.
 */
function place(
  shift: i32,
  target: i32,
  table: i32,
  particles: i32,
  first: i32,
  end: i32,
  y: i32,
  tick: f32,
  pull: f32,
): void {
  const plane = planeOf(table);
  const ticks = once(f32x4.splat(tick));
  const pulls = once(f32x4.splat(pull));
  const magic = once(f32x4.splat(MAGIC));
  const last = once(i32x4.splat((right - left - 1) | ((bottom - top - 1) << 16)));
  const steps = once(i32x4.splat((widthOf(target) << 16) | 1));
  const corner = once(i32x4.splat(pixelAt(target, left, top)));
  const four = once(i32x4.splat(4));
  const startY = once(i32x4.splat(originY + y - top - MAGIC_BITS));
  let startX = i32x4.add(i32x4.splat(originX + first - left - MAGIC_BITS), i32x4(0, 1, 2, 3));
  for (let at = first << 2, stop = end << 2; at < stop; at += 16, startX = i32x4.add(startX, four)) {
    const waits = particles + plane + at;
    const moves = inline.always(movesOf(ticks, table + HEADER_BYTES + at, waits));
    const meanDown = f32x4.add(v128.load(waits + 2 * plane), f32x4.mul(moves, pulls));
    const xs = i32x4.add(startX, f32x4.add(f32x4.mul(moves, v128.load(waits + plane)), magic));
    const ys = i32x4.add(startY, f32x4.add(f32x4.mul(moves, meanDown), magic));
    // Each lane now holds x and y as 16 bits each, saturated.
    const packed = i16x8.narrow_i32x4_s(xs, ys);
    const places = i16x8.shuffle(packed, i64x2.shuffle(packed, packed, 1, 1), 0, 8, 1, 9, 2, 10, 3, 11);
    const inside = i32x4.eq(i16x8.sub_sat_u(places, last), i32x4.splat(0));
    const offsets = i32x4.shl(i32x4.dot_i16x8_s(places, steps), shift);
    v128.store(at, v128.and(i32x4.add(corner, offsets), inside), FETCHED_ROW);
  }
}

function move(shift: i32, at: i32, from: i32, lane: i32): void {
  const to = load<i32>(at + (lane << 2), FETCHED_ROW);
  if (shift) store<i32>(to, load<i32>(from + (lane << 2)));
  else store<u8>(to, load<u8>(from + lane));
}

/** Stores a row's pixels where `place` put them. */
function scatter(shift: i32, solid: bool, row: i32, first: i32, end: i32, key: i32): void {
  for (let at = first << 2, from = row + (first << shift); at < end << 2; at += 16, from += 4 << shift) {
    if (!solid) {
      const targets = v128.and(v128.load(at, FETCHED_ROW), inline.always(visibleAt(from, shift, key)));
      if (!v128.any_true(targets)) continue;
      v128.store(at, targets, FETCHED_ROW);
      if (
        shift &&
        v128.any_true(v128.andnot(targets, i32x4.ge_u(v128.load(from), i32x4.splat(0xff000000))))
      ) {
        for (let lane = 0; lane < 16; lane += 4) {
          const to = load<i32>(at + lane, FETCHED_ROW);
          if (to) blend(to, from + lane, 4, 1, 255);
        }
        continue;
      }
    }
    inline.always(move(shift, at, from, 0));
    inline.always(move(shift, at, from, 1));
    inline.always(move(shift, at, from, 2));
    inline.always(move(shift, at, from, 3));
  }
}

/** Where in each plane of the table the particles of a row start. */
function particlesOf(table: i32, starts: i32, y: i32): i32 {
  return table + HEADER_BYTES + (load<i32>(starts + (y << 2), HEADER_BYTES) << 2);
}

/**
 * Draws the columns from `first` up to `end`, both multiples of 4, as particles, and those past `end` at rest.
 * `pull` is half of gravity.
 */
export function shatter(
  target: i32,
  source: i32,
  solid: bool,
  table: i32,
  starts: i32,
  first: i32,
  end: i32,
  tick: f32,
  pull: f32,
): void {
  const key = keyOf(source);
  const restLeft = max(left, originX + end);
  const restCount = min(right, originX + widthOf(source)) - restLeft;
  for (let y = 0; y < heightOf(source); y++) {
    const particles = particlesOf(table, starts, y);
    const row = pixelAt(source, 0, y);
    if (shiftOf(source)) {
      inline.always(place(2, target, table, particles, first, end, y, tick, pull));
      if (solid) inline.always(scatter(2, true, row, first, end, key));
      else inline.always(scatter(2, false, row, first, end, key));
    } else {
      inline.always(place(0, target, table, particles, first, end, y, tick, pull));
      inline.always(scatter(0, solid, row, first, end, key));
    }
    const line = originY + y;
    if (restCount > 0 && line >= top && line < bottom)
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
      const moves = movesOf(f32x4.splat(tick), table + HEADER_BYTES + (x << 2), waits + (x << 2));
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
