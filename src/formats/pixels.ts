const SLOT_BITS = 11;
/** An open hash table of pairs: a pixel, and its index plus 1. */
const table = /* @__PURE__ */ new Int32Array(2 << SLOT_BITS);

/**
 * Pixels as indices into a list of their colours, in the order of their coming, or undefined if there are more than
 * 256. Index 0 is for `first`, whether or not it occurs.
 */
export function indexColors(
  pixels: Int32Array,
  first = pixels[0]!,
): { indices: Uint8Array; colors: number[] } | undefined {
  const indices = new Uint8Array(pixels.length);
  const colors: number[] = [];
  table.fill(0);
  const indexOf = (pixel: number): number => {
    let slot = (Math.imul(pixel, 0x9e3779b1) >>> (32 - SLOT_BITS)) << 1;
    while (table[slot] !== pixel && table[slot + 1]) slot = (slot + 2) & (table.length - 1);
    if (!table[slot + 1]) {
      table[slot] = pixel;
      table[slot + 1] = colors.push(pixel);
    }
    return table[slot + 1]! - 1;
  };
  for (let at = 0, last = first, index = indexOf(first); at < pixels.length; at++) {
    if (pixels[at] !== last) {
      last = pixels[at]!;
      index = indexOf(last);
      if (index > 255) return undefined;
    }
    indices[at] = index;
  }
  return { indices, colors };
}

/** RGBA bytes as one number a pixel, red lowest. It is a view where it can be. */
export function pixelsOf(rgba: Uint8Array): Int32Array {
  const aligned = rgba.byteOffset % 4 ? new Uint8Array(rgba) : rgba;
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

/** A pixel's red, green and blue. */
export function tripleOf(pixel: number): [number, number, number] {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}
