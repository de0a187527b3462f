// Shapes as spans. Each row is worked out from the shape alone, so clipping cannot change a pixel, and a row's
// spans never overlap, so a translucent shape is blended once.
import { CROSSINGS, ELLIPSE, FULL_PATTERN, LINE, RECORD_BYTES } from "../../src/kernels/layout";
import { paintColor } from "../core";
import { argument, colorOf, operationOf, patternOf } from "../draw/command";
import { firstBytes } from "../lanes";
import { pixelAt, shiftOf } from "../surface";

let target = 0;
let command = 0;
let left = 0;
let right = 0;
/** Whether the colour simply replaces what is there, and so needs no general painter. */
let simple = false;

function span(y: i32, start: i64, end: i64): void {
  const x = <i32>max<i64>(min<i64>(start, right), left);
  const width = <i32>max<i64>(min<i64>(end, right), left) - x;
  if (width <= 0) return;
  if (!simple) return paintColor(target, command, x, y, width, 1);
  const shift = shiftOf(target);
  const to = inline.always(pixelAt(target, x, y));
  const pixel = shift ? colorOf(command) : colorOf(command) * 0x01010101;
  const last = to + (width << shift) - 16;
  if (last >= to) {
    // The last vector steps back to end with the span.
    for (let at = to; at < last; at += 16) v128.store(at, i32x4.splat(pixel));
    v128.store(last, i32x4.splat(pixel));
  } else
    v128.store(
      to,
      v128.bitselect(i32x4.splat(pixel), v128.load(to), inline.always(firstBytes(width << shift))),
    );
}

/** How many pixels of a row lie left of the ellipse that fills a box; half the width or more if none is in it. */
function margin(row: i32, width: i32, height: i32): i64 {
  if (row < 0 || row >= height || width <= 0) return 1 << 30;
  const y = (2.0 * row + 1 - height) / height;
  // A row always keeps its middle, so that the ellipse reaches all four sides of its box.
  return min<i64>(<i64>ceil((width * (1 - sqrt(1 - y * y)) - 1) / 2), (width - 1) >> 1);
}

/** Arguments: the box's x, y, w and h, and the outline's thickness, or 0 to fill. */
function ellipseRow(y: i32): void {
  const x = <i64>inline.always(argument(command, 0));
  const row = y - inline.always(argument(command, 1));
  const width = inline.always(argument(command, 2));
  const height = inline.always(argument(command, 3));
  const thickness = inline.always(argument(command, 4));
  const outer = margin(row, width, height);
  let inner = <i64>width;
  // An outline holds at least each pixel that has a neighbour outside, which leaves it no gaps.
  if (thickness) inner = max(outer + 1, max(margin(row - 1, width, height), margin(row + 1, width, height)));
  if (thickness > 1) {
    inner = max(inner, thickness + margin(row - thickness, width - 2 * thickness, height - 2 * thickness));
  }
  if (2 * inner >= width) {
    span(y, x + outer, x + width - outer);
    return;
  }
  span(y, x + outer, x + inner);
  span(y, x + width - inner, x + width - outer);
}

function divideUp(dividend: i64, divisor: i64): i64 {
  return (dividend > 0 ? dividend + divisor - 1 : dividend) / divisor;
}

/** Arguments: the upper end's x and y, then the lower end's. Both ends are drawn. */
function lineRow(y: i32): void {
  const x = <i64>inline.always(argument(command, 0));
  const row = <i64>(y - inline.always(argument(command, 1)));
  const across = inline.always(argument(command, 2)) - x;
  const down = <i64>(inline.always(argument(command, 3)) - inline.always(argument(command, 1)));
  const length = abs(across);
  let start: i64 = 0;
  let end = length + 1;
  if (down && length <= down) {
    start = (2 * row * length + down) / (2 * down);
    end = start + 1;
  } else if (down) {
    start = max(start, divideUp((2 * row - 1) * length, 2 * down));
    end = min(end, divideUp((2 * row + 1) * length, 2 * down));
  }
  if (across < 0) span(y, x + 1 - end, x + 1 - start);
  else span(y, x + start, x + end);
}

/** The address of the argument after the one at `at`: the first word of each record is not one. */
function nextArgument(at: i32): i32 {
  return at + ((at & 12) === 12 ? 8 : 4);
}

/**
 * Arguments: the number of corners, then each one's x and y. A pixel is in if its centre is, by the even-odd
 * rule; a centre on an edge belongs to the side on its right. Each crossing flips a bit, so none needs sorting.
 */
function polygonRow(y: i32): void {
  const corners = inline.always(argument(command, 0));
  let x0 = argument(command, 2 * corners - 1);
  let y0 = argument(command, 2 * corners);
  let at = command + 2 * RECORD_BYTES + 4;
  let crossings = 0;
  let lowest = right;
  let highest = left;
  for (let corner = 0; corner < corners; corner++) {
    at = inline.always(nextArgument(at));
    const x1 = load<i32>(at);
    at = inline.always(nextArgument(at));
    const y1 = load<i32>(at);
    if (y0 <= y !== y1 <= y) {
      const sign: i64 = y1 > y0 ? 1 : -1;
      const down = sign * (y1 - y0);
      const crossing =
        x0 + inline.always(divideUp(sign * (2 * <i64>(y - y0) + 1) * (x1 - x0) - down, 2 * down));
      const bit = <i32>min<i64>(max<i64>(crossing, left), right);
      const word = CROSSINGS + ((bit >> 6) << 3);
      store<u64>(word, load<u64>(word) ^ (1 << (<u64>bit)));
      crossings++;
      lowest = min(lowest, bit);
      highest = max(highest, bit);
    }
    x0 = x1;
    y0 = y1;
  }
  if (crossings === 2) {
    store<u64>((lowest >> 6) << 3, 0, CROSSINGS);
    store<u64>((highest >> 6) << 3, 0, CROSSINGS);
    return span(y, lowest, highest);
  }
  let start = -1;
  for (let index = lowest >> 6; index <= highest >> 6; index++) {
    for (let bits = load<u64>(index << 3, CROSSINGS); bits; bits &= bits - 1) {
      const x = (index << 6) + <i32>ctz(bits);
      if (start >= 0) span(y, start, x);
      start = start < 0 ? x : -1;
    }
    store<u64>(index << 3, 0, CROSSINGS);
  }
}

export function draw(surface: i32, shape: i32, x: i32, y: i32, width: i32, rows: i32): void {
  target = surface;
  command = shape;
  left = x;
  right = x + width;
  simple = patternOf(shape) === FULL_PATTERN && (!shiftOf(surface) || colorOf(shape) >>> 24 === 255);
  const operation = operationOf(shape);
  for (const end = y + rows; y < end; y++) {
    if (operation === ELLIPSE) ellipseRow(y);
    else if (operation === LINE) lineRow(y);
    else polygonRow(y);
  }
}
