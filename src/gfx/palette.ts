import { carried } from "./carried.ts";
import { BLACK, type Color, swapOrder, toPixel } from "./color.ts";

/** A palette as an author writes it: up to 256 true colours, in a list or by name; or a decoded picture's RGBA bytes. */
export type PaletteColors<Name extends string = string> =
  readonly Color[] | Uint8Array | Readonly<Record<Name, Color>>;

export const PALETTE_SIZE = 256;

let latestId = 0;

function pixelsOfBytes(bytes: Uint8Array): Int32Array {
  if (bytes.length % 4)
    throw new RangeError(`a palette needs four bytes a colour, not ${bytes.length} in all`);
  return new Int32Array(new Uint8Array(bytes).buffer);
}

function isList(colors: PaletteColors): colors is readonly Color[] | Uint8Array {
  return Array.isArray(colors) || ArrayBuffer.isView(colors);
}

/** Up to 256 colours, some of them named. It never changes: to change colours, use another palette. */
export class Palette {
  /** @internal */
  readonly id = ++latestId;
  /** @internal All 256 entries as pixels; those past `size` are black. */
  readonly pixels = new Int32Array(PALETTE_SIZE).fill(BLACK);
  /** How many colours were given. */
  readonly size: number;
  /** The index of each name. */
  readonly names: ReadonlyMap<string, number>;

  /** `names` gives a list of colours the names of another palette. */
  constructor(colors: PaletteColors, names?: ReadonlyMap<string, number>) {
    const list =
      colors instanceof Uint8Array ? pixelsOfBytes(colors) : Object.values<Color>(colors).map(toPixel);
    if (list.length < 1 || list.length > PALETTE_SIZE) {
      throw new RangeError(`a palette holds 1 to 256 colours, not ${list.length}`);
    }
    this.size = list.length;
    this.pixels.set(list);
    const keys = isList(colors) ? [] : Object.keys(colors);
    this.names = names ?? new Map(keys.map((name, index) => [name, index]));
  }

  /** The colours, as `rgb()` values. */
  get colors(): number[] {
    return Array.from(this.pixels.subarray(0, this.size), (pixel) => swapOrder(pixel) >>> 0);
  }

  /** The index that a name stands for. A `"#rrggbb"` that is in the palette serves as its name. */
  indexOf(name: string): number {
    const index = this.names.get(name) ?? (name?.[0] === "#" ? this.find(toPixel(name)) : -1);
    if (index >= 0) return index;
    const choices = [...this.names.keys(), `0 to ${this.size - 1}`].join(", ");
    throw new TypeError(`the palette has no colour ${JSON.stringify(name)}; it has ${choices}`);
  }

  /** Whether both have the same colours in the same order. */
  equals(other: Palette): boolean {
    let index = 0;
    while (index < this.size && this.pixels[index] === other.pixels[index]) index++;
    return index === this.size && index === other.size;
  }

  /** @internal The index of a pixel's colour, or −1. Where entries are equal, `preferred` wins. */
  find(pixel: number, preferred = 0): number {
    if (preferred < this.size && this.pixels[preferred] === pixel) return preferred;
    const index = this.pixels.indexOf(pixel);
    return index < this.size ? index : -1;
  }
}

/** The palette that each list or table gave, and the values that it had then. */
const made = /* @__PURE__ */ new WeakMap<object, { palette: Palette; values: unknown[] }>();

/** This may be asked in each frame, so it makes nothing. */
function isUnchanged(colors: PaletteColors, values: unknown[], { names }: Palette): boolean {
  let count = 0;
  if (isList(colors)) {
    for (; count < colors.length; count++) if (colors[count] !== values[count]) return false;
  } else {
    for (const name in colors)
      if (names.get(name) !== count || colors[name] !== values[count++]) return false;
  }
  return count === values.length;
}

/** Surfaces that are given the same list or table share one palette, unless it was changed in between. */
export function toPalette(colors: Palette | PaletteColors): Palette {
  if (colors instanceof Palette) return colors;
  if (!carried.morePalettes) return new Palette(colors);
  const known = made.get(colors);
  if (known && isUnchanged(colors, known.values, known.palette)) return known.palette;
  const palette = new Palette(colors);
  made.set(colors, { palette, values: Object.values(colors) });
  return palette;
}

let greys: Palette | undefined;

/** How an indexed surface without a palette looks: each index as that level of grey. */
export function greyRamp(): Palette {
  greys ??= new Palette(Array.from({ length: PALETTE_SIZE }, (_, level) => level * 0x010101));
  return greys;
}
