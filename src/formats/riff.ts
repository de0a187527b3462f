import { ByteReader, cutOff } from "./byte-reader.ts";

/** A recorder that writes to a pipe cannot go back to fill in a size, and leaves a huge one. */
const UNKNOWN_SIZE = 0x7fff0000;

/** The first chunk of each tag in a RIFF file. Only "data" must be whole: what follows it is often untidy. */
export function riffChunks(bytes: Uint8Array, name: string): Map<string, Uint8Array> {
  const reader = new ByteReader(bytes, name);
  reader.skip(4);
  const fileSize = reader.u32();
  reader.skip(4);
  const chunks = new Map<string, Uint8Array>();
  while (reader.left >= 8) {
    const tag = reader.tag(4);
    let size = reader.u32();
    const unfinished = size >= UNKNOWN_SIZE || (size === 0 && fileSize < reader.at);
    if (tag === "data" && unfinished) size = reader.left;
    if (size > reader.left) {
      if (chunks.has("data")) break;
      throw cutOff(name);
    }
    const body = reader.bytes(size);
    if (!chunks.has(tag)) chunks.set(tag, body);
    // Odd chunks are padded with a zero, which some writers forget.
    if (size % 2 === 1 && bytes[reader.at] === 0) reader.skip(1);
  }
  if (!chunks.has("data")) throw cutOff(name);
  return chunks;
}
