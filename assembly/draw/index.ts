import { heightOf, pixelAt, strideOf } from "../surface";

export { compare, markAll, markSource } from "./compare";
export { mark, reported, startFrame } from "./dirty";
export { drawNow, spoil } from "./execute";
export { paintColor, paintRows } from "./paint";
export { render } from "./render";
export { prepare, survey } from "./sprite";

/** Adds `amount`, from −255 to 255, to the colour channels of a true-colour surface, saturating. */
export function brighten(surface: i32, amount: i32): void {
  const raise = i32x4.splat(max(amount, 0) * 0x010101);
  const lower = i32x4.splat(max(-amount, 0) * 0x010101);
  const start = pixelAt(surface, 0, 0);
  for (let at = start, end = start + strideOf(surface) * heightOf(surface); at < end; at += 16) {
    v128.store(at, i8x16.sub_sat_u(i8x16.add_sat_u(v128.load(at), raise), lower));
  }
}
