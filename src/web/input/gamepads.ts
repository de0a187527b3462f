import { carried } from "../../gfx/carried.ts";
import type { Part } from "../part.ts";
import { declares } from "./keyboard.ts";

/** A code, its buttons in the standard mapping, and then its axis of the left stick and the direction along it. */
type Control = readonly [code: string, buttons: readonly number[], axis?: number, sign?: number];

const CONTROLS: readonly Control[] = [
  ["PadA", [0]],
  ["PadB", [1]],
  ["PadX", [2]],
  ["PadY", [3]],
  ["PadL", [4, 6]],
  ["PadR", [5, 7]],
  ["PadSelect", [8]],
  ["PadStart", [9]],
  ["PadUp", [12], 1, -1],
  ["PadDown", [13], 1, 1],
  ["PadLeft", [14], 0, -1],
  ["PadRight", [15], 0, 1],
];
/** A stick presses at one tilt and lets go at a smaller one, so that it cannot chatter. */
const PRESS_TILT = 0.5;
const RELEASE_TILT = 0.35;
/** Pads have no events for their buttons, so a timer watches them for a game that is idle. */
const POLL_MS = 25;

/** It runs on every frame, so it takes nothing apart and uses no iterator. */
function holds(pad: Gamepad | null | undefined, control: Control, wasHeld: boolean): boolean {
  if (!pad) return false;
  const buttons = control[1];
  for (let at = 0; at < buttons.length; at++) if (pad.buttons[buttons[at]!]?.pressed) return true;
  return control.length > 2 && pad.axes[control[2]!]! * control[3]! > (wasHeld ? RELEASE_TILT : PRESS_TILT);
}

/** Sends the buttons and left stick of every pad, as one, while the game has focus. */
export const gamepads: Part = (player) => {
  let timer: ReturnType<typeof setInterval> | undefined;

  function poll(): void {
    const pads = navigator.getGamepads();
    const { hasFocus } = player;
    for (let at = 0; at < CONTROLS.length; at++) {
      const control = CONTROLS[at]!;
      const code = control[0];
      const wasHeld = player.held.has(code);
      let isHeld = false;
      for (let pad = 0; hasFocus && pad < pads.length; pad++) isHeld ||= holds(pads[pad], control, wasHeld);
      if (isHeld !== wasHeld && (wasHeld || declares(player.game, code))) player.hold(code, isHeld);
    }
  }

  function count(): void {
    clearInterval(timer);
    try {
      poll();
      timer = navigator.getGamepads().some(Boolean) ? setInterval(poll, POLL_MS) : undefined;
    } catch {
      // The page is in a frame that is not allowed pads, or is not served securely.
    }
  }

  player.on(window, "gamepadconnected", count);
  player.on(window, "gamepaddisconnected", count);
  if (carried.driving) player.signal.addEventListener("abort", () => clearInterval(timer));
  count();
  return { poll: () => timer && poll() };
};
