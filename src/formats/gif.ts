import { ByteReader, damaged } from "./byte-reader.ts";
import { indexedPicture, paletteOfTriples } from "./indexed-picture.ts";
import { checkPictureSize } from "./picture.ts";
import type { StoredPicture } from "./picture-parts.ts";

const Block = { extension: 0x21, picture: 0x2c } as const;
const GRAPHIC_CONTROL = 0xf9;
const INTERLACED = 0x40;
const INTERLACE_PASSES = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
] as const;
const MAX_CODES = 4096;
/** Codes are read a word at a time and strings are copied in pieces, so each may run so many bytes past its end. */
const SPARE = 4;
const COPIED = 8;
/** The LZW table. An entry is always written before it is read, so one table serves every file. */
const starts = new Int32Array(MAX_CODES);
const lengths = new Int32Array(MAX_CODES);

/** Reads a GIF's first frame. What the frame leaves uncovered is its transparent colour, or else the background. */
export function decodeGif(bytes: Uint8Array, name: string): StoredPicture {
  const reader = new ByteReader(bytes, name);
  reader.skip(6);
  const [screenWidth, screenHeight] = [reader.u16(), reader.u16()];
  checkPictureSize(name, screenWidth || 1, screenHeight || 1);
  const screenFlags = reader.u8();
  const background = reader.u8();
  reader.skip(1);
  const globalPalette = readPalette(reader, screenFlags);

  let transparent: number | undefined;
  for (let block = reader.u8(); block !== Block.picture; block = reader.u8()) {
    if (block !== Block.extension) throw damaged(name, "it holds no picture");
    const label = reader.u8();
    const body = readSubBlocks(reader);
    if (label === GRAPHIC_CONTROL)
      transparent = body[0]! & 1 && body.length > 3 + SPARE ? body[3] : undefined;
  }

  const [left, top, columns, rows] = [reader.u16(), reader.u16(), reader.u16(), reader.u16()];
  const width = Math.max(screenWidth, left + columns);
  const height = Math.max(screenHeight, top + rows);
  checkPictureSize(name, width, height);
  const flags = reader.u8();
  const colors = readPalette(reader, flags) ?? globalPalette;
  if (!colors) throw damaged(name, "it has no palette");
  const palette = new Uint8Array(Math.max(colors.length, ((transparent ?? 0) + 1) * 4));
  palette.set(colors);
  if (transparent !== undefined) palette[transparent * 4 + 3] = 0;

  const rootBits = reader.u8();
  const frame = expand(new DataView(readSubBlocks(reader).buffer), rootBits, columns * rows, name);
  if (frame.length === width * height && !(flags & INTERLACED))
    return indexedPicture(name, { width, height, indices: frame.slice(), palette });
  const indices = new Uint8Array(width * height).fill(
    transparent ?? (background * 4 < colors.length ? background : 0),
  );
  let at = 0;
  for (const [first, step] of flags & INTERLACED ? INTERLACE_PASSES : ([[0, 1]] as const)) {
    for (let y = first; y < rows; y += step, at += columns) {
      indices.set(frame.subarray(at, at + columns), (top + y) * width + left);
    }
  }
  return indexedPicture(name, { width, height, indices, palette });
}

function readPalette(reader: ByteReader, flags: number): Uint8Array | undefined {
  if (!(flags & 0x80)) return undefined;
  return paletteOfTriples(reader.bytes(6 << (flags & 7)));
}

/** The blocks' bytes, joined, and `SPARE` zeros. */
function readSubBlocks(reader: ByteReader): Uint8Array {
  const start = reader.at;
  let total = 0;
  for (let size = reader.u8(); size > 0; size = reader.u8()) {
    reader.skip(size);
    total += size;
  }
  const joined = new Uint8Array(total + SPARE);
  reader.at = start;
  for (let size = reader.u8(), at = 0; size > 0; at += size, size = reader.u8())
    joined.set(reader.bytes(size), at);
  return joined;
}

/**
 * LZW. Every string in the table has been written before, so an entry is only a place and a length in the output.
 * The single bytes are put in front of it, so that they need no case of their own.
 */
function expand(data: DataView, rootBits: number, size: number, name: string): Uint8Array {
  if (rootBits < 1 || rootBits > 8) throw damaged(name, `its codes start at ${rootBits} bits`);
  const clear = 1 << rootBits;
  const end = clear + size;
  const output = new DataView(new ArrayBuffer(end + COPIED));
  for (let code = 0; code < clear; code++) {
    output.setUint8(code, code);
    starts[code] = code;
    lengths[code] = 1;
  }
  const dataEnd = data.byteLength - SPARE;
  let codeBits = rootBits + 1;
  let next = clear + 2;
  for (let filled = clear, at = 0, bit = 0; filled < end; ) {
    const code = (data.getInt32(at, true) >> bit) & ((1 << codeBits) - 1);
    at += (bit + codeBits) >> 3;
    bit = (bit + codeBits) & 7;
    if (at + ((bit + 7) >> 3) > dataEnd || code === clear + 1 || code >= next)
      throw damaged(name, "its pixels break off early");
    if (code === clear) {
      codeBits = rootBits + 1;
      next = clear + 2;
      continue;
    }
    const start = filled;
    let from = starts[code]!;
    filled = Math.min(end, start + lengths[code]!);
    // The newest entry ends with the first byte of this very string.
    if (code === next - 1) output.setUint8(start, output.getUint8(from));
    for (let to = start; to < filled; to += COPIED, from += COPIED) {
      const high = output.getInt32(from + 4, true);
      output.setInt32(to, output.getInt32(from, true), true);
      output.setInt32(to + 4, high, true);
    }
    if (next === MAX_CODES) continue;
    // The new entry is this string and the first byte of the next, which will lie right after it.
    starts[next] = start;
    lengths[next] = filled - start + 1;
    if (next++ >= 1 << codeBits) codeBits++;
  }
  return new Uint8Array(output.buffer, clear, size);
}
