import { InputError } from "./input-error.ts";
import type { Picture } from "./picture.ts";

const MAX_COLORS = 256;
const HEADING = /^(GIMP Palette|(Name|Columns|Channels)\s*:.*)$/i;
const LEVELS = /^(\d+)\s+(\d+)\s+(\d+)(\s|$)/;
const HEX = /^(?:#|0x)?([\da-f]{6}|[\da-f]{8})$/i;

function checked(colors: number[], name: string): number[] {
  if (colors.length >= 1 && colors.length <= MAX_COLORS) return colors;
  const count = colors.length === 0 ? "no" : `over ${MAX_COLORS}`;
  throw new InputError(`${name}: it has ${count} colours; a palette holds 1 to ${MAX_COLORS}`);
}

/** The colours, as 0xrrggbb, of a GIMP or JASC palette, or of a list in hexadecimal. Alpha is dropped. */
export function parsePaletteText(text: string, name: string): number[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const heading = lines.findIndex((line) => line !== "");
  const jasc = lines[heading] === "JASC-PAL";
  const inLevels = jasc || /^GIMP Palette/i.test(lines[heading] ?? "") || /\.gpl$/i.test(name);
  // Paint.NET, whose lists start with a comment, puts alpha first.
  const alphaFirst = lines[heading]?.startsWith(";");
  const colors = lines.flatMap((line, index) => {
    const refuse = (wanted: string) =>
      new InputError(
        `${name}:${index + 1}: ${JSON.stringify(line.slice(0, 40))} is not a colour; write ${wanted}`,
      );
    if (line === "" || line.startsWith(";") || line.startsWith("//")) return [];
    if (inLevels) {
      if (line.startsWith("#") || HEADING.test(line) || (jasc && index < heading + 3)) return [];
      const levels = LEVELS.exec(line)?.slice(1, 4).map(Number);
      if (!levels?.every((level) => level < 256)) throw refuse("red, green and blue, each 0 to 255");
      return [levels.reduce((color, level) => color * 256 + level)];
    }
    if (/^#(\s|$)/.test(line)) return [];
    return (line.match(/[^\s,;]+/g) ?? []).map((word) => {
      const digits = HEX.exec(word)?.[1];
      if (!digits) throw refuse("six hexadecimal digits, such as 1d2b53");
      return Number.parseInt(alphaFirst ? digits.slice(-6) : digits.slice(0, 6), 16);
    });
  });
  return checked(colors, name);
}

const colorAt = (rgba: Uint8Array, at: number): number =>
  (rgba[at]! << 16) | (rgba[at + 1]! << 8) | rgba[at + 2]!;

/** A palette's RGBA entries as 0xrrggbb. */
export function colorsOfEntries(entries: Uint8Array, name: string): number[] {
  return checked(
    Array.from({ length: entries.length / 4 }, (_, index) => colorAt(entries, index * 4)),
    name,
  );
}

/** An indexed picture's palette; of another, the colours that show, in reading order. */
export function colorsOfPicture({ rgba, palette }: Picture, name: string): number[] {
  if (palette) return colorsOfEntries(palette, name);
  const colors = new Set<number>();
  for (let at = 0; at < rgba.length && colors.size <= MAX_COLORS; at += 4) {
    if (rgba[at + 3] !== 0) colors.add(colorAt(rgba, at));
  }
  return checked([...colors], name);
}
