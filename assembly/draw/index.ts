export { compare, markAll, markSource } from "./compare";
export { brighten, expand, overBlack } from "./compose";
export { mark, reported, startFrame } from "./dirty";
export { drawNow, spoil } from "./execute";
export { resolve } from "./notes";
export { paintColor, paintRows } from "./paint";
export { render } from "./render";
export { isSolid, prepare, survey } from "./sprite";
