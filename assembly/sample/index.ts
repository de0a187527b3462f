// Draws a source at another size or angle: each row is fetched, nearest pixel first, and then painted.
import {
  COLUMN_MAP,
  COLUMN_SWIZZLES,
  FETCHED_ROW,
  FLIP_X,
  FLIP_Y,
  SOLID,
  STRETCH,
} from "../../src/kernels/layout";
import { paintRows } from "../core";
import { owe } from "../draw/blit";
import { argument, flagsOf, operationOf, sourceOf } from "../draw/command";
import { isPlain } from "../draw/paint";
import { firstBytes } from "../lanes";
import { opacityOf, pixelAt, shiftOf, strideOf, widthOf } from "../surface";

/** The source pixel under the centre of the target's pixel `index`, of `size` that span `length`. */
function nearest(index: i32, size: i32, length: i32, flip: i32): i32 {
  const offset = <i32>(((2 * <i64>index + 1) * length) / (2 * <i64>size));
  return flip ? length - 1 - offset : offset;
}

/** What the column map was last made for. The bands of a frame ask for the same one in turn. */
let mapped = i32x4(0, 0, 0, 0);

/**
 * Notes the byte offset, in a source row, of each target pixel. When enlarging, the pixels of one target vector
 * all lie in one source vector: then the map holds that vector's offset instead, and a swizzle picks them.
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
    store<i32>((start / group) << 2, lowest, COLUMN_MAP);
  }
}

function enlarged(from: i32, column: i32, swizzle: i32): v128 {
  return i8x16.swizzle(v128.load(from + load<i32>(column)), v128.load(swizzle));
}

/** Fetches an enlarged row to `to` and to `twin`, which may be the same place. */
function fetchEnlarged(to: i32, twin: i32, from: i32, bytes: i32): void {
  let column = COLUMN_MAP;
  let swizzle = COLUMN_SWIZZLES;
  for (const end = to + (bytes & ~63); to !== end; to += 64, twin += 64, column += 16, swizzle += 64) {
    const a = inline.always(enlarged(from, column, swizzle));
    const b = inline.always(enlarged(from, column + 4, swizzle + 16));
    const c = inline.always(enlarged(from, column + 8, swizzle + 32));
    const d = inline.always(enlarged(from, column + 12, swizzle + 48));
    inline.always(storeLine(to, a, b, c, d));
    if (twin !== to) inline.always(storeLine(twin, a, b, c, d));
  }
  for (bytes &= 63; bytes > 0; bytes -= 16, to += 16, twin += 16, column += 4, swizzle += 16) {
    const pixels = enlarged(from, column, swizzle);
    const lanes = firstBytes(bytes);
    v128.store(to, v128.bitselect(pixels, v128.load(to), lanes));
    v128.store(twin, v128.bitselect(pixels, v128.load(twin), lanes));
  }
}

function storeLine(to: i32, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
}

/** Arguments: the source rectangle's x, y, w and h, then the target's. */
function drawStretch(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const source = sourceOf(command);
  const shift = shiftOf(source);
  const flipY = flagsOf(command) & FLIP_Y;
  const origin = pixelAt(source, inline.always(argument(command, 0)), inline.always(argument(command, 1)));
  const fromWidth = inline.always(argument(command, 2));
  const fromHeight = inline.always(argument(command, 3));
  const top = inline.always(argument(command, 5));
  const toWidth = inline.always(argument(command, 6));
  const toHeight = inline.always(argument(command, 7));
  const enlarging = toWidth >= fromWidth;
  const direct = enlarging && isPlain(command) && opacityOf(source) === SOLID;
  mapColumns(
    x - inline.always(argument(command, 4)),
    width,
    toWidth,
    fromWidth,
    flagsOf(command) & FLIP_X,
    shift,
  );
  owe(source, width * rows);
  let next = nearest(y - top, toHeight, fromHeight, flipY);
  for (const end = y + rows; y < end; ) {
    const line = next;
    let repeats = 0;
    do next = nearest(y + ++repeats - top, toHeight, fromHeight, flipY);
    while (next === line && y + repeats < end);
    const from = origin + line * strideOf(source);
    if (direct && repeats <= 2) {
      fetchEnlarged(pixelAt(target, x, y), pixelAt(target, x, y + repeats - 1), from, width << shift);
    } else {
      if (enlarging) fetchEnlarged(FETCHED_ROW, FETCHED_ROW, from, width << shift);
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
function drawRotated(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const source = sourceOf(command);
  const shift = shiftOf(source);
  const pitch = widthOf(source);
  const origin = pixelAt(source, inline.always(argument(command, 0)), inline.always(argument(command, 1)));
  const uLimit = (<u64>inline.always(argument(command, 2))) << 16;
  const vLimit = (<u64>inline.always(argument(command, 3))) << 16;
  const uRight = <i64>inline.always(argument(command, 8));
  const vRight = <i64>inline.always(argument(command, 9));
  const uDown = <i64>inline.always(argument(command, 10));
  const vDown = <i64>inline.always(argument(command, 11));
  const across = <i64>x - inline.always(argument(command, 4));
  const down = <i64>y - inline.always(argument(command, 5));
  let uRow = inline.always(argument(command, 6)) + across * uRight + down * uDown;
  let vRow = inline.always(argument(command, 7)) + across * vRight + down * vDown;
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

export function draw(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  if (operationOf(command) === STRETCH) drawStretch(target, command, x, y, width, rows);
  else drawRotated(target, command, x, y, width, rows);
}
