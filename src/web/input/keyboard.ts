import type { Game } from "../../game/game.ts";
import { isForControl } from "../dom.ts";
import type { Player } from "../player.ts";

/** With a modifier these find, reload, and move between tabs, so not even a game that declares it gets them. */
const BROWSER_CHORDS = /^(Key[FLNRT]$|Digit|Tab)/;

/** Whether any of a game's buttons answers to `code`. */
export function declares(game: Game, code: string): boolean {
  return Object.values(game.buttons ?? {}).some((codes) => codes.includes(code));
}

/** Sends the keys that the game declares, by their place on the keyboard, while it has focus. */
export function listenToKeyboard(player: Player): void {
  const { root } = player;
  const takes = (modifier: string, { code }: KeyboardEvent) =>
    !BROWSER_CHORDS.test(code) && ["Left", "Right"].some((side) => declares(player.game, modifier + side));

  player.on(root, "keydown", (event) => {
    const isShortcut =
      (event.ctrlKey && !takes("Control", event)) ||
      (event.metaKey && !takes("Meta", event)) ||
      (event.altKey && !takes("Alt", event));
    // Shift+Tab is always a way out, for those who have no pointer.
    if (event.shiftKey && event.code === "Tab") return;
    if (isShortcut || isForControl(event) || !declares(player.game, event.code)) return;
    event.preventDefault();
    if (!event.repeat) player.hold(event.code, true);
  });
  player.on(root, "keyup", ({ code, key }) => {
    player.hold(code, false);
    // macOS reports no release of a key that is let go while Command is down.
    if (key !== "Meta") return;
    for (const held of player.held) if (!/^(Pad|Pointer|@)/.test(held)) player.hold(held, false);
  });
}
