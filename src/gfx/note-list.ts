// A plain blit of a source that the frame has drawn before is only noted, with its numbers as they came. A kernel
// floors, places and clips the notes in bulk. Firefox inlines only functions of a few lines, and so these are.
import { drawKernels } from "../kernels/draw.ts";
import { heap } from "../kernels/heap.ts";
import { NOTE, PART_NOTE, RECORD_BYTES } from "../kernels/layout.ts";
import type { Rect } from "../math/geometry.ts";
import { DrawList } from "./draw-list.ts";
import type { Pen } from "./pen.ts";
import type { Store } from "./store.ts";

/** Added to a whole number, this makes a double whose low word is that number. */
const LOW_WORD = 0x10_0000_0000_0000;

const LONGEST_NOTE = 4;
/** Notes are resolved while they are still in the first-level cache. */
const BATCH_BYTES = 8192;

/** A list of commands, the last of which may still be notes. */
export class NoteList extends DrawList {
  /** Changes whenever the list is emptied. A source that bears it is in the heap and known to this list. */
  ticket = -1;
  /** While the list ends below this address, a source that bears the ticket can be noted. */
  noteLimit = 0;
  /** How many bytes at the start of the list are known to hold no notes. */
  protected resolved = 0;

  constructor(private readonly pen: Pen) {
    super();
  }

  /** Brings a source into the heap and into this list, and makes room to note it. */
  readyNote(source: Store): void {
    if (this.end >= this.noteLimit) this.resolve();
    this.end = this.reserve(LONGEST_NOTE, this.pen.store, source);
    const batchEnd = this.first + this.resolved + BATCH_BYTES;
    this.noteLimit = Math.min(batchEnd, this.limit - LONGEST_NOTE * RECORD_BYTES);
  }

  note(source: number, x: number, y: number): void {
    const doubles = heap.doubles;
    const at = this.end >> 3;
    doubles[at] = source + (LOW_WORD + NOTE);
    doubles[at + 2] = x;
    doubles[at + 3] = y;
    this.end += 2 * RECORD_BYTES;
  }

  /** The list's end moves last, so that an argument which throws leaves no half of a note. */
  notePart(source: number, x: number, y: number, from: Rect): void {
    this.notePair(4, from.x, from.y);
    this.notePair(6, from.w, from.h);
    this.note(source + (PART_NOTE - NOTE), x, y);
    this.end += 2 * RECORD_BYTES;
  }

  private notePair(place: number, x: number, y: number): void {
    const doubles = heap.doubles;
    const at = (this.end >> 3) + place;
    doubles[at] = x;
    doubles[at + 1] = y;
  }

  /** Makes commands of the notes, under the present camera and clip. It must precede each change to those. */
  resolve(): void {
    const start = this.first + this.resolved;
    if (start >= this.end) return;
    const { cameraX, cameraY, left, top, right, bottom } = this.pen;
    this.end = drawKernels().resolve(start, this.end, cameraX, cameraY, left, top, right, bottom);
    this.resolved = this.end - this.first;
  }

  protected empty(): void {
    this.end = this.first;
    this.resolved = this.noteLimit = 0;
  }

  protected override moveTo(address: number): void {
    super.moveTo(address);
    this.noteLimit = 0;
  }
}
