import { isAseprite, readAseprite } from "../../../formats/aseprite/document.ts";
import { colorsOfEntries, colorsOfPicture, parsePaletteText } from "../../../formats/palette-file.ts";
import { decodeText } from "../../../formats/text-encoding.ts";
import { compression } from "../../compression.ts";
import { decodePicture } from "../../decode-image.ts";
import type { Converter } from "../convert.ts";

function readColors(bytes: Uint8Array, path: string): number[] {
  if (isAseprite(bytes))
    return colorsOfEntries(readAseprite(bytes, path, compression).frames[0]!.palette, path);
  if (/\.(gpl|hex|pal|txt)$/i.test(path)) return parsePaletteText(decodeText(bytes, path), path);
  return colorsOfPicture(decodePicture(bytes, path), path);
}

export const convert: Converter = ({ file }, { folder }) => {
  const { path, bytes } = folder.read(file);
  return { colors: readColors(bytes, path) };
};
