import { heap, type Resident } from "../kernels/heap.ts";
import { RECORD_BYTES } from "../kernels/layout.ts";
import type { Store } from "./store.ts";

const FIRST_CAPACITY = 256;

/** Room in the heap for commands. */
export class DrawList implements Resident {
  /** The byte addresses of the first command, of the next free place, and of the end of the room. */
  first = 0;
  end = 0;
  limit = 0;
  protected capacity = FIRST_CAPACITY;
  #evicted = false;

  /** Makes room for `count` commands, with all that they name in the heap, and gives the first one's address. */
  reserve(count: number, target: Store, source?: Store, table?: Store): number {
    this.end = this.first;
    this.admit(count, target, source, table);
    return this.first;
  }

  /** Any step here can evict what the earlier ones loaded; the budget then grows until all fit. */
  protected admit(count: number, target: Store, source?: Store, table?: Store): void {
    for (let generation = -1; generation !== heap.generation; ) {
      generation = heap.generation;
      target.load();
      source?.loadSource();
      table?.loadSource();
      if (this.end + count * RECORD_BYTES <= this.limit) continue;
      while (this.capacity < (this.end - this.first) / RECORD_BYTES + count) this.capacity *= 2;
      const returning = this.#evicted;
      const address = heap.allocate(this.roomBytes(), returning, this);
      this.#evicted = false;
      this.moveTo(address);
    }
  }

  protected roomBytes(): number {
    return this.capacity * RECORD_BYTES;
  }

  protected moveTo(address: number): void {
    heap.bytes.copyWithin(address, this.first, this.end);
    this.end += address - this.first;
    this.first = address;
    this.limit = address + this.capacity * RECORD_BYTES;
  }

  evict(): void {
    this.first = this.end = this.limit = 0;
    this.#evicted = true;
  }
}
