import { damaged } from "./byte-reader.ts";

/** Undoes one filter in place. `step` is the size of a pixel. */
type Undo = (row: Uint8Array, above: Uint8Array, step: number) => void;

const sub: Undo = (row, _above, step) => {
  for (let i = step; i < row.length; i++) row[i] = row[i]! + row[i - step]!;
};

const up: Undo = (row, above) => {
  for (let i = 0; i < row.length; i++) row[i] = row[i]! + above[i]!;
};

const average: Undo = (row, above, step) => {
  for (let i = 0; i < step; i++) row[i] = row[i]! + (above[i]! >> 1);
  for (let i = step; i < row.length; i++) row[i] = row[i]! + ((row[i - step]! + above[i]!) >> 1);
};

/** Without branches, which a photograph would make unpredictable. */
const paeth: Undo = (row, above, step) => {
  for (let i = 0; i < step; i++) row[i] = row[i]! + above[i]!;
  for (let i = step; i < row.length; i++) {
    const left = row[i - step]!;
    const top = above[i]!;
    const corner = above[i - step]!;
    const threshold = corner * 3 - left - top;
    const lesser = (left - top) & ((left - top) >> 31);
    const low = top + lesser;
    const high = left - lesser;
    const middle = low ^ ((low ^ corner) & ((threshold - high) >> 31));
    row[i] = row[i]! + (high ^ ((high ^ middle) & ((low - threshold) >> 31)));
  }
};

const FILTERS: Undo[] = [() => {}, sub, up, average, paeth];

/** Undoes PNG's filters in place, in rows of a filter byte and `length` bytes. A pixel has `step` whole bytes. */
export function unfilter(rows: Uint8Array, length: number, step: number, name: string): void {
  let above: Uint8Array = new Uint8Array(length);
  for (let at = 0; at < rows.length; at += length + 1) {
    const row = rows.subarray(at + 1, at + 1 + length);
    const undo = FILTERS[rows[at]!];
    if (!undo) throw damaged(name, `a row names filter ${rows[at]}`);
    undo(row, above, step);
    above = row;
  }
}
