import type { Picture } from "./picture.ts";

/** A picture in the one form that its file had: indices and RGBA palette entries, or RGBA pixels. */
export type StoredPicture = { width: number; height: number } & (
  | { indices: Uint8Array; palette: Uint8Array; rgba?: undefined }
  | { indices?: undefined; palette?: undefined; rgba: Uint8Array }
);

type Area = { readonly x: number; readonly y: number; readonly w: number; readonly h: number };

/** Ways to turn a part over, to be added together. The diagonal one is done first. */
export const Flip = { diagonal: 1, y: 2, x: 4 } as const;

/** Drops the pixels that indices make redundant. */
export function storedForm({ width, height, rgba, indices, palette }: Picture): StoredPicture {
  return indices && palette ? { width, height, indices, palette } : { width, height, rgba };
}

/** The colour of each index. */
export function lookUp(indices: Uint8Array, colors: Int32Array): Int32Array {
  const pixels = new Int32Array(indices.length);
  for (let at = 0; at < indices.length; at++) pixels[at] = colors[indices[at]!]!;
  return pixels;
}

export function isInside({ x, y, w, h }: Area, { width, height }: StoredPicture): boolean {
  return x >= 0 && y >= 0 && x + w <= width && y + h <= height;
}

/** A copy of a part that lies inside the picture. */
export function cutPicture(picture: StoredPicture, from: Area, flips = 0): StoredPicture {
  const source = picture.indices ?? picture.rgba;
  const size = picture.indices ? 1 : 4;
  const diagonal = flips & Flip.diagonal;
  const [width, height] = diagonal ? [from.h, from.w] : [from.w, from.h];
  const bytes = new Uint8Array(width * height * size);
  for (let y = 0, at = 0; y < height; y++) {
    const down = flips & Flip.y ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const across = flips & Flip.x ? width - 1 - x : x;
      const start =
        ((from.y + (diagonal ? across : down)) * picture.width + from.x + (diagonal ? down : across)) * size;
      for (let byte = 0; byte < size; byte++) bytes[at++] = source[start + byte]!;
    }
  }
  return picture.indices
    ? { width, height, indices: bytes, palette: picture.palette }
    : { width, height, rgba: bytes };
}

/** A copy in which `change` has been given each colour's RGBA bytes, by their offset. */
export function recolor(
  picture: StoredPicture,
  change: (rgba: Uint8Array, at: number) => void,
): StoredPicture {
  const colors = Uint8Array.from(picture.indices ? picture.palette : picture.rgba);
  for (let at = 0; at < colors.length; at += 4) change(colors, at);
  return picture.indices ? { ...picture, palette: colors } : { ...picture, rgba: colors };
}
