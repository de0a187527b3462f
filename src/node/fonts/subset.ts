import { splitGraphemes } from "unicode-segmenter/grapheme";
import type { AssetRequest } from "../../game/asset.ts";
import { blockRequest } from "../../text/declarations.ts";
import { BLOCK_GLYPHS, Face, type FaceParcel, type FontParcel, type ShapesParcel } from "../../text/face.ts";
import { GlyphTable } from "../../text/glyphs.ts";
import { unpackColumn } from "../../text/nibbles.ts";
import { packShapes } from "./pack-face.ts";

const NO_SHAPE = new Uint8Array();
/** What formatting a number or a date can put in a text that did not hold it. */
const ALWAYS_KEPT = `${String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at))}\xa0\u202f−…`;

/** `text`, and what a program is likely to make of it: escapes read, and letters in either case. */
function spellingsOf(text: string): Set<string> {
  const unescaped = text.replace(
    /\\u\{(10[\da-f]{4}|[\da-f]{1,5})\}|\\u([\da-f]{4})|\\x([\da-f]{2})/gi,
    (_, a, b, c) => String.fromCodePoint(Number.parseInt(a ?? b ?? c, 16)),
  );
  const found = new Set(splitGraphemes(`${ALWAYS_KEPT}\n${unescaped}`.replace(/[ -~]+(?=[ -~])/g, "")));
  for (const grapheme of [...found, ...ALWAYS_KEPT]) {
    const forms = [grapheme, grapheme.toUpperCase(), grapheme.toLowerCase()];
    for (const form of forms) for (const part of [form, ...form]) found.add(part);
  }
  return found;
}

/** The font with all its metrics, but only the shapes that `text` needs. */
export function subsetFont(font: FontParcel, text: string, blocks: boolean): FontParcel {
  const table = new GlyphTable(font, () => undefined);
  const kept = table.faces.map(({ codes }) => Array.from(codes, (): Uint8Array => NO_SHAPE));
  for (const grapheme of spellingsOf(text)) {
    for (const { face, index } of table
      .glyphsOf(grapheme)
      .flatMap((glyph) => [glyph, table.halfWidthForm(glyph)])) {
      if (face >= 0) kept[face]![index] = table.faces[face]!.shapes.bytes(index);
    }
  }
  return { faces: font.faces.map((face, at) => ({ ...face, shapes: packShapes(kept[at]!) })), blocks };
}

export function shapeBlock(parcel: FaceParcel, block: number): ShapesParcel {
  const { shapes, codes } = new Face(parcel);
  const first = block * BLOCK_GLYPHS;
  const length = Math.min(BLOCK_GLYPHS, codes.length - first);
  return packShapes(Array.from({ length }, (_, at) => shapes.bytes(first + at)));
}

/** The further requests that a page may make for a shipped font: `build` converts and writes these too. */
export function fontBlockRequests(request: AssetRequest, shipped: FontParcel): AssetRequest[] {
  if (!shipped.blocks) return [];
  return shipped.faces.flatMap(({ codes }, face) => {
    const length = Math.ceil(unpackColumn(codes).length / BLOCK_GLYPHS);
    return Array.from({ length }, (_, block) => blockRequest(request, face, block));
  });
}
