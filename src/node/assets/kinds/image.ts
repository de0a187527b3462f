import type { Parcel } from "../../../formats/parcel.ts";
import type { Picture } from "../../../formats/picture.ts";
import { decodePicture } from "../../decode-image.ts";
import type { Converter } from "../convert.ts";

/** A picture as it travels: its indices and palette if it has them, otherwise its pixels. */
export function pictureParcel({ width, height, rgba, indices, palette }: Picture): Parcel {
  return indices ? { width, height, indices, palette } : { width, height, rgba };
}

export const convert: Converter = ({ file }, { folder }) => {
  const { path, bytes } = folder.read(file);
  return pictureParcel(decodePicture(bytes, path, { upright: true }));
};
