import { argument } from "../draw/command";
import { nearestOf } from "./edge";
import { ENDS, paintSpans, SPARE, STARTS, TABLE_BYTES } from "./spans";

/** The margins of the ellipse, from the row before the batch on, and of the hole in a thick outline. */
const OUTER = SPARE;
const INNER = OUTER + TABLE_BYTES;

/** The margin of a row that the ellipse does not reach. */
const MISSED = 1 << 29;

function marginsOf(rows: v128, width: v128, height: v128): v128 {
  const one = f64x2.splat(1);
  const y = f64x2.div(f64x2.convert_low_i32x4_s(rows), height);
  const inset = f64x2.mul(width, f64x2.sub(one, f64x2.sqrt(f64x2.sub(one, f64x2.mul(y, y)))));
  return f64x2.ceil(f64x2.mul(f64x2.sub(inset, one), f64x2.splat(0.5)));
}

/** Notes how many pixels of each row lie left of the ellipse that fills a box. */
function findMargins(table: i32, row: i32, rows: i32, width: i32, height: i32): void {
  const widths = f64x2.splat(width);
  const heights = f64x2.splat(height);
  // These count half pixels from the middle of the box to the middle of each row.
  let offsets = i32x4.add(i32x4.splat(2 * row + 1 - height), i32x4(0, 2, 4, 6));
  for (const end = table + (rows << 2); table < end; table += 16) {
    const low = inline.always(marginsOf(offsets, widths, heights));
    const high = inline.always(marginsOf(i64x2.shuffle(offsets, offsets, 1, 1), widths, heights));
    // A row always keeps its middle, so that the ellipse reaches all four sides of its box.
    const margins = i32x4.min_s(inline.always(nearestOf(low, high)), i32x4.splat((width - 1) >> 1));
    const reached = i32x4.lt_s(i32x4.abs(offsets), i32x4.splat(width > 0 ? height : 0));
    v128.store(table, v128.bitselect(margins, i32x4.splat(MISSED), reached));
    offsets = i32x4.add(offsets, i32x4.splat(8));
  }
}

/** Arguments: the box's x, y, w and h, and the outline's thickness, or 0 to fill. */
export function drawEllipse(command: i32, y: i32, rows: i32): void {
  const x = inline.always(argument(command, 0));
  const row = y - inline.always(argument(command, 1));
  const width = inline.always(argument(command, 2));
  const height = inline.always(argument(command, 3));
  const thickness = inline.always(argument(command, 4));
  findMargins(OUTER, row - 1, rows + 2, width, height);
  if (thickness > 1) findMargins(INNER, row - thickness, rows, width - 2 * thickness, height - 2 * thickness);
  const lefts = i32x4.splat(x);
  const rights = i32x4.splat(x + width);
  // An outline is painted as its left side and then its right. Where they meet, the left has the row.
  for (let side = 0; side <= min(thickness, 1); side++) {
    for (let at = 0; at < rows << 2; at += 16) {
      const outer = v128.load(at, OUTER + 4);
      // It holds at least each pixel that has a neighbour outside, which leaves it no gaps.
      let inner = i32x4.max_s(v128.load(at, OUTER), v128.load(at, OUTER + 8));
      inner = thickness ? i32x4.max_s(inner, i32x4.add(outer, i32x4.splat(1))) : i32x4.splat(MISSED);
      if (thickness > 1) inner = i32x4.max_s(inner, i32x4.add(v128.load(at, INNER), i32x4.splat(thickness)));
      const end = i32x4.sub(rights, outer);
      const leftEnd = i32x4.min_s(i32x4.add(lefts, inner), end);
      v128.store(at, side ? i32x4.max_s(i32x4.sub(rights, inner), leftEnd) : i32x4.add(lefts, outer), STARTS);
      v128.store(at, side ? end : leftEnd, ENDS);
    }
    paintSpans(y, rows);
  }
}
