import { deflateRawSync } from "node:zlib";
import { type DifferencesParcel, type PhotoParcel, toDifferences } from "../../formats/packed-picture.ts";
import { photoFormatOf } from "../../formats/photo-codec.ts";
import type { StoredPicture } from "../../formats/picture-parts.ts";
import { photoArea } from "../photo-codecs.ts";

/** Below these counts of pixels, the saving would not pay for the code that undoes it. */
const LEAST_FOR_DIFFERENCES = 16_000;
const LEAST_FOR_CODEC = 100_000;
const SAMPLE_BANDS = 6;
const BAND_ROWS = 8;

/** A large JPEG or WebP ships as it is. Only its header is read. */
export function asPhoto({ path, bytes }: { path: string; bytes: Uint8Array }): PhotoParcel | undefined {
  const photo = photoFormatOf(bytes);
  return photo && photoArea(photo, bytes, path) >= LEAST_FOR_CODEC ? { photo, bytes } : undefined;
}

/** A picture as the differences between its pixels, if those ship smaller. */
export function asDifferences({ width, height, rgba }: StoredPicture): DifferencesParcel | undefined {
  if (!rgba || width * height < LEAST_FOR_DIFFERENCES) return undefined;
  const sample = Buffer.concat(
    Array.from({ length: SAMPLE_BANDS }, (_, band) => {
      const top = Math.floor((height * (band + 0.5)) / SAMPLE_BANDS);
      return rgba.subarray(top * width * 4, (top + BAND_ROWS) * width * 4);
    }),
  );
  const sizeWith = (strides: number[]): number =>
    deflateRawSync(toDifferences(sample, strides), { level: 4 }).length;
  const [plain, ...others] = [[], [1], [1, width]].map((strides) => ({ strides, size: sizeWith(strides) }));
  const { strides, size } = others.reduce((a, b) => (b.size < a.size ? b : a));
  return size < plain!.size * 0.9
    ? { width, height, strides, differences: toDifferences(rgba, strides) }
    : undefined;
}
