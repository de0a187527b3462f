// A pixel is in a polygon if its centre is, by the even-odd rule; a centre on an edge belongs to the side on its
// right. The two leftmost crossings of a row are its first span. Any others flip a bit each, so none needs sorting.
import { argument } from "../draw/command";
import { COLUMNS, findColumns } from "./edge";
import { BATCH, ENDS, left, paintSpans, right, STARTS, TABLE_BYTES } from "./spans";

/** For each row, a bit for each column from `left` up to and with `right`. */
const FLIPS = COLUMNS + TABLE_BYTES;
/** How many bytes a row of them has, or 0 while none has been flipped. */
let flipsBytes = 0;

/** Flips a bit for each of a vector of COLUMNS. A row that is not crossed has one at `right`, which paints nothing. */
function flip(at: i32): void {
  if (!flipsBytes) {
    flipsBytes = ((right - left + 64) >> 6) << 3;
    memory.fill(FLIPS, 0, BATCH * flipsBytes);
  }
  for (const end = at + 16; at < end; at += 4) {
    const bit = max(load<i32>(at, COLUMNS) - left, 0);
    const word = (at >> 2) * flipsBytes + ((bit >> 6) << 3);
    store<u64>(word, load<u64>(word, FLIPS) ^ (1 << (<u64>bit)), FLIPS);
  }
}

/** Notes where an edge crosses the rows of the batch. Its upper end comes first, and y counts from the batch. */
function cross(x0: i32, y0: i32, x1: i32, y1: i32): void {
  findColumns(BATCH, <i64>(1 - 2 * y0) * (x1 - x0) + (y1 - y0 - 1), 2 * (x1 - x0), 2 * (y1 - y0));
  const none = i32x4.splat(right);
  for (let at = 0, rows = i32x4(0, 1, 2, 3); at < 4 * BATCH; at += 16) {
    const reached = v128.andnot(i32x4.lt_s(rows, i32x4.splat(y1)), i32x4.lt_s(rows, i32x4.splat(y0)));
    const columns = v128.bitselect(i32x4.add(v128.load(at, COLUMNS), i32x4.splat(x0)), none, reached);
    const first = v128.load(at, STARTS);
    const second = v128.load(at, ENDS);
    const later = i32x4.max_s(first, columns);
    const others = i32x4.min_s(i32x4.max_s(second, later), none);
    v128.store(at, i32x4.min_s(first, columns), STARTS);
    v128.store(at, i32x4.min_s(second, later), ENDS);
    if (v128.any_true(v128.xor(others, none))) {
      v128.store(at, others, COLUMNS);
      flip(at);
    }
    rows = i32x4.add(rows, i32x4.splat(4));
  }
}

function paintFlips(bits: i32, y: i32): void {
  let inside = false;
  for (let word = 0; word < flipsBytes; word += 8) {
    for (let flips = load<u64>(bits + word); flips; flips &= flips - 1) {
      store<i32>(inside ? ENDS : STARTS, left + (word << 3) + <i32>ctz(flips));
      if (inside) paintSpans(y, 1);
      inside = !inside;
    }
  }
  store<i32>(ENDS, right);
  if (inside && load<i32>(STARTS) < right) paintSpans(y, 1);
}

/** Arguments: the number of corners, then each one's x and y. */
export function drawPolygon(command: i32, y: i32, rows: i32): void {
  flipsBytes = 0;
  for (let at = STARTS; at < ENDS + TABLE_BYTES; at += 16) v128.store(at, i32x4.splat(right));
  let x0 = inline.always(argument(command, 1));
  let y0 = inline.always(argument(command, 2)) - y;
  for (let corner = inline.always(argument(command, 0)); corner; corner--) {
    const x1 = inline.always(argument(command, 2 * corner - 1));
    const y1 = inline.always(argument(command, 2 * corner)) - y;
    if (max(min(y0, y1), 0) < min(max(y0, y1), rows)) {
      if (y0 < y1) cross(x0, y0, x1, y1);
      else cross(x1, y1, x0, y0);
    }
    x0 = x1;
    y0 = y1;
  }
  paintSpans(y, rows);
  for (let row = 0; flipsBytes && row < rows; row++) paintFlips(FLIPS + row * flipsBytes, y + row);
}
