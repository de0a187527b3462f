// Draws a field of equal tiles that do not overlap, straight from their atlas. See tiles-layout.ts.
import { HEADER_BYTES, RECORD_BYTES } from "../../src/kernels/layout";
import {
  CELLS_IN_RECORD,
  SLOT_BOTTOM,
  SLOT_HEADER_BYTES,
  SLOT_KEY,
  SLOT_KEYED,
  SLOT_TOP,
} from "../../src/kernels/tiles-layout";
import { colorOf, offsetX, offsetY, patternOf, sourceOf } from "../draw/command";
import { pixelAt, shiftOf, strideOf, widthOf } from "../surface";
import { copyAnyRows, copyRows, keyRows, mixAnyRows } from "./rows";

let shift = 0;
let stride = 0;
let tileStride = 0;
let atlas = 0;
let slotBytes = 0;

/**
 * Draws `count` cells of a row, and gives the address of the next: `bytes` of each tile's rows from `top` up to
 * `bottom`, after `skipped` bytes. The types are as in rows.ts; a `Size` of v128 is any width.
 */
function cells<Pixel, Size>(
  cell: i32,
  count: i32,
  to: i32,
  skipped: i32,
  bytes: i32,
  top: i32,
  bottom: i32,
): i32 {
  const step = stride;
  do {
    const number = <i32>load<u16>(cell);
    if (number) {
      const slot = atlas + number * slotBytes;
      const first = max(top, <i32>load<u16>(slot, SLOT_TOP));
      const rows = min(bottom, <i32>load<u16>(slot, SLOT_BOTTOM)) - first;
      const keyed = load<u16>(slot, SLOT_KEYED) !== 0;
      const key = v128.load8_splat(slot, SLOT_KEY);
      const d = to + first * step;
      const s =
        slot +
        SLOT_HEADER_BYTES +
        first * (isVector<Size>() ? tileStride : <i32>sizeof<Size>() * 8) +
        skipped;
      if (!isVector<Size>()) {
        if (keyed) inline.always(keyRows<Pixel, Size>(d, step, s, rows, key));
        else inline.always(copyRows<Size>(d, step, s, rows));
      } else if (rows > 0) {
        if (keyed || bytes < 16)
          inline.always(mixAnyRows<Pixel>(d, step, s, tileStride, bytes, rows, keyed, key));
        else inline.always(copyAnyRows(d, step, s, tileStride, bytes, rows));
      }
    }
    // The first word of a record holds no cells.
    cell += (cell + 2) & (RECORD_BYTES - 1) ? 2 : 6;
    to += bytes;
  } while (--count);
  return cell;
}

function anyCells(cell: i32, count: i32, to: i32, skipped: i32, bytes: i32, top: i32, bottom: i32): i32 {
  if (shift) return cells<u32, v128>(cell, count, to, skipped, bytes, top, bottom);
  return cells<u8, v128>(cell, count, to, skipped, bytes, top, bottom);
}

function wholeCells(cell: i32, count: i32, to: i32, top: i32, bottom: i32): i32 {
  if (shift) {
    if (tileStride === 32) return cells<u32, u32>(cell, count, to, 0, 32, top, bottom);
    if (tileStride === 64) return cells<u32, u64>(cell, count, to, 0, 64, top, bottom);
  } else {
    if (tileStride === 8) return cells<u8, u8>(cell, count, to, 0, 8, top, bottom);
    if (tileStride === 16) return cells<u8, u16>(cell, count, to, 0, 16, top, bottom);
    if (tileStride === 32) return cells<u8, u32>(cell, count, to, 0, 32, top, bottom);
  }
  return anyCells(cell, count, to, 0, tileStride, top, bottom);
}

export function draw(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const tileWidth = colorOf(command) & 0xffff;
  const tileHeight = colorOf(command) >> 16;
  shift = shiftOf(target);
  stride = strideOf(target);
  tileStride = tileWidth << shift;
  atlas = sourceOf(command) + HEADER_BYTES;
  slotBytes = widthOf(sourceOf(command));
  const left = x + offsetX(command);
  const top = y + offsetY(command);
  // A row is the end of one tile, then whole tiles, then the start of one more.
  const skipped = (left % tileWidth) << shift;
  const head = skipped ? min(tileStride - skipped, width << shift) : 0;
  const count = ((width << shift) - head) / tileStride;
  const tail = (width << shift) - head - count * tileStride;
  let index = (top / tileHeight) * patternOf(command) + left / tileWidth;
  let from = top % tileHeight;
  let to = pixelAt(target, x, y) - from * stride;
  for (let until = from + rows; until > 0; until -= tileHeight, from = 0) {
    let cell = command + (2 + index / CELLS_IN_RECORD) * RECORD_BYTES + 4 + (index % CELLS_IN_RECORD) * 2;
    if (head) cell = anyCells(cell, 1, to, skipped, head, from, until);
    if (count) cell = wholeCells(cell, count, to + head, from, until);
    if (tail) anyCells(cell, 1, to + head + count * tileStride, 0, tail, from, until);
    index += patternOf(command);
    to += tileHeight * stride;
  }
}
