// Types are stripped and never checked, so a slip in a definition would give a game that quietly ignores a key or a
// setting. Every game passes through Node before it reaches a page, so finding slips here costs a player no bytes.
import { nearestName } from "../formats/nearest-name.ts";
import { checkPictureSize } from "../formats/picture.ts";
import { defineGame, type Game } from "../game/game.ts";

const FIELDS = Object.keys({
  id: 0,
  title: 0,
  size: 0,
  palette: 0,
  tickRate: 0,
  buttons: 0,
  touchPad: 0,
  hidePointer: 0,
  scaling: 0,
  assets: 0,
  stored: 0,
  outcomes: 0,
  services: 0,
  start: 0,
  update: 0,
  draw: 0,
} satisfies Record<keyof Game, 0>);

const each = (prefix: string, endings: Iterable<string>): string[] => [...endings].map((end) => prefix + end);
const DIGITS = "0123456789";
const WAYS = ["Left", "Right", "Up", "Down"];

/** The codes that games commonly bind. Browsers know more, so one that resembles none of these is let through. */
const CODES = [
  ...each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  ...each("Digit", DIGITS),
  ...each("Arrow", WAYS),
  ...each("Pad", [..."ABXYLR", ...WAYS, "Start", "Select"]),
  ...each("Pointer", ["", "Right", "Middle"]),
  ...each("Wheel", ["Up", "Down"]),
  ...["Shift", "Control", "Alt", "Meta", "Bracket"].flatMap((key) => each(key, ["Left", "Right"])),
  ..."Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown Pause".split(" "),
  ..."Comma Period Slash Backslash Semicolon Quote Backquote Minus Equal".split(" "),
];
const RARER_CODE = /^(F\d+|Numpad[A-Z\d]\w*|Lang\d|Intl[A-Z]\w+|Select|Paste|Power|Sleep)$/;

/** The code that was probably meant. Most slips are a key's `key`, such as "z" or "Left", in place of its `code`. */
function codeMeantBy(given: string): string | undefined {
  if (given === " ") return "Space";
  if (/^(mouse|click|touch)/i.test(given)) return /right/i.test(given) ? "PointerRight" : "Pointer";
  const spellings = [given, `Key${given}`, `Digit${given}`, `Arrow${given}`, `${given}Left`];
  for (const spelling of spellings) {
    const found = CODES.find((code) => code.toLowerCase() === spelling.toLowerCase());
    if (found) return found;
  }
  return nearestName(given, CODES);
}

function vetButton(button: string, codes: unknown): void {
  if (!Array.isArray(codes) || codes.some((code) => typeof code !== "string"))
    throw new TypeError(`the button "${button}" needs a list of codes, such as ["Space", "PadA"]`);
  for (const code of codes) {
    if (CODES.includes(code) || RARER_CODE.test(code)) continue;
    const meant = codeMeantBy(code);
    if (meant === undefined && /^[A-Z][A-Za-z\d]+$/.test(code)) continue;
    const hint = meant ? `did you mean "${meant}"?` : 'a key goes by its KeyboardEvent.code, such as "KeyZ"';
    throw new TypeError(`nothing sends "${code}", to which the button "${button}" is bound; ${hint}`);
  }
}

/** Stored values are kept as JSON, from which a Map, a Set or a Date would not come back. */
function vetStored(path: string, value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (kind !== "Object" && kind !== "Array")
    throw new TypeError(`${path} cannot be stored as a ${kind}; use a list or a plain object`);
  for (const [name, part] of Object.entries(value)) vetStored(`${path}.${name}`, part);
}

/** The game itself, or a TypeError that names a slip in its definition. */
export function vetGame(game: Game): Game {
  for (const field of Object.keys(game)) {
    const meant = FIELDS.includes(field) ? undefined : nearestName(field, FIELDS);
    if (meant && !(meant in game)) throw new TypeError(`a game has no "${field}"; did you mean "${meant}"?`);
  }
  defineGame(game);
  checkPictureSize("the screen", ...game.size);
  for (const name of ["start", "update", "draw"] as const) {
    if (game[name].constructor.name === "AsyncFunction")
      throw new TypeError(`${name} cannot be async; declare files in assets, which load before it runs`);
  }
  vetStored("stored", game.stored);
  for (const [button, codes] of Object.entries(game.buttons ?? {})) vetButton(button, codes);
  for (const [name, asset] of Object.entries(game.assets ?? {})) {
    if (typeof asset?.create === "function") continue;
    const file = JSON.stringify(typeof asset === "string" ? asset : `${name}.png`);
    throw new TypeError(`the asset "${name}" must be one declaration, such as image(${file})`);
  }
  return game;
}
