import { create, type Font, type Glyph } from "fontkit";
import { InputError } from "../../formats/input-error.ts";
import { type FaceParcel, HALF_WIDTH_FORM } from "../../text/face.ts";
import { CUBIC, ON_CURVE, packOutline, QUADRATIC, type Shape, START } from "../../text/shape.ts";
import { readKerning } from "./kerning.ts";
import { packFace } from "./pack-face.ts";
import { checkRanges, rationed, tablesOf, tryUnpacking, unpackedSize } from "./tables.ts";

/** Kana and kanji, from here on, keep to their squares even where a font offers to kern them. */
const FIRST_UNKERNED = 0x2e80;
const REGULAR_WEIGHT = 400;
const MAX_UNPACKED_BYTES = 256 * 1024 * 1024;

/** Opens a font file, or the first font of a collection. */
export function openFont(bytes: Uint8Array): Font {
  const opened = create(Buffer.from(bytes));
  return "fonts" in opened ? opened.fonts[0]! : opened;
}

/** The code points that a font has glyphs for, in order. */
export function codesOf(font: Font): number[] {
  const codes = font.characterSet.filter((code) => code < HALF_WIDTH_FORM && font.hasGlyphForCodePoint(code));
  return [...new Set(codes)].sort((a, b) => a - b);
}

export function shapeOf(glyph: Glyph): Shape {
  const shape: number[] = [];
  const add = (kind: number, x = 0, y = 0) => shape.push(kind, Math.round(x), Math.round(y));
  const { commands } = glyph.path;
  commands.forEach(({ command, args: [x1 = 0, y1 = 0, x2, y2, x3, y3] }, at) => {
    if (command === "moveTo") add(START, x1, y1);
    else if (command === "lineTo") add(ON_CURVE, x1, y1);
    else if (command === "bezierCurveTo") {
      add(CUBIC, x1, y1);
      add(CUBIC, x2, y2);
      add(ON_CURVE, x3, y3);
    } else if (command === "quadraticCurveTo") {
      add(QUADRATIC, x1, y1);
      const next = commands[at + 1];
      const implied =
        next?.command === "quadraticCurveTo" &&
        x2 === (x1 + next.args[0]!) / 2 &&
        y2 === (y1 + next.args[1]!) / 2;
      if (!implied) add(ON_CURVE, x2, y2);
    }
  });
  return shape;
}

/** A font's glyphs for some of its code points, with their kerning and any half-width forms. */
export function convertFont(font: Font, codes = codesOf(font)): FaceParcel {
  const entries = codes.map((code) => ({ code, glyph: font.glyphForCodePoint(code) }));
  const kerned = entries.filter(({ code }) => code < FIRST_UNKERNED);
  if (font.availableFeatures.includes("hwid")) {
    for (const { code, glyph } of kerned) {
      const [form] = font.layout(String.fromCodePoint(code), ["hwid"]).glyphs;
      if (form && form.id !== glyph.id && form.advanceWidth * 2 === font.unitsPerEm) {
        entries.push({ code: code + HALF_WIDTH_FORM, glyph: form });
      }
    }
  }
  const glyphs = entries.map(({ code, glyph }) => ({
    code,
    advance: Math.round(glyph.advanceWidth),
    shape: packOutline(shapeOf(glyph)),
  }));
  const pairs = readKerning(
    font,
    kerned.map(({ glyph }) => glyph.id),
  );
  return packFace(glyphs, pairs, { unitsPerEm: font.unitsPerEm, bitmap: false });
}

/** A variable font at its regular weight, as a browser shows it; its default is often the thinnest. */
function regularOf(font: Font): Font {
  const weight = font.variationAxes.wght;
  return weight && weight.default !== REGULAR_WEIGHT ? font.getVariation({ wght: REGULAR_WEIGHT }) : font;
}

/** Converts an author's font file, or throws an InputError that names it. */
export function readFont(bytes: Uint8Array, name: string): FaceParcel {
  const fail = (cause: string) =>
    new InputError(`${name}: ${cause}; use a TTF, OTF, WOFF or WOFF2 font with outlines`);
  let font: Font;
  try {
    font = openFont(bytes);
  } catch {
    throw fail(bytes.length === 0 ? "the file is empty" : "this is not a font file, or it is damaged");
  }
  try {
    // fontkit passes over a table that it cannot read, which would lose kerning or glyphs in silence.
    const cutOff = Object.values(tablesOf(font)).some(({ offset, length }) => offset + length > bytes.length);
    if (font.type === "TTF" && cutOff) throw fail("the font is cut off");
    if (unpackedSize(font) > MAX_UNPACKED_BYTES)
      throw fail("the font unpacks to over 256 MB, which is the limit");
    tryUnpacking(font, bytes);
    font = regularOf(font);
    const tables = tablesOf(font);
    if (!(tables.glyf ?? tables["CFF "] ?? tables.CFF2)) throw fail("the font holds only bitmaps");
    checkRanges(font);
    const codes = codesOf(font);
    if (codes.length === 0 || !(font.unitsPerEm >= 16)) throw fail("the font maps no characters to glyphs");
    // Colour glyphs are layers or pictures; without those tables fontkit gives the plain outlines.
    delete tables.COLR;
    delete tables.sbix;
    return rationed(font, () => convertFont(font, codes));
  } catch (error) {
    throw error instanceof InputError ? error : fail("the font is damaged or cut off");
  }
}
