/** The names of the built-in transitions. This file carries none of their code. */
export const TRANSITION_NAMES = [
  "curtain",
  "spread",
  "stretch_x",
  "stretch_y",
  "crossfade",
  "fade",
  "mosaic",
  "rule",
  "melt",
  "drip",
  "shatter",
  "pour",
] as const;

/** The name of a built-in transition. */
export type TransitionName = (typeof TRANSITION_NAMES)[number];
