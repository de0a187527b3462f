import { optionalKernel } from "./draw.ts";
import { compile } from "./generated/sample.ts";
import { ROTATE, STRETCH } from "./layout.ts";

export const startSampler = /* @__PURE__ */ optionalKernel(compile, [ROTATE, STRETCH]);
