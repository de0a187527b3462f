// The story's side of `#game`: it starts the game, hands it time and input, and takes its outcome.
import { InputError } from "../formats/input-error.ts";
import type { Input, InputEvent } from "../game/input.ts";
import { touchPadOf } from "../game/touch-pad.ts";
import { Random } from "../math/random.ts";
import type { Cabinet } from "./arcade.ts";
import { BUTTONS, type Button, innerPad } from "./buttons.ts";
import { answer } from "./flow.ts";
import type { Player, Reading, Showing } from "./state.ts";

const STORY_TICK_RATE = 60;
/** The last frame stays up for a moment, so that a key still being hammered turns no page. */
const OVER_TICKS = 30;
const NO_EVENTS: readonly InputEvent[] = [];

/** The cabinet of the game in hand, if there is one. */
export function cabinetOf({ cabinets }: Showing, reading: Reading | null): Cabinet | undefined {
  return reading?.event.type === "game" ? cabinets.get(reading.event.file) : undefined;
}

/** Whether the menu was asked for. Escape and the pad's Select always do; other buttons, if the game leaves them free. */
export function takesMenuButton(player: Player, reading: Reading, input: Input<Button>): boolean {
  const own = Object.values(cabinetOf(player, reading)?.game.buttons ?? {}).flat();
  const codes = ["@menu", "Escape", "PadSelect", ...BUTTONS.menu.filter((code) => !own.includes(code))];
  return input.events.some(([type, code]) => type === "down" && codes.includes(code));
}

export function playArcade(player: Player, reading: Reading, input: Input<Button>): void {
  const cabinet = cabinetOf(player, reading);
  if (!cabinet) throw new InputError("the story runs a #game whose module was not loaded");
  let events = input.events;
  if (!reading.arcade) {
    // The seed is the playthrough's, so that loading a save rolls no new dice.
    const seed = new Random(reading.before.random).int(0, 0x7fffffff);
    reading.arcade = { world: cabinet.start(player, seed), owed: 0, over: 0, paused: true, waiting: [] };
  }
  const { arcade } = reading;
  // The game has not seen what was let go while it was held up, and must not see the press that resumed it.
  if (arcade.paused) {
    const point = ["point", input.pointer.x, input.pointer.y] as const;
    events = arcade.world.tick > 0 ? [["blur"], point] : [point];
  }
  arcade.paused = false;
  for (const event of events) if (event[0] !== "message" && event[0] !== "record") arcade.waiting.push(event);
  for (arcade.owed += cabinet.tickRate; arcade.owed >= STORY_TICK_RATE; arcade.owed -= STORY_TICK_RATE) {
    cabinet.update(player, arcade.world, arcade.waiting.length > 0 ? arcade.waiting.splice(0) : NO_EVENTS);
  }
  if (arcade.world.ended && ++arcade.over >= OVER_TICKS) answer(player, arcade.world.outcome ?? "");
}

/** Shows a game's touch pad for as long as the game has the screen. */
export function keepTouchPad(player: Player): void {
  const { state, host } = player;
  const cabinet = state.menus.length === 0 ? cabinetOf(player, state.reading) : undefined;
  if (state.touchPad === (cabinet !== undefined)) return;
  state.touchPad = cabinet !== undefined;
  const pad = cabinet && touchPadOf(cabinet.game);
  host.request({ type: "touch-pad", pad: pad ? innerPad(pad) : false });
}
