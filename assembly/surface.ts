// Reads the header of a surface in memory.
import { HEADER_BYTES, HEIGHT, KEY, OPACITY, SHIFT, WIDTH } from "../src/kernels/layout";

export function widthOf(surface: i32): i32 {
  return load<i32>(surface, WIDTH);
}

export function heightOf(surface: i32): i32 {
  return load<i32>(surface, HEIGHT);
}

export function shiftOf(surface: i32): i32 {
  return load<i32>(surface, SHIFT);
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
