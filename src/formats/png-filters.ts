import { damaged } from "./byte-reader.ts";
import { compile } from "./generated/png-filters.ts";
import { MAX_SIDE } from "./picture.ts";

/** The exports of assembly/png. */
interface Filters {
  memory: WebAssembly.Memory;
  undo(filter: number, to: number, from: number, above: number, length: number, step: number): void;
}

/** The memory holds three of the longest rows: the one that is read, its result, and the result before. */
const ROW_ROOM = MAX_SIDE * 8 + 16;
const LAST_FILTER = 4;

let filters: Filters | undefined;

/** Undoes PNG's filters in place, in rows of a filter byte and `length` bytes. A pixel has `step` whole bytes. */
export function unfilter(rows: Uint8Array, length: number, step: number, name: string): void {
  filters ??= new WebAssembly.Instance(compile()).exports as unknown as Filters;
  const memory = new Uint8Array(filters.memory.buffer);
  const rowAt = (at: number) => memory.subarray(at, at + length);
  let [result, above] = [rowAt(ROW_ROOM), rowAt(2 * ROW_ROOM).fill(0)];
  for (let at = 0; at < rows.length; at += length + 1) {
    const filter = rows[at]!;
    if (filter > LAST_FILTER) throw damaged(name, `a row names filter ${filter}`);
    if (filter === 0) continue;
    // A row with no filter has not been through the memory.
    if (rows[at - length - 1] === 0) above.set(rows.subarray(at - length, at));
    memory.set(rows.subarray(at + 1, at + 1 + length));
    filters.undo(filter, result.byteOffset, 0, above.byteOffset, length, step);
    rows.set(result, at + 1);
    [result, above] = [above, result];
  }
}
