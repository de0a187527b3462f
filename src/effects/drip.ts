import { Store } from "../gfx/store.ts";
import { inOutQuad } from "../math/easing.ts";
import { lerp } from "../math/geometry.ts";
import { noise } from "../math/noise.ts";
import { checkRange, type Effect, firstWhere, type Seeded } from "./effect.ts";
import { inFormatOf, isSolid, kernelsFor, tableOf } from "./kernel-access.ts";
import { fallen, type MeltOptions, melt, meltSettings } from "./melt.ts";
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

/** Rows are followed this far. A longer fall would take them past any screen. */
const DEEPEST = 1 << 16;

function smoothNoise(seed: number, column: number, width: number): number {
  const cell = Math.floor(column / width);
  return lerp(noise(seed, cell, width), noise(seed, cell + 1, width), inOutQuad(column / width - cell));
}

interface Delays {
  readonly store: Store;
  readonly longest: number;
}

function makeDelays(width: number, spreadTicks: number, seed: number): Delays {
  const delays = Uint8Array.from({ length: width }, (_, column) =>
    Math.round(
      spreadTicks * lerp(smoothNoise(seed, column, FINE), smoothNoise(seed, column, BROAD), BROAD_SHARE),
    ),
  );
  return { store: new Store(width, 1, 0, -1, delays), longest: delays.reduce((a, b) => Math.max(a, b)) };
}

function delaysOf(width: number, spreadTicks: number, seed: number): Delays {
  const slot = recent<Delays>("delays", width, spreadTicks, seed);
  slot.value ??= makeDelays(width, spreadTicks, seed);
  return slot.value;
}

function makeFalls(gravity: number): Store {
  const length = firstWhere((ticks) => fallen(ticks, gravity) >= DEEPEST) + 1;
  return tableOf(Int32Array.from({ length }, (_, ticks) => fallen(ticks, gravity)));
}

function fallsOf(gravity: number): Store {
  const slot = recent<Store>("falls", gravity);
  slot.value ??= makeFalls(gravity);
  return slot.value;
}

function spareCursors(): Store {
  const slot = recent<Store>("cursors");
  slot.value ??= new Store(256, 3, 2, -1);
  return slot.value;
}

const reach = { width: 0, height: DEEPEST };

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
      const { store: delays, longest } = delaysOf(picture.width, spreadTicks, seed);
      const falls = fallsOf(settings.gravity);
      const cursors = spareCursors();
      reach.width = picture.width;
      const kernels = kernelsFor(
        target,
        Math.floor(x),
        Math.floor(y),
        reach,
        false,
        source,
        delays,
        falls,
        cursors,
      );
      kernels?.drip(
        target.pen.store.address,
        source.address,
        solid,
        delays.address,
        longest + 1,
        falls.address,
        falls.width - 1,
        cursors.address,
        tick - settings.delayTicks || 0,
        settings.rowDelayTicks,
      );
    },
  };
}
