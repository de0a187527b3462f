import { unpackColumn } from "./nibbles.ts";
import { type Shape, unpackBitmap, unpackOutline } from "./shape.ts";

/** Packed shapes end to end. `ends` is a column of where each stops; one that was left out takes no bytes. */
export type ShapesParcel = { readonly ends: Uint8Array; readonly bytes: Uint8Array };

/**
 * One font file as Node converted it. Glyphs are numbered in the order of their code points. A built work keeps
 * every advance and kerning pair and drops only shapes, so text breaks at the same places as in Node.
 */
export type FaceParcel = {
  readonly unitsPerEm: number;
  /** Whether the shapes are bitmaps, whose pixel is one unit. */
  readonly bitmap: boolean;
  /** Columns, with an entry for each glyph. */
  readonly codes: Uint8Array;
  readonly advances: Uint8Array;
  /** Columns: glyph `a` before glyph `b` moves by `values[rows[a] + columns[b]]`. Both may end early. */
  readonly kerning: { readonly rows: Uint8Array; readonly columns: Uint8Array; readonly values: Uint8Array };
  readonly shapes: ShapesParcel;
};

/** What `font()` loads: faces in the order in which a character is sought in them. */
export type FontParcel = {
  readonly faces: readonly FaceParcel[];
  /** Whether the shapes that were left out can be fetched, a block at a time. */
  readonly blocks?: boolean;
};

/** How many glyphs are fetched together. */
export const BLOCK_GLYPHS = 256;

/** Added to a code point to name the form that a font has for a half-width cell. */
export const HALF_WIDTH_FORM = 0x110000;

/** Looks up packed shapes by number. */
export class Shapes {
  private ends: Int32Array | undefined;

  constructor(private readonly parcel: ShapesParcel) {}

  /** Empty if the shape was left out. */
  bytes(glyph: number): Uint8Array {
    this.ends ??= unpackColumn(this.parcel.ends);
    return this.parcel.bytes.subarray(this.ends[glyph - 1] ?? 0, this.ends[glyph] ?? 0);
  }
}

/** The metrics and shapes of one font file, in its own units. */
export class Face {
  readonly unitsPerEm: number;
  readonly codes: Int32Array;
  readonly advances: Int32Array;
  readonly shapes: Shapes;
  readonly unpack: (bytes: Uint8Array) => Shape;
  private readonly rows: Int32Array;
  private readonly columns: Int32Array;
  private readonly values: Int32Array;

  constructor({ unitsPerEm, bitmap, codes, advances, kerning, shapes }: FaceParcel) {
    this.unitsPerEm = unitsPerEm;
    this.codes = unpackColumn(codes);
    this.advances = unpackColumn(advances);
    this.shapes = new Shapes(shapes);
    this.unpack = bitmap ? unpackBitmap : unpackOutline;
    this.rows = unpackColumn(kerning.rows);
    this.columns = unpackColumn(kerning.columns);
    this.values = unpackColumn(kerning.values);
  }

  /** The glyph of a code point, or −1. */
  find(code: number): number {
    let low = 0;
    let high = this.codes.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.codes[middle]! < code) low = middle + 1;
      else high = middle;
    }
    return this.codes[low] === code ? low : -1;
  }

  kerning(first: number, second: number): number {
    if (first >= this.rows.length || second >= this.columns.length) return 0;
    return this.values[this.rows[first]! + this.columns[second]!]!;
  }
}
