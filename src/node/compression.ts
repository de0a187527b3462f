import { constants, crc32, unzipSync } from "node:zlib";
import type { ZSTDDecoder } from "zstddec";
import { damaged } from "../formats/byte-reader.ts";
import type { Compression } from "../formats/compression.ts";

let zstd: ZSTDDecoder | undefined;

/** Must have finished before zstd data is unpacked. The decoder takes time to start, and few files need it. */
export async function loadZstd(): Promise<void> {
  const decoder = new (await import("zstddec")).ZSTDDecoder();
  await decoder.init();
  zstd = decoder;
}

/** It writes straight into the output, so whatever window a frame asks for, none is set aside. A failure is empty. */
function unzstd(data: Uint8Array, size: number): Uint8Array {
  const output = zstd?.decode(data, size + 1);
  if (!output?.length) throw new Error("no output");
  if (output.length > size) throw new RangeError("too much output");
  return output;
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
