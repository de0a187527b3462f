import { noise } from "utsushi";

/** A picture that every peer can load. Index 0, or a clear pixel, is transparent unless the kind is "solid". */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly kind: "solid" | "keyed" | "soft";
  readonly indexed: boolean;
  /** Indices, or RGBA with straight alpha. */
  readonly bytes: Uint8Array;
}

/** The colour of each index, as 0xrrggbb. */
export const PALETTE = Array.from({ length: 256 }, (_, index) => (index << 16) | ((255 - index) << 8) | 128);

/** The alpha at a point, where x and y run from −1 to 1 across the picture. */
export type Outline = (x: number, y: number) => number;

const radius = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const square: Outline = () => 255;
export const disc: Outline = (x, y) => (radius(x, y) <= 1 ? 255 : 0);
export const ring: Outline = (x, y) => (radius(x, y) <= 1 && radius(x, y) > 0.7 ? 255 : 0);
export const star: Outline = (x, y) => (radius(x, y) < 0.7 + 0.3 * Math.cos(5 * Math.atan2(y, x)) ? 255 : 0);
export const glow: Outline = (x, y) => Math.max(0, 1 - radius(x, y)) * 255;
export const feathered: Outline = (x, y) => Math.max(0, Math.min(1, (1 - radius(x, y)) * 40)) * 255;

export function picture(
  width: number,
  height: number,
  outline: Outline,
  indexed: boolean,
  seed: number,
): Picture {
  const bytes = new Uint8Array(width * height * (indexed ? 1 : 4));
  const [r = 0, g = 0, b = 0] = [1, 2, 3].map((channel) => noise(seed, channel) * 150);
  let kind: Picture["kind"] = "solid";
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const alpha = Math.round(outline((2 * x + 1) / width - 1, (2 * y + 1) / height - 1));
      if (alpha < 255 && kind !== "soft") kind = alpha ? "soft" : "keyed";
      const across = (100 * x) / width;
      const down = (100 * y) / height;
      if (indexed) bytes[at] = alpha && 1 + r + (across + down) / 2;
      else if (alpha) bytes.set([1 + r + across, g + down, b + (across + down) / 2, alpha], at * 4);
    }
  }
  return { width, height, kind, indexed, bytes };
}

/** The same picture in true colour, mirrored if asked: what a peer without palettes or flips is given. */
export function converted(source: Picture, indexed: boolean, mirrored: boolean): Picture {
  const { width, height } = source;
  const bytes = new Uint8Array(width * height * (indexed ? 1 : 4));
  for (let at = 0; at < width * height; at++) {
    const from = mirrored ? at + width - 1 - 2 * (at % width) : at;
    const index = source.bytes[from]!;
    const color = PALETTE[index]!;
    if (indexed) bytes[at] = index;
    else if (!source.indexed) bytes.set(source.bytes.subarray(from * 4, from * 4 + 4), at * 4);
    else if (index) bytes.set([color >> 16, color >> 8, color, 255], at * 4);
  }
  return { ...source, indexed, bytes };
}
