// Copies of a game's state. `structuredClone` would drop a surface's pixels, and copying them whole each time
// would cost gigabytes a minute, so a frozen surface shares its unchanged bands with the copy before it.
import type { Palette } from "../gfx/palette.ts";
import { Store } from "../gfx/store.ts";
import { Surface } from "../gfx/surface.ts";
import { Random } from "../math/random.ts";

const BAND_ROWS = 16;

/** Every band starts on a word. Only the last can end inside one. */
function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  const count = a.length >> 2;
  const ours = new Int32Array(a.buffer, a.byteOffset, count);
  const theirs = new Int32Array(b.buffer, b.byteOffset, count);
  for (let at = 0; at < count; at++) if (ours[at] !== theirs[at]) return false;
  return a.subarray(count << 2).every((byte, at) => byte === b[(count << 2) + at]);
}

const lastFrozen = new WeakMap<Store, FrozenSurface>();

/** A surface's pixels at one moment. */
export class FrozenSurface {
  readonly bands: readonly Uint8Array[];
  readonly #format: readonly [width: number, height: number, shift: 0 | 2, key: number];
  readonly #palette: Palette | undefined;
  #version: number;

  private constructor(surface: Surface, before: FrozenSurface | undefined) {
    const { store } = surface.pen;
    const bytes = store.bytes();
    const size = (store.width * BAND_ROWS) << store.shift;
    this.bands = Array.from({ length: Math.ceil(store.height / BAND_ROWS) }, (_, index) => {
      const band = bytes.subarray(index * size, (index + 1) * size);
      const old = before?.bands[index];
      return old && sameBytes(old, band) ? old : band.slice();
    });
    this.#format = [store.width, store.height, store.shift, store.key];
    this.#palette = surface.colors;
    this.#version = store.version;
  }

  static of(surface: Surface): FrozenSurface {
    const { store } = surface.pen;
    const before = lastFrozen.get(store);
    if (before && before.#version === store.version && before.#palette === surface.colors) return before;
    const frozen = new FrozenSurface(surface, before);
    lastFrozen.set(store, frozen);
    return frozen;
  }

  thaw(): Surface {
    const bytes = new Uint8Array(this.bands.reduce((sum, band) => sum + band.length, 0));
    for (const [index, band] of this.bands.entries()) bytes.set(band, index * this.bands[0]!.length);
    const store = new Store(...this.#format, bytes);
    store.pristine = false;
    this.#version = store.version;
    lastFrozen.set(store, this);
    return new Surface(store, this.#palette);
  }
}

/** Stands for one of the game's assets, so that a snapshot can be restored among reloaded ones. */
class AssetName {
  constructor(readonly name: string) {}
}

type Assets = Readonly<Record<string, unknown>>;

/** Copies plain data, keeping shared parts and cycles. `special` may answer for any object first. */
function copy(root: unknown, special: (value: object) => unknown): unknown {
  const copies = new Map<object, unknown>();
  const unfilled: [from: object, to: object][] = [];
  const shell = (value: unknown): unknown => {
    if (typeof value !== "object" || !value) return value;
    let made = copies.get(value) ?? special(value);
    if (made === undefined) {
      if (value instanceof Random) made = new Random(value.state);
      else if (ArrayBuffer.isView(value)) made = (value as Uint8Array).slice();
      else if (Array.isArray(value)) made = [];
      else if (value instanceof Map) made = new Map();
      else if (value instanceof Set) made = new Set();
      else if (!isPlain(value)) {
        throw new TypeError(
          `state must be plain data, surfaces and assets, but it holds a ${value.constructor.name}`,
        );
      } else made = Object.create(Object.getPrototypeOf(value));
      if (!(value instanceof Random || ArrayBuffer.isView(value))) unfilled.push([value, made as object]);
    }
    copies.set(value, made);
    return made;
  };
  const result = shell(root);
  // A list, not recursion: a long chain in the state must not overflow the stack.
  for (let pair = unfilled.pop(); pair; pair = unfilled.pop()) {
    const [from, to] = pair;
    if (Array.isArray(from)) for (const item of from) (to as unknown[]).push(shell(item));
    else if (from instanceof Map)
      for (const [key, item] of from) (to as Map<unknown, unknown>).set(shell(key), shell(item));
    else if (from instanceof Set) for (const item of from) (to as Set<unknown>).add(shell(item));
    else {
      for (const [key, item] of Object.entries(from)) {
        if (key !== "__proto__") (to as Record<string, unknown>)[key] = shell(item);
        else
          Object.defineProperty(to, key, {
            value: shell(item),
            enumerable: true,
            writable: true,
            configurable: true,
          });
      }
    }
  }
  return result;
}

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

const constants = new WeakMap<object, boolean>();

/** Whether a value is frozen all the way down. One with a cycle counts as not. */
function isConstant(value: unknown): boolean {
  if (typeof value !== "object" || !value) return true;
  if (!Object.isFrozen(value) || !(Array.isArray(value) || isPlain(value))) return false;
  if (!constants.has(value)) {
    constants.set(value, false);
    constants.set(value, Object.values(value).every(isConstant));
  }
  return constants.get(value)!;
}

/** A state, or a whole world, as it was. It can be restored any number of times. */
export class Snapshot<Value> {
  readonly #frozen: unknown;

  /** `assets` are kept by name and not copied. Deeply frozen data is shared, so freeze what is large and constant. */
  constructor(value: Value, assets: Assets = {}) {
    const names = new Map(Object.entries(assets).map(([name, asset]) => [asset, name]));
    this.#frozen = copy(value, (part) => {
      const name = names.get(part);
      if (name !== undefined) return new AssetName(name);
      if (part instanceof Surface) return part.asset === undefined ? FrozenSurface.of(part) : part;
      return isConstant(part) ? part : undefined;
    });
  }

  restore(assets: Assets = {}): Value {
    return copy(this.#frozen, (part) => {
      if (part instanceof AssetName) return assets[part.name] ?? null;
      if (part instanceof FrozenSurface) return part.thaw();
      return part instanceof Surface || isConstant(part) ? part : undefined;
    }) as Value;
  }
}
