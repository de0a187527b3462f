/** The transitions that the story player has. They are listed here so that compiling loads no drawing code. */
export const TRANSITIONS: readonly string[] = [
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
  "move",
];
