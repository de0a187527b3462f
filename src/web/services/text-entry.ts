import { add } from "../dom.ts";
import type { Player } from "../player.ts";

const MOST_CHARACTERS = 200;
/** The key code of every key that an IME has taken. Safari ends the composition first, and shows only this. */
const IME_KEY = 229;

/** A real text box, so that an IME works in it. What it holds goes to the game as input. */
export function addTextEntry(player: Player, parent: HTMLElement, value: string): HTMLInputElement {
  const input = add(parent, "input", "");
  Object.assign(input, {
    type: "text",
    value,
    maxLength: MOST_CHARACTERS,
    autocomplete: "off",
    enterKeyHint: "done",
  });
  input.spellcheck = false;
  const send = (done: boolean) => player.send(["message", { type: "text", text: input.value, done }]);
  input.oninput = () => send(false);
  input.onkeydown = ({ key, isComposing, keyCode, repeat }) => {
    if (key === "Enter" && !isComposing && keyCode !== IME_KEY && !repeat) send(true);
  };
  return input;
}
