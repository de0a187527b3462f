// The recorded frame. A game draws everything each time, but the calls only add commands to a list. At the end
// the list is compared with the last frame's, and only the parts of the screen that differ are drawn.
//
// If the screen is read, or a source changes, before the frame ends, the commands so far are drawn at once. They
// cannot be replayed after that, so the rest is drawn over them and the next frame is drawn whole.
import { drawKernels } from "../kernels/draw.ts";
import { heap } from "../kernels/heap.ts";
import {
  BAND_SHIFT,
  CHANGED_BOXES,
  MAX_CHANGED_BOXES,
  OPACITY,
  RECORD_BYTES,
  SOLID,
} from "../kernels/layout.ts";
import { carried } from "./carried.ts";
import { NoteList } from "./note-list.ts";
import type { Pen } from "./pen.ts";
import { currentVersion, type Store } from "./store.ts";

/** What a frame draws: only what changed, everything, or its commands over the last frame with no clearing. */
export type Redraw = "changed" | "everything" | "over";

/** A longer frame is drawn in instalments, which bounds the list's memory. */
const MOST_BYTES = RECORD_BYTES << 19;

let latestTicket = 0;

export class Frame extends NoteList {
  readonly screen: Store;
  open = false;
  redraw: Redraw = "changed";
  pixelsWritten = 0;
  /** The left, top, right and bottom of each box that the last frame redrew. */
  readonly boxes = new Uint16Array(MAX_CHANGED_BOXES * 4);
  boxCount = 0;
  /** The screen's versions before and after the changes that the boxes tell. */
  #boxesFrom = 0;
  #boxesTo = 0;
  /** The other half of the room. It holds the commands that the screen shows, if `#shownEnd` is not 0. */
  #shown = 0;
  #shownEnd = 0;
  #shownVersion = 0;
  #scratch = 0;
  #written = 0;
  /** Whether part of this frame is on the screen already. */
  #baked = false;
  /** Whether the screen has changed in ways that the boxes do not tell. */
  #strayed = false;
  readonly #sources: (Store | undefined)[] = [];
  #sourceCount = 0;

  constructor(pen: Pen) {
    super(pen);
    this.ticket = ++latestTicket;
    this.screen = pen.store;
    this.screen.frame = this;
  }

  /** The first command recorded after this must clear the screen. */
  begin(): void {
    this.open = true;
    this.redraw = "changed";
    this.#baked = false;
    this.#written = 0;
    heap.pending[heap.pendingCount++] = this;
  }

  finish(): void {
    const whole = this.#strayed;
    this.#boxesFrom = this.screen.version;
    this.#draw();
    this.#boxesTo = this.screen.version;
    if (whole) {
      this.boxes[0] = this.boxes[1] = 0;
      this.boxes[2] = this.screen.width;
      this.boxes[3] = this.screen.height;
      this.boxCount = 1;
    }
    this.pixelsWritten = this.#written;
    this.open = this.#strayed = false;
    heap.pending[--heap.pendingCount] = undefined;
  }

  /** Whether the boxes hold all that has changed since the screen had this version. */
  leadsFrom(version: number): boolean {
    return version === this.#boxesFrom && this.screen.version === this.#boxesTo;
  }

  flush(): void {
    if (this.end === this.first) return;
    this.#draw();
    this.bypass();
  }

  /** Notes that the screen no longer shows what a list says. With `discard`, what is recorded is never drawn. */
  bypass(discard = false): void {
    if (discard) this.empty();
    this.#shownEnd = 0;
    this.#baked = this.#strayed = true;
  }

  /** Whether the last frame's picture is gone already. */
  isCleared(): boolean {
    return this.open && this.#baked && this.redraw !== "over";
  }

  /** Whether a pixel may be written straight to the screen, since the frame is drawn so far. If so, it is counted. */
  lends(): boolean {
    if (!this.#baked || this.end !== this.first) return false;
    this.#written++;
    return true;
  }

  override reserve(count: number, target: Store, source?: Store, table?: Store): number {
    const size = count * RECORD_BYTES;
    if (
      this.end + size > this.limit ||
      (source && source.ticket !== this.ticket) ||
      (table && !table.address)
    ) {
      this.#admit(count, target, source, table);
    }
    const at = this.end;
    this.end = at + size;
    return at;
  }

  #admit(count: number, target: Store, source?: Store, table?: Store): void {
    if (this.end + count * RECORD_BYTES > this.limit) this.resolve();
    if (this.end - this.first >= MOST_BYTES) this.flush();
    this.admit(count, target, source, table);
    if (!source || source.ticket === this.ticket) return;
    source.ticket = this.ticket;
    source.readers++;
    this.#sources[this.#sourceCount++] = source;
  }

  #draw(): void {
    this.resolve();
    const { screen, first, end } = this;
    const kernels = drawKernels();
    const over = this.#baked || (carried.redrawModes && this.redraw === "over");
    // The list is emptied first, so that nothing below flushes it again.
    this.empty();
    if (end > first) {
      if (screen.readers) heap.flush();
      kernels.startFrame(screen.address);
      const start = carried.redrawModes && over && !this.#baked ? first + RECORD_BYTES : first;
      if (over) kernels.markAll(start, end);
      else if (!this.#markChanges(end)) kernels.mark(0, 0, screen.width, screen.height);
      heap.words[(screen.address + OPACITY) >> 2] = SOLID;
      this.#written += kernels.render(screen.address, start, end, this.#scratch, !over);
      this.#takeBoxes(kernels.reported());
      this.first = this.end = this.#shown;
      this.limit += this.first - first;
      this.#shown = first;
      this.#shownEnd = over ? 0 : end;
      if (carried.changes) this.#shownVersion = currentVersion();
    }
    for (; this.#sourceCount; this.#sources[this.#sourceCount] = undefined) {
      const source = this.#sources[--this.#sourceCount]!;
      source.readers--;
      source.seen = true;
    }
    this.ticket = ++latestTicket;
  }

  /** False if the whole screen is to be drawn. */
  #markChanges(end: number): boolean {
    if (!this.#shownEnd || (carried.redrawModes && this.redraw === "everything")) return false;
    if (!drawKernels().compare(this.#shown, this.#shownEnd, this.first, end)) return false;
    return !carried.changes || this.#markSources(end);
  }

  #markSources(end: number): boolean {
    const kernels = drawKernels();
    // Each changed source costs a pass over the list.
    let passes = 0;
    for (let i = 0; i < this.#sourceCount; i++) {
      const source = this.#sources[i]!;
      if (source.version <= this.#shownVersion) continue;
      if (++passes > 64) return false;
      const { address, left, top, right, bottom } = source;
      if (source.changedSince > this.#shownVersion) {
        kernels.markSource(this.first, end, address, 0, 0, source.width, source.height);
      } else kernels.markSource(this.first, end, address, left, top, right, bottom);
    }
    return true;
  }

  #takeBoxes(count: number): void {
    const { boxes } = this;
    this.boxCount = count;
    for (let i = 0; i < count * 4; i += 4) {
      const from = heap.words[CHANGED_BOXES / 4 + i / 2]!;
      const to = heap.words[CHANGED_BOXES / 4 + i / 2 + 1]!;
      boxes[i] = from;
      boxes[i + 1] = from >> 16;
      boxes[i + 2] = to;
      boxes[i + 3] = to >> 16;
      this.screen.willChange(from & 0xffff, from >> 16, to & 0xffff, to >> 16);
    }
  }

  /** Two lists, then what `render` asks for as scratch. */
  protected override roomBytes(): number {
    const bands = (this.screen.height >> BAND_SHIFT) + 1;
    return 2 * super.roomBytes() + this.capacity * (16 + bands / 8);
  }

  protected override moveTo(address: number): void {
    super.moveTo(address);
    heap.bytes.copyWithin(this.limit, this.#shown, this.#shownEnd);
    if (this.#shownEnd) this.#shownEnd += this.limit - this.#shown;
    this.#shown = this.limit;
    this.#scratch = this.limit + super.roomBytes();
  }

  override evict(): void {
    super.evict();
    this.#shownEnd = 0;
    this.ticket = ++latestTicket;
  }
}
