// A melt in which each column runs late by its own delay. Columns with the same delay show the same row on a
// line, so each line first finds one row for each delay, and then gathers its pixels from those rows.
import { FETCHED_ROW, HEADER_BYTES, MAPPED_ROW } from "../../src/kernels/layout";
import { once } from "../once";
import { heightOf, keyOf, pixelAt, shiftOf, strideOf, widthOf } from "../surface";
import { bottom, left, originX, originY, putRow, right, top } from "./rows";

/** For each delay, a word: where this line's column 0 is read from; and the number of rows that have begun. */
const READ_FROM = 0;
const BEGUN = 1024;

/** Moves each delay on by a row if its next one starts by `line` of the picture, and says whether any did. */
function advance(
  cursors: i32,
  end: i32,
  line: f64,
  height: i32,
  tick: f64,
  rowDelay: f64,
  gravity: f64,
): bool {
  const lines = once(f64x2.splat(line));
  const ticks = once(f64x2.splat(tick));
  const heights = once(f64x2.splat(height));
  const rowDelays = once(f64x2.splat(rowDelay));
  const divisors = once(f64x2.splat(2 / gravity));
  const one = once(f64x2.splat(1));
  const zero = f64x2.splat(0);
  let moved = zero;
  for (
    let delays = f64x2(0, 1);
    cursors < end;
    cursors += 8, delays = f64x2.add(delays, f64x2.add(one, one))
  ) {
    const begun = v128.load64_zero(cursors, BEGUN);
    const next = f64x2.convert_low_i32x4_s(begun);
    // The end of the last row counts as the start of one more, which falls with it.
    const below = f64x2.pmax(zero, f64x2.sub(f64x2.sub(heights, one), next));
    const ages = f64x2.pmax(
      zero,
      f64x2.floor(f64x2.sub(f64x2.sub(ticks, delays), f64x2.mul(rowDelays, below))),
    );
    const falls = f64x2.floor(f64x2.div(f64x2.mul(ages, f64x2.add(ages, one)), divisors));
    const starts = v128.and(f64x2.le(f64x2.add(next, falls), lines), f64x2.le(next, heights));
    v128.store64_lane(cursors, i32x4.sub(begun, i32x4.shuffle(starts, starts, 0, 2, 0, 2)), 0, BEGUN);
    moved = v128.or(moved, starts);
  }
  return v128.any_true(moved);
}

/** Notes where each delay reads from, which is `nothing` if it shows no row. Says whether their rows differ. */
function locate(cursors: i32, end: i32, source: i32, nothing: i32): bool {
  const heights = once(i32x4.splat(heightOf(source)));
  const strides = once(i32x4.splat(inline.always(strideOf(source))));
  const corners = once(i32x4.splat(source + HEADER_BYTES));
  const nothings = once(i32x4.splat(nothing));
  let differ = i32x4.splat(0);
  for (let at = cursors; at < end; at += 16) {
    const rows = i32x4.add(v128.load(at, BEGUN), i32x4.splat(-1));
    const from = v128.bitselect(
      i32x4.add(corners, i32x4.mul(rows, strides)),
      nothings,
      i32x4.lt_u(rows, heights),
    );
    v128.store(at, from, READ_FROM);
    differ = v128.or(differ, v128.xor(v128.load(at, BEGUN), v128.load32_splat(cursors, BEGUN)));
  }
  return v128.any_true(differ);
}

/** Each run copies four pixels, and the next one overwrites those that were not its own. */
function gatherColors(run: i32, end: i32, cursors: i32): void {
  for (; run !== end; run += 4) {
    const at = (<i32>load<u16>(run)) << 2;
    v128.store(
      at,
      v128.load(load<i32>(cursors + ((<i32>load<u16>(run, 2)) << 2), READ_FROM) + at),
      FETCHED_ROW,
    );
  }
}

function gatherIndices(run: i32, end: i32, cursors: i32): void {
  for (; run !== end; run += 4) {
    const at = <i32>load<u16>(run);
    store<i32>(
      at,
      load<i32>(load<i32>(cursors + ((<i32>load<u16>(run, 2)) << 2), READ_FROM) + at),
      FETCHED_ROW,
    );
  }
}

/** `runs` is described in src/effects/drip.ts, and its delays are below `delayCount`. `scratch` has 2 kB. */
export function drip(
  target: i32,
  source: i32,
  solid: bool,
  runs: i32,
  delayCount: i32,
  scratch: i32,
  tick: f64,
  rowDelay: f64,
  gravity: f64,
): void {
  const shift = shiftOf(source);
  const x = left - originX;
  const cursors = scratch + HEADER_BYTES;
  const end = cursors + ((4 * delayCount + 15) & ~15);
  let firstRun = runs + HEADER_BYTES;
  let endRun = firstRun + 4 * widthOf(runs);
  while (<i32>load<u16>(endRun - 4) >= right - originX) endRun -= 4;
  while (firstRun + 4 < endRun && <i32>load<u16>(firstRun, 4) <= x) firstRun += 4;
  if (!solid) memory.fill(MAPPED_ROW, <u8>max(keyOf(source), 0), strideOf(source));
  memory.fill(cursors + BEGUN, 0, end - cursors);
  for (let line = top; line < bottom; line++) {
    // Each row lasts a line or more, so only the first line may have many to pass.
    while (advance(cursors, end, line - originY, heightOf(source), tick, rowDelay, gravity) && line === top);
    const nothing = solid ? pixelAt(target, originX, line) : MAPPED_ROW;
    let from = FETCHED_ROW;
    if (!locate(cursors, end, source, nothing)) {
      if (<u32>(load<i32>(cursors, BEGUN) - 1) >= <u32>heightOf(source)) continue;
      from = load<i32>(cursors, READ_FROM);
    } else if (shift) gatherColors(firstRun, endRun, cursors);
    else gatherIndices(firstRun, endRun, cursors);
    putRow(pixelAt(target, left, line), from + (x << shift), right - left, source, solid);
  }
}
