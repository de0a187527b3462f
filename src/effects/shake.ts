import type { Point } from "../math/geometry.ts";
import { checkRange, type Timed } from "./effect.ts";

/** Sideways, up and down, or each in turn. */
export type ShakeAxis = "X" | "Y" | "XY";

/** The options of `shake`. */
export interface ShakeOptions {
  /** "XY" by default. */
  readonly axis?: ShakeAxis;
  /** A factor for the offsets, which reach 10 pixels at 1, the default. */
  readonly amplitude?: number;
  /** How long each offset is held; 3 by default. */
  readonly stepTicks?: number;
}

/** The offsets along x and along y, step by step. Those that are missing are 0. */
// biome-ignore format: a table
const OFFSETS: Record<ShakeAxis, readonly [x: number[], y: number[]]> = {
  X: [[10, -10, 10, -10, 7, -7, 7, -7, 5, -5, 5, -5, 2, -2, 2, -2, 0], []],
  Y: [[], [10, -10, 10, -10, 7, -7, 7, -7, 5, -5, 5, -5, 3, -3, 2, -2, 0]],
  XY: [
    [ 0,   0, 10, -10, 0,  0, 0,  0, 5, -5, 0,  0, 3, -3, 0, 0],
    [10, -10,  0,   0, 7, -7, 7, -7, 0,  0, 3, -3, 0,  0, 2, 0],
  ],
};

const STILL: Point = { x: 0, y: 0 };

/** A jolt that dies away: `screen.offset(shake().at(tick))`. Before its first step and after its last, it is 0. */
export function shake({ axis = "XY", amplitude = 1, stepTicks = 3 }: ShakeOptions = {}): Timed<Point> {
  if (!Object.hasOwn(OFFSETS, axis))
    throw new RangeError(`axis must be "X", "Y" or "XY", not ${JSON.stringify(axis)}`);
  checkRange("amplitude", amplitude, 0, 1000);
  checkRange("stepTicks", stepTicks, 0.01);
  const [xs, ys] = OFFSETS[axis];
  // Both ways round alike, so that the picture swings about its place.
  const scaled = (offset = 0): number => (Math.sign(offset) * Math.round(Math.abs(offset) * amplitude)) | 0;
  const steps = Array.from({ length: Math.max(xs.length, ys.length) }, (_, step) => ({
    x: scaled(xs[step]),
    y: scaled(ys[step]),
  }));
  return {
    ticks: Math.ceil(steps.length * stepTicks),
    at: (tick) => steps[Math.floor(tick / stepTicks) - 1] ?? STILL,
  };
}
