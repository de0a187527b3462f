// One match against the computer, with no title: what a story's `#game` runs.
import { defineGame } from "utsushi";
import { buttons, matchAssets } from "./assets.ts";
import type { Strength } from "./computer.ts";
import { palette } from "./palette.ts";
import { newPlay, updatePlay } from "./play.ts";
import { drawPlay } from "./view.ts";

/** The player has the top bar. It ends with "win" or "lose". */
export function duel(strength: Strength) {
  return defineGame({
    title: "Tennis",
    size: [640, 480],
    palette,
    buttons,
    touchPad: false,
    assets: matchAssets,
    outcomes: ["win", "lose"],
    start: () => newPlay(["human", strength]),
    update(play, context) {
      const { input, end, idle } = context;
      const { winner } = play.match;
      if (winner !== null && (input.pressed("confirm") || input.pointer.pressed))
        end(winner === 0 ? "win" : "lose");
      else updatePlay(play, context);
      if (play.paused) idle();
    },
    draw: (play, screen, assets) => drawPlay(play, screen, assets, "ENTER: GO ON"),
  });
}

export default duel("easy");
