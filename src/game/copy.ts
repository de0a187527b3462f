// Copying a state takes three steps: list its parts, copy each shallowly, and point the copies at each other. That
// keeps shared parts and cycles, needs no recursion, and lets a snapshot put off the last step until it is restored.
import { carried } from "../gfx/carried.ts";
import { Palette } from "../gfx/palette.ts";
import { Surface } from "../gfx/surface.ts";
import { Random } from "../math/random.ts";

type Fields = Record<string, unknown>;

export function isPlain(value: object): value is Fields {
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || !prototype || !Object.getPrototypeOf(prototype);
}

const constants = new WeakMap<object, boolean>();

/** Whether a value can never change: for data, whether it is frozen all the way down and has no cycle. */
function isConstant(value: unknown): boolean {
  if (typeof value !== "object" || !value || (carried.palettes && value instanceof Palette)) return true;
  if (!Object.isFrozen(value) || !(Array.isArray(value) || isPlain(value))) return false;
  if (!constants.has(value)) {
    constants.set(value, false);
    constants.set(value, Object.values(value).every(isConstant));
  }
  return constants.get(value)!;
}

/** Each object that `root` leads to, once, but for `assets` and what can never change. A buffer precedes its views. */
export function partsOf(root: unknown, assets: Readonly<Fields>): object[] {
  const parts: object[] = [];
  const met = new Set(Object.values(assets));
  const meet = (item: unknown): void => {
    if (typeof item !== "object" || met.size === met.add(item).size || isConstant(item)) return;
    if (item instanceof Surface && item.asset !== undefined) return;
    if (ArrayBuffer.isView(item)) meet(item.buffer);
    parts.push(item!);
  };
  meet(root);
  for (const part of parts) {
    if (Array.isArray(part)) for (let at = 0; at < part.length; at++) meet(part[at]);
    else if (isPlain(part)) for (const key in part) meet(part[key]);
    else if (part instanceof Map || part instanceof Set)
      for (const entry of part.entries()) entry.forEach(meet);
  }
  return parts;
}

/** A copy that holds the very same things. Undefined if a state may not hold such a part. */
export function shallowCopy(part: object): object | undefined {
  if (Array.isArray(part)) return part.slice();
  // In Node 20, a bare spread would give an object that boxes a fraction at every write.
  if (isPlain(part))
    return Object.getPrototypeOf(part)
      ? { __proto__: Object.prototype, ...part }
      : { __proto__: null, ...part };
  if (part instanceof Map) return new Map(part);
  if (part instanceof Set) return new Set(part);
  if (part instanceof Random) return new Random(part.state);
  if (carried.ownSurfaces && part instanceof Surface) return part.clone();
  if (part instanceof ArrayBuffer) return part.slice(0);
  // A view holds nothing but its place in its buffer.
  return ArrayBuffer.isView(part) ? part : undefined;
}

function viewLike(view: ArrayBufferView, buffer: ArrayBufferLike): ArrayBufferView {
  const { constructor: View, byteOffset, byteLength, length = byteLength } = view as Uint8Array;
  return new (View as Uint8ArrayConstructor)(buffer, byteOffset, length);
}

/** Joins the shallow `copies` of `parts` into a copy of `root`. `twins` may hold stand-ins for other objects. */
export function link<Value>(
  root: Value,
  parts: readonly object[],
  copies: readonly object[],
  twins = new Map<unknown, unknown>(),
): Value {
  const twinOf = <Item>(item: Item): Item => {
    const twin = typeof item === "object" ? twins.get(item) : undefined;
    return twin === undefined ? item : (twin as Item);
  };
  parts.forEach((part, index) => {
    twins.set(part, ArrayBuffer.isView(part) ? viewLike(part, twinOf(part.buffer)) : copies[index]);
  });
  for (const copy of copies) {
    if (Array.isArray(copy)) {
      for (let at = 0; at < copy.length; at++) if (typeof copy[at] === "object") copy[at] = twinOf(copy[at]);
    } else if (copy instanceof Map || copy instanceof Set) {
      const entries = [...copy.entries()];
      copy.clear();
      for (const [key, item] of entries) {
        if (copy instanceof Map) copy.set(twinOf(key), twinOf(item));
        else copy.add(twinOf(item));
      }
    } else if (isPlain(copy)) {
      for (const key in copy) if (typeof copy[key] === "object") copy[key] = twinOf(copy[key]);
    }
  }
  return twinOf(root);
}
