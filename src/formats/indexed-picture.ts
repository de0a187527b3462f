import { damaged } from "./byte-reader.ts";
import type { Picture } from "./picture.ts";

/** Completes a picture from its indices and its palette of RGBA entries. `name` is for messages. */
export function indexedPicture(
  name: string,
  { width, height, indices, palette }: Required<Omit<Picture, "rgba">>,
): Picture {
  const colors = new Int32Array(palette.slice().buffer);
  const pixels = new Int32Array(indices.length);
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i]!;
    if (index >= colors.length) {
      throw damaged(
        name,
        `pixel ${i % width},${Math.floor(i / width)} is colour ${index} of only ${colors.length}`,
      );
    }
    pixels[i] = colors[index]!;
  }
  return { width, height, rgba: new Uint8Array(pixels.buffer), indices, palette };
}

/** The `position`th value of `bits` bits (8 at most) in a row that starts at `row`, high bits first. */
export function packedSample(bytes: Uint8Array, row: number, position: number, bits: number): number {
  const bit = position * bits;
  return (bytes[row + (bit >> 3)]! >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
}

/** RGBA entries from RGB ones. Those that `alphas` does not reach are opaque. */
export function paletteOfTriples(triples: Uint8Array, alphas?: Uint8Array): Uint8Array {
  const palette = new Uint8Array((triples.length / 3) * 4);
  for (let entry = 0; entry * 3 < triples.length; entry++) {
    for (let channel = 0; channel < 3; channel++)
      palette[entry * 4 + channel] = triples[entry * 3 + channel]!;
    palette[entry * 4 + 3] = alphas?.[entry] ?? 255;
  }
  return palette;
}
