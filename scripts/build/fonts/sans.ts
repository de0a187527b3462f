import type { Font } from "fontkit";
import { codesOf, convertFont } from "../../../src/node/fonts/read-font.ts";
import type { FontParcel } from "../../../src/text/face.ts";

/** Latin, Greek and Cyrillic with their accents, Vietnamese, punctuation and currency signs. */
const isEuropean = (code: number): boolean =>
  code < 0x250 ||
  (code >= 0x2b0 && code < 0x500) ||
  (code >= 0x1e00 && code < 0x1f00) ||
  (code >= 0x2000 && code < 0x20c0);

/**
 * Noto Sans JP lacks the letters of Polish, Czech, Turkish, Greek, Ukrainian and more. Its Latin was drawn from
 * Source Sans, enlarged, so that font fills the gaps once it is brought to the same x-height.
 */
export function sansFont(noto: Font, sourceSans: Font): FontParcel {
  const xHeight = (font: Font): number => font.glyphForCodePoint(0x78).bbox.maxY;
  const lacking = codesOf(sourceSans).filter((code) => isEuropean(code) && !noto.hasGlyphForCodePoint(code));
  const unitsPerEm = Math.round((noto.unitsPerEm * xHeight(sourceSans)) / xHeight(noto));
  return { faces: [convertFont(noto), { ...convertFont(sourceSans, lacking), unitsPerEm }] };
}
