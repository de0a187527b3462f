import { damaged } from "./byte-reader.ts";
import { compile } from "./generated/png-filters.ts";
import { ABOVE, FILTERED, RESULTS, ROW_ROOM, ROWS_AT_ONCE } from "./png-rows.ts";

/** The exports of assembly/png. */
interface Kernel {
  memory: WebAssembly.Memory;
  undo(filters: number, length: number, step: number): void;
}

const LAST_FILTER = 4;

let kernel: Kernel | undefined;

/** Undoes PNG's filters in place, in rows of a filter byte and `length` bytes. A pixel has `step` whole bytes. */
export function unfilter(rows: Uint8Array, length: number, step: number, name: string): void {
  kernel ??= new WebAssembly.Instance(compile()).exports as unknown as Kernel;
  const memory = new Uint8Array(kernel.memory.buffer);
  const stride = length + 1;
  for (let first = 0; first < rows.length; first += ROWS_AT_ONCE * stride) {
    const count = Math.min(ROWS_AT_ONCE, (rows.length - first) / stride);
    let filters = 0;
    for (let row = 0; row < count; row++) {
      const filter = rows[first + row * stride]!;
      if (filter > LAST_FILTER) throw damaged(name, `a row names filter ${filter}`);
      filters |= filter << (8 * row);
    }
    if (filters === 0) continue;
    if (first > 0) memory.set(rows.subarray(first - length, first), ABOVE);
    else memory.fill(0, ABOVE, ABOVE + length);
    for (let row = 0, at = first + 1; row < count; row++, at += stride) {
      const lead = FILTERED + row * ROW_ROOM;
      memory.fill(0, lead, lead + row * step).set(rows.subarray(at, at + length), lead + row * step);
    }
    kernel.undo(filters, length, step);
    for (let row = 0, at = first + 1; row < count; row++, at += stride) {
      const start = RESULTS + row * (ROW_ROOM + step);
      rows.set(memory.subarray(start, start + length), at);
    }
  }
}
