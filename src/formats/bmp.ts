import { ByteReader, cutOff, damaged } from "./byte-reader.ts";
import { indexedPicture, packedSample } from "./indexed-picture.ts";
import { InputError } from "./input-error.ts";
import { checkPictureSize } from "./picture.ts";
import type { StoredPicture } from "./picture-parts.ts";

const FILE_HEADER = 14;
const CORE_HEADER = 12;
const INFO_HEADER = 40;
/** The sizes of the Windows headers, which are the ones that can hold colour masks. */
const WINDOWS_HEADERS = [INFO_HEADER, 52, 56, 108, 124];
const Compression = { none: 0, rle8: 1, rle4: 2, masks: 3, alphaMasks: 6 } as const;

interface Header {
  width: number;
  height: number;
  topDown: boolean;
  bits: number;
  compression: number;
  /** Red, green, blue and alpha, for 16 and 32 bits. */
  masks: number[];
  palette: Uint8Array;
  pixelsAt: number;
}

/** Reads Windows and OS/2 bitmaps of 1 to 32 bits, plain, masked or run-length coded. */
export function decodeBmp(bytes: Uint8Array, name: string): StoredPicture {
  const reader = new ByteReader(bytes, name);
  const header = readHeader(reader);
  const { width, height, bits, compression, palette } = header;
  reader.at = header.pixelsAt;
  if (compression === Compression.rle8 || compression === Compression.rle4) {
    return indexedPicture(name, { width, height, palette, indices: readRuns(reader, header) });
  }
  const stride = Math.ceil((width * bits) / 32) * 4;
  // Some programs leave out the last row's padding.
  if (reader.left < stride * (height - 1) + Math.ceil((width * bits) / 8)) throw cutOff(name);
  const rowAt = (y: number) => header.pixelsAt + stride * (header.topDown ? y : height - 1 - y);
  if (bits > 8) {
    const pixels = new Int32Array(width * height);
    const readRow = bits === 24 ? readBgrRow : maskedRowReader(header, name);
    for (let y = 0; y < height; y++) readRow(bytes, rowAt(y), pixels.subarray(y * width, (y + 1) * width));
    return { width, height, rgba: new Uint8Array(pixels.buffer) };
  }
  const indices = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = rowAt(y);
    if (bits === 8) indices.set(bytes.subarray(row, row + width), y * width);
    else for (let x = 0; x < width; x++) indices[y * width + x] = packedSample(bytes, row, x, bits);
  }
  return indexedPicture(name, { width, height, indices, palette });
}

function readHeader(reader: ByteReader): Header {
  const { name } = reader;
  reader.skip(10);
  const pixelsAt = reader.u32();
  const size = reader.u32();
  const core = size === CORE_HEADER;
  if (!core && (size < 16 || size > 124)) throw damaged(name, `no BMP header is ${size} bytes long`);
  const width = core ? reader.u16() : reader.i32();
  const signedHeight = core ? reader.u16() : reader.i32();
  const height = Math.abs(signedHeight);
  checkPictureSize(name, width, height);
  reader.skip(2);
  const bits = reader.u16();
  const field = (offset: number): number => {
    reader.at = FILE_HEADER + offset;
    return reader.u32();
  };
  const compression = size >= 20 ? field(16) : Compression.none;
  const colorsUsed = size >= 36 ? field(32) : 0;
  const masked =
    WINDOWS_HEADERS.includes(size) &&
    (compression === Compression.masks || compression === Compression.alphaMasks);
  const depths = masked ? [16, 32] : [[1, 2, 4, 8, 16, 24, 32], [8], [4]][compression];
  if (!depths) {
    throw new InputError(
      `${name}: BMP compression ${compression} is not supported; save it as a plain BMP or a PNG`,
    );
  }
  if (!depths.includes(bits)) throw damaged(name, `${bits} bits a pixel with compression ${compression}`);

  let masks = bits === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
  if (masked) {
    const hasAlpha = size >= 56 || compression === Compression.alphaMasks;
    masks = [field(40), field(44), field(48), hasAlpha ? field(52) : 0];
  }
  reader.at = FILE_HEADER + size;
  if (pixelsAt < reader.at) throw damaged(name, "its pixels start inside its header");
  const entrySize = core ? 3 : 4;
  const room = Math.floor((pixelsAt - reader.at) / entrySize);
  const palette = new Uint8Array(bits > 8 ? 0 : Math.min(colorsUsed || 256, 1 << bits, room) * 4);
  for (let at = 0; at < palette.length; at += 4) {
    const entry = reader.bytes(entrySize);
    palette.set([entry[2]!, entry[1]!, entry[0]!, 255], at);
  }
  return { width, height, topDown: signedHeight < 0, bits, compression, masks, palette, pixelsAt };
}

function readBgrRow(bytes: Uint8Array, at: number, row: Int32Array): void {
  for (let x = 0; x < row.length; x++, at += 3) {
    row[x] = bytes[at + 2]! | (bytes[at + 1]! << 8) | (bytes[at]! << 16) | 0xff000000;
  }
}

type Channel = { shift: number; top: number; levels: Uint8Array };

/** How to take a mask's value from a pixel, and a table that scales it to 8 bits. */
function channelOf(mask: number, absent: number, name: string): Channel {
  if (mask === 0) return { shift: 0, top: 0, levels: Uint8Array.of(absent) };
  const lowest = 31 - Math.clz32(mask & -mask);
  if ((mask >>> lowest) & ((mask >>> lowest) + 1)) throw damaged(name, "a colour mask has a gap in it");
  const shift = Math.max(lowest, 16 - Math.clz32(mask));
  const top = mask >>> shift;
  return { shift, top, levels: new Uint8Array(top + 1).map((_, value) => Math.round((value * 255) / top)) };
}

function maskedRowReader({ masks, bits }: Header, name: string): typeof readBgrRow {
  const channel = (index: number) => channelOf(masks[index]!, index === 3 ? 255 : 0, name);
  const [r, g, b, a] = [channel(0), channel(1), channel(2), channel(3)];
  return (bytes, at, row) => {
    for (let x = 0; x < row.length; x++, at += bits >> 3) {
      let value = bytes[at]! | (bytes[at + 1]! << 8);
      if (bits === 32) value |= (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24);
      row[x] =
        r.levels[(value >>> r.shift) & r.top]! |
        (g.levels[(value >>> g.shift) & g.top]! << 8) |
        (b.levels[(value >>> b.shift) & b.top]! << 16) |
        (a.levels[(value >>> a.shift) & a.top]! << 24);
    }
  };
}

const Escape = { endOfRow: 0, endOfPicture: 1, move: 2 } as const;

/** Pixels that the runs skip stay at index 0, and those past the right edge (row padding) are dropped. */
function readRuns(reader: ByteReader, { width, height, bits, topDown }: Header): Uint8Array {
  const indices = new Uint8Array(width * height);
  let x = 0;
  let y = 0;
  while (y < height && !(y === height - 1 && x >= width)) {
    const row = width * (topDown ? y : height - 1 - y);
    const count = reader.u8();
    const code = reader.u8();
    if (count > 0) {
      const [even, odd] = bits === 8 ? [code, code] : [code >> 4, code & 15];
      for (let i = 0; i < count && x < width; i++) indices[row + x++] = i & 1 ? odd : even;
    } else if (code === Escape.endOfRow) [x, y] = [0, y + 1];
    else if (code === Escape.endOfPicture) break;
    else if (code === Escape.move) [x, y] = [x + reader.u8(), y + reader.u8()];
    else {
      const at = reader.skip(Math.ceil((code * bits) / 16) * 2);
      for (let i = 0; i < code && x < width; i++) indices[row + x++] = packedSample(reader.data, at, i, bits);
    }
  }
  return indices;
}
