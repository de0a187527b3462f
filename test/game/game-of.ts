import { defineGame } from "utsushi";

/** A game that does nothing but what `definition` says. */
export const gameOf = (definition) =>
  defineGame({ size: [4, 4], start: () => ({}), update() {}, draw() {}, ...definition });

/** A folder that holds fish.png and weed.png. */
export const PICTURES = new URL("../../examples/lessons/03-sprites", import.meta.url);
