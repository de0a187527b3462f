import { clamp } from "./geometry.ts";

/** A curve that takes 0 to 0 and 1 to 1, such as those in `ease`. */
export type Easing = (t: number) => number;

/** A change of one number over time. */
export interface Tween {
  /** 0 by default. */
  readonly from?: number;
  /** 1 by default. */
  readonly to?: number;
  /** How long it takes. */
  readonly ticks: number;
  /** How long it stays at `from` first. */
  readonly delayTicks?: number;
  /** An even pace by default. */
  readonly ease?: Easing;
  /** What follows the end: "loop" starts again and "pingpong" goes back. By default it stays at `to`. */
  readonly repeat?: "loop" | "pingpong";
}

/** The value of a change at a tick, counted from its start. It keeps no state, so `draw` may call it. */
export function tween(
  tick: number,
  { from = 0, to = 1, ticks, delayTicks = 0, ease, repeat }: Tween,
): number {
  if (tick < delayTicks) return from;
  if (!(ticks > 0)) return to;
  let t = (tick - delayTicks) / ticks;
  if (repeat) t = repeat === "loop" ? t % 1 : 1 - Math.abs((t % 2) - 1);
  t = clamp(t, 0, 1);
  return t === 1 ? to : from + (to - from) * (ease ? ease(t) : t);
}
