// Draws a source at another size or angle. Each pixel takes the source's pixel under its centre.
import { FETCHED_ROW, FLIP_X, FLIP_Y, KEYED, SOFT, SOLID, STRETCH } from "../../src/kernels/layout";
import { paintRows } from "../core";
import { owe } from "../draw/blit";
import { argument, flagsOf, operationOf, sourceOf } from "../draw/command";
import { isPlain } from "../draw/paint";
import { once } from "../once";
import { opacityOf, pixelAt, shiftOf, strideOf, widthOf } from "../surface";
import { fetchColumn, fetchRows } from "./fetch";
import { FRACTION, mapSlanted, mapStretched, placeOf, reach, setSlant, stepOf } from "./map";

/** Rows that are to be painted are fetched this many bytes at a time, which stay in the nearest cache. */
const BATCH_BYTES = 8192;
/** So few keyed indices are put down one by one in less time than it takes to have them painted. */
const FEW_INDICES = 24;

/** A plain source that needs no blending goes straight to the target; any other is fetched and then painted. */
function drawMapped(
  target: i32,
  command: i32,
  x: i32,
  y: i32,
  width: i32,
  rows: i32,
  origin: i32,
  place: i64,
  step: i64,
): void {
  const source = sourceOf(command);
  const bytes = width << shiftOf(source);
  const keyed = opacityOf(source) === KEYED && (shiftOf(source) > 0 || (!reach && width <= FEW_INDICES));
  if (inline.always(isPlain(command)) && (keyed || opacityOf(source) === SOLID)) {
    fetchRows(
      source,
      keyed,
      inline.always(pixelAt(target, x, y)),
      inline.always(strideOf(target)),
      bytes,
      rows,
      origin,
      place,
      step,
    );
    return;
  }
  const stride = (bytes + 15) & ~15;
  const batch = max(1, BATCH_BYTES / stride);
  for (; rows > 0; rows -= batch, y += batch, place += step * batch) {
    fetchRows(source, false, FETCHED_ROW, stride, (bytes + 3) & ~3, min(rows, batch), origin, place, step);
    paintRows(target, command, x, y, width, min(rows, batch), FETCHED_ROW, stride);
  }
}

/** Arguments: the source rectangle's x, y, w and h, then the target's. */
function drawStretch(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const source = sourceOf(command);
  const shift = shiftOf(source);
  const flipX = flagsOf(command) & FLIP_X;
  const flipY = flagsOf(command) & FLIP_Y;
  const origin = pixelAt(source, inline.always(argument(command, 0)), inline.always(argument(command, 1)));
  const fromWidth = inline.always(argument(command, 2));
  const fromHeight = inline.always(argument(command, 3));
  const first = x - inline.always(argument(command, 4));
  const toWidth = inline.always(argument(command, 6));
  const toHeight = inline.always(argument(command, 7));
  const step = stepOf(toHeight, fromHeight, flipY);
  let place = placeOf(y - inline.always(argument(command, 5)), toHeight, fromHeight, flipY);
  if (width === 1 && inline.always(isPlain(command)) && opacityOf(source) !== SOFT) {
    const column = origin + ((<i32>(placeOf(first, toWidth, fromWidth, flipX) >> FRACTION)) << shift);
    return fetchColumn(source, pixelAt(target, x, y), strideOf(target), rows, column, place, step);
  }
  if (toWidth !== fromWidth || flipX) {
    mapStretched(first, width, toWidth, fromWidth, flipX, shift);
    return drawMapped(target, command, x, y, width, rows, origin, place, step);
  }
  // Rows that keep their width are painted from the source itself, as many at a time as are evenly spaced there.
  const stride = strideOf(source);
  for (const end = y + rows; y < end; ) {
    const line = <i32>(place >> FRACTION);
    const gap = <i32>((place + step) >> FRACTION) - line;
    let count = 0;
    do place += step;
    while (++count < end - y && <i32>(place >> FRACTION) === line + count * gap);
    paintRows(target, command, x, y, width, count, origin + line * stride + (first << shift), gap * stride);
    y += count;
  }
}

/** Rounds two doubles up, to 0 at least and `most` at most. Adding 2⁵², the `magic`, leaves each in its low word. */
function stepsTo(places: v128, most: v128, magic: v128): v128 {
  return f64x2.add(f64x2.ceil(f64x2.pmin(f64x2.pmax(places, f64x2.splat(0)), most)), magic);
}

/**
 * Arguments: the source rectangle's x, y, w and h; a target pixel; then, in 16.16 fixed point, where that pixel
 * lies in the rectangle, and how that changes with a step right and with a step down.
 */
function drawRotated(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const source = sourceOf(command);
  const origin = pixelAt(source, inline.always(argument(command, 0)), inline.always(argument(command, 1)));
  const uRight = inline.always(argument(command, 8));
  const vRight = inline.always(argument(command, 9));
  const uDown = <i64>inline.always(argument(command, 10));
  const vDown = <i64>inline.always(argument(command, 11));
  const across = <i64>x - inline.always(argument(command, 4));
  const down = <i64>y - inline.always(argument(command, 5));
  let u = inline.always(argument(command, 6)) + across * uRight + down * uDown;
  let v = inline.always(argument(command, 7)) + across * vRight + down * vDown;
  const limits = once(
    f64x2(inline.always(argument(command, 2)) << 16, inline.always(argument(command, 3)) << 16),
  );
  const scales = once(f64x2.div(f64x2.splat(1), f64x2(uRight, vRight)));
  setSlant(uRight, vRight, widthOf(source));
  const widths = once(f64x2.splat(width));
  const magic = once(f64x2.splat(4503599627370496));
  for (const end = y + rows; y < end; y++, u += uDown, v += vDown) {
    // After how many steps the row meets each side of the rectangle. The half keeps that off any whole number.
    const near = f64x2.sub(f64x2.splat(-0.5), f64x2(<f64>u, <f64>v));
    const a = f64x2.mul(near, scales);
    const b = f64x2.mul(f64x2.add(near, limits), scales);
    const enters = inline.always(stepsTo(f64x2.pmin(a, b), widths, magic));
    const leaves = inline.always(stepsTo(f64x2.pmax(a, b), widths, magic));
    const first = max(i32x4.extract_lane(enters, 0), i32x4.extract_lane(enters, 2));
    const last = min(i32x4.extract_lane(leaves, 0), i32x4.extract_lane(leaves, 2));
    if (first >= last) continue;
    const uFirst = <i32>u + first * uRight;
    const vFirst = <i32>v + first * vRight;
    mapSlanted(last - first, uFirst, vFirst, shiftOf(source));
    drawMapped(target, command, x + first, y, last - first, 1, origin, 0, 0);
  }
}

export function draw(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  owe(sourceOf(command), width * rows);
  if (operationOf(command) === STRETCH) drawStretch(target, command, x, y, width, rows);
  else drawRotated(target, command, x, y, width, rows);
}
