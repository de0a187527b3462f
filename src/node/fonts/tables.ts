import { brotliDecompressSync, inflateSync } from "node:zlib";
import type { Font } from "fontkit";

interface Table {
  offset: number;
  length: number;
  /** In a WOFF, its size as packed. */
  compLength?: number;
  /** In a WOFF2, its size as unpacked, if that is not its final form. */
  transformLength?: number;
}

/** What fontkit knows of a file, but leaves out of its types. */
interface Container {
  directory: { tables: Record<string, Table>; totalCompressedSize: number };
  _dataPos: number;
  _cmapProcessor: { cmap: CharacterMap };
  _getTableStream(tag: string): Stream | null;
}

/** A list that fontkit reads as it is asked. */
export interface LazyList<Item> {
  get(index: number): Item | undefined;
}

interface CharacterMap {
  version: number;
  nGroups: number;
  groups: LazyList<{ startCharCode: number; endCharCode: number }>;
}

interface Stream {
  pos: number;
  readUInt16BE(): number;
}

/** fontkit's list of a font's tables. Only in a plain TTF or OTF do they lie in the file as they are. */
export const tablesOf = (font: Font) => (font as unknown as Container).directory.tables;

/** The bytes that the font's header says that its tables take. */
export function unpackedSize(font: Font): number {
  return Object.values(tablesOf(font)).reduce(
    (sum, table) => sum + (table.transformLength ?? table.length),
    0,
  );
}

/** Glyphs are numbered in 16 bits. */
export const MAX_GLYPHS = 0x10000;

/** Throws if a range of characters, each with the next glyph, is longer than a font can be. fontkit would make them all. */
export function checkRanges(font: Font): void {
  const { version, nGroups, groups } = (font as unknown as Container)._cmapProcessor.cmap;
  for (let at = 0; version === 12 && at < nGroups; at++) {
    const { startCharCode, endCharCode } = groups.get(at)!;
    if (endCharCode - startCharCode > MAX_GLYPHS) throw new RangeError("a range of characters is too long");
  }
}

const LAYOUT_TABLES = ["GDEF", "GPOS", "GSUB", "kern"];
/** How many numbers may be read from a table: some for each byte, as its parts can be shared, and some to spare. */
const READS_A_BYTE = 8;
const SPARE_READS = 500_000;

/**
 * Gives what `read` does, or throws if it runs away in the layout tables. Those are lists of lists, so with a count
 * that is damaged fontkit reads the same bytes until memory runs out.
 */
export function rationed<Result>(font: Font, read: () => Result): Result {
  const container = font as unknown as Container;
  const open = container._getTableStream.bind(font);
  let left = SPARE_READS;
  for (const tag of LAYOUT_TABLES) left += READS_A_BYTE * (tablesOf(font)[tag]?.length ?? 0);
  const check = () => {
    if (left < 0) throw new RangeError("a table runs away");
  };
  container._getTableStream = (tag) => {
    const stream = open(tag);
    if (!stream || !LAYOUT_TABLES.includes(tag)) return stream;
    return Object.assign(Object.create(stream), {
      pos: stream.pos,
      readUInt16BE() {
        left--;
        check();
        return stream.readUInt16BE.call(this);
      },
    });
  };
  const result = read();
  // fontkit passes over a table whose reading throws.
  check();
  return result;
}

/** Throws if a web font unpacks to more than its header says. fontkit itself would go on without limit. */
export function tryUnpacking(font: Font, bytes: Uint8Array): void {
  const { directory, _dataPos: start } = font as unknown as Container;
  if (font.type === "WOFF2") {
    const packed = bytes.subarray(start, start + directory.totalCompressedSize);
    brotliDecompressSync(packed, { maxOutputLength: unpackedSize(font) });
  }
  for (const { offset, length, compLength = length } of Object.values(directory.tables)) {
    if (compLength < length)
      inflateSync(bytes.subarray(offset, offset + compLength), { maxOutputLength: length });
  }
}
