import gifenc from "gifenc/dist/gifenc.js";
import { tripleOf } from "./pixels.ts";

/** One index of a GIF's 256 stays free, for the pixels that did not change. */
const COLORS = 255;
const SAMPLES = 6000;
/** How much worse than on the picture that it was made for a palette may fit another. */
const TOLERANCE = 1.5;

function sample(pixels: Int32Array): Int32Array {
  if (pixels.length <= SAMPLES) return pixels.slice();
  // Steps of the golden ratio spread evenly, and never line up with rows or a dither.
  const step = Math.floor(pixels.length * 0.6180339887) | 1;
  return Int32Array.from({ length: SAMPLES }, (_, index) => pixels[(index * step) % pixels.length]!);
}

/** A few colours that stand for a picture's many. Frames share one while it suits them, which stops flicker. */
export class ReducedPalette {
  readonly colors: readonly (readonly number[])[];
  /** The nearest index for each colour at six bits a channel, found when first asked for. */
  readonly #nearest = new Int16Array(1 << 18).fill(-1);
  readonly #ownError: number;

  constructor(pixels: Int32Array) {
    const some = sample(pixels);
    this.colors = gifenc.quantize(new Uint8Array(some.buffer), COLORS);
    this.#ownError = this.#error(some);
  }

  indexOf(pixel: number): number {
    const key = ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
    if (this.#nearest[key]! < 0) this.#nearest[key] = gifenc.nearestColorIndex(this.colors, tripleOf(pixel));
    return this.#nearest[key]!;
  }

  suits(pixels: Int32Array): boolean {
    return this.#error(sample(pixels)) <= (this.#ownError + 8) * TOLERANCE;
  }

  /** The mean squared distance from each pixel to its stand-in. */
  #error(pixels: Int32Array): number {
    let sum = 0;
    for (const pixel of pixels) {
      const color = this.colors[this.indexOf(pixel)]!;
      for (let channel = 0; channel < 3; channel++) {
        const gap = ((pixel >> (8 * channel)) & 255) - color[channel]!;
        sum += gap * gap;
      }
    }
    return sum / pixels.length;
  }
}
