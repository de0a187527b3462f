// Draws a source pixel for pixel. Narrow sprites take a branch-free masked store; wide ones follow their runs.
import {
  DEBT,
  HEADER_BYTES,
  KEYED,
  PLAIN,
  PLANES,
  RECORD_BYTES,
  RUNS,
  SOFT,
  SOLID,
  VECTOR_STRIDE,
  VECTORS,
} from "../../src/kernels/layout";
import { weightOf } from "../lanes";
import { HAS_TRUE_COLOR, keyOf, opacityOf, pixelAt, shiftOf, strideOf, widthOf } from "../surface";
import {
  blend,
  COPY,
  columns,
  copy,
  FADE,
  KEY_INDEXED,
  KEY_TRUE,
  keyIndexed,
  keyTrue,
  LONG_COPY,
  PREMULTIPLIED,
  premultiplied,
  row,
  setStrides,
} from "./combine";
import {
  alphaOf,
  bottomOf,
  leftOf,
  offsetX,
  offsetY,
  operationOf,
  rightOf,
  sourceOf,
  topOf,
} from "./command";
import { paintRows } from "./paint";
import { planeBytes, ROW_BYTES, SOLID_RUN } from "./sprite";
import { drawListed, restride } from "./vectors";

/** Rows of up to NARROW bytes are drawn a column at a time; those of more than WIDE, run by run. */
const NARROW = 64;
const WIDE = 160;

/** An alpha under 255 needs a true-colour source and an opaque target. */
function drawRuns(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32, alpha: i32): void {
  const source = sourceOf(command);
  const left = x + offsetX(command);
  const top = y + offsetY(command);
  const weight = inline.always(weightOf(i32x4.splat(alpha)));
  const shift = shiftOf(source);
  const toStride = strideOf(target);
  const fromStride = strideOf(source);
  const keyed = opacityOf(source) === KEYED;
  const key = i8x16.splat(<i8>keyOf(source));
  const planes = opacityOf(target) === SOLID ? load<i32>(source, PLANES) : 0;
  const even = planes - source - HEADER_BYTES;
  const odd = even + planeBytes(source);
  const right = left + width;
  let entry = load<i32>(source, RUNS) + top * ROW_BYTES;
  let from = pixelAt(source, 0, top);
  let to = pixelAt(target, x - left, y);
  for (; rows; rows--, entry += ROW_BYTES, to += toStride, from += fromStride) {
    for (let at = load<i32>(entry), last = load<i32>(entry, 4); at < last; at += 4) {
      const run = load<i32>(at);
      const start = max(run & 0x7fff, left) << shift;
      const bytes = (min((run >> 15) & 0x7fff, right) << shift) - start;
      if (bytes <= 0) continue;
      const d = to + start;
      const s = from + start;
      if (HAS_TRUE_COLOR && alpha < 255) {
        if (run & SOLID_RUN) inline.always(row(FADE, d, s, d, bytes, weight, weight));
        else blend(d, s, bytes, 1, alpha);
      } else if (run & SOLID_RUN) {
        if (bytes >= LONG_COPY) memory.copy(d, s, bytes);
        else inline.always(row(COPY, d, s, 0, bytes, key, key));
      } else if (!shift) inline.always(row(KEY_INDEXED, d, s, 0, bytes, key, key));
      else if (keyed) inline.always(row(KEY_TRUE, d, s, 0, bytes, key, key));
      else if (planes) inline.always(row(PREMULTIPLIED, d, s + even, s + odd, bytes, key, key));
      else blend(d, s, bytes, 1, 255);
    }
  }
}

/** Whether so many columns of a source are best drawn from its list of vectors. */
function isListed(target: i32, source: i32, width: i32): bool {
  return width === widthOf(source) && load<i32>(source, VECTORS) !== 0 && opacityOf(target) === SOLID;
}

/**
 * Draws the commands from `command` on inside a box, for as long as they are narrow sprites with no use for a
 * list, and gives the first that is not. It calls nothing, so all that it needs stays in registers.
 */
export function drawNarrow(
  target: i32,
  command: i32,
  end: i32,
  left: i32,
  top: i32,
  right: i32,
  bottom: i32,
): i32 {
  const shift = shiftOf(target);
  const stride = inline.always(strideOf(target));
  do {
    if (operationOf(command) !== PLAIN) break;
    const source = sourceOf(command);
    const x = max(left, leftOf(command));
    const width = min(right, rightOf(command)) - x;
    if (inline.always(isListed(target, source, width))) break;
    const y = max(top, topOf(command));
    const rows = min(bottom, bottomOf(command)) - y;
    if (rows > 0) {
      const bytes = width << shift;
      const opacity = opacityOf(source);
      if (opacity === SOFT || bytes > NARROW) break;
      const to = target + HEADER_BYTES + y * stride + (x << shift);
      const step = widthOf(source) << shift;
      const line = y + inline.always(offsetY(command));
      const from = source + HEADER_BYTES + line * step + ((x + inline.always(offsetX(command))) << shift);
      const key = i8x16.splat(<i8>keyOf(source));
      if (opacity === SOLID) inline.always(columns(COPY, to, stride, from, step, bytes, rows, key));
      else if (shift) inline.always(columns(KEY_TRUE, to, stride, from, step, bytes, rows, key));
      else inline.always(columns(KEY_INDEXED, to, stride, from, step, bytes, rows, key));
      if (opacity === KEYED && !load<i32>(source, RUNS)) inline.always(owe(source, width * rows));
    }
    command += RECORD_BYTES;
  } while (command !== end);
  return command;
}

/** A source as it is. */
export function drawPlain(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const source = sourceOf(command);
  const toStride = strideOf(target);
  const next = command + RECORD_BYTES;
  if (isListed(target, source, width)) {
    if (load<i32>(source, VECTOR_STRIDE) !== toStride) restride(source, toStride);
    drawListed(target, command, next, y, y + rows, toStride);
    return;
  }
  if (
    width << shiftOf(target) <= NARROW &&
    drawNarrow(target, command, next, x, y, x + width, y + rows) === next
  )
    return;
  const to = inline.always(pixelAt(target, x, y));
  const from = inline.always(pixelAt(source, x + offsetX(command), y + offsetY(command)));
  const opacity = opacityOf(source);
  const shift = shiftOf(source);
  const bytes = width << shift;
  const planes = opacityOf(target) === SOLID ? load<i32>(source, PLANES) : 0;
  const even = from - source - HEADER_BYTES + planes;
  setStrides(toStride, strideOf(source), strideOf(source));
  if (opacity === SOLID) return copy(to, from, bytes, rows);
  if (!load<i32>(source, RUNS)) owe(source, width * rows);
  else if (bytes > WIDE) return drawRuns(target, command, x, y, width, rows, 255);
  if (!shift) keyIndexed(to, from, bytes, rows, keyOf(source));
  else if (opacity !== SOFT) keyTrue(to, from, bytes, rows);
  else if (planes) premultiplied(to, even, even + planeBytes(source), bytes, rows);
  else blend(to, from, bytes, rows, 255);
}

/** A source with an alpha, a tint or a table. */
export function drawBlit(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const source = sourceOf(command);
  owe(source, width * rows);
  if (shiftOf(source) && load<i32>(source, RUNS) && width << 2 > WIDE && opacityOf(target) === SOLID) {
    return drawRuns(target, command, x, y, width, rows, alphaOf(command));
  }
  const from = pixelAt(source, x + offsetX(command), y + offsetY(command));
  paintRows(target, command, x, y, width, rows, from, strideOf(source));
}

/** Counts work that preparing the source might have saved. */
export function owe(source: i32, pixels: i32): void {
  store<i32>(source, min(load<i32>(source, DEBT) + pixels, 1 << 30), DEBT);
}
