// The chance in a shatter. A list with an entry for each pixel would not fit in the cache, so there is one short
// list, and each row of the picture takes its particles from a place of its own in it.
import type { Size } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { cos, sin } from "../math/trig.ts";
import { checkRange, type EffectOptions, type Seeded } from "./effect.ts";

/** The options of `shatter`. */
export interface ShatterOptions extends EffectOptions, Seeded {
  /** How many columns the front crosses in a tick; 6 by default. */
  readonly columnsPerTick?: number;
  /** A particle waits up to this much longer, by chance; 9 by default. */
  readonly jitterTicks?: number;
  /** The top speed in pixels a tick; 10 by default. */
  readonly speed?: number;
  /** Each particle's speed is the top speed over a whole number from 1 to this; 29 by default. */
  readonly slowest?: number;
  /** The downward speed gained each tick; 0.1 by default. */
  readonly gravity?: number;
}

export type ShatterSettings = Required<ShatterOptions>;

/**
 * Speeds are odd multiples of 1 / GRAIN, and half of gravity is an even one. So single floats hold the places on a
 * screen exactly, and no particle ever lies on the line between two pixels.
 */
const GRAIN = 16_384;
const toEven = (value: number): number => (2 * Math.round((value * GRAIN) / 2)) / GRAIN;
const toOdd = (value: number): number => (2 * Math.floor((value * GRAIN) / 2) + 1) / GRAIN;

/** A shatter's options, checked and complete. */
export function shatterSettings(options: ShatterOptions): ShatterSettings {
  const {
    delayTicks = 0,
    seed = 1,
    columnsPerTick = 6,
    jitterTicks = 9,
    speed = 10,
    slowest = 29,
    gravity = 0.1,
  } = options;
  checkRange("delayTicks", delayTicks, 0);
  checkRange("columnsPerTick", columnsPerTick, 0.01, Infinity);
  checkRange("jitterTicks", jitterTicks, 0);
  checkRange("speed", speed, 0, 1000);
  checkRange("slowest", slowest, 1);
  checkRange("gravity", gravity, 0.001, 100);
  return { delayTicks, seed, columnsPerTick, jitterTicks, speed, slowest, gravity: 2 * toEven(gravity / 2) };
}

/** How many places in the list a row can start from. */
const PLACES = 4096;
/** The wait of the columns that pad a row to whole vectors: their particles fell long ago. */
const LONG_GONE = -1e12;

export interface Particles {
  /**
   * Four planes of equal length: the wait of each column; then, for each particle, its further wait, its speed to
   * the right, and its speed downward less half of gravity.
   */
  readonly planes: Float32Array;
  /** For each row, the particle of its column 0. */
  readonly starts: Int32Array;
}

/** The particles of a picture of this size. */
export function particlesFor({ width, height }: Size, settings: ShatterSettings): Particles {
  const random = new Random(settings.seed);
  const length = PLACES + 4 * Math.ceil(width / 4);
  const planes = new Float32Array(4 * length);
  for (let i = 0; i < length; i++) {
    const direction = 2 * Math.PI * random.float();
    const speed = settings.speed / random.int(1, settings.slowest);
    planes[i] = i < width ? Math.floor(i / settings.columnsPerTick) : LONG_GONE;
    planes[length + i] = random.int(0, settings.jitterTicks);
    planes[2 * length + i] = toOdd(speed * cos(direction));
    planes[3 * length + i] = toOdd(speed * sin(direction)) - settings.gravity / 2;
  }
  return { planes, starts: Int32Array.from({ length: height }, () => random.int(0, PLACES)) };
}
