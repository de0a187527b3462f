import { constants, crc32, unzipSync } from "node:zlib";
import { Decompress } from "fzstd";
import { damaged } from "../formats/byte-reader.ts";
import type { Compression } from "../formats/compression.ts";

/** The largest window that zstd's own decoder accepts by default. */
const MAX_WINDOW = 2 ** 27;

/** The library sets aside whatever window a frame asks for, up to 2 GB, before it unpacks a byte. */
function zstdWindow(data: Uint8Array): number {
  const header = Buffer.from(data.subarray(4, 24));
  const flags = header[0]!;
  const singleSegment = flags & 0x20;
  if (!singleSegment) return 2 ** (10 + (header[1]! >> 3));
  return flags >> 6 < 2 ? 0 : header.readUInt32LE(1 + [0, 1, 2, 4][flags & 3]!);
}

function unzstd(data: Uint8Array, size: number): Uint8Array {
  if (zstdWindow(data) > Math.max(size, MAX_WINDOW)) throw new RangeError("the window is too large");
  const output = new Uint8Array(size);
  let filled = 0;
  new Decompress((block) => {
    output.set(block, filled);
    filled += block.length;
  }).push(data, true);
  return output.subarray(0, filled);
}

export const compression: Compression = {
  crc32,
  unpack(method, data, size, name) {
    // With one chunk for the whole output, zlib has nothing to join afterwards.
    const limits = {
      maxOutputLength: Math.max(1, size),
      chunkSize: Math.max(constants.Z_MIN_CHUNK, size + 1),
    };
    let output: Uint8Array;
    try {
      output = method === "zstd" ? unzstd(data, size) : unzipSync(data, limits);
    } catch (error) {
      const cause = error instanceof RangeError ? "holds more than its header says" : "cannot be unpacked";
      throw damaged(name, `its ${method} data ${cause}`);
    }
    if (output.length < size) throw damaged(name, `its ${method} data holds less than its header says`);
    return new Uint8Array(output.buffer, output.byteOffset, size);
  },
};
