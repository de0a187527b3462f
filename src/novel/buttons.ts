import type { TouchPad } from "../game/game.ts";
import type { Bindings } from "../game/input.ts";
import { INNER, type InnerGame } from "./arcade.ts";

/** The story player's buttons. The keys are those that Ren'Py's players know, where it has one. */
export const BUTTONS = {
  next: ["Enter", "NumpadEnter", "Space", "PadA"],
  menu: ["Escape", "PointerRight", "PadStart"],
  cancel: ["PadB"],
  up: ["ArrowUp", "PadUp"],
  down: ["ArrowDown", "PadDown"],
  left: ["ArrowLeft", "PadLeft"],
  right: ["ArrowRight", "PadRight"],
  rollback: ["PageUp", "WheelUp", "PadL"],
  forward: ["PageDown", "WheelDown"],
  holdSkip: ["ControlLeft", "ControlRight", "PadR"],
  skip: ["Tab"],
  auto: ["KeyA", "PadX"],
  hide: ["KeyH", "PointerMiddle", "PadY"],
  backlog: ["KeyB", "PadSelect"],
  quickSave: ["KeyQ"],
  quickLoad: ["KeyW"],
  fullScreen: ["KeyF"],
  number: ["Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9"],
} as const satisfies Bindings;

export type Button = keyof typeof BUTTONS;

/** The player's buttons, and those of the games inside the story, so that the host sends their keys too. */
export function buttonsWith(games: readonly InnerGame[]): Bindings<Button> {
  const buttons: Record<string, readonly string[]> = { ...BUTTONS };
  for (const [name, codes] of games.flatMap(({ game }) => Object.entries(game.buttons ?? {}))) {
    const own = Object.hasOwn(BUTTONS, name) ? INNER + name : name;
    buttons[own] = [...new Set([...(buttons[own] ?? []), ...codes])];
  }
  return buttons as Bindings<Button>;
}

/** An inner game's touch pad, with names that the story passes on to it and does not act on itself. */
export function innerPad(pad: TouchPad): TouchPad {
  const named = Object.entries(pad).map(([place, name]) => [
    place,
    Object.hasOwn(BUTTONS, name) ? INNER + name : name,
  ]);
  return Object.fromEntries(named);
}
