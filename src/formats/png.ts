import { ByteReader, damaged, joined } from "./byte-reader.ts";
import type { Compression } from "./compression.ts";
import { indexedPicture, packedSample, paletteOfTriples } from "./indexed-picture.ts";
import { checkPictureSize } from "./picture.ts";
import type { StoredPicture } from "./picture-parts.ts";
import { unfilter } from "./png-filters.ts";

const INDEXED = 3;
const COLOR_TYPES: Record<number, { channels: number; depths: number[] }> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

type Pass = readonly [left: number, top: number, stepX: number, stepY: number];
const WHOLE: Pass[] = [[0, 0, 1, 1]];
const ADAM7: Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Header {
  width: number;
  height: number;
  depth: number;
  channels: number;
  indexed: boolean;
  interlaced: boolean;
}

/** Converts the row that starts at `at` into one value a pixel: an index, or RGBA from the low byte up. */
type RowReader = (bytes: Uint8Array, at: number, row: Uint8Array | Int32Array) => void;

/** Reads every kind of PNG, with no gamma or colour management. An animated one gives its still picture. */
export function decodePng(bytes: Uint8Array, name: string, compression: Compression): StoredPicture {
  const { header, colors, transparency, data } = readChunks(new ByteReader(bytes, name), compression);
  const { width, height, depth, channels, indexed } = header;
  const passes = (header.interlaced ? ADAM7 : WHOLE)
    .map((pass) => {
      const columns = Math.ceil((width - pass[0]) / pass[2]);
      const rows = Math.ceil((height - pass[1]) / pass[3]);
      return { pass, columns, rows, stride: 1 + Math.ceil((columns * channels * depth) / 8) };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const size = passes.reduce((sum, { rows, stride }) => sum + rows * stride, 0);
  const raw = compression.unpack("zlib", data, size, name);

  const pixels = indexed ? new Uint8Array(width * height) : new Int32Array(width * height);
  const output = new Uint8Array(pixels.buffer);
  const asStored = depth === 8 && (indexed || channels === 4);
  const readRow = rowReader(header, transparency);
  let at = 0;
  for (const { pass, columns, rows, stride } of passes) {
    const [left, top, stepX, stepY] = pass;
    unfilter(raw.subarray(at, at + rows * stride), stride - 1, Math.ceil((channels * depth) / 8), name);
    const sparse = stepX > 1 ? pixels.slice(0, columns) : undefined;
    for (let y = top; y < height; y += stepY, at += stride) {
      if (asStored && !sparse) output.set(raw.subarray(at + 1, at + stride), y * (stride - 1));
      else readRow(raw, at + 1, sparse ?? pixels.subarray(y * width, (y + 1) * width));
      if (sparse) for (let x = 0; x < columns; x++) pixels[y * width + left + x * stepX] = sparse[x]!;
    }
  }
  if (pixels instanceof Int32Array) return { width, height, rgba: output };

  if (!colors || colors.length % 3 !== 0 || colors.length > 768)
    throw damaged(name, "it has no proper palette");
  const palette = paletteOfTriples(colors, transparency);
  return indexedPicture(name, { width, height, indices: pixels, palette });
}

function readChunks(reader: ByteReader, { crc32 }: Compression) {
  const { name } = reader;
  if (reader.tag(8) !== "\x89PNG\r\n\x1a\n") throw damaged(name, "it was copied as if it were text");
  const chunks: Record<string, Uint8Array[]> = { IHDR: [], PLTE: [], tRNS: [], IDAT: [], IEND: [] };
  let header: Header | undefined;
  while (chunks.IEND!.length === 0) {
    const length = reader.u32(false);
    const start = reader.at;
    const type = reader.tag(4);
    const body = reader.bytes(length);
    const checked = reader.data.subarray(start, reader.at);
    const checksum = reader.u32(false);
    if (!header && type !== "IHDR") throw damaged(name, "it does not start with a header");
    header ??= readHeader(new ByteReader(body, name));
    const list = chunks[type];
    if (!list && /^[a-z]/.test(type)) continue;
    if (crc32(checked) !== checksum)
      throw damaged(name, `the checksum of the chunk at byte ${start - 4} is wrong`);
    if (!list) throw damaged(name, `it has the unknown chunk ${JSON.stringify(type)}`);
    list.push(body);
  }
  return {
    header: header!,
    colors: chunks.PLTE![0],
    transparency: chunks.tRNS![0],
    data: joined(chunks.IDAT!),
  };
}

function readHeader(reader: ByteReader): Header {
  const width = reader.u32(false);
  const height = reader.u32(false);
  checkPictureSize(reader.name, width, height);
  const depth = reader.u8();
  const colorType = reader.u8();
  const kind = COLOR_TYPES[colorType];
  if (!kind?.depths.includes(depth)) throw damaged(reader.name, `colour type ${colorType} at ${depth} bits`);
  const methods = reader.u16();
  const interlace = reader.u8();
  if (methods !== 0 || interlace > 1) throw damaged(reader.name, "its header names an unknown method");
  const { channels } = kind;
  return { width, height, depth, channels, indexed: colorType === INDEXED, interlaced: interlace === 1 };
}

function rowReader({ depth, channels, indexed }: Header, transparency: Uint8Array | undefined): RowReader {
  if (depth === 8 && channels === 3 && !transparency) return readRgbRow;
  const sample = (bytes: Uint8Array, at: number, position: number): number =>
    depth === 16
      ? (bytes[at + position * 2]! << 8) | bytes[at + position * 2 + 1]!
      : packedSample(bytes, at, position, depth);
  if (indexed) {
    return (bytes, at, row) => {
      for (let x = 0; x < row.length; x++) row[x] = sample(bytes, at, x);
    };
  }
  const top = (1 << depth) - 1;
  const levels = new Uint8Array(top + 1).map((_, value) => Math.round((value * 255) / top));
  const grey = channels < 3;
  const [keyR, keyG, keyB] = [0, 2, 4].map((at) =>
    transparency && at + 1 < transparency.length ? (transparency[at]! << 8) | transparency[at + 1]! : -1,
  );
  if (channels === 1) {
    const values = new Int32Array(levels).map(
      (level, value) => (level * 0x10101) | (value === keyR ? 0 : 0xff000000),
    );
    return (bytes, at, row) => {
      if (depth === 8) for (let x = 0; x < row.length; x++) row[x] = values[bytes[at + x]!]!;
      else for (let x = 0; x < row.length; x++) row[x] = values[sample(bytes, at, x)]!;
    };
  }
  return (bytes, at, row) => {
    for (let x = 0; x < row.length; x++) {
      const r = sample(bytes, at, x * channels);
      const g = grey ? r : sample(bytes, at, x * channels + 1);
      const b = grey ? r : sample(bytes, at, x * channels + 2);
      const keyed = r === keyR && g === keyG && b === keyB;
      const a = channels % 2 === 0 ? sample(bytes, at, (x + 1) * channels - 1) : keyed ? 0 : top;
      row[x] = levels[r]! | (levels[g]! << 8) | (levels[b]! << 16) | (levels[a]! << 24);
    }
  };
}

const readRgbRow: RowReader = (bytes, at, row) => {
  for (let x = 0; x < row.length; x++, at += 3) {
    row[x] = bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | 0xff000000;
  }
};
