export { brightened, brightnessSweep, type FadeOptions, fadeIn, fadeOut } from "./brightness.ts";
export { crossfade, type FadeThroughOptions, fade, type RuleOptions, rule } from "./dissolves.ts";
export { type DripOptions, drip } from "./drip.ts";
export type { Effect, EffectOptions, Seeded, Timed } from "./effect.ts";
export { type MeltOptions, melt } from "./melt.ts";
export { type MosaicOptions, mosaic } from "./mosaic.ts";
export { blendPalettes, type CycleRange, cyclePalette } from "./palettes.ts";
export type { ShatterOptions } from "./particles.ts";
export { type PourOptions, pour } from "./pour.ts";
export { type ShakeAxis, type ShakeOptions, shake } from "./shake.ts";
export { shatter } from "./shatter.ts";
export {
  arriveBy,
  type DrawBetween,
  defineTransition,
  leaveBy,
  type TransitionOptions,
} from "./transition.ts";
export { TRANSITION_NAMES, type TransitionName } from "./transition-names.ts";
export { type NamedTransitionOptions, transitions } from "./transitions.ts";
export { curtain, spread, stretchX, stretchY } from "./wipes.ts";
