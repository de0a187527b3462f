// What each index of a source becomes on a target: a true colour, or an index of the target's palette.
import { scramble } from "../math/noise.ts";
import { toHex } from "./color.ts";
import { greyRamp, PALETTE_SIZE, type Palette } from "./palette.ts";
import { Store } from "./store.ts";

/** Swaps of a source's colours: a list of the new index for each old one, or `{ old: new }` by index or name. */
export type Remap<Name extends string = string> =
  ArrayLike<number> | { readonly [Old in Name | number]?: Name | number };

interface Entry {
  readonly swaps: Uint8Array;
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
const entries = new Map<number, Entry>();
const identity = /* @__PURE__ */ Uint8Array.from({ length: PALETTE_SIZE }, (_, index) => index);
const swaps = new Uint8Array(PALETTE_SIZE);

function indexIn(palette: Palette | undefined, color: string | number): number {
  return typeof color === "number" || DIGITS.test(color) ? +color : (palette ?? greyRamp()).indexOf(color);
}

/** Reads a remap into `swaps`, and gives a hash of it that is small enough to need no box. */
function readSwaps(remap: Remap, palette: Palette | undefined): number {
  swaps.set(identity);
  let hash = 0;
  if (Array.isArray(remap) || ArrayBuffer.isView(remap)) {
    const list = remap as ArrayLike<number | undefined>;
    for (let old = 0; old < list.length; old++) {
      swaps[old] = list[old] ?? old;
      hash = scramble(hash + swaps[old]! + 1) >> 2;
    }
    return hash;
  }
  for (const name in remap) {
    const old = indexIn(palette, name);
    swaps[old] = indexIn(palette, (remap as Record<string, string | number>)[name] ?? old);
    hash = scramble(hash + old * PALETTE_SIZE + swaps[old]!) >> 2;
  }
  return hash;
}

function sameSwaps(a: Uint8Array, b: Uint8Array): boolean {
  let old = a === b ? PALETTE_SIZE : 0;
  while (old < PALETTE_SIZE && a[old] === b[old]) old++;
  return old === PALETTE_SIZE;
}

function build(
  order: Uint8Array,
  from: Palette | undefined,
  to: Palette | undefined | null,
  key: number,
): Entry {
  const lacking: number[] = [];
  const { pixels } = from ?? greyRamp();
  const words = Int32Array.from(order, (index, old) => {
    if (old === key) return to === null ? 0 : old;
    if (to === null) return pixels[index]!;
    const found = from && to && index < from.size ? to.find(pixels[index]!, index) : index;
    if (found < 0) lacking.push(old);
    return found;
  });
  const needed = to === null || words.some((index, old) => index !== old);
  const table = needed ? new Store(PALETTE_SIZE, 1, 2, -1, new Uint8Array(words.buffer)) : undefined;
  return { swaps: order === identity ? order : order.slice(), from, to, key, table, lacking, cleared: 0 };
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
  const swapped = remap ? readSwaps(remap, from ?? to ?? undefined) | 1 : 0;
  const hash =
    scramble(scramble(swapped + (from?.id ?? 0) * 512 + key) + (to === null ? -1 : (to?.id ?? 0))) >> 2;
  let entry = entries.get(hash);
  const order = remap ? swaps : identity;
  if (
    !entry ||
    entry.from !== from ||
    entry.to !== to ||
    entry.key !== key ||
    !sameSwaps(entry.swaps, order)
  ) {
    if (entries.size >= MOST_ENTRIES) entries.clear();
    entry = build(order, from, to, key);
    entries.set(hash, entry);
  }
  if (entry.lacking.length > 0 && entry.cleared !== source.version) {
    const used = entry.lacking.find((index) => source.bytes().includes(index));
    if (used !== undefined) {
      throw new RangeError(
        `the source's colour ${toHex(from!.pixels[order[used]!]!)} is not in the target's palette`,
      );
    }
    entry.cleared = source.version;
  }
  return entry.table;
}
