// What each index of a source becomes on a target: a true colour, or an index of the target's palette.
import { scramble } from "../math/noise.ts";
import { toHex } from "./color.ts";
import { greyRamp, PALETTE_SIZE, type Palette } from "./palette.ts";
import { Store } from "./store.ts";

/** Swaps of a source's colours: a list of the new index for each old one, or `{ old: new }` by index or name. */
export type Remap<Name extends string = string> =
  ArrayLike<number> | { readonly [Old in Name | number]?: Name | number };

interface Entry {
  readonly swaps: readonly number[];
  /** The index that each one is swapped for. */
  readonly order: Uint8Array;
  readonly from: Palette | undefined;
  readonly to: Palette | undefined | null;
  readonly key: number;
  /** Undefined if every index stays as it is. */
  readonly table: Store | undefined;
  /** The indices whose colour the target lacks, and the version of the last source that was free of them. */
  readonly lacking: number[];
  cleared: number;
}

const MOST_ENTRIES = 512;
const DIGITS = /^\d+$/;
const IDENTITY = /* @__PURE__ */ new Uint8Array(PALETTE_SIZE).map((_, index) => index);
const entries = new Map<number, Entry>();
/** The swaps of the call in hand that change an index, each as `old << 8 | new`. */
const swaps: number[] = [];
let swapCount = 0;

function indexIn(palette: Palette | undefined, color: string | number): number {
  return typeof color === "number" || DIGITS.test(color) ? +color : (palette ?? greyRamp()).indexOf(color);
}

function addSwap(old: number, index: number): void {
  if (old < PALETTE_SIZE && index !== old) swaps[swapCount++] = (old << 8) | (index & 255);
}

function readSwaps(remap: Remap, palette: Palette | undefined): void {
  if (Array.isArray(remap) || ArrayBuffer.isView(remap)) {
    const list = remap as ArrayLike<number | undefined>;
    for (let old = 0; old < list.length; old++) addSwap(old, list[old] ?? old);
    return;
  }
  for (const name in remap) {
    const old = indexIn(palette, name);
    addSwap(old, indexIn(palette, (remap as Record<string, string | number>)[name] ?? old));
  }
}

function areInHand(known: readonly number[]): boolean {
  let at = 0;
  while (at < swapCount && known[at] === swaps[at]) at++;
  return at === swapCount && at === known.length;
}

function build(from: Palette | undefined, to: Palette | undefined | null, key: number): Entry {
  const own = swaps.slice(0, swapCount);
  const order = IDENTITY.slice();
  for (const swap of own) order[swap >> 8] = swap;
  const lacking: number[] = [];
  const { pixels } = from ?? greyRamp();
  const words = new Int32Array(PALETTE_SIZE);
  for (let old = 0; old < PALETTE_SIZE; old++) {
    const index = order[old]!;
    if (old === key) words[old] = to === null ? 0 : -1;
    else if (to === null) words[old] = pixels[index]!;
    else {
      words[old] = from && to && index < from.size ? to.find(pixels[index]!, index) : index;
      if (words[old]! < 0) lacking.push(old);
    }
  }
  // The key becomes an index that nothing else does, which can then be the key of a recoloured copy.
  if (key >= 0 && to !== null)
    words[key] = words.includes(key) ? IDENTITY.find((index) => !words.includes(index))! : key;
  const needed = to === null || words.some((index, old) => index !== old);
  const table = needed ? new Store(PALETTE_SIZE, 1, 2, -1, new Uint8Array(words.buffer)) : undefined;
  return { swaps: own, order, from, to, key, table, lacking, cleared: 0 };
}

/**
 * The table for drawing an indexed `source` whose palette is `from`. `to` is the target's palette, or null for
 * true colour. Between two palettes colours are matched exactly; if either is missing, indices stay as they are.
 */
export function colorTable(
  source: Store,
  from: Palette | undefined,
  to: Palette | undefined | null,
  remap: Remap | undefined,
): Store | undefined {
  const { key } = source;
  swapCount = 0;
  if (remap) readSwaps(remap, from ?? to ?? undefined);
  // The hash stays small enough to need no box.
  let hash = scramble(scramble((from?.id ?? 0) * 512 + key) + (to === null ? -1 : (to?.id ?? 0))) >> 2;
  for (let at = 0; at < swapCount; at++) hash = scramble(hash + swaps[at]!) >> 2;
  let entry = entries.get(hash);
  if (!entry || entry.from !== from || entry.to !== to || entry.key !== key || !areInHand(entry.swaps)) {
    if (entries.size >= MOST_ENTRIES) entries.clear();
    entry = build(from, to, key);
    entries.set(hash, entry);
  }
  if (entry.lacking.length > 0 && entry.cleared !== source.version) {
    const used = entry.lacking.find((index) => source.bytes().includes(index));
    if (used !== undefined) {
      throw new RangeError(
        `the source's colour ${toHex(from!.pixels[entry.order[used]!]!)} is not in the target's palette`,
      );
    }
    entry.cleared = source.version;
  }
  return entry.table;
}
