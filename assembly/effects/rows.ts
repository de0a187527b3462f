// What the effects share: the area that they may write, and putting down a row as a blit would.
import { blend, copy, keyIndexed } from "../draw/combine";
import { firstBytes } from "../lanes";
import { heightOf, keyOf, pixelAt, shiftOf, strideOf } from "../surface";

/** The box of the target that may be written, and where the picture's top left lies in the target. */
export let left = 0;
export let top = 0;
export let right = 0;
export let bottom = 0;
export let originX = 0;
export let originY = 0;

export function setArea(x0: i32, y0: i32, x1: i32, y1: i32, x: i32, y: i32): void {
  left = x0;
  top = y0;
  right = x1;
  bottom = y1;
  originX = x;
  originY = y;
}

/** Draws `count` pixels, which are in the format of `source`, over those at `to`. */
export function putRow(to: i32, from: i32, count: i32, source: i32, solid: bool): void {
  const bytes = count << shiftOf(source);
  if (solid) copy(to, from, bytes, 1);
  else if (shiftOf(source)) blend(to, from, bytes, 1, 255);
  else keyIndexed(to, from, bytes, 1, keyOf(source));
}

/** Whether every pixel of a true-colour surface is opaque. */
export function isSolid(surface: i32): bool {
  const opaque = i32x4.splat(0xff000000);
  let at = pixelAt(surface, 0, 0);
  const end = at + strideOf(surface) * heightOf(surface);
  for (; at + 16 <= end; at += 16) if (v128.any_true(v128.andnot(opaque, v128.load(at)))) return false;
  return !v128.any_true(v128.and(v128.andnot(opaque, v128.load(at)), firstBytes(end - at)));
}
