// The kernels' memory is a bounded working set, like video memory. Authors never free a surface, finalizers do
// not run inside a synchronous loop, and the collector cannot see in here. So space is only ever handed out
// from the top, and when the budget is spent everything is evicted to ordinary arrays, where the collector can
// judge it. What is still in use comes back on demand.
import { HEAP_START } from "./layout.ts";

/** Something that holds space in the heap. */
export interface Resident {
  /** Saves what must outlive the space. It must not allocate. */
  evict(): void;
}

const PAGE = 65_536;
const FIRST_BUDGET = 32 << 20;
const LAST_BUDGET = 1 << 30;

class Heap {
  /** Views of the whole memory. Any allocation can replace them. */
  bytes = new Uint8Array();
  words = new Int32Array();
  doubles = new Float64Array();
  /** Counts evictions. An address is good only in the generation that gave it. */
  generation = 0;
  /** Lists of commands that have been recorded and not yet drawn. They hold addresses. */
  readonly pending: ({ flush(): void } | undefined)[] = [];
  /** How many there are. The array keeps its length, since one that is emptied gives up its room. */
  pendingCount = 0;
  #memory: WebAssembly.Memory | undefined;
  #residents: Resident[] = [];
  #top = HEAP_START;
  #budget = FIRST_BUDGET;
  #returned = 0;

  get memory(): WebAssembly.Memory {
    this.#memory ??= new WebAssembly.Memory({ initial: Math.ceil(HEAP_START / PAGE) });
    return this.#memory;
  }

  /** Draws all that has been recorded. */
  flush(): void {
    for (let at = 0; at < this.pendingCount; at++) this.pending[at]!.flush();
  }

  /**
   * The address of `size` bytes of stale memory, aligned to a cache line and followed by room for one vector.
   * `returning` says that the space was held before an eviction: if most of it is, the budget is too small.
   */
  allocate(size: number, returning: boolean, resident?: Resident): number {
    const padded = (size + 79) & ~63;
    if (returning) this.#returned += padded;
    if (this.#top + padded > this.#budget) {
      this.flush();
      for (const evicted of this.#residents.splice(0)) evicted.evict();
      this.#top = HEAP_START;
      this.generation++;
      if (this.#returned * 2 > this.#budget) this.#budget = Math.min(this.#budget * 2, LAST_BUDGET);
      this.#budget = Math.max(this.#budget, HEAP_START + padded);
      this.#returned = returning ? padded : 0;
    }
    const address = (this.#top + 63) & ~63;
    this.#top = address + padded;
    if (this.#top > this.bytes.length) {
      const { memory } = this;
      memory.grow(Math.ceil((this.#top * 1.25 - memory.buffer.byteLength) / PAGE));
      this.bytes = new Uint8Array(memory.buffer);
      this.words = new Int32Array(memory.buffer);
      this.doubles = new Float64Array(memory.buffer);
    }
    if (resident) this.#residents.push(resident);
    return address;
  }

  /** Starts a kernel module on this memory. */
  instantiate<Exports>(compile: () => WebAssembly.Module, table?: WebAssembly.Table, core?: object): Exports {
    try {
      const imports = { env: { memory: this.memory, table }, core } as WebAssembly.Imports;
      return new WebAssembly.Instance(compile(), imports).exports as Exports;
    } catch (cause) {
      throw new Error("Utsushi needs WebAssembly with SIMD, which this browser lacks or has turned off.", {
        cause,
      });
    }
  }
}

export const heap = /* @__PURE__ */ new Heap();
