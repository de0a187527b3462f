// Moves the story from event to event: forward by reading, answering and skipping, and back by rollback.
import { InputError } from "../formats/input-error.ts";
import { formatProblem } from "../script/compiler/problem.ts";
import type { Cue, Passage, StoryEvent } from "../script/events.ts";
import { advance, repeatStep, type Step } from "../script/machine.ts";
import { hasMark } from "../script/marks.ts";
import { filesAhead } from "../script/operands.ts";
import { MAX_PAGE_ITEMS } from "../script/stage.ts";
import { type StoryState, startStory, withPage } from "../script/state.ts";
import { storyFiles } from "./files.ts";
import { closeMenu } from "./menus.ts";
import { ALL, leavesOf } from "./pagination.ts";
import { markRead, remember, storeMarks } from "./records.ts";
import { type Line, newestSlot, type Place } from "./slots.ts";
import { hush, speak } from "./soundtrack.ts";
import { type Player, passageOf, type Reading, type Recollection, type Showing } from "./state.ts";
import { type Pace, seek, startCue, startReading, typeOn } from "./typewriter.ts";

const MAX_HISTORY = 250;
/** The work of one tick, so that a script that loops without waiting never holds up the page. */
const EVENTS_A_TICK = 4096;
const PASSAGE_EFFORT = 128;
/** Room for what the machine adds to a page before the next passage. */
const PAGE_ITEMS = MAX_PAGE_ITEMS - 32;

/** How long a player who is pressing on through the text takes to notice a choice. */
const UNSEEN_TICKS = 30;

/** Whether a save can stand on an event. */
export function isCheckpoint({ type }: StoryEvent): boolean {
  return type === "passage" || type === "choice" || type === "input" || type === "game";
}

function isCue(event: StoryEvent): event is Cue {
  return !isCheckpoint(event) && event.type !== "end" && event.type !== "fault";
}

/** Whether skipping may pass the text of the event in hand. */
export function maySkip({ state }: Showing, { event, asking }: Reading): boolean {
  const passage = passageOf(event);
  return (
    !asking && (!passage || passage.blank || state.settings.skipUnread || hasMark(state.read, passage.at))
  );
}

/** An event's lines for the backlog. */
export function linesOf(event: StoryEvent, reply?: number | string): Line[] {
  const passage = passageOf(event);
  const { name = null, color = null } = passage?.speaker ?? {};
  const text =
    passage?.text.trim() ?? (event.type === "card" ? event.text : event.type === "input" && event.prompt);
  const lines: Line[] = text ? [{ speaker: name, color, text, answer: false }] : [];
  const answer =
    event.type === "choice" ? event.options[reply as number]?.text : event.type === "input" && reply;
  return answer ? [...lines, { speaker: null, color: null, text: `${answer}`, answer: true }] : lines;
}

/** The state to go on from, with only as much on its page as the screen holds. */
function stateAfter({ look }: Showing, { event, after }: Pick<Step, "event" | "after">): StoryState {
  const passage = passageOf(event);
  if (!passage || after.stage.page.length === 0) return after;
  const { items } = leavesOf(look, passage).at(-1)!;
  return withPage(after, items.length > PAGE_ITEMS ? [] : items);
}

function stopAtFault({ story }: Showing, event: StoryEvent): void {
  if (event.type !== "fault") return;
  const problem = { ...event.place, code: event.code, message: event.message, length: 1 };
  throw new InputError(formatProblem({ ...problem, severity: "error" }, story.sources));
}

function enter(player: Player, step: Step, pace: Pace, lingering: Passage | null = null): Reading {
  const { story, state, audio } = player;
  const { event } = step;
  stopAtFault(player, event);
  remember(player, step.memory);
  const reading = startReading(step, lingering);
  state.reading = reading;
  if (state.menus.length === 0) {
    state.focus = null;
    state.scroll = 0;
  }
  state.typed = "";
  if (isCue(event)) startCue(player, reading, event, pace);
  else speak(player, (pace !== "skip" && passageOf(event)?.voice) || null);
  if (pace === "normal" && isCheckpoint(event)) {
    const files = storyFiles(story);
    for (const { file, kind } of filesAhead(story.program, step.after)) {
      if ((kind === "sound" || kind === "music") && files.has(file)) audio.prefetch(files.sound(kind, file)!);
    }
  }
  return reading;
}

function lingeringAfter({ event, lingering, stage }: Reading, next: Step): Passage | null {
  const last = event.type === "passage" && !event.classic && event.stage.mode === "adv" ? event : lingering;
  const { background, mode, box, page } = next.after.stage;
  const small = isCue(next.event) && next.event.type !== "card" && next.event.type !== "credits";
  return small && box && mode === "adv" && page.length === 0 && background === stage.background ? last : null;
}

/** Leaves the event in hand for the next. */
export function leave(player: Player, reading: Reading, pace: Pace, reply?: number | string): Reading {
  const { story, state } = player;
  const { event, before } = reading;
  const from = stateAfter(player, reading);
  const step = advance(story.program, from, state.memory, reply);
  // Nothing has changed yet, so a mended script can go on from here.
  stopAtFault(player, step.event);
  const passage = passageOf(event);
  if (passage) markRead(state, passage.at);
  const returnable =
    event.type === "passage" ? event.wait : event.type === "choice" || event.type === "input";
  const lines = linesOf(event, reply);
  if (returnable || lines.length > 0) state.history.push({ before: returnable ? before : null, lines });
  if (state.history.length > MAX_HISTORY) state.history.shift();
  state.saving.due ||= returnable || reading.asking;

  const next = enter(player, step, pace, lingeringAfter(reading, step));
  // A script that simply stops leaves its last picture up until the player has seen it.
  const unseen = !returnable || step.after.stage !== from.stage;
  if (step.event.type === "end" && step.event.ending === null && unseen) next.playing = { type: "wait" };
  return next;
}

/** Goes on until something takes time or needs the player. "hurry" lasts only for the event in hand. */
export function run(player: Player, pace: Pace): void {
  let reading = player.state.reading!;
  let now = pace;
  for (let effort = 0; effort < EVENTS_A_TICK && !reading.playing && !reading.asking; effort++) {
    if (now === "skip" && !maySkip(player, reading)) return;
    if (!typeOn(player, reading, now)) return;
    if (reading.event.type === "passage" || isCue(reading.event)) {
      if (reading.event.type === "passage") effort += PASSAGE_EFFORT;
      if (now === "hurry") now = "normal";
      reading = leave(player, reading, now);
    } else {
      reading.stage = reading.after.stage;
      reading.asking = true;
      if (reading.event.type === "choice") reading.ticks = UNSEEN_TICKS;
      if (reading.event.type === "end") storeMarks(player);
    }
  }
}

/** Ends a wait or an effect, or shows the rest of what is being typed. */
export function goOn(player: Player, pace: Pace = "hurry"): void {
  const reading = player.state.reading!;
  const { playing } = reading;
  reading.playing = null;
  run(player, playing && pace === "hurry" ? "normal" : pace);
}

/** What Enter or a click does in the story. It first undoes whatever the player has set going. */
export function proceed(player: Player): void {
  const { state } = player;
  const { asking, event, playing } = state.reading!;
  if (state.hidden) state.hidden = false;
  else if (state.skipping === "on") state.skipping = null;
  else if (asking && event.type === "end") toTitle(player);
  else if (!asking) {
    if (playing?.type === "wait") state.auto = false;
    goOn(player);
  }
}

/** Answers the question that is up. */
export function answer(player: Player, reply: number | string): void {
  leave(player, player.state.reading!, "normal", reply);
  run(player, "normal");
}

function reset(player: Player, history: Recollection[]): void {
  const { state } = player;
  closeMenu(state, 0);
  hush(player);
  state.history = history;
  state.auto = state.hidden = state.saving.due = false;
  state.skipping = state.focus = null;
}

/** Puts the story at another moment, with nothing left of this one. */
export function jump(player: Player, step: Step, history: Recollection[], place?: Place | null): void {
  reset(player, history);
  const reading = enter(player, step, "normal");
  if (place) seek(player.look, reading, place);
  run(player, "normal");
}

/** Starts a new playthrough, at the start or at a label. */
export function begin(player: Player, at: string | null = null): void {
  const { story, state, random } = player;
  const first = startStory(story.program, { seed: random.int(0, 0x7fffffff), ...(at !== null && { at }) });
  const step = advance(story.program, first, state.memory);
  reset(player, []);
  state.saving.slot = null;
  const reading = enter(player, step, "normal");
  if (step.event.type === "end" && step.event.ending === null) reading.playing = { type: "wait" };
  run(player, "normal");
}

export function toTitle(player: Player): void {
  reset(player, []);
  storeMarks(player);
  player.state.reading = null;
  player.state.resumable = newestSlot(player) !== undefined;
}

/** The last screenful before this one at which the passage in hand waited, or −1. */
function earlierLeaf({ look }: Showing, { event, leaf }: Reading): number {
  const passage = passageOf(event);
  const earlier = passage ? leavesOf(look, passage).slice(0, leaf) : [];
  return earlier.findLastIndex(({ cues }) => cues.at(-1)?.stage === null);
}

export function canRollBack(showing: Showing): boolean {
  const { reading, history } = showing.state;
  return reading !== null && (history.some(({ before }) => before) || earlierLeaf(showing, reading) >= 0);
}

/** Goes back to the last thing that waited for the player, and shows it whole. */
export function rollBack(player: Player): void {
  const { story, state } = player;
  if (!canRollBack(player)) return;
  const leaf = earlierLeaf(player, state.reading!);
  const index = state.history.findLastIndex(({ before }) => before);
  const step =
    leaf >= 0
      ? { ...state.reading!, memory: state.memory }
      : repeatStep(story.program, state.history[index]!.before!, state.memory);
  const history = leaf >= 0 ? state.history : state.history.slice(0, index);
  jump(player, step, history, { leaf: leaf >= 0 ? leaf : ALL, shown: ALL, cues: ALL });
}
