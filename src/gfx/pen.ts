import { drawKernels } from "../kernels/draw.ts";
import { heap } from "../kernels/heap.ts";
import { MORE, MORE_WORDS } from "../kernels/layout.ts";
import { clamp, type Rect } from "../math/geometry.ts";
import { DrawList } from "./draw-list.ts";
import type { Frame } from "./frame.ts";
import { loadAll, type Store } from "./store.ts";

/** Shapes are drawn as if no point lay further out than this, which keeps the kernels' products in 64 bits. */
const FARTHEST = 1 << 28;

/** A coordinate as the kernels take it. NaN stays NaN, which no box survives. */
export function whole(value: number): number {
  return clamp(Math.floor(value), -FARTHEST, FARTHEST);
}

/** Where commands for surfaces that record no frame wait for the moment until they are drawn. */
const immediate = /* @__PURE__ */ new DrawList();

/** Clips and encodes commands for one store. */
export class Pen {
  /** What the camera subtracts from each position. */
  cameraX = 0;
  cameraY = 0;
  /** The clip box, in the store's own pixels. */
  left = 0;
  top = 0;
  right: number;
  bottom: number;
  /** The frame that is being recorded, if any. */
  frame: Frame | undefined;

  constructor(readonly store: Store) {
    this.right = store.width;
    this.bottom = store.height;
  }

  /**
   * Starts a command over a box of whole numbers in the store's pixels, with room for `more` arguments. Gives the
   * index of its first word, or 0 if nothing of the box shows. The caller writes words 4 to 7 and calls `close`.
   */
  open(
    code: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
    more: number,
    source?: Store,
    table?: Store,
  ): number {
    // Written so that NaN fails.
    if (!(left < this.right && top < this.bottom && right > this.left && bottom > this.top)) return 0;
    const x0 = left > this.left ? left | 0 : this.left;
    const y0 = top > this.top ? top | 0 : this.top;
    const x1 = right < this.right ? right | 0 : this.right;
    const y1 = bottom < this.bottom ? bottom | 0 : this.bottom;
    if (x0 >= x1 || y0 >= y1) return 0;
    const count = more ? 1 + Math.ceil(more / MORE_WORDS) : 1;
    const { frame, store } = this;
    const at =
      (frame ? frame.reserve(count, store, source, table) : immediate.reserve(count, store, source, table)) >>
      2;
    const { words } = heap;
    words[at] = code;
    words[at + 1] = x0 | (y0 << 16);
    words[at + 2] = x1 | (y1 << 16);
    words[at + 3] = source ? source.address : 0;
    return at;
  }

  /** Writes the arguments that `open` made room for. */
  append(at: number, values: ArrayLike<number>, count: number): void {
    const { words } = heap;
    for (let next = at + 8, i = 0; i < count; next += 8) {
      words[next] = MORE;
      words[next + 1] = words[at + 1]!;
      words[next + 2] = words[at + 2]!;
      for (let word = 3; word < 8; word++, i++) words[next + word] = i < count ? values[i]! : 0;
    }
  }

  close(at: number): void {
    if (!this.frame) this.#drawNow(at);
  }

  #drawNow(at: number): void {
    const from = heap.words[at + 1]!;
    const to = heap.words[at + 2]!;
    this.store.frame?.bypass();
    this.store.willChange(from & 0xffff, from >> 16, to & 0xffff, to >> 16);
    drawKernels().drawNow(this.store.address, at << 2);
  }

  /**
   * Lets a kernel write inside `area` by itself. While `write` runs, this store and the `sources` are all in the
   * heap. `replaces` promises that every pixel of the area is written without being read.
   */
  direct(area: Rect, sources: readonly Store[], replaces: boolean, write: () => void): void {
    const { store } = this;
    for (const source of sources) source.frame?.flush();
    if (replaces && area.w === store.width && area.h === store.height) store.frame?.bypass(true);
    store.frame?.flush();
    store.frame?.bypass();
    loadAll([store, ...sources]);
    store.willChange(area.x, area.y, area.x + area.w, area.y + area.h);
    if (!store.frame) drawKernels().spoil(store.address);
    write();
  }
}
