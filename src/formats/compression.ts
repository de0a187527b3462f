/** Decompression, which the host supplies to the readers: Node's own is several times faster than script. */
export interface Compression {
  /** Unpacks data that must hold exactly `size` bytes, and stops as soon as it holds more. `name` is for messages. */
  unpack(method: "zlib" | "gzip" | "zstd", data: Uint8Array, size: number, name: string): Uint8Array;
  crc32(data: Uint8Array): number;
}
