import type { Surface } from "../gfx/surface.ts";
import type { Transition } from "../gfx/transition.ts";
import { crossfade, type FadeThroughOptions, fade, type RuleOptions, rule } from "./dissolves.ts";
import { type DripOptions, drip } from "./drip.ts";
import type { Seeded } from "./effect.ts";
import { melt } from "./melt.ts";
import { type MosaicOptions, mosaic } from "./mosaic.ts";
import { pourInStreams } from "./pour.ts";
import { shatter } from "./shatter.ts";
import { arriveBy, leaveBy } from "./transition.ts";
import type { TransitionName } from "./transition-names.ts";
import { curtain, spread, stretchX, stretchY } from "./wipes.ts";

/** Each transition takes those that concern it. */
export interface NamedTransitionOptions extends FadeThroughOptions, RuleOptions, MosaicOptions, Seeded {
  /** The grey-scale picture that "rule" needs. */
  readonly rule?: Surface;
}

/**
 * A melt spends most of its time waiting for its rows to let go. Merely sped up, it would uncover the new picture
 * only in its last moments, so one that is given a length lets go of them sooner.
 */
const BRISK_ROW_DELAY = 0.3;

function meltOptions({ ticks, seed }: NamedTransitionOptions = {}): DripOptions {
  return { seed, rowDelayTicks: ticks === undefined ? undefined : BRISK_ROW_DELAY };
}

/** Makes any built-in transition by its name. A game that uses this table carries the code of all of them. */
export const transitions: Readonly<Record<TransitionName, (options?: NamedTransitionOptions) => Transition>> =
  {
    curtain,
    spread,
    stretch_x: stretchX,
    stretch_y: stretchY,
    crossfade,
    fade,
    mosaic,
    rule(options) {
      if (!options?.rule) throw new TypeError("the rule transition needs a grey-scale picture, as { rule }");
      return rule(options.rule, options);
    },
    melt: (options) => leaveBy(melt(meltOptions(options)), options),
    drip: (options) => leaveBy(drip(meltOptions(options)), options),
    shatter: (options) => leaveBy(shatter({ seed: options?.seed }), options),
    pour: (options) => arriveBy(pourInStreams(options?.seed), options),
  };
