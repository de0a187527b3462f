import { deflateRawSync } from "node:zlib";
import { type DifferencesParcel, type PhotoParcel, toDifferences } from "../../formats/packed-picture.ts";
import { photoFormatOf } from "../../formats/photo-codec.ts";
import type { StoredPicture } from "../../formats/picture-parts.ts";

/** Below these counts of pixels, the saving would not pay for the code that undoes it. */
const LEAST_FOR_DIFFERENCES = 16_000;
const LEAST_FOR_CODEC = 100_000;
const SAMPLE_BANDS = 6;
const BAND_ROWS = 8;

/** A picture in a form that ships smaller than its pixels, if there is one. `read` gives its file. */
export function packPicture(
  picture: StoredPicture,
  read: () => Uint8Array,
): PhotoParcel | DifferencesParcel | undefined {
  const { width, height, rgba } = picture;
  if (!rgba || width * height < LEAST_FOR_DIFFERENCES) return undefined;
  const bytes = read();
  const photo = photoFormatOf(bytes);
  if (photo && width * height >= LEAST_FOR_CODEC) return { photo, bytes };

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
