// Undoes PNG's filters. A vector holds one pixel, a byte to each of eight 16-bit lanes. The lanes past the pixel's
// end hold nonsense, which the next pixel's store overwrites.
//
// Each pixel waits for the one on its left, so a single row leaves the processor mostly idle. Four rows go
// together, each one pixel behind the row above it.
import { ABOVE, FILTERED, RESULTS, ROW_ROOM } from "../../src/formats/png-rows";

const SUB = 1;
const UP = 2;
const AVERAGE = 3;
const PAETH = 4;

function paeth(left: v128, top: v128, corner: v128): v128 {
  const down = i16x8.sub(top, corner);
  const across = i16x8.sub(left, corner);
  const fromLeft = i16x8.abs(down);
  const fromTop = i16x8.abs(across);
  const fromCorner = i16x8.abs(i16x8.add(down, across));
  const other = v128.bitselect(corner, top, i16x8.gt_s(fromTop, fromCorner));
  return v128.bitselect(other, left, i16x8.gt_s(fromLeft, i16x8.min_s(fromTop, fromCorner)));
}

/** Stores and gives the pixel at byte `at` of the rows. Bytes are added, so each lane's high half stays 0. */
function undone(filter: i32, at: i32, left: v128, top: v128, corner: v128): v128 {
  let pixel = v128.load8x8_u(at, FILTERED);
  if (filter === PAETH) pixel = i8x16.add(pixel, inline.always(paeth(left, top, corner)));
  else if (filter === SUB) pixel = i8x16.add(pixel, left);
  else if (filter === UP) pixel = i8x16.add(pixel, top);
  else if (filter === AVERAGE) pixel = i8x16.add(pixel, i16x8.shr_u(i16x8.add(left, top), 1));
  v128.store64_lane(at, i8x16.narrow_i16x8_u(pixel, pixel), 0, RESULTS);
  return pixel;
}

/** Undoes the filters, a byte each, of four rows. A pixel has `step` bytes, and row n starts after n pixels of 0. */
export function undo(filters: i32, length: i32, step: i32): void {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let aCorner = a;
  let bCorner = a;
  let cCorner = a;
  let dCorner = a;
  for (let at = 0; at < length + 3 * step; at += step) {
    const top = v128.load8x8_u(at, ABOVE);
    d = inline.always(undone(filters >>> 24, at + 3 * ROW_ROOM, d, c, dCorner));
    dCorner = c;
    c = inline.always(undone((filters >> 16) & 255, at + 2 * ROW_ROOM, c, b, cCorner));
    cCorner = b;
    b = inline.always(undone((filters >> 8) & 255, at + ROW_ROOM, b, a, bCorner));
    bCorner = a;
    a = inline.always(undone(filters & 255, at, a, top, aCorner));
    aCorner = top;
  }
}
