// Hot reload: the place, the backlog and the read marks move to an edited script as a save would, and the stage
// follows the edit.
import { InputError } from "../formats/input-error.ts";
import { repeatStep } from "../script/machine.ts";
import { type Program, sceneAt } from "../script/program.ts";
import { type Loaded, loadStory } from "../script/saves/load.ts";
import { packReadMarks } from "../script/saves/read-marks.ts";
import { saveStory } from "../script/saves/save.ts";
import type { PackedReadMarks, Save } from "../script/saves/schema.ts";
import type { Stage } from "../script/stage.ts";
import { begin, isCheckpoint, jump, toTitle } from "./flow.ts";
import { packHistory, unpackHistory } from "./history.ts";
import { notify } from "./menus.ts";
import { ALL } from "./pagination.ts";
import { addMarks } from "./records.ts";
import { plannedStage, restage } from "./restaging.ts";
import type { Line, Place } from "./slots.ts";
import { type Player, type PlayerState, wordsOf } from "./state.ts";
import type { StoryGame } from "./story-game.ts";
import { placeIn } from "./typewriter.ts";

/** What the first tick must do before all else. */
export type Handover =
  | { readonly type: "begin" }
  | {
      readonly type: "resume";
      readonly save: Save;
      readonly place: Place | null;
      readonly backlog: readonly Line[];
      readonly returns: readonly number[];
      /** The stages that the old script planned for the trail, and last for the passage. */
      readonly plans: readonly Stage[];
      readonly read: PackedReadMarks;
      /** The line of the passage, and the words of all the passages in its scene. */
      readonly line: number;
      readonly known: readonly string[];
    };

/** How far from a vanished passage a new one can stand and be its rewriting. */
const NEAR_LINES = 3;

/** The passages in the scene that holds an address. */
function passagesNear(program: Program, address: number): { at: number; words: string }[] {
  const scene = sceneAt(program, address);
  const start = program.scenes[scene]!.start;
  return program.code.slice(start, program.scenes[scene + 1]?.start).flatMap((one, index) => {
    const opens = one.op === "say" || (one.op === "text" && program.code[start + index - 1]?.op !== "text");
    return opens ? { at: start + index, words: JSON.stringify(one.text) } : [];
  });
}

/** A reader's save passes a passage that was rewritten, but its writer wants to see the new words. */
function withRewrite(
  { story: { program }, state }: Player,
  loaded: Loaded,
  { line, known }: Handover & { type: "resume" },
): Loaded {
  if (!loaded.moved) return loaded;
  const old = new Set(known);
  const distance = (at: number) => Math.abs(program.lines[at]! - line);
  const [nearest] = passagesNear(program, loaded.restored.at)
    .filter(({ at, words }) => !old.has(words) && distance(at) <= NEAR_LINES)
    .sort((a, b) => distance(a.at) - distance(b.at));
  if (!nearest) return loaded;
  return {
    ...loaded,
    moved: false,
    step: repeatStep(program, { ...loaded.restored, at: nearest.at }, state.memory),
  };
}

/** The state with which an edited story goes on from where `old` stood. `fresh` is the new game's first. */
export function resumeStory(
  old: PlayerState,
  { story: { program } }: StoryGame,
  fresh: PlayerState,
): PlayerState {
  const { reading, history, device, handover } = old;
  if (handover) return { ...fresh, device, handover };
  if (!reading) return { ...fresh, device, handover: null };
  const here = isCheckpoint(reading.event);
  const index = here ? history.length : history.findLastIndex(({ before }) => before);
  const before = here ? reading.before : history[index]?.before;
  if (!before) return { ...fresh, device, handover: { type: "begin" } };
  const rests = reading.asking || reading.playing?.type === "wait";
  // The author wants the very passage, whatever the save-point mode.
  const saved = before.stage.saveMode === "manual" ? { ...before, savePoint: null } : before;
  const { backlog, returns, trail } = packHistory(history.slice(0, index), before, Infinity);
  return {
    ...fresh,
    device,
    saving: { ...fresh.saving, slot: old.saving.slot },
    handover: {
      type: "resume",
      save: saveStory(program, saved, trail),
      // A passage that was whole shows whole, however it has grown.
      place: here ? { ...placeIn(reading), ...(rests && { shown: ALL, cues: ALL }) } : null,
      backlog,
      returns,
      plans: [...trail, before].map((one) => plannedStage(program, one)),
      read: packReadMarks(program, old.read),
      line: program.lines[before.at]!,
      known: passagesNear(program, before.at).map(({ words }) => words),
    },
  };
}

export function carryOn(player: Player, handover: Handover): void {
  const { story, state } = player;
  if (handover.type === "begin") begin(player, story.at);
  else {
    let loaded: Loaded | undefined;
    try {
      addMarks(player, handover.read);
      const found = loadStory(story.program, handover.save, state.memory, (restored, index = -1) =>
        restage(story, restored, handover.plans.at(index)),
      );
      loaded = withRewrite(player, found, handover);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (story.at !== null || story.layout === "classic") begin(player, story.at);
      else toTitle(player);
      notify(state, error.message);
    }
    if (loaded) {
      jump(player, loaded.step, unpackHistory(handover, loaded.trail), loaded.moved ? null : handover.place);
      if (loaded.moved) notify(state, wordsOf(player).saveMoved);
    }
  }
  state.handover = null;
}
