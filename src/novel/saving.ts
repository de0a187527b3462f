import { InputError } from "../formats/input-error.ts";
import type { Json } from "../formats/parcel.ts";
import { advance, repeatStep, type Step } from "../script/machine.ts";
import { type Loaded, loadStory } from "../script/saves/load.ts";
import { saveStory } from "../script/saves/save.ts";
import type { StoryState } from "../script/state.ts";
import { isCheckpoint, jump, leave, linesOf } from "./flow.ts";
import { packHistory, unpackHistory } from "./history.ts";
import { notify, tell } from "./menus.ts";
import { storeMarks } from "./records.ts";
import { restage } from "./restaging.ts";
import {
  cardsOf,
  newestSlot,
  nextSlot,
  type Place,
  parseSlot,
  SAVED_LINES,
  SLOT_VERSION,
  type Slot,
  serialAt,
  slotAt,
  trust,
} from "./slots.ts";
import { type Player, type Recollection, wordsOf } from "./state.ts";
import type { StoryData } from "./story-data.ts";
import { placeIn } from "./typewriter.ts";

/** How many effects in a row a save looks past for a passage. */
const MOST_CUES = 10_000;
/** How many characters a slot keeps of its passage, and of each line of its backlog. */
const MOST_TEXT = 200;
const MOST_LINE = 2000;
/** An automatic save is written at every passage, so where states are large it carries fewer. */
const AUTOMATIC_ROOM = 32_000;

/** A moment that a save can stand on, with what was read before it. */
interface Checkpoint {
  readonly step: Pick<Step, "event" | "before">;
  readonly place: Place | null;
  readonly history: readonly Recollection[];
}

/** The passage or question in hand. Between two it is the next, and if the story is over, the last. */
function checkpointOf(player: Player): Checkpoint | undefined {
  const { story, state } = player;
  let reading = state.reading;
  if (!reading) return;
  const { history } = state;
  if (isCheckpoint(reading.event)) return { step: reading, place: placeIn(reading), history };
  let step: Step = { ...reading, memory: state.memory };
  for (let cues = 0; cues < MOST_CUES && step.event.type !== "end" && step.event.type !== "fault"; cues++) {
    step = advance(story.program, step.after, step.memory);
    if (!isCheckpoint(step.event)) continue;
    // A load would never set the globals on the way, so the story must really go there.
    if (step.memory !== state.memory)
      while (!isCheckpoint(reading.event)) reading = leave(player, reading, "hurry");
    return { step, place: null, history };
  }
  const index = history.findLastIndex(({ before }) => before);
  if (index < 0) return;
  step = repeatStep(story.program, history[index]!.before!, state.memory);
  return { step, place: null, history: history.slice(0, index) };
}

/** Stores a slot as the newest. */
export function storeSlot(
  player: Player,
  key: string,
  slot: Omit<Slot, "serial" | "format" | "version">,
): void {
  const serial = 1 + serialAt(player, newestSlot(player) ?? "");
  player.host.saves.set(
    key,
    trust({ format: "utsushi-slot", version: SLOT_VERSION, ...slot, serial }) as Json,
  );
  player.state.resumable = true;
}

/** A checkpoint's save and backlog. It keeps as much of the trail as `room` characters of JSON allow, and one state at least. */
function pack({ program }: StoryData, before: StoryState, history: readonly Recollection[], room: number) {
  const packWith = (places?: number) => {
    const { trail, ...read } = packHistory(history, before, SAVED_LINES, places);
    return { ...read, save: saveStory(program, before, trail) };
  };
  const whole = packWith();
  const places = Math.ceil((whole.returns.length * room) / JSON.stringify(whole.save).length);
  return places < whole.returns.length ? packWith(places) : whole;
}

function write(player: Player, key: string, room = Infinity): boolean {
  const { story, state, host } = player;
  const checkpoint = checkpointOf(player);
  if (!checkpoint) return false;
  const { event, before } = checkpoint.step;
  const earlier = before.stage.saveMode === "manual" && before.savePoint;
  const shown = earlier ? repeatStep(story.program, earlier, state.memory).event : event;
  const { backlog, returns, save } = pack(story, before, earlier ? [] : checkpoint.history, room);
  const line = linesOf(shown)[0] ?? backlog.at(-1);
  const options =
    shown.type === "choice" && !shown.prompt && shown.options.map(({ text }) => text).join(" / ");
  const text = options || (line?.speaker ? `${line.speaker}: ${line.text}` : (line?.text ?? ""));
  storeSlot(player, key, {
    time: state.saving.time,
    text: [...text.slice(0, 2 * MOST_TEXT).replace(/\s+/g, " ")].slice(0, MOST_TEXT).join(""),
    place: earlier ? null : checkpoint.place,
    backlog: backlog.map((line) => ({ ...line, text: line.text.slice(-MOST_LINE) })),
    returns,
    save,
  });
  if (!state.saving.undated.includes(key)) state.saving.undated.push(key);
  host.request({ type: "clock" });
  return true;
}

/** Brings the slots that the open menus show up to date. */
export function refreshCards(player: Player): void {
  const { state } = player;
  state.resumable = newestSlot(player) !== undefined;
  if (!state.menus.some(({ menu }) => "cards" in menu)) return;
  state.menus = state.menus.map((layer) =>
    "cards" in layer.menu
      ? { ...layer, menu: { ...layer.menu, cards: cardsOf(player, layer.menu.page) } }
      : layer,
  );
}

/** Saves in a slot, and says so. */
export function save(player: Player, key: string | undefined): void {
  const words = wordsOf(player);
  const saved = key !== undefined && write(player, key);
  // On the screen of slots the new picture says it well enough.
  if (saved) notify(player.state, words.saved, player.state.menus.length === 0);
  else notify(player.state, key === undefined ? words.noRoom : words.nothingToSave);
  storeMarks(player);
  refreshCards(player);
}

/** One automatic slot follows the reading. It is left behind at each choice, and the next takes over. */
export function saveAutomatically(player: Player): void {
  const { saving, reading } = player.state;
  if (!saving.due) return;
  const own = saving.slot !== null && slotAt(player, saving.slot) ? saving.slot : undefined;
  const key = own ?? nextSlot(player, "auto");
  if (key !== undefined) write(player, key, AUTOMATIC_ROOM);
  saving.slot = reading?.event.type === "choice" ? null : (key ?? null);
  saving.due = false;
}

/** Gives the host's time to the slots that were waiting for it. */
export function dateSlots(player: Player, time: string): void {
  const { saving } = player.state;
  saving.time = time;
  for (const key of saving.undated.splice(0)) {
    const slot = slotAt(player, key);
    if (slot && slot.time !== time) player.host.saves.set(key, trust({ ...slot, time }) as Json);
  }
  refreshCards(player);
}

/** Loads a slot. One that cannot be loaded gets a message, and stays as it is. */
export function load(player: Player, key: string): void {
  const { story, state, host } = player;
  const words = wordsOf(player);
  let slot: Slot;
  let loaded: Loaded;
  let restaged = false;
  try {
    slot = parseSlot(host.saves.get(key), story.program.id);
    loaded = loadStory(story.program, slot.save, state.memory, (restored, trailIndex) => {
      const mended = restage(story, restored);
      restaged ||= trailIndex === undefined && mended !== restored;
      return mended;
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tell(state, words.cannotLoad, error.message);
    return;
  }
  const history = unpackHistory(slot, loaded.trail);
  state.saving.slot = null;
  state.notice = null;
  jump(player, loaded.step, history, loaded.moved ? null : slot.place);
  if (loaded.moved) notify(state, words.saveMoved);
  // Which file took a lost one's place is a guess, where several routes lead here.
  else if (restaged) notify(state, words.saveRestaged);
}
