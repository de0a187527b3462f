// Shows one event: types its passage a character at a time, and plays the cues in it.
import type { Cue } from "../script/events.ts";
import type { Step } from "../script/machine.ts";
import { cueTicks } from "./cues.ts";
import type { Look } from "./look.ts";
import { notify } from "./menus.ts";
import { type Leaf, leavesOf } from "./pagination.ts";
import { TEXT_PACES } from "./settings.ts";
import type { Place } from "./slots.ts";
import { playCue } from "./soundtrack.ts";
import { type Player, passageOf, type Reading } from "./state.ts";

/** "hurry" takes no time, but stops at waits; "skip" is silent as well. */
export type Pace = "normal" | "hurry" | "skip";

/** Time is kept in thirds of a millisecond, so that a tick is a whole number of them. */
export const TICK_CREDIT = 50;
const CLASSIC_CHARACTER_MS = 60;
const STORY_CHARACTER_MS = 22;

/** A step, with nothing of it shown yet. */
export function startReading(
  { event, before, after }: Step,
  lingering: Reading["lingering"] = null,
): Reading {
  const stage = passageOf(event)?.stage ?? after.stage;
  const progress = { leaf: 0, shown: 0, cues: 0, playing: null, ticks: 0, credit: 0, asking: false };
  return { event, before, after, stage, ...progress, lingering, arcade: null };
}

/** The screenful that is up. */
export function leafOf(look: Look, reading: Reading): Leaf {
  const passage = passageOf(reading.event);
  if (passage) return leavesOf(look, passage)[reading.leaf]!;
  return reading.lingering
    ? leavesOf(look, reading.lingering).at(-1)!
    : leavesOf(look, reading.stage.page)[0]!;
}

/** Starts a cue. Returns whether it takes time, and is now `playing`. */
export function startCue(player: Player, reading: Reading, cue: Cue, pace: Pace): boolean {
  if (cue.type === "debug") notify(player.state, cue.text);
  else if (pace !== "skip" || cue.type === "stopSounds") playCue(player, cue);
  if (cue.type !== "wait" && (pace !== "normal" || cueTicks(player, cue) === 0)) return false;
  reading.playing = cue;
  reading.ticks = reading.credit = 0;
  return true;
}

/** Types as far as the time in hand allows. Returns whether the passage is over, its last wait included. */
export function typeOn(player: Player, reading: Reading, pace: Pace): boolean {
  const passage = passageOf(reading.event);
  if (!passage) return true;
  const leaves = leavesOf(player.look, passage);
  const usual = passage.classic ? CLASSIC_CHARACTER_MS : STORY_CHARACTER_MS;
  const stretch = pace === "normal" ? TEXT_PACES[player.state.settings.textSpeed]! : 0;
  for (;;) {
    const { cues, characters } = leaves[reading.leaf]!;
    const next = cues[reading.cues];
    if (next && next.at <= reading.shown) {
      reading.cues++;
      reading.stage = next.stage ?? reading.stage;
      if (next.cue && startCue(player, reading, next.cue, pace)) return false;
    } else if (reading.shown < characters.length) {
      const ms = characters[reading.shown] === "\n" ? 0 : (reading.stage.style.waitMs ?? usual);
      const cost = Math.round(3 * ms * stretch);
      if (reading.credit < cost) return false;
      reading.credit -= cost;
      reading.shown++;
    } else if (reading.leaf + 1 < leaves.length) {
      reading.leaf++;
      reading.shown = reading.cues = 0;
    } else return true;
  }
}

/** Where the typing stands. A wait that is going on counts as not yet begun. */
export function placeIn({ leaf, shown, cues, playing }: Reading): Place {
  return { leaf, shown, cues: playing?.type === "wait" ? cues - 1 : cues };
}

/** Puts the typing at a place at once and in silence, or as near to it as the passage allows. It never passes a leaf's last wait. */
export function seek(look: Look, reading: Reading, place: Place): void {
  const passage = passageOf(reading.event);
  if (!passage) return;
  const leaves = leavesOf(look, passage);
  reading.leaf = Math.min(place.leaf, leaves.length - 1);
  const { cues, characters } = leaves[reading.leaf]!;
  reading.shown = Math.min(place.shown, characters.length);
  const passed = cues.slice(0, place.cues).filter(({ at, stage }) => stage && at <= reading.shown);
  reading.cues = passed.length;
  const all = [...leaves.slice(0, reading.leaf).flatMap((leaf) => leaf.cues), ...passed];
  reading.stage = all.findLast(({ stage }) => stage)?.stage ?? passage.stage;
  reading.playing = null;
  reading.asking = false;
  reading.ticks = reading.credit = 0;
}
