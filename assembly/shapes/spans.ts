// A shape is drawn a batch of rows at a time. Their spans are first worked out, four to a vector, and then painted.
import { FULL_PATTERN, MAPPED_ROW } from "../../src/kernels/layout";
import { paintColor } from "../core";
import { colorOf, patternOf } from "../draw/command";
import { firstBytes } from "../lanes";
import { once } from "../once";
import { pixelAt, shiftOf, strideOf } from "../surface";

export const BATCH = 16;
/** A table has a word for each row of the batch, and a vector to spare. */
export const TABLE_BYTES = 4 * BATCH + 16;
/** Tables of the first column of each row's span, and of the one after its last. */
export const STARTS = MAPPED_ROW;
export const ENDS = STARTS + TABLE_BYTES;
/** From here on the room is the shape's own. */
export const SPARE = ENDS + TABLE_BYTES;

let target = 0;
let command = 0;
/** The columns that may be painted. */
export let left = 0;
export let right = 0;

export function setShape(surface: i32, shape: i32, x: i32, width: i32): void {
  target = surface;
  command = shape;
  left = x;
  right = x + width;
}

/** The last vectors step back to end with the span, so few lengths need a branch of their own. */
function fill(to: i32, bytes: i32, pixels: v128): void {
  if (bytes <= 16) {
    v128.store(to, v128.bitselect(pixels, v128.load(to), inline.always(firstBytes(bytes))));
    return;
  }
  const last = to + bytes - 16;
  v128.store(to, pixels);
  v128.store(last, pixels);
  if (bytes <= 64) {
    v128.store(min(to + 16, last), pixels);
    v128.store(min(to + 32, last), pixels);
    return;
  }
  const tail = last - 48;
  inline.always(fillThree(tail, pixels));
  to = (to + 16) & ~15;
  while (to < tail) {
    v128.store(to, pixels, 48);
    inline.always(fillThree(to, pixels));
    to += 64;
  }
}

function fillThree(to: i32, pixels: v128): void {
  v128.store(to, pixels);
  v128.store(to, pixels, 16);
  v128.store(to, pixels, 32);
}

/** Paints the spans in the tables on the rows from `y` on. They may be empty, and reach outside the clip. */
export function paintSpans(y: i32, rows: i32): void {
  const shift = shiftOf(target);
  const color = colorOf(command);
  const end = rows << 2;
  // From here on the second table holds widths.
  for (let at = 0; at < end; at += 16) {
    const starts = i32x4.max_s(v128.load(at, STARTS), i32x4.splat(left));
    v128.store(at, starts, STARTS);
    v128.store(at, i32x4.sub(i32x4.min_s(v128.load(at, ENDS), i32x4.splat(right)), starts), ENDS);
  }
  if (patternOf(command) !== FULL_PATTERN || (shift && color >>> 24 !== 255)) {
    for (let at = 0; at < end; at += 4, y++)
      if (load<i32>(at, ENDS) > 0)
        paintColor(target, command, load<i32>(at, STARTS), y, load<i32>(at, ENDS), 1);
    return;
  }
  const stride = inline.always(strideOf(target));
  const pixels = once(i32x4.splat(shift ? color : color * 0x01010101));
  for (let at = 0, row = inline.always(pixelAt(target, 0, y)); at < end; at += 4, row += stride) {
    const width = load<i32>(at, ENDS);
    if (width > 0) inline.always(fill(row + (load<i32>(at, STARTS) << shift), width << shift, pixels));
  }
}
