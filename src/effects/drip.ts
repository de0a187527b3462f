import { Store } from "../gfx/store.ts";
import { inOutQuad } from "../math/easing.ts";
import { lerp } from "../math/geometry.ts";
import { noise } from "../math/noise.ts";
import { checkRange, type Effect, type Seeded } from "./effect.ts";
import { inFormatOf, isSolid, kernelsFor, tableOf } from "./kernel-access.ts";
import { type MeltOptions, melt, meltSettings } from "./melt.ts";
import { recent } from "./recent.ts";

/** The options of `drip`. */
export interface DripOptions extends MeltOptions, Seeded {
  /** The longest delay that a column can have, up to 255; 60 by default. */
  readonly spreadTicks?: number;
}

/** The width in columns of the broad runs of wax and of the dribbles on them, and the share of the broad ones. */
const BROAD = 47;
const FINE = 9;
const BROAD_SHARE = 0.72;

/** The kernel copies this many pixels at a time. */
const LONGEST_RUN = 4;

function smoothNoise(seed: number, column: number, width: number): number {
  const cell = Math.floor(column / width);
  return lerp(noise(seed, cell, width), noise(seed, cell + 1, width), inOutQuad(column / width - cell));
}

interface Delays {
  /** A word for each run of columns that have one delay: its first column, and above that the delay. */
  readonly runs: Store;
  readonly longest: number;
}

function makeDelays(width: number, spreadTicks: number, seed: number): Delays {
  const runs: number[] = [];
  let longest = 0;
  for (let column = 0, start = 0, last = -1; column < width; column++) {
    const share = lerp(smoothNoise(seed, column, FINE), smoothNoise(seed, column, BROAD), BROAD_SHARE);
    const delay = Math.round(spreadTicks * share);
    if (delay === last && column < start + LONGEST_RUN) continue;
    runs.push(column | (delay << 16));
    start = column;
    last = delay;
    longest = Math.max(longest, delay);
  }
  return { runs: tableOf(Int32Array.from(runs)), longest };
}

function delaysOf(width: number, spreadTicks: number, seed: number): Delays {
  const slot = recent<Delays>("delays", width, spreadTicks, seed);
  slot.value ??= makeDelays(width, spreadTicks, seed);
  return slot.value;
}

function spareCursors(): Store {
  const slot = recent<Store>("cursors");
  slot.value ??= new Store(256, 2, 2, -1);
  return slot.value;
}

const reach = { width: 0, height: Infinity };

/** The finer melt: each column has a delay of its own, close to its neighbours', so the picture runs like wax. */
export function drip(options: DripOptions = {}): Effect {
  const { spreadTicks = 60, seed = 1 } = options;
  const settings = meltSettings(options);
  checkRange("spreadTicks", spreadTicks, 0, 255);
  const plain = melt(settings);
  return {
    ticks: (screen, picture, x, y) =>
      plain.ticks(screen, picture, x, y) + delaysOf(picture.width, spreadTicks, seed).longest,
    draw(target, picture, x, y, tick) {
      const source = inFormatOf(target, picture);
      const solid = isSolid(source);
      const { runs, longest } = delaysOf(picture.width, spreadTicks, seed);
      const cursors = spareCursors();
      reach.width = picture.width;
      const kernels = kernelsFor(target, Math.floor(x), Math.floor(y), reach, false, source, runs, cursors);
      kernels?.drip(
        target.pen.store.address,
        source.address,
        solid,
        runs.address,
        longest + 1,
        cursors.address,
        tick - settings.delayTicks || 0,
        settings.rowDelayTicks,
        settings.gravity,
      );
    },
  };
}
