import { damaged } from "./byte-reader.ts";
import type { StoredPicture } from "./picture-parts.ts";

/** Gives back an indexed picture, if its palette has an entry for every index. `name` is for messages. */
export function indexedPicture(
  name: string,
  picture: StoredPicture & { indices: Uint8Array },
): StoredPicture {
  const { width, indices } = picture;
  const count = picture.palette.length / 4;
  for (let at = 0; count < 256 && at < indices.length; at++) {
    if (indices[at]! >= count)
      throw damaged(
        name,
        `pixel ${at % width},${Math.floor(at / width)} is colour ${indices[at]} of only ${count}`,
      );
  }
  return picture;
}

/** The `position`th value of `bits` bits (8 at most) in a row that starts at `row`, high bits first. */
export function packedSample(bytes: Uint8Array, row: number, position: number, bits: number): number {
  const bit = position * bits;
  return (bytes[row + (bit >> 3)]! >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
}

/** RGBA entries from RGB ones. Those that `alphas` does not reach are opaque. */
export function paletteOfTriples(triples: Uint8Array, alphas?: Uint8Array): Uint8Array {
  const palette = new Uint8Array((triples.length / 3) * 4);
  for (let from = 0, to = 0; from < triples.length; to += 4) {
    palette[to] = triples[from++]!;
    palette[to + 1] = triples[from++]!;
    palette[to + 2] = triples[from++]!;
    palette[to + 3] = alphas && to < alphas.length * 4 ? alphas[to / 4]! : 255;
  }
  return palette;
}
