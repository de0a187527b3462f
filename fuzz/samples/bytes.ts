/** Bytes, text in UTF-8, or lists of those. */
export type Part = number | string | Uint8Array | readonly Part[];

export function join(...parts: Part[]): Buffer {
  return Buffer.concat(
    parts.map((part) => {
      if (typeof part === "number") return Buffer.of(part);
      return typeof part === "string" || part instanceof Uint8Array ? Buffer.from(part) : join(...part);
    }),
  );
}

/** Little-endian numbers. */
export const u16 = (...values: number[]): Uint8Array => new Uint8Array(Uint16Array.from(values).buffer);
export const u32 = (...values: number[]): Uint8Array => new Uint8Array(Uint32Array.from(values).buffer);
export const zeros = (count: number): Uint8Array => new Uint8Array(count);

/** A zstd frame of `count` zeros (128 kB at most) that asks for a window of 1 GB. */
export function zstdRun(count: number): Buffer {
  return Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, ...u32((count << 3) | 3)]);
}
