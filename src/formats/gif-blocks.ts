// The bytes of a GIF's parts. gifenc's encoder cannot place a frame, and its hashed LZW took half of all the time.
import type { Area } from "./picture-parts.ts";

/** A frame: a rectangle that is drawn over the frames before. */
export interface Patch extends Area {
  readonly indices: Uint8Array;
  /** Red, green and blue. */
  readonly palette: readonly (readonly number[])[];
  /** Whether index 0 leaves a pixel as it was. */
  readonly sparse: boolean;
}

const MAX_CODES = 4096;
const MAX_BLOCK = 255;
const KEEP_PIXELS = 4;
const HAS_PALETTE = 0x80;

const word = (value: number): number[] => [value & 255, value >> 8];
const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);

/** The start of a file that loops for ever. */
export function gifHeader(width: number, height: number): Uint8Array {
  const screen = [...word(width), ...word(height), 0x70, 0, 0];
  return Uint8Array.of(...ascii("GIF89a"), ...screen, 0x21, 0xff, 11, ...ascii("NETSCAPE2.0"), 3, 1, 0, 0, 0);
}

export const GIF_TRAILER = /* @__PURE__ */ Uint8Array.of(0x3b);

/** A frame with a palette of its own. */
export function gifFrame({ x, y, w, h, indices, palette, sparse }: Patch, hundredths: number): Uint8Array {
  const bits = Math.max(2, 32 - Math.clz32(palette.length - 1));
  const control = [0x21, 0xf9, 4, KEEP_PIXELS | +sparse, ...word(hundredths), 0, 0];
  const head = [...control, 0x2c, ...[x, y, w, h].flatMap(word), HAS_PALETTE | (bits - 1)];
  const codes = compress(indices, bits);
  let at = head.length + (3 << bits);
  const bytes = new Uint8Array(at + 2 + codes.length + Math.ceil(codes.length / MAX_BLOCK));
  bytes.set(head);
  for (const [index, color] of palette.entries()) bytes.set(color, head.length + 3 * index);
  bytes[at++] = bits;
  for (let from = 0; from < codes.length; from += MAX_BLOCK, at += 1 + MAX_BLOCK) {
    const block = codes.subarray(from, from + MAX_BLOCK);
    bytes[at] = block.length;
    bytes.set(block, at + 1);
  }
  return bytes;
}

/** The code of each string that is one index longer than another, at `code << bits | index`. It is 0 between calls. */
let longer: Uint16Array | undefined;
/** Where each code is in that table, so that emptying it costs only what was added. */
const places = /* @__PURE__ */ new Int32Array(MAX_CODES);

/** LZW. */
function compress(indices: Uint8Array, bits: number): Uint8Array {
  longer ??= new Uint16Array(MAX_CODES << 8);
  const table = longer;
  const clear = 1 << bits;
  const output = new Uint8Array(2 * indices.length + 8);
  let [filled, held, heldBits, codeBits, next] = [0, 0, 0, bits + 1, clear + 2];
  const write = (code: number): void => {
    held |= code << heldBits;
    for (heldBits += codeBits; heldBits >= 8; heldBits -= 8, held >>= 8) output[filled++] = held;
    if (next >= 1 << codeBits && next < MAX_CODES) codeBits++;
  };
  const forget = (): void => {
    while (next > clear + 2) table[places[--next]!] = 0;
    codeBits = bits + 1;
  };
  write(clear);
  for (let at = 0; at < indices.length; ) {
    let code = indices[at++]!;
    for (let found = 0; at < indices.length; at++, code = found) {
      found = table[(code << bits) | indices[at]!]!;
      if (!found) break;
    }
    write(code);
    if (at === indices.length) break;
    if (next < MAX_CODES) {
      places[next] = (code << bits) | indices[at]!;
      table[places[next]!] = next++;
    } else {
      write(clear);
      forget();
    }
  }
  write(clear + 1);
  forget();
  if (heldBits) output[filled++] = held;
  return output.subarray(0, filled);
}
