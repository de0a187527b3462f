import { drawKernels } from "../kernels/draw.ts";
import { heap, type Resident } from "../kernels/heap.ts";
import { DEBT, HEADER_BYTES } from "../kernels/layout.ts";
import { carried } from "./carried.ts";
import type { Frame } from "./frame.ts";

const SMALL_BYTES = 32_768;

let latestVersion = 0;

/** Versions come from one counter that never rewinds, so a later change always has a higher one. */
export function currentVersion(): number {
  return latestVersion;
}

/** A surface's pixels, wherever they are: in the kernels' heap, or in an ordinary array. */
export class Store implements Resident {
  /** Where the header is in the heap, or 0. */
  address = 0;
  version = ++latestVersion;
  /** A box round all changes after the version `changedSince`. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  changedSince = latestVersion;
  /** Set by a frame that has taken the box into account, so that the next change starts a new one. */
  seen = true;
  /** How many undrawn lists read this store, and the ticket of the last one that began to. */
  readers = 0;
  ticket = 0;
  /** The recorded frame that draws here, if this is a screen. */
  frame: Frame | undefined;
  /** Whether it has never been drawn on, and so is likely to stay as it is. */
  pristine: boolean;
  prepared = false;
  /** Copies that are kept until the pixels change: by their flips; and by their table, or `true` for its own colours. */
  mirrored: (Store | undefined)[] | undefined;
  recolored: Map<Store | true, Store> | undefined;
  #backing: Uint8Array | undefined;
  #evicted = false;
  #wasPrepared = false;
  #wanted = 0;

  /** `shift` is log2 of the bytes in a pixel; `key` is the transparent index or −1. It takes `pixels` over. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly shift: 0 | 2,
    readonly key: number,
    pixels?: Uint8Array,
  ) {
    this.#backing = pixels;
    this.pristine = pixels !== undefined;
  }

  get size(): number {
    return (this.width * this.height) << this.shift;
  }

  /** Brings the pixels into the heap. This can evict everything else. */
  load(): number {
    if (this.address) return this.address;
    const address = heap.allocate(HEADER_BYTES + this.size, this.#evicted, this);
    heap.words.set([this.width, this.height, this.shift, this.key], address >> 2);
    drawKernels().spoil(address);
    const start = address + HEADER_BYTES;
    if (this.#backing) heap.bytes.set(this.#backing, start);
    else heap.bytes.fill(Math.max(this.key, 0), start, start + this.size);
    this.address = address;
    return address;
  }

  /** Loads a source, and prepares it once it has been drawn enough, unchanged, to repay that. */
  loadSource(): void {
    const address = this.load();
    if (this.prepared || this.frame) return;
    if (!this.pristine && heap.words[(address + DEBT) >> 2]! < 2 * this.width * this.height) return;
    if (!drawKernels().isSolid(address)) {
      // A large picture may be made for one frame only, so it waits to be wanted again.
      if (this.size > SMALL_BYTES && this.pristine && !this.#wanted++) return;
      const at = heap.allocate(drawKernels().survey(address), this.#wasPrepared);
      this.#wasPrepared = !this.address;
      if (!this.address) return;
      drawKernels().prepare(address, at);
    }
    this.prepared = true;
  }

  evict(): void {
    this.#backing ??= this.bytes().slice();
    this.#evicted = true;
    this.#wasPrepared ||= this.prepared;
    this.address = 0;
    this.prepared = false;
  }

  /** The pixels, to read. The view is good only until something is next drawn. */
  bytes(): Uint8Array {
    this.frame?.flush();
    if (this.#backing) return this.#backing;
    const start = this.load() + HEADER_BYTES;
    return heap.bytes.subarray(start, start + this.size);
  }

  /** One pixel, as memory holds it. */
  pixelAt(x: number, y: number): number {
    this.frame?.flush();
    const at = this.load() + HEADER_BYTES + ((y * this.width + x) << this.shift);
    return this.shift ? heap.words[at >> 2]! : heap.bytes[at]!;
  }

  /** Writes a pixel that hides what was there, in a store that is not prepared. So its header still holds. */
  setPixel(x: number, y: number, pixel: number): void {
    const address = this.address || this.load();
    this.willChange(x, y, x + 1, y + 1);
    heap.words[(address + DEBT) >> 2] = 0;
    const at = address + HEADER_BYTES + ((y * this.width + x) << this.shift);
    if (this.shift) heap.words[at >> 2] = pixel;
    else heap.bytes[at] = pixel;
  }

  /** Must precede each change to a loaded store's pixels: frames that were recorded with the old ones go first. */
  willChange(left: number, top: number, right: number, bottom: number): void {
    if (this.readers) heap.flush();
    if (carried.changes) {
      const { seen } = this;
      if (seen) this.changedSince = this.version;
      if (seen || left < this.left) this.left = left;
      if (seen || top < this.top) this.top = top;
      if (seen || right > this.right) this.right = right;
      if (seen || bottom > this.bottom) this.bottom = bottom;
    }
    this.version = ++latestVersion;
    this.seen = this.pristine = this.prepared = false;
    this.#backing = this.mirrored = this.recolored = undefined;
  }
}

/** Loads several stores so that all are in the heap at once. */
export function loadAll(stores: readonly (Store | undefined)[], first?: Store): void {
  for (let generation = -1; generation !== heap.generation; ) {
    generation = heap.generation;
    first?.load();
    for (let at = 0; at < stores.length; at++) stores[at]?.load();
  }
}
