// One tick of the player: what the host said, then input, then time.

import type { HostMessage } from "../game/host.ts";
import type { Input } from "../game/input.ts";
import type { ServiceMessage } from "../game/services.ts";
import { carried } from "../gfx/carried.ts";
import { keepTouchPad, playArcade, takesMenuButton } from "./arcade-play.ts";
import type { Button } from "./buttons.ts";
import { cueTicks } from "./cues.ts";
import { answer, goOn, maySkip, proceed, run } from "./flow.ts";
import { closeMenu, topMenu } from "./menus.ts";
import { keepMirror } from "./mirror.ts";
import { activate, controlNamed, moveFocus, operate } from "./operating.ts";
import { readRecord, storeMarks } from "./records.ts";
import { dateSlots, refreshCards, saveAutomatically } from "./saving.ts";
import { AUTO_PACES } from "./settings.ts";
import { ACTIONS } from "./shortcuts.ts";
import { keepSoundtrack } from "./soundtrack.ts";
import { type Player, type PlayerState, passageOf, type Reading, reducesMotion } from "./state.ts";
import { importSaves } from "./transfer.ts";
import { leafOf, TICK_CREDIT } from "./typewriter.ts";
import { currentView } from "./views/current.ts";

/** The wait cursor of classic text is lit for this long, and then dark for as long. */
export const BLINK_TICKS = 12;
/** Skipping starts at a passage a tick, so that a tap skips little, and gains one each tick up to this. */
const MOST_SKIPPED = 32;
const AUTO_TICKS = 60;
const AUTO_TICKS_A_CHARACTER = 2;
const MOST_TYPED = 200;

const KEYED = ["menu", "rollback", "backlog", "auto", "skip", "hide", "quickSave", "quickLoad"] as const;

function receive(player: Player, received: HostMessage): void {
  const { state } = player;
  const message = received as ServiceMessage;
  const named = (id: string) => controlNamed(currentView(player), id);
  switch (message.type) {
    case "activate":
      activate(player, named(message.id), message.value);
      state.hover = null;
      return;
    case "focus":
      moveFocus(state, named(message.id));
      return;
    case "text":
      if (!named("field")) return;
      state.typed = [...`${message.text}`.replace(/\p{Cc}/gu, " ").trim()].slice(0, MOST_TYPED).join("");
      if (message.done) answer(player, state.typed);
      return;
    case "clock":
      dateSlots(player, `${message.time}`.slice(0, 40));
      return;
    case "frame-rate":
      state.fps = message.fps;
      return;
    case "file":
      importSaves(player, message.name, message.text);
      return;
    case "preferences":
      state.device = {
        language: message.language,
        reducedMotion: message.reducedMotion,
        touch: message.touch,
      };
  }
}

/** Input that no control took, while the story has the screen. */
function steer(player: Player, reading: Reading, input: Input<Button>): void {
  const { state } = player;
  if (carried.innerGames && reading.arcade) {
    if (input.events.length > 0 && takesMenuButton(player, reading, input)) ACTIONS.menu(player);
    return;
  }
  if (input.pressed("holdSkip")) {
    state.skipping = "held";
    state.skipTicks = 0;
  }
  for (const name of KEYED) {
    if (!input.pressed(name)) continue;
    ACTIONS[name](player);
    return;
  }
  if (input.pressed("next") || input.pointer.pressed) proceed(player);
  else if (input.pressed("forward") && maySkip(player, reading)) {
    goOn(player);
    if (state.reading!.playing?.type !== "wait" && maySkip(player, state.reading!)) goOn(player);
  }
}

function takeInput(player: Player, input: Input<Button>): void {
  const { state, host } = player;
  if (input.blurred || (state.skipping === "held" && !input.held("holdSkip"))) state.skipping = null;
  if (input.blurred) storeMarks(player);
  const menu = topMenu(state);
  const cancelled = input.pressed("menu") || input.pressed("cancel");
  if (input.pressed("fullScreen") && !state.reading?.arcade) host.request({ type: "full-screen" });
  if (state.hidden) {
    state.hidden = !(cancelled || input.pressed("next") || input.pressed("hide") || input.pointer.pressed);
  } else if (menu && (cancelled || (menu.kind === "backlog" && input.pressed("backlog")))) closeMenu(state);
  else if (!operate(player, currentView(player), input) && !menu && state.reading)
    steer(player, state.reading, input);
}

function skipOn(player: Player): void {
  const { state } = player;
  for (
    let left = Math.min(++state.skipTicks, MOST_SKIPPED);
    left > 0 && maySkip(player, state.reading!);
    left--
  ) {
    goOn(player, "skip");
  }
  if (!maySkip(player, state.reading!)) state.skipping = null;
}

/** How long auto mode leaves a page up: long enough to read, and for the voice to end. */
function autoIsDue(player: Player, reading: Reading): boolean {
  const { settings, voiceTicks } = player.state;
  const characters = passageOf(reading.event) ? leafOf(player.look, reading).characters.length : 0;
  const ticks = (AUTO_TICKS + AUTO_TICKS_A_CHARACTER * characters) * AUTO_PACES[settings.autoSpeed]!;
  return voiceTicks <= 1 && reading.ticks >= ticks;
}

/** Whether the wait cursor blinks, as it does in classic text. */
export function blinks(state: PlayerState, { event }: Reading): boolean {
  return event.type === "passage" && event.classic && !reducesMotion(state);
}

/** Lets a tick pass in the story. Returns how many may then pass with nothing to show for them. */
function passTime(player: Player, input: Input<Button>): number {
  const { state } = player;
  if (state.skipping) skipOn(player);
  let reading = state.reading!;
  const { playing } = reading;
  const waits = playing?.type === "wait";
  if (waits ? state.auto : !reading.asking) state.voiceTicks -= +(state.voiceTicks > 1);
  if (reading.asking) {
    if (carried.innerGames && reading.event.type === "game") playArcade(player, reading, input);
    if (reading.event.type === "choice" && reading.ticks > 0) reading.ticks--;
  } else if (!playing) {
    reading.credit += TICK_CREDIT;
    run(player, "normal");
  } else if (!waits || state.auto || blinks(state, reading)) {
    reading.ticks++;
    if (waits ? state.auto && autoIsDue(player, reading) : reading.ticks >= cueTicks(player, playing))
      goOn(player, "normal");
  }
  reading = state.reading!;
  const rests = reading.asking || reading.playing?.type === "wait";
  if (rests && !state.skipping && reading.event.type !== "end") saveAutomatically(player);
  if (!rests || state.skipping || reading.event.type === "game" || (state.auto && !reading.asking)) return 0;
  if (reading.asking && reading.event.type === "choice") return reading.ticks || Infinity;
  return blinks(state, reading) ? BLINK_TICKS - (reading.ticks % BLINK_TICKS) : Infinity;
}

/** Runs one tick. Returns how many ticks the page may sleep unless there is input. */
export function tick(player: Player, input: Input<Button>): number {
  const { state, host } = player;
  for (const event of input.events) {
    if (event[0] !== "record") continue;
    readRecord(player, event[1]);
    refreshCards(player);
  }
  for (const message of host.messages) receive(player, message);
  takeInput(player, input);
  const held = !state.reading || state.menus.length > 0 || state.hidden;
  if (held && state.reading?.arcade) state.reading.arcade.paused = true;
  let sleep = held ? Infinity : passTime(player, input);
  if (state.notice && --state.notice.ticks <= 0) state.notice = null;
  if (state.notice) sleep = Math.min(sleep, state.notice.ticks);
  const { saving } = state;
  if (saving.marksTicks > 1) sleep = Math.min(sleep, --saving.marksTicks);
  else if (!state.skipping) storeMarks(player);
  if (carried.innerGames && player.cabinets.size > 0) keepTouchPad(player);
  keepSoundtrack(player);
  keepMirror(player);
  const steered = input.held("up") || input.held("down") || input.held("left") || input.held("right");
  return steered || state.settings.frameRate ? 0 : sleep;
}
