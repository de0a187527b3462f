import { BLOCK_GLYPHS, Face, type FontParcel, HALF_WIDTH_FORM, type Shapes } from "./face.ts";
import { box, ON_CURVE, QUADRATIC, type Shape, START } from "./shape.ts";

/** One shape of one face. Lengths are in ems. */
export interface Glyph {
  /** Tells the glyphs of a font apart. */
  readonly id: number;
  readonly advance: number;
  /** The number of its face, or −1 for the glyphs that the engine supplies. */
  readonly face: number;
  readonly index: number;
  readonly unitsPerEm: number;
}

// The engine's own glyphs are drawn on the pixel font's grid, so they are sharp in it too.
const OWN_UNITS = 12;
/** Stands for a character that no face has. */
export const MISSING: Glyph = { id: -1, advance: 8 / OWN_UNITS, face: -1, index: 0, unitsPerEm: OWN_UNITS };
/** The emphasis dot. */
export const DOT: Glyph = { id: -2, advance: 1, face: -1, index: 1, unitsPerEm: OWN_UNITS };
const OWN_SHAPES: readonly Shape[] = [
  [...box(1, 9, 7, 0), ...box(6, 8, 2, 1)],
  [START, 6, 6, QUADRATIC, 8, 6, QUADRATIC, 8, 2, QUADRATIC, 4, 2, QUADRATIC, 4, 6, ON_CURVE, 6, 6],
];

/** Controls, the soft hyphen, joiners, direction marks, the BOM, variation selectors and tags. */
const INVISIBLE =
  /[^ -~\xa0-\xac\xae-\u200a\u2010-\u2027\u202f-\u205f\u2070-\ufdff\ufe10-\ufefe\uff00-\u{dffff}\u{f0000}-\u{10ffff}]/gu;

/** Characters that encodings and keyboards confuse, and what shows in a font that lacks one. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  "〜": "～",
  "～": "〜",
  "—": "―",
  "―": "—",
  "−": "－",
  "‑": "-",
  "\xa0": " ",
  "\u2009": " ",
  "\u202f": " ",
};

/** Fetches the shapes of one block of one face; undefined while they are on their way. */
export type BlockSource = (face: number, block: number) => Shapes | undefined;

const MAX_REMEMBERED = 32_768;

/** Finds the glyphs of graphemes in a font's faces, and the shapes of glyphs. */
export class GlyphTable {
  readonly faces: readonly Face[];
  private readonly remembered = new Map<string, readonly Glyph[]>();

  constructor(
    private readonly parcel: FontParcel,
    private readonly blocks: BlockSource,
  ) {
    this.faces = parcel.faces.map((face) => new Face(face));
  }

  /** A base and its marks, none for what is invisible, or `MISSING` alone. */
  glyphsOf(grapheme: string): readonly Glyph[] {
    let glyphs = this.remembered.get(grapheme);
    if (!glyphs) {
      const visible = grapheme.replace(INVISIBLE, "");
      // A lone character is tried as written first: composing would swap an old form of a kanji for the new.
      const composed = visible.normalize("NFC");
      const spellings = [[...visible].length > 1 ? composed : visible, composed, visible];
      for (const spelling of [...spellings, LOOKALIKES[visible] ?? visible]) glyphs ??= this.spell(spelling);
      glyphs ??= [MISSING];
      if (this.remembered.size >= MAX_REMEMBERED) this.remembered.clear();
      this.remembered.set(grapheme, glyphs);
    }
    return glyphs;
  }

  /** The glyph as its face draws it for a half-width cell, if it has such a form. */
  halfWidthForm(glyph: Glyph): Glyph {
    const code = this.faces[glyph.face]?.codes[glyph.index];
    return code === undefined ? glyph : (this.glyphIn(glyph.face, code + HALF_WIDTH_FORM) ?? glyph);
  }

  /** In ems. */
  kerning(first: Glyph, second: Glyph): number {
    if (first.face < 0 || first.face !== second.face) return 0;
    return this.faces[first.face]!.kerning(first.index, second.index) / first.unitsPerEm;
  }

  /** Undefined while the shape is being fetched; null if the work was built without it. */
  shape({ face: number, index }: Glyph): Shape | null | undefined {
    const face = this.faces[number];
    if (!face) return OWN_SHAPES[index];
    const own = face.shapes.bytes(index);
    if (own.length > 0) return face.unpack(own);
    if (!this.parcel.blocks) return null;
    const block = this.blocks(number, Math.floor(index / BLOCK_GLYPHS));
    return block && face.unpack(block.bytes(index % BLOCK_GLYPHS));
  }

  private spell(text: string): Glyph[] | undefined {
    const glyphs: Glyph[] = [];
    for (const character of text) {
      let glyph: Glyph | undefined;
      const code = character.codePointAt(0)!;
      for (let face = 0; face < this.faces.length; face++) glyph ??= this.glyphIn(face, code);
      if (!glyph) return undefined;
      glyphs.push(glyph);
    }
    return glyphs;
  }

  private glyphIn(face: number, code: number): Glyph | undefined {
    const index = this.faces[face]!.find(code);
    if (index < 0) return undefined;
    const { advances, unitsPerEm } = this.faces[face]!;
    return {
      id: index * this.faces.length + face,
      advance: advances[index]! / unitsPerEm,
      face,
      index,
      unitsPerEm,
    };
  }
}
