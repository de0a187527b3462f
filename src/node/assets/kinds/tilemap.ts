import { decodeText } from "../../../formats/text-encoding.ts";
import { Classes } from "../../../formats/tiled/classes.ts";
import { readMap } from "../../../formats/tiled/map.ts";
import type { MapFiles } from "../../../formats/tiled/tilesets.ts";
import { compression, loadZstd } from "../../compression.ts";
import { readPicture } from "../../decode-image.ts";
import type { Converter } from "../convert.ts";

export const convert: Converter = async ({ file }, { folder }) => {
  const files: MapFiles = {
    locate: (name, beside) => folder.locate(name, beside),
    text: (path) => ({ path, text: decodeText(folder.readPath(path).bytes, path) }),
    picture: (path) => readPicture(folder.readPath(path)),
  };
  const map = files.text(folder.locate(file));
  if (map.text.includes("zstd")) await loadZstd();
  const project = folder.findAbove(map.path, ".tiled-project");
  return readMap(map, files, new Classes(project ? files.text(project) : undefined), compression);
};
