import type { Font } from "fontkit";
import { packFace } from "../../../src/node/fonts/pack-face.ts";
import { codesOf, shapeOf } from "../../../src/node/fonts/read-font.ts";
import type { FontParcel } from "../../../src/text/face.ts";
import { scanConvert } from "../../../src/text/scan-converter.ts";
import { packBitmap } from "../../../src/text/shape.ts";
import { addEuropeanLetters, type Letter } from "./pixel-letters.ts";

const EM = 12;
const FIRST_EAST_ASIAN = 0x2e80;

function pack({ ink }: Letter): Uint8Array {
  if (ink.length === 0) return packBitmap({ left: 0, top: 0, width: 0, pixels: new Uint8Array() });
  const xs = ink.map(([x]) => x);
  const ys = ink.map(([, y]) => y);
  const [left, highest] = [Math.min(...xs), Math.max(...ys)];
  const width = Math.max(...xs) - left + 1;
  const pixels = new Uint8Array(width * (highest - Math.min(...ys) + 1));
  for (const [x, y] of ink) pixels[(highest - y) * width + x - left] = 1;
  return packBitmap({ left, top: highest + 1, width, pixels });
}

/** One bit a pixel. Of East Asian characters it keeps those of `japanese`, which leaves out half of the font. */
export function bakePixelFont(font: Font, japanese: Font): FontParcel {
  const scale = EM / font.unitsPerEm;
  const letters = new Map<string, Letter>();
  for (const code of codesOf(font)) {
    if (code >= FIRST_EAST_ASIAN && !japanese.hasGlyphForCodePoint(code)) continue;
    const glyph = font.glyphForCodePoint(code);
    const coverage = scanConvert(shapeOf(glyph), {
      scaleX: scale,
      scaleY: scale,
      slant: 0,
      shift: 0,
      thicken: 0,
    });
    const ink: Letter["ink"] = [];
    coverage?.bytes.forEach((byte, at) => {
      const { left, top, width } = coverage;
      if (byte >= 128) ink.push([left + (at % width), -top - Math.floor(at / width) - 1]);
    });
    letters.set(String.fromCodePoint(code), { advance: Math.round(glyph.advanceWidth * scale), ink });
  }
  addEuropeanLetters(letters);
  const glyphs = [...letters]
    .map(([character, letter]) => ({
      code: character.codePointAt(0)!,
      advance: letter.advance,
      shape: pack(letter),
    }))
    .sort((a, b) => a.code - b.code);
  return { faces: [packFace(glyphs, new Map(), { unitsPerEm: EM, bitmap: true })] };
}
