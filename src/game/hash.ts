import { Palette } from "../gfx/palette.ts";
import type { Store } from "../gfx/store.ts";
import { Surface } from "../gfx/surface.ts";
import { scramble } from "../math/noise.ts";
import { Random } from "../math/random.ts";
import type { Session } from "./session.ts";

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);
const surfaceHashes = new WeakMap<Store, readonly [version: number, hash: string]>();

/** A 64-bit hash that is the same in every engine. It is not proof against an attacker. */
class Hasher {
  #a = 1;
  #b = 2;

  /** `isAsset` tells the instances that are not looked into, since their insides may hold caches. */
  constructor(readonly isAsset = (_prototype: object) => true) {}

  word(word: number): void {
    this.#a = Math.imul(this.#a ^ word, 0x9e3779b1);
    this.#a ^= this.#a >>> 15;
    this.#b = (Math.imul(this.#b, 0x85ebca6b) + this.#a) | 0;
  }

  text(text: string): void {
    this.word(text.length);
    for (let at = 0; at < text.length; at++) this.word(text.charCodeAt(at));
  }

  bytes(bytes: Uint8Array): void {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let at = 0;
    for (; at + 4 <= bytes.length; at += 4) this.word(view.getInt32(at, true));
    for (; at < bytes.length; at++) this.word(bytes[at]!);
  }

  /** Walks in the order of a queue, so that depth cannot overflow the stack. */
  value(root: unknown): void {
    const seen = new Map<object, number>();
    const queue = [root];
    for (const value of queue) {
      if (typeof value === "number" && !Number.isNaN(value)) {
        double[0] = value + 0;
        this.word(halves[0]!);
        this.word(halves[1]!);
      } else if (typeof value === "function") this.word(0);
      else if (typeof value !== "object" || !value) this.text(`${typeof value}${String(value)}`);
      else if (seen.has(value)) this.word(seen.get(value)!);
      else {
        seen.set(value, seen.size);
        const parts = this.#partsOf(value);
        this.word(parts.length);
        for (const part of parts) queue.push(part);
      }
    }
  }

  #partsOf(value: object): readonly unknown[] {
    if (Array.isArray(value)) return value;
    if (value instanceof Surface) return [value.width, hashPixels(value.pen.store)];
    if (value instanceof Random) return value.state;
    if (value instanceof Map || value instanceof Set) return [...value];
    if (!ArrayBuffer.isView(value)) {
      const prototype = Object.getPrototypeOf(value);
      if (prototype && Object.getPrototypeOf(prototype) && this.isAsset(prototype)) return [];
      for (const key of Object.keys(value)) this.text(key);
      return Object.values(value);
    }
    this.bytes(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return [];
  }

  toString(): string {
    return [this.#a ^ this.#b, this.#b]
      .map((word) => (scramble(word) >>> 0).toString(16).padStart(8, "0"))
      .join("");
  }
}

function hashPixels(store: Store): string {
  let known = surfaceHashes.get(store);
  if (known?.[0] !== store.version) {
    const hasher = new Hasher();
    hasher.bytes(store.bytes());
    known = [store.version, `${hasher}`];
    surfaceHashes.set(store, known);
  }
  return known[1];
}

/** Sixteen hexadecimal digits that depend on all of a value: plain data and surfaces. */
export function hashValue(value: unknown): string {
  const hasher = new Hasher();
  hasher.value(value);
  return `${hasher}`;
}

/** The hash of a session's state and generator. An instance of an author's class counts by its public fields. */
export function hashState<State>({ world, stock }: Session<State>): string {
  const hasher = new Hasher(
    (prototype) =>
      prototype === Palette.prototype ||
      Object.values(stock.assets).some((asset) => Object.getPrototypeOf(asset ?? {}) === prototype),
  );
  hasher.value([world.state, world.random]);
  return `${hasher}`;
}

/** The hash of a session's state, its generator and the frame last drawn, as the display shows it. */
export function hashSession<State>(session: Session<State>): string {
  const { screen } = session;
  const { x, y, brightness, palette } = screen.look;
  return hashValue([hashState(session), screen, x, y, brightness, palette?.pixels]);
}
