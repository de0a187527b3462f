import type { Game, TouchPad } from "./game.ts";

/** The codes whose button each place takes by default, the likeliest first. */
const DEFAULT_CODES: Record<keyof TouchPad, readonly string[]> = {
  left: ["PadLeft", "ArrowLeft"],
  right: ["PadRight", "ArrowRight"],
  up: ["PadUp", "ArrowUp"],
  down: ["PadDown", "ArrowDown"],
  a: ["PadA"],
  b: ["PadB"],
  start: ["PadStart"],
};

/** The buttons that a touch screen shows for a game, or undefined if it shows none. */
export function touchPadOf({ touchPad, buttons = {} }: Game): TouchPad | undefined {
  const names = Object.keys(buttons);
  const places = Object.entries(DEFAULT_CODES).flatMap(([place, codes]) => {
    const [name] = codes.flatMap((code) => names.filter((button) => buttons[button]!.includes(code)));
    return name === undefined ? [] : [[place, name]];
  });
  const pad = touchPad ?? Object.fromEntries(places);
  return pad && Object.keys(pad).length > 0 ? pad : undefined;
}
