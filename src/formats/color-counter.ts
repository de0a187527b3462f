const SLOT_BITS = 11;

/** Numbers the different pixels that it is shown, in the order of their coming, up to 256. */
export class ColorCounter {
  /** The pixel of each number. */
  readonly colors: number[] = [];
  readonly #numbers = new Int16Array(1 << SLOT_BITS).fill(-1);

  /** A pixel's number, or −1 if it would be the 257th. */
  numberOf(pixel: number): number {
    const { colors } = this;
    const numbers = this.#numbers;
    let slot = Math.imul(pixel, 0x9e3779b1) >>> (32 - SLOT_BITS);
    while (numbers[slot]! >= 0 && colors[numbers[slot]!] !== pixel) slot = (slot + 1) % numbers.length;
    if (numbers[slot]! < 0 && colors.length < 256) numbers[slot] = colors.push(pixel) - 1;
    return numbers[slot]!;
  }
}

/** Pixels as indices into a list of their colours, or undefined if there are more than 256. */
export function indexColors(
  pixels: Int32Array,
  counter = new ColorCounter(),
): { indices: Uint8Array; colors: number[] } | undefined {
  const indices = new Uint8Array(pixels.length);
  let [last, index] = [~pixels[0]!, 0];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] !== last) {
      last = pixels[at]!;
      index = counter.numberOf(last);
      if (index < 0) return undefined;
    }
    indices[at] = index;
  }
  return { indices, colors: counter.colors };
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
