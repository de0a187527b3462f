/**
 * Parts of the engine that many games cannot reach. Here all are true. `utsushi build` writes false for each that a
 * game provably does without, and the code behind it goes. So a test of one must never change what happens: put it
 * first in a condition that could not hold without that part. src/node/build/features.ts says what needs each.
 */
export const carried = {
  /** Indexed screens, and indexed surfaces other than a font's mask. */
  palettes: true,
  /** Drawing an indexed source on a target whose colours are not its own. */
  recoloring: true,
  /** Sources that are stretched, mirrored, turned or recoloured. */
  sampling: true,
  /** Drawing a part of a source. */
  parts: true,
  /** Pictures that are loaded with a transparent colour. */
  keys: true,
  /** Dither patterns. */
  dither: true,
  /** A screen's offset and brightness. */
  looks: true,
  /** Bitmap text that is aligned or broken to a width. */
  textLayout: true,
  /** Bitmap text with an outline or a shadow. */
  textRims: true,
  /** Surfaces that a game makes itself. */
  ownSurfaces: true,
  /** Palettes beside the game's own. */
  morePalettes: true,
  /** Sources that change between frames. */
  changes: true,
  /** Frames that redraw other than what changed. */
  redrawModes: true,
  /** Games that a story runs. */
  innerGames: true,
  /** Stored values, and all that a host says. */
  records: true,
  /** Showing the picture at a scale that is not whole, and WebGL, which pays only there. */
  fitting: true,
  /** The mouse, and a finger on the picture. */
  pointer: true,
  /** A game's `end`, and the offer to play again. */
  ending: true,
  /** A game's `idle`. */
  idling: true,
  /** Frames that wait for an asset. */
  waiting: true,
  /** Pausing, stepping, stopping and recorded input: a built page leaves its game alone. */
  driving: true,
  /** Tracks, as against sounds that are played once. */
  music: true,
  /** Stopping, panning and prefetching sounds, and the volumes of channels. */
  mixing: true,
  /** Sounds that are fetched. */
  soundFiles: true,
  /** Pictures that are first converted as the game runs, so that no build has seen their colours. */
  latePictures: true,
  /** Checks that name an author's mistakes, which `dev` and tests have made by the time that a page is built. */
  vetting: true,
  /** Tones that are written as notes. */
  tunes: true,
};

export type Feature = keyof typeof carried;
