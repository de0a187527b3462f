import { Surface } from "../../src/gfx/surface.ts";
import { readFont } from "../../src/node/fonts/read-font.ts";
import { subsetFont } from "../../src/node/fonts/subset.ts";
import { font } from "../../src/text/declarations.ts";
import { FONTS } from "../samples/fonts.ts";

const TEXT = "AVA B VAB";

export const seeds = () => Object.values(FONTS);

export const words = ["glyf", "loca", "cmap", "kern", "GPOS", "GSUB", "CFF ", "fvar", "COLR", "ttcf", "OTTO"];

export function run(input: Uint8Array): void {
  const parcel = subsetFont({ faces: [readFont(input, "fuzzed")] }, TEXT, false);
  const typeface = font({ size: 40 }).create(parcel, {} as never);
  Surface.rgba(120, 120).text(TEXT, 0, 0, "#fff", { font: typeface, width: 100, outline: "#000" });
}
