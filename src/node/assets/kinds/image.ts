import { type StoredPicture, storedForm } from "../../../formats/picture-parts.ts";
import { decodePicture } from "../../decode-image.ts";
import type { Converter } from "../convert.ts";
import type { ProjectFile } from "../folder.ts";

/** A file's picture as games get it. */
export function readPicture({ path, bytes }: ProjectFile): StoredPicture {
  return storedForm(decodePicture(bytes, path, { upright: true }));
}

export const convert: Converter = ({ file }, { folder }) => readPicture(folder.read(file));
