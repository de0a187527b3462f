import { Session } from "../game/session.ts";
import { isForControl } from "./dom.ts";
import type { Hooks } from "./part.ts";
import type { Player } from "./player.ts";

/** A seed by chance. */
export function anySeed(): number {
  return (Math.random() * 0x100000000) >>> 0;
}

/** Says when the game is over, and offers to play it again. */
export function offerAnotherGame(player: Player): Hooks {
  let notice: HTMLElement | undefined;

  function restart(): void {
    const { game, stock, records } = player.session!;
    try {
      player.swap(new Session(game, stock, anySeed(), Object.fromEntries(records)));
    } catch (error) {
      player.fail(error);
    }
  }

  player.on(player.root, "keydown", (event) => {
    if (!notice?.isConnected || event.key !== "Enter" || event.repeat || isForControl(event)) return;
    // The press is the offer's, and must not be the new game's first input.
    player.hold(event.code, false);
    restart();
  });

  return {
    start() {
      notice = void notice?.remove();
    },
    frame({ world }) {
      if (world.ended && !player.input)
        notice ??= player.tell("The game is over.", { "Play again": restart });
    },
    fail: () => void notice?.remove(),
  };
}
