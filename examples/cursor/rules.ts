// A match lights the lanterns that it touches while it burns. Every function here gives a new value.
import { clamp, type Point } from "utsushi";
import { LANTERNS } from "./lanterns.ts";

export const SIZE = 600;
/** Pixels a tick, for keys and the pad. */
const PACE = 5;
/** A finger is blunt, so even the smallest lantern catches from this far. */
const LEAST_REACH = 18;

/** The cursor after a tick of keys or pad: each of `by` is −1, 0 or 1. */
export function steer(cursor: Point, by: Point): Point {
  return { x: clamp(cursor.x + by.x * PACE, 0, SIZE - 1), y: clamp(cursor.y + by.y * PACE, 0, SIZE - 1) };
}

/** The numbers of the lanterns that are alight, in the order that they caught, once a flame has been at a point. */
export function kindle(lit: readonly number[], flame: Point): readonly number[] {
  const touched = LANTERNS.findIndex(
    ({ x, y, size }) =>
      Math.max(Math.abs(flame.x - x), Math.abs(flame.y - y)) <= Math.max(size * 0.7, LEAST_REACH),
  );
  return touched < 0 || lit.includes(touched) ? lit : [...lit, touched];
}
