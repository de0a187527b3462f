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
