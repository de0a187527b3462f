// Picture files put together field by field, so that any field can be wrong.
import { crc32, deflateSync } from "node:zlib";
import { join, type Part, u16, u32, zeros } from "./bytes.ts";

interface BmpFields {
  width: number;
  height: number;
  bits: number;
  compression?: number;
  /** 0xrrggbb. */
  palette?: number[];
  masks?: number[];
  data: Part;
}

export function bmp({
  width,
  height,
  bits,
  compression = 0,
  palette = [],
  masks = [],
  data,
}: BmpFields): Buffer {
  const size = masks.length === 4 ? 56 : 40;
  const info = join(u32(size, width, height), u16(1, bits), u32(compression, 0, 0, 0, palette.length, 0));
  const tables = u32(...masks, ...palette);
  return join("BM", zeros(8), u32(14 + info.length + tables.length), info, tables, data);
}

const bigEndian = (value: number) => u32(value).reverse();

export function pngChunk(type: Part, body: Part): Buffer {
  return join(bigEndian(join(body).length), type, body, bigEndian(crc32(join(type, body))));
}

interface PngFields {
  width: number;
  height: number;
  depth?: number;
  colorType: number;
  /** Each row starts with its filter. */
  rows: Part;
  chunks?: Record<string, Part>;
}

export function png({ width, height, depth = 8, colorType, rows, chunks = {} }: PngFields): Buffer {
  return join(
    [0x89, "PNG\r\n\x1a\n"],
    pngChunk("IHDR", [bigEndian(width), bigEndian(height), depth, colorType, 0, 0, 0]),
    Object.entries(chunks).map(([type, body]) => pngChunk(type, body)),
    pngChunk("IDAT", deflateSync(join(rows))),
    pngChunk("IEND", []),
  );
}

/** Sixteen colours, of which the first is transparent. */
export const SIXTEEN = Array.from({ length: 16 }, (_, index) => index * 0x0f0b07);

/** An indexed PNG in `SIXTEEN`, from rows of hexadecimal digits apart by white space; "." is 0. */
export function pngOfDigits(art: string): Buffer {
  const rows = art.trim().split(/\s+/);
  return png({
    width: rows[0]!.length,
    height: rows.length,
    colorType: 3,
    rows: rows.map((row) => [0, Array.from(row, (digit) => Number.parseInt(digit, 16) || 0)]),
    chunks: { PLTE: SIXTEEN.map((color) => bigEndian(color).subarray(1)), tRNS: 0 },
  });
}
