import { encode } from "fast-png";
import { indexColors, pixelsOf, tripleOf } from "./pixels.ts";

/** What can be saved as a picture: a surface or a screen. */
export interface Image {
  readonly width: number;
  readonly height: number;
  /** Top-down bytes with straight alpha, which the caller may keep. */
  toRGBA(): Uint8Array;
}

/** A surface or screen as the bytes of a PNG file, with exactly its colours. */
export function encodePng(image: Image): Uint8Array {
  const { width, height } = image;
  const rgba = image.toRGBA();
  const indexed = indexColors(pixelsOf(rgba));
  const zlib = { level: 6 } as const;
  // The library misplaces transparency in a palette, so only opaque pictures get one.
  return indexed?.colors.every((pixel) => pixel >>> 24 === 255)
    ? encode(
        { width, height, data: indexed.indices, channels: 1, palette: indexed.colors.map(tripleOf) },
        { zlib },
      )
    : encode({ width, height, data: rgba }, { zlib });
}
