import type { Surface } from "../gfx/surface.ts";
import type { Size } from "../math/geometry.ts";

/** Something that happens to one picture, as a pure function of the tick. */
export interface Effect {
  /**
   * The tick of its last frame, for a picture at (x, y) on a screen of this size. Under a camera, give the
   * position on the screen. A bare size stands for a picture with no clear pixels.
   */
  ticks(screen: Size, picture: Surface | Size, x: number, y: number): number;
  /** Draws one moment in place of `target.blit(picture, x, y)`. Any tick can be drawn, in any order. */
  draw(target: Surface, picture: Surface, x: number, y: number, tick: number): void;
}

/** A value that changes for a while, as a pure function of the tick. */
export interface Timed<Value> {
  /** The tick from which it stays as it is. */
  readonly ticks: number;
  /** The value so many ticks after its start. */
  at(tick: number): Value;
}

/** What every effect on a picture takes. */
export interface EffectOptions {
  /** How long it waits before it starts; 0 by default. */
  readonly delayTicks?: number;
}

/** What an effect that uses chance takes. */
export interface Seeded {
  /** The same seed gives the same frames; 1 by default. */
  readonly seed?: number;
}

/** Refuses an option outside its range, NaN included, which could make an effect endless. */
export function checkRange(name: string, value: number, low: number, high = 1e6): void {
  if (!(value >= low && value <= high))
    throw new RangeError(`${name} must be ${low} to ${high}, not ${value}`);
}

/** The first whole number from 0 for which `holds` is true. Once true, it must stay so. */
export function firstWhere(holds: (n: number, a: number, b: number) => boolean, a = 0, b = 0): number {
  let high = 1;
  while (!holds(high - 1, a, b) && high < 0x4000_0000) high *= 2;
  let low = high >> 1;
  for (high--; low < high; ) {
    const middle = (low + high) >>> 1;
    if (holds(middle, a, b)) high = middle;
    else low = middle + 1;
  }
  return low;
}
