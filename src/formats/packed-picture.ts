// Deflate does little for a painting or a photograph as plain pixels: one of 150 kB would take 2 MB. So `build` ships a
// large true-colour picture in one of these forms, and the page turns it back into pixels.

import type { PhotoFormat } from "./photo-codec.ts";
import { pixelsOf } from "./pixels.ts";

/** A JPEG or WebP file as it is. */
export type PhotoParcel = { readonly photo: PhotoFormat; readonly bytes: Uint8Array };

/** Each byte less the one that is a stride of pixels before it, for each of `strides` in turn. */
export type DifferencesParcel = {
  readonly width: number;
  readonly height: number;
  readonly strides: readonly number[];
  readonly differences: Uint8Array;
};

/** A worker's source and the codec that it runs. */
export type DecoderParcel = { readonly script: string; readonly wasm: Uint8Array<ArrayBuffer> };

/** The asset that decodes a format. It is no file of the project's. */
export const decoderRequest = (format: PhotoFormat) => ({ kind: "photo-decoder", file: "", options: format });

// Four bytes are worked on at once, with their top bits kept apart so that nothing carries from one to the next.
const TOP = 0x80808080 | 0;

export function toDifferences(rgba: Uint8Array, strides: readonly number[]): Uint8Array {
  const pixels = pixelsOf(rgba).slice();
  for (const stride of strides) {
    for (let at = pixels.length - 1; at >= stride; at--) {
      const a = pixels[at]!;
      const b = pixels[at - stride]!;
      pixels[at] = ((a | TOP) - (b & ~TOP)) ^ ((a ^ ~b) & TOP);
    }
  }
  return new Uint8Array(pixels.buffer);
}

/** The RGBA bytes again. It may work in place. */
export function fromDifferences({ differences, strides }: DifferencesParcel): Uint8Array {
  const pixels = pixelsOf(differences);
  for (const stride of strides) {
    for (let at = stride; at < pixels.length; at++) {
      const a = pixels[at]!;
      const b = pixels[at - stride]!;
      pixels[at] = ((a & ~TOP) + (b & ~TOP)) ^ ((a ^ b) & TOP);
    }
  }
  return new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
}
