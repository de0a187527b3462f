import type { Size } from "../math/geometry.ts";
import type { Surface } from "./surface.ts";

/** A way from one picture to another, as a pure function of the tick. */
export interface Transition {
  /** How many ticks it lasts between pictures of this size. */
  ticks(size: Size): number;
  /** Draws one moment at (0, 0): exactly `from` up to tick 0, and exactly `to` from the last tick on. */
  draw(target: Surface, from: Surface, to: Surface, tick: number): void;
}
