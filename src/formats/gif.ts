import { ByteReader, damaged } from "./byte-reader.ts";
import { indexedPicture, paletteOfTriples } from "./indexed-picture.ts";
import { checkPictureSize, type Picture } from "./picture.ts";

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
/** The LZW table. An entry is always written before it is read, so one table serves every file. */
const starts = new Int32Array(MAX_CODES);
const lengths = new Int32Array(MAX_CODES);

/** Reads a GIF's first frame. What the frame leaves uncovered is its transparent colour, or else the background. */
export function decodeGif(bytes: Uint8Array, name: string): Picture {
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
    if (label === GRAPHIC_CONTROL) transparent = body[0]! & 1 ? body[3] : undefined;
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
  const frame = expand(readSubBlocks(reader), rootBits, columns * rows, name);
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

function readSubBlocks(reader: ByteReader): Uint8Array {
  const start = reader.at;
  let total = 0;
  for (let size = reader.u8(); size > 0; size = reader.u8()) total += reader.bytes(size).length;
  const joined = new Uint8Array(total);
  reader.at = start;
  for (let size = reader.u8(), at = 0; size > 0; at += size, size = reader.u8())
    joined.set(reader.bytes(size), at);
  return joined;
}

/** LZW. Every string in the table has been written before, so an entry is only a place and a length in the output. */
function expand(data: Uint8Array, rootBits: number, size: number, name: string): Uint8Array {
  if (rootBits < 1 || rootBits > 8) throw damaged(name, `its codes start at ${rootBits} bits`);
  const output = new Uint8Array(size);
  const clear = 1 << rootBits;
  let codeBits = rootBits + 1;
  let next = clear + 2;
  for (let filled = 0, at = 0, held = 0, heldBits = 0; filled < size; ) {
    for (; heldBits < codeBits && at < data.length; heldBits += 8) held |= data[at++]! << heldBits;
    const code = held & ((1 << codeBits) - 1);
    held >>= codeBits;
    heldBits -= codeBits;
    if (heldBits < 0 || code === clear + 1 || code >= next) throw damaged(name, "its pixels break off early");
    if (code === clear) {
      codeBits = rootBits + 1;
      next = clear + 2;
      continue;
    }
    const start = filled;
    if (code < clear) output[filled++] = code;
    else {
      const end = Math.min(size, filled + lengths[code]!);
      for (let from = starts[code]!; filled < end; ) output[filled++] = output[from++]!;
    }
    if (next === MAX_CODES) continue;
    // The new entry is this string and the first byte of the next, which will lie right after it.
    starts[next] = start;
    lengths[next] = filled - start + 1;
    if (next++ >= 1 << codeBits) codeBits++;
  }
  return output;
}
