import type { Value } from "../../script/expression.ts";
import type { Walk } from "./walker.ts";

/** Tells a search for a route where it is going. */
export interface Guide {
  arrived(node: number, values: readonly Value[]): boolean;
  /** False if there is no point in going on. It is asked after each reply, and at each turn of a loop. */
  admits(walk: Walk): boolean;
}

/** Lets a walk go wherever it will. */
export const ANYWHERE: Guide = { arrived: () => false, admits: () => true };
