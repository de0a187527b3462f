// Reads the header of a surface in memory.
import { HEADER_BYTES, HEIGHT, KEY, OPACITY, SHIFT, WIDTH } from "../src/kernels/layout";

export function widthOf(surface: i32): i32 {
  return load<i32>(surface, WIDTH);
}

export function heightOf(surface: i32): i32 {
  return load<i32>(surface, HEIGHT);
}

/** A build with ONLY_SHIFT draws on one kind of surface, from the same kind, and the compiler drops the rest. */
export const HAS_INDEXED = isDefined(ONLY_SHIFT) ? ONLY_SHIFT === 0 : true;
export const HAS_TRUE_COLOR = isDefined(ONLY_SHIFT) ? ONLY_SHIFT === 2 : true;

export function shiftOf(surface: i32): i32 {
  return isDefined(ONLY_SHIFT) ? ONLY_SHIFT : load<i32>(surface, SHIFT);
}

export function keyOf(surface: i32): i32 {
  return load<i32>(surface, KEY);
}

export function opacityOf(surface: i32): i32 {
  return load<i32>(surface, OPACITY);
}

export function strideOf(surface: i32): i32 {
  return inline.always(widthOf(surface)) << inline.always(shiftOf(surface));
}

export function pixelAt(surface: i32, x: i32, y: i32): i32 {
  return surface + HEADER_BYTES + ((y * load<i32>(surface, WIDTH) + x) << load<i32>(surface, SHIFT));
}
