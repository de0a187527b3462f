import { damaged } from "./byte-reader.ts";

const Filter = { none: 0, sub: 1, up: 2, average: 3, paeth: 4 } as const;

/**
 * Undoes PNG's row filters in place. `rows` holds rows of a filter byte and `length` bytes; `step` is the size of
 * a pixel in whole bytes. Each byte of a pixel is done in a pass of its own, which keeps its neighbours in registers.
 */
export function unfilter(rows: Uint8Array, length: number, step: number, name: string): void {
  let above: Uint8Array = new Uint8Array(length);
  for (let at = 0; at < rows.length; at += length + 1) {
    const row = rows.subarray(at + 1, at + 1 + length);
    const filter = rows[at]!;
    if (filter > Filter.paeth) throw damaged(name, `a row names filter ${filter}`);
    if (filter === Filter.up) addAbove(row, above);
    else if (filter !== Filter.none) {
      const undo = filter === Filter.sub ? addLeft : filter === Filter.average ? addAverage : addPaeth;
      for (let first = 0; first < step; first++) undo(row, above, first, step);
    }
    above = row;
  }
}

function addAbove(row: Uint8Array, above: Uint8Array): void {
  for (let i = 0; i < row.length; i++) row[i] = row[i]! + above[i]!;
}

function addLeft(row: Uint8Array, _above: Uint8Array, first: number, step: number): void {
  for (let i = first, left = 0; i < row.length; i += step) row[i] = left = (row[i]! + left) & 255;
}

function addAverage(row: Uint8Array, above: Uint8Array, first: number, step: number): void {
  for (let i = first, left = 0; i < row.length; i += step) {
    row[i] = left = (row[i]! + ((left + above[i]!) >> 1)) & 255;
  }
}

/** Without branches, which a photograph would make unpredictable. */
function addPaeth(row: Uint8Array, above: Uint8Array, first: number, step: number): void {
  for (let i = first, left = 0, corner = 0; i < row.length; i += step) {
    const up = above[i]!;
    const threshold = corner * 3 - left - up;
    const lesser = (left - up) & ((left - up) >> 31);
    const low = up + lesser;
    const high = left - lesser;
    const middle = low ^ ((low ^ corner) & ((threshold - high) >> 31));
    const guess = high ^ ((high ^ middle) & ((low - threshold) >> 31));
    row[i] = left = (row[i]! + guess) & 255;
    corner = up;
  }
}
