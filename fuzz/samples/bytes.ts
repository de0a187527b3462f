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
