import type { Surface } from "../gfx/surface.ts";
import type { Transition } from "../gfx/transition.ts";
import { crossfade, type FadeThroughOptions, fade, type RuleOptions, rule } from "./dissolves.ts";
import { drip } from "./drip.ts";
import type { Seeded } from "./effect.ts";
import { melt } from "./melt.ts";
import { type MosaicOptions, mosaic } from "./mosaic.ts";
import { pour } from "./pour.ts";
import { shatter } from "./shatter.ts";
import { arriveBy, leaveBy } from "./transition.ts";
import type { TransitionName } from "./transition-names.ts";
import { curtain, spread, stretchX, stretchY } from "./wipes.ts";

/** Each transition takes those that concern it. */
export interface NamedTransitionOptions extends FadeThroughOptions, RuleOptions, MosaicOptions, Seeded {
  /** The grey-scale picture that "rule" needs. */
  readonly rule?: Surface;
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
    melt: (options) => leaveBy(melt(), options),
    drip: (options) => leaveBy(drip({ seed: options?.seed }), options),
    shatter: (options) => leaveBy(shatter({ seed: options?.seed }), options),
    pour: (options) => arriveBy(pour(), options),
  };
