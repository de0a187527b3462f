// Draws a source pixel for pixel. Narrow sprites take a branch-free masked store; wide ones follow their runs.
import { DEBT, HEADER_BYTES, KEYED, PLANES, RUNS, SOFT, SOLID } from "../../src/kernels/layout";
import { keyOf, opacityOf, pixelAt, shiftOf, strideOf } from "../surface";
import {
  blend,
  COPY,
  copy,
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
import { offsetX, offsetY, sourceOf } from "./command";
import { isPlain, paintRows } from "./paint";
import { planeBytes, ROW_BYTES, SOLID_RUN } from "./sprite";

/** Rows of more bytes than this are worth walking run by run. */
const NARROW = 160;

function drawRuns(target: i32, source: i32, to: i32, left: i32, top: i32, width: i32, rows: i32): void {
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
  to -= left << shift;
  for (; rows; rows--, entry += ROW_BYTES, to += toStride, from += fromStride) {
    for (let at = load<i32>(entry), last = load<i32>(entry, 4); at < last; at += 4) {
      const run = load<i32>(at);
      const start = max(run & 0x7fff, left) << shift;
      const bytes = (min((run >> 15) & 0x7fff, right) << shift) - start;
      if (bytes <= 0) continue;
      const d = to + start;
      const s = from + start;
      if (run & SOLID_RUN) {
        if (bytes >= LONG_COPY) memory.copy(d, s, bytes);
        else inline.always(row(COPY, d, s, 0, bytes, key, key));
      } else if (!shift) inline.always(row(KEY_INDEXED, d, s, 0, bytes, key, key));
      else if (keyed) inline.always(row(KEY_TRUE, d, s, 0, bytes, key, key));
      else if (planes) inline.always(row(PREMULTIPLIED, d, s + even, s + odd, bytes, key, key));
      else blend(d, s, bytes, 1, 255);
    }
  }
}

export function drawBlit(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const source = sourceOf(command);
  const left = x + inline.always(offsetX(command));
  const top = y + inline.always(offsetY(command));
  const from = inline.always(pixelAt(source, left, top));
  const fromStride = inline.always(strideOf(source));
  if (inline.always(isPlain(command))) {
    const shift = shiftOf(source);
    const opacity = opacityOf(source);
    const bytes = width << shift;
    const to = inline.always(pixelAt(target, x, y));
    inline.always(setStrides(inline.always(strideOf(target)), fromStride, fromStride));
    if (opacity === SOLID) return copy(to, from, bytes, rows);
    if (!load<i32>(source, RUNS)) owe(source, width * rows);
    else if (bytes > NARROW) return drawRuns(target, source, to, left, top, width, rows);
    if (!shift) return keyIndexed(to, from, bytes, rows, keyOf(source));
    if (opacity !== SOFT) return keyTrue(to, from, bytes, rows);
    const planes = load<i32>(source, PLANES);
    if (planes && opacityOf(target) === SOLID) {
      const even = from - source - HEADER_BYTES + planes;
      return premultiplied(to, even, even + planeBytes(source), bytes, rows);
    }
  } else owe(source, width * rows);
  paintRows(target, command, x, y, width, rows, from, fromStride);
}

/** Counts work that preparing the source might have saved. */
export function owe(source: i32, pixels: i32): void {
  store<i32>(source, min(load<i32>(source, DEBT) + pixels, 1 << 30), DEBT);
}
