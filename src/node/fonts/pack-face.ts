import type { FaceParcel, ShapesParcel } from "../../text/face.ts";
import { packColumn } from "../../text/nibbles.ts";

export interface PackedGlyph {
  readonly code: number;
  readonly advance: number;
  readonly shape: Uint8Array;
}

/** For each glyph by its number, how far each glyph that may follow it moves. Zeros are left out. */
export type KerningPairs = ReadonlyMap<number, ReadonlyMap<number, number>>;

export function packShapes(shapes: readonly Uint8Array[]): ShapesParcel {
  let end = 0;
  const ends = shapes.map((shape) => {
    end += shape.length;
    return end;
  });
  return { ends: packColumn(ends), bytes: Buffer.concat(shapes) };
}

/** Numbers the distinct strings, with 0 for the empty one. */
function classify(signatures: readonly (string | undefined)[]): { classes: number[]; count: number } {
  const known = new Map([["", 0]]);
  const classes = Array.from(signatures, (signature = "") => {
    if (!known.has(signature)) known.set(signature, known.size);
    return known.get(signature)!;
  });
  return { classes, count: known.size };
}

/** Glyphs that kern alike share a row or a column, which turns many thousands of pairs into a small table. */
function packKerning(pairs: KerningPairs): FaceParcel["kerning"] {
  const firsts: string[] = [];
  for (const [first, row] of pairs) firsts[first] = [...row].join();
  const rows = classify(firsts);
  const examples = new Map([...pairs].map(([first, row]) => [rows.classes[first]!, row]));
  const seconds: string[] = [];
  for (const [kind, row] of examples) {
    for (const [second, value] of row) seconds[second] = `${seconds[second] ?? ""}${kind}:${value} `;
  }
  const columns = classify(seconds);
  const values = new Int32Array(rows.count * columns.count);
  for (const [kind, row] of examples) {
    for (const [second, value] of row) values[kind * columns.count + columns.classes[second]!] = value;
  }
  return {
    rows: packColumn(rows.classes.map((kind) => kind * columns.count)),
    columns: packColumn(columns.classes),
    values: packColumn(values),
  };
}

/** The glyphs must be in the order of their code points. */
export function packFace(
  glyphs: readonly PackedGlyph[],
  pairs: KerningPairs,
  { unitsPerEm, bitmap }: Pick<FaceParcel, "unitsPerEm" | "bitmap">,
): FaceParcel {
  return {
    unitsPerEm,
    bitmap,
    codes: packColumn(glyphs.map((glyph) => glyph.code)),
    advances: packColumn(glyphs.map((glyph) => glyph.advance)),
    kerning: packKerning(pairs),
    shapes: packShapes(glyphs.map((glyph) => glyph.shape)),
  };
}
