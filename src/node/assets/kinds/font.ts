import type { FontRequestOptions } from "../../../text/declarations.ts";
import { bundledFont } from "../../fonts/bundled.ts";
import type { Converter } from "../convert.ts";

/** The author's font, if any, in front of a bundled one. For shipping, it is cut down to the work's text. */
export const convert: Converter = async (request, { folder, shipping }) => {
  const faces = [...bundledFont(request).faces];
  if (request.file) {
    const { path, bytes } = folder.read(request.file);
    const { ownFace } = await import("../../fonts/own-font.ts");
    faces.unshift(await ownFace(bytes, path));
  }
  const { block } = (request.options ?? {}) as FontRequestOptions;
  if (!block && !shipping) return { faces };
  const { shapeBlock, subsetFont } = await import("../../fonts/subset.ts");
  if (block) return shapeBlock(faces[block[0]]!, block[1]);
  return subsetFont({ faces }, shipping!.text, shipping!.anyText ?? false);
};
