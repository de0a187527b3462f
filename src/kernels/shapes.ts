import { optionalKernel } from "./draw.ts";
import { compile } from "./generated/shapes.ts";
import { ELLIPSE, LINE, POLYGON } from "./layout.ts";

export const startShapes = /* @__PURE__ */ optionalKernel(compile, [ELLIPSE, LINE, POLYGON]);
