import type { Picture } from "./picture.ts";
import { pixelsOf } from "./pixels.ts";

/** A picture in the one form that its file had: indices and RGBA palette entries, or RGBA pixels. */
export type StoredPicture = { width: number; height: number } & (
  | { indices: Uint8Array; palette: Uint8Array; rgba?: undefined }
  | { indices?: undefined; palette?: undefined; rgba: Uint8Array }
);

/** A rectangle of pixels or cells. */
export type Area = { readonly x: number; readonly y: number; readonly w: number; readonly h: number };

/** Ways to turn a part over, to be added together. The diagonal one is done first. */
export const Flip = { diagonal: 1, y: 2, x: 4 } as const;

/** Drops the pixels that indices make redundant. */
export function storedForm({
  width,
  height,
  rgba,
  indices,
  palette,
}: Picture | StoredPicture): StoredPicture {
  return indices && palette ? { width, height, indices, palette } : { width, height, rgba: rgba! };
}

/** The reverse of `storedForm`. */
export function withPixels(picture: StoredPicture | Picture): Picture {
  if (picture.rgba) return picture;
  const { width, height, indices, palette } = picture;
  return { width, height, rgba: new Uint8Array(lookUp(indices, pixelsOf(palette)).buffer), indices, palette };
}

/** The colour of each index. Reading four at a time nearly halves the time. */
export function lookUp(indices: Uint8Array, colors: Int32Array): Int32Array {
  const pixels = new Int32Array(indices.length);
  const view = new DataView(indices.buffer, indices.byteOffset);
  let at = 0;
  for (; at + 4 <= indices.length; at += 4) {
    const four = view.getInt32(at, true);
    pixels[at] = colors[four & 255]!;
    pixels[at + 1] = colors[(four >> 8) & 255]!;
    pixels[at + 2] = colors[(four >> 16) & 255]!;
    pixels[at + 3] = colors[four >>> 24]!;
  }
  for (; at < indices.length; at++) pixels[at] = colors[indices[at]!]!;
  return pixels;
}

export function isInside({ x, y, w, h }: Area, { width, height }: StoredPicture): boolean {
  return x >= 0 && y >= 0 && x + w <= width && y + h <= height;
}

/** A copy of a part that lies inside the picture. */
export function cutPicture(picture: StoredPicture, from: Area, flips = 0): StoredPicture {
  const diagonal = flips & Flip.diagonal;
  const [width, height] = diagonal ? [from.h, from.w] : [from.w, from.h];
  const source = picture.indices ?? pixelsOf(picture.rgba);
  const part = picture.indices ? new Uint8Array(width * height) : new Int32Array(width * height);
  // How far a step across the part, and one down it, go in the source.
  let [across, down] = diagonal ? [picture.width, 1] : [1, picture.width];
  let start = from.y * picture.width + from.x;
  if (flips & Flip.x) [start, across] = [start + (width - 1) * across, -across];
  if (flips & Flip.y) [start, down] = [start + (height - 1) * down, -down];
  for (let at = 0; at < part.length; start += down) {
    for (let place = start, end = at + width; at < end; place += across) part[at++] = source[place]!;
  }
  return picture.indices
    ? { width, height, indices: part as Uint8Array, palette: picture.palette }
    : { width, height, rgba: new Uint8Array(part.buffer) };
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
