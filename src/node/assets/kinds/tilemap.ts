import { decodeText } from "../../../formats/text-encoding.ts";
import { readMap } from "../../../formats/tiled/map.ts";
import type { MapFiles } from "../../../formats/tiled/tilesets.ts";
import { compression } from "../../compression.ts";
import type { Converter } from "../convert.ts";
import { readPicture } from "./image.ts";

export const convert: Converter = ({ file }, { folder }) => {
  const files: MapFiles = {
    locate: (name, beside) => folder.locate(name, beside),
    text: (path) => ({ path, text: decodeText(folder.readPath(path).bytes, path) }),
    picture: (path) => readPicture(folder.readPath(path)),
  };
  return readMap(folder.locate(file), files, compression);
};
