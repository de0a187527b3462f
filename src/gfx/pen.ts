import { drawKernels } from "../kernels/draw.ts";
import { heap } from "../kernels/heap.ts";
import { MORE_WORDS, SOLID_FILL } from "../kernels/layout.ts";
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

/** The words of the command in hand that follow its first record: colour, flags and alpha, pattern, arguments. */
export const rest: number[] = [0, 0, 0];
export const ARGUMENTS = 3;

/** Clips and encodes commands for one store. */
export class Pen {
  /** What the camera subtracts from each position. */
  cameraX = 0;
  cameraY = 0;
  /** The clip box, in the store's own pixels. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The frame that is being recorded, if any. */
  frame: Frame | undefined;

  constructor(readonly store: Store) {
    this.right = store.width;
    this.bottom = store.height;
  }

  /**
   * Starts a command over a box of whole numbers in the store's pixels, with room for `more` words after its first
   * record. Gives the index of its first word, or 0 if nothing of the box shows. `close` must follow.
   */
  open(
    operation: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
    more: number,
    source?: Store,
    table?: Store,
  ): number {
    if (!this.shows(left, top, right, bottom)) return 0;
    const list = this.frame ?? immediate;
    const at = list.reserve(1 + Math.ceil(more / MORE_WORDS), this.store, source, table) >> 2;
    this.head(at, operation | (source ? source.address : 0), left, top, right, bottom);
    return at;
  }

  /** Whether any of a box is inside the clip. One with NaN is not. */
  shows(left: number, top: number, right: number, bottom: number): boolean {
    return (
      left < this.right &&
      top < this.bottom &&
      right > this.left &&
      bottom > this.top &&
      left < right &&
      top < bottom &&
      this.left < this.right
    );
  }

  /** Writes a command's first record. A blit gives the place in its source that the box's corner shows. */
  head(
    at: number,
    first: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
    fromX = 0,
    fromY = 0,
  ): void {
    const x = Math.max(left, this.left);
    const y = Math.max(top, this.top);
    const { words } = heap;
    words[at] = first;
    words[at + 1] = x | (y << 16);
    words[at + 2] = Math.min(right, this.right) | (Math.min(bottom, this.bottom) << 16);
    words[at + 3] = (fromX + x - left) | ((fromY + y - top) << 16);
  }

  /** Writes the first `more` words of `rest` after the command, and draws it unless it is recorded. */
  close(at: number, more: number): void {
    const { words } = heap;
    for (let next = at + 4, i = 0; i < more; next += 4) {
      words[next] = (next - at) << 2;
      for (let word = 1; word < 4; word++, i++) words[next + word] = i < more ? rest[i]! : 0;
    }
    if (!this.frame) this.#drawNow(at);
  }

  /** Replaces a box with a colour. */
  fill(left: number, top: number, right: number, bottom: number, ink: number): void {
    const at = this.open(SOLID_FILL, left, top, right, bottom, 0);
    if (!at) return;
    heap.words[at + 3] = ink;
    this.close(at, 0);
  }

  /** Whether a colour hides what it is drawn on. */
  hides(ink: number): boolean {
    return !this.store.shift || ink >>> 24 === 255;
  }

  /** The same as a `fill` of one pixel, in a colour that hides, in a fraction of the time. */
  plot(x: number, y: number, ink: number): void {
    if (!(x >= this.left && x < this.right && y >= this.top && y < this.bottom)) return;
    const { frame, store } = this;
    if (frame && !frame.lends()) {
      const at = frame.reserve(1, store) >> 2;
      const { words } = heap;
      words[at] = SOLID_FILL;
      words[at + 1] = x | (y << 16);
      words[at + 2] = (x | (y << 16)) + 0x10001;
      words[at + 3] = ink;
    } else if (store.prepared || store.frame !== frame) this.fill(x, y, x + 1, y + 1, ink);
    else store.setPixel(x | 0, y | 0, ink);
  }

  #drawNow(at: number): void {
    const from = heap.words[at + 1]!;
    const to = heap.words[at + 2]!;
    this.store.frame?.bypass();
    this.store.willChange(from & 0xffff, from >> 16, to & 0xffff, to >> 16);
    drawKernels().drawNow(this.store.address, at << 2);
  }

  /** Cuts the clip down to an area that the camera places. */
  narrow(area: Rect): void {
    this.frame?.resolve();
    const x = Math.floor(area.x) - this.cameraX;
    const y = Math.floor(area.y) - this.cameraY;
    this.left = Math.max(this.left, whole(x) | 0);
    this.top = Math.max(this.top, whole(y) | 0);
    this.right = Math.min(this.right, whole(x + Math.floor(area.w)) | 0);
    this.bottom = Math.min(this.bottom, whole(y + Math.floor(area.h)) | 0);
    if (this.top >= this.bottom) this.right = this.left;
  }

  setCamera(x: number, y: number): void {
    this.frame?.resolve();
    this.cameraX = x;
    this.cameraY = y;
  }

  setClip(left: number, top: number, right: number, bottom: number): void {
    this.frame?.resolve();
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  /**
   * Lets a kernel write inside `area` by itself. While `write` runs, this store and the `sources` are all in the
   * heap. `replaces` promises that every pixel of the area is written without being read.
   */
  direct(area: Rect, sources: readonly (Store | undefined)[], replaces: boolean, write?: () => void): void {
    const { store } = this;
    for (const source of sources) source?.frame?.flush();
    if (replaces && area.w === store.width && area.h === store.height) store.frame?.bypass(true);
    store.frame?.flush();
    store.frame?.bypass();
    loadAll(sources, store);
    store.willChange(area.x, area.y, area.x + area.w, area.y + area.h);
    if (!store.frame) drawKernels().spoil(store.address);
    // They stay there until something else is loaded, so a caller may instead write straight after this.
    write?.();
  }
}
