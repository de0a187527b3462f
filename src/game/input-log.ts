import { carried } from "../gfx/carried.ts";
import type { InputEvent } from "./input.ts";

/** A tick that had input, with its events. */
export type InputEntry = readonly [tick: number, ...events: InputEvent[]];

/** A point is packed into one number if each coordinate is whole and within this of 0. */
const REACH = 1 << 14;

/** All the input of a session. It takes eight bytes an event: under 2 MB for a pointer that never rests in an hour. */
export class InputLog {
  /** For each event its tick, and then its code: a packed point, or the complement of its place in `#texts`. */
  #words = new Int32Array(256);
  #end = 0;
  /** Each different event but the points, as JSON. */
  #texts: string[] = [];
  #codes = new Map<string, number>();

  add(tick: number, event: InputEvent): void {
    if (this.#end === this.#words.length) {
      const larger = new Int32Array(2 * this.#end + 2);
      larger.set(this.#words);
      this.#words = larger;
    }
    this.#words[this.#end++] = tick;
    this.#words[this.#end++] = this.#codeOf(event);
  }

  /** The events of one tick. */
  eventsAt(tick: number): InputEvent[] {
    const events: InputEvent[] = [];
    for (let at = this.#find(tick); at < this.#end && this.#words[at] === tick; at += 2)
      events.push(this.#eventAt(at));
    return events;
  }

  /** A log of its own that holds the ticks before this one. */
  before(tick: number): InputLog {
    const log = new InputLog();
    log.#end = this.#find(tick);
    log.#words = this.#words.slice(0, log.#end);
    // These only ever grow, so they can be shared.
    log.#texts = this.#texts;
    log.#codes = this.#codes;
    return log;
  }

  /** All of it, as a replay holds it. */
  unpack(): InputEntry[] {
    const entries: [number, ...InputEvent[]][] = [];
    for (let at = 0; at < this.#end; at += 2) {
      if (this.#words[at] !== this.#words[at - 2]) entries.push([this.#words[at]!]);
      entries.at(-1)!.push(this.#eventAt(at));
    }
    return entries;
  }

  #codeOf(event: InputEvent): number {
    if (carried.pointer && event[0] === "point") {
      const x = event[1] + REACH;
      const y = event[2] + REACH;
      if (x === (x & 0x7fff) && y === (y & 0x7fff)) return (x << 15) | y;
    }
    const text = JSON.stringify(event);
    if (!this.#codes.has(text)) this.#codes.set(text, -this.#texts.push(text));
    return this.#codes.get(text)!;
  }

  #eventAt(at: number): InputEvent {
    const code = this.#words[at + 1]!;
    return carried.pointer && code >= 0
      ? ["point", (code >> 15) - REACH, (code & 0x7fff) - REACH]
      : JSON.parse(this.#texts[~code]!);
  }

  /** Where the first event of this tick or a later one is. */
  #find(tick: number): number {
    return 2 * firstFrom(tick, this.#end / 2, (index) => this.#words[2 * index]!);
  }
}

/** The first of `count` items in order of their ticks whose tick is not before `tick`; `count` if there is none. */
export function firstFrom(tick: number, count: number, tickOf: (index: number) => number): number {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >> 1;
    if (tickOf(middle) < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}
