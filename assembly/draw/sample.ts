// Draws a source at another size or angle: each row is fetched, nearest pixel first, and then painted.
import { COLUMN_MAP, COLUMN_SWIZZLES, FETCHED_ROW, FLIP_X, FLIP_Y, SOLID } from "../../src/kernels/layout";
import { firstBytes } from "../lanes";
import { opacityOf, pixelAt, shiftOf, strideOf, widthOf } from "../surface";
import { owe } from "./blit";
import { argument, codeOf, sourceOf } from "./command";
import { isPlain, paintRows } from "./paint";

/** The source pixel under the centre of the target's pixel `index`, of `size` that span `length`. */
function nearest(index: i32, size: i32, length: i32, flip: i32): i32 {
  const offset = <i32>(((2 * <i64>index + 1) * length) / (2 * <i64>size));
  return flip ? length - 1 - offset : offset;
}

/** What the column map was last made for. The bands of a frame ask for the same one in turn. */
let mapped = i32x4(0, 0, 0, 0);

/**
 * Notes the byte offset, in a source row, of each target pixel. When enlarging, the pixels of one target vector
 * all lie in one source vector: then the first of each group holds that vector's offset, and a swizzle picks them.
 */
function mapColumns(first: i32, width: i32, size: i32, length: i32, flip: i32, shift: i32): void {
  const wanted = i32x4(first, width, size, (length << 10) | flip | shift);
  if (!v128.any_true(v128.xor(wanted, mapped))) return;
  mapped = wanted;
  for (let x = 0; x < width; x++)
    store<i32>(x << 2, nearest(first + x, size, length, flip) << shift, COLUMN_MAP);
  if (size < length) return;
  const group = 16 >> shift;
  for (let start = 0; start < width; start += group) {
    const end = min(start + group, width);
    const lowest = load<i32>((flip ? end - 1 : start) << 2, COLUMN_MAP);
    for (let x = start; x < end; x++) {
      store<i32>(
        x << shift,
        (load<i32>(x << 2, COLUMN_MAP) - lowest) * 0x01010101 + 0x03020100,
        COLUMN_SWIZZLES,
      );
    }
    store<i32>(start << 2, lowest, COLUMN_MAP);
  }
}

/** Fetches an enlarged row to `to` and to `twin`, which may be the same place. */
function fetchEnlarged(to: i32, twin: i32, from: i32, bytes: i32, shift: i32): void {
  const step = 64 >> shift;
  let column = COLUMN_MAP;
  let at = 0;
  for (; at + 16 <= bytes; at += 16, column += step) {
    const pixels = i8x16.swizzle(v128.load(from + load<i32>(column)), v128.load(at, COLUMN_SWIZZLES));
    v128.store(to + at, pixels);
    v128.store(twin + at, pixels);
  }
  if (at === bytes) return;
  const pixels = i8x16.swizzle(v128.load(from + load<i32>(column)), v128.load(at, COLUMN_SWIZZLES));
  const lanes = firstBytes(bytes - at);
  v128.store(to + at, v128.bitselect(pixels, v128.load(to + at), lanes));
  v128.store(twin + at, v128.bitselect(pixels, v128.load(twin + at), lanes));
}

/** Arguments: the source rectangle's x, y, w and h, then the target's. */
export function drawStretch(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const source = sourceOf(command);
  const shift = shiftOf(source);
  const flipY = codeOf(command) & FLIP_Y;
  const origin = pixelAt(source, argument(command, 0), argument(command, 1));
  const fromWidth = argument(command, 2);
  const fromHeight = argument(command, 3);
  const top = argument(command, 5);
  const toWidth = argument(command, 6);
  const toHeight = argument(command, 7);
  const enlarged = toWidth >= fromWidth;
  const direct = enlarged && isPlain(command) && opacityOf(source) === SOLID;
  mapColumns(x - argument(command, 4), width, toWidth, fromWidth, codeOf(command) & FLIP_X, shift);
  owe(source, width * rows);
  for (const end = y + rows; y < end; ) {
    const line = nearest(y - top, toHeight, fromHeight, flipY);
    let repeats = 1;
    while (y + repeats < end && nearest(y + repeats - top, toHeight, fromHeight, flipY) === line) repeats++;
    const from = origin + line * strideOf(source);
    if (direct && repeats <= 2) {
      fetchEnlarged(pixelAt(target, x, y), pixelAt(target, x, y + repeats - 1), from, width << shift, shift);
    } else {
      if (enlarged) fetchEnlarged(FETCHED_ROW, FETCHED_ROW, from, width << shift, shift);
      else {
        for (let i = 0; i < width; i++) {
          store<i32>(i << shift, load<i32>(from + load<i32>(i << 2, COLUMN_MAP)), FETCHED_ROW);
        }
      }
      paintRows(target, command, x, y, width, repeats, FETCHED_ROW, 0);
    }
    y += repeats;
  }
}

/**
 * Arguments: the source rectangle's x, y, w and h; a target pixel; then, in 16.16 fixed point, where that pixel
 * lies in the rectangle, and how that changes with a step right and with a step down.
 */
export function drawRotated(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const source = sourceOf(command);
  const shift = shiftOf(source);
  const pitch = widthOf(source);
  const origin = pixelAt(source, argument(command, 0), argument(command, 1));
  const uLimit = (<u64>argument(command, 2)) << 16;
  const vLimit = (<u64>argument(command, 3)) << 16;
  const uRight = <i64>argument(command, 8);
  const vRight = <i64>argument(command, 9);
  const uDown = <i64>argument(command, 10);
  const vDown = <i64>argument(command, 11);
  const across = <i64>x - argument(command, 4);
  const down = <i64>y - argument(command, 5);
  let uRow = argument(command, 6) + across * uRight + down * uDown;
  let vRow = argument(command, 7) + across * vRight + down * vDown;
  owe(source, width * rows);
  for (const end = y + rows; y < end; y++, uRow += uDown, vRow += vDown) {
    let u = uRow;
    let v = vRow;
    let first = 0;
    // The rectangle is convex, so a row enters it once and leaves it once.
    for (; first < width && (<u64>u >= uLimit || <u64>v >= vLimit); first++, u += uRight) v += vRight;
    let count = 0;
    for (; first + count < width && <u64>u < uLimit && <u64>v < vLimit; count++, u += uRight, v += vRight) {
      store<i32>(
        count << shift,
        load<i32>(origin + (((<i32>v >> 16) * pitch + (<i32>u >> 16)) << shift)),
        FETCHED_ROW,
      );
    }
    if (count) paintRows(target, command, x + first, y, count, 1, FETCHED_ROW, 0);
  }
}
