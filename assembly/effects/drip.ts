// A melt in which each column runs late by its own delay. Columns with the same delay show the same row on a
// line, so each line first finds one row for each delay, and then gathers its pixels from those rows.
import { FETCHED_ROW, HEADER_BYTES, MAPPED_ROW } from "../../src/kernels/layout";
import { heightOf, keyOf, pixelAt, shiftOf } from "../surface";
import { bottom, left, originX, originY, putRow, right, top } from "./rows";

/** For each delay, a word: where to read this line; the row that it shows; the line on which that row ends. */
const READ_FROM = 0;
const ROW = 1024;
const ROW_END = 2048;

function gather(shift: i32, to: i32, columns: i32, cursors: i32, count: i32): void {
  for (let at = 0, end = count << shift; at < end; at += 1 << shift, columns++) {
    const from = load<i32>(cursors + ((<i32>load<u8>(columns)) << 2), READ_FROM) + at;
    if (shift) store<i32>(to + at, load<i32>(from));
    else store<u8>(to + at, load<u8>(from));
  }
}

/**
 * `delays` holds a byte for each column, below `delayCount`. `falls` holds, for each count of ticks, how far a row
 * has fallen by then; its last word serves for all later ones. `scratch` has 3 kB.
 */
export function drip(
  target: i32,
  source: i32,
  solid: bool,
  delays: i32,
  delayCount: i32,
  falls: i32,
  lastFall: i32,
  scratch: i32,
  tick: f64,
  rowDelay: f64,
): void {
  const shift = shiftOf(source);
  const height = heightOf(source);
  const count = right - left;
  const columns = delays + HEADER_BYTES + left - originX;
  const cursors = scratch + HEADER_BYTES;
  const end = cursors + (delayCount << 2);
  if (!solid) memory.fill(MAPPED_ROW, <u8>max(keyOf(source), 0), count << shift);
  for (let cursor = cursors; cursor < end; cursor += 4) {
    store<i32>(cursor, -2, ROW);
    store<i32>(cursor, i32.MIN_VALUE, ROW_END);
  }
  for (let line = top; line < bottom; line++) {
    const to = pixelAt(target, left, line);
    const nothing = solid ? to : MAPPED_ROW;
    let differs = 0;
    for (let cursor = cursors; cursor < end; cursor += 4) {
      let row = load<i32>(cursor, ROW);
      let rowEnd = load<i32>(cursor, ROW_END);
      while (rowEnd <= line && row < height) {
        const next = ++row + 1;
        const age = floor(tick - ((cursor - cursors) >> 2) - rowDelay * (height - 1 - next));
        const fall = load<i32>(falls + ((<i32>min(max(age, 0), lastFall)) << 2), HEADER_BYTES);
        rowEnd = next < height ? originY + next + fall : rowEnd + 1;
      }
      store<i32>(cursor, row, ROW);
      store<i32>(cursor, rowEnd, ROW_END);
      const from = <u32>row < <u32>height ? inline.always(pixelAt(source, left - originX, row)) : nothing;
      store<i32>(cursor, from, READ_FROM);
      differs |= from ^ load<i32>(cursors, READ_FROM);
    }
    let from = load<i32>(cursors, READ_FROM);
    if (differs) {
      from = solid ? to : FETCHED_ROW;
      if (shift) inline.always(gather(2, from, columns, cursors, count));
      else inline.always(gather(0, from, columns, cursors, count));
    }
    if (from !== nothing) putRow(to, from, count, source, solid);
  }
}
