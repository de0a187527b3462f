import { optionalKernel } from "./draw.ts";
import { compile } from "./generated/tiles.ts";
import { TILES } from "./layout.ts";

export const startTiles = /* @__PURE__ */ optionalKernel(compile, [TILES]);
