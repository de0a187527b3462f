import { InputError } from "../formats/input-error.ts";
import { didYouMean } from "../formats/nearest-name.ts";
import { Random, type RandomState } from "../math/random.ts";
import type { Cue } from "./events.ts";
import type { Value } from "./expression.ts";
import type { Marks } from "./marks.ts";
import type { Program } from "./program.ts";
import { EMPTY_STAGE, type PageItem, type Stage } from "./stage.ts";

/** One moment of a playthrough: immutable plain data. Keeping one is a snapshot, and costs nothing more. */
export interface StoryState {
  /** The address of the next instruction. */
  readonly at: number;
  /** The address of each call that has yet to return, outermost first. */
  readonly calls: readonly number[];
  /** In the order of `program.variables`. The places of globals are unused. */
  readonly variables: readonly Value[];
  /** The scenes whose labels were passed. */
  readonly seen: Marks;
  /** The `[once]` options that were taken. */
  readonly once: Marks;
  readonly random: RandomState;
  readonly stage: Stage;
  /** White space shown since the last classic passage. */
  readonly lead: string;
  /** The voice of the coming passage. */
  readonly voice: string | null;
  /** Not null while a reply is due: the options on offer, which is none for `input` and `game`. */
  readonly asking: readonly number[] | null;
  /** Inside `#together`: the stage at its start, and the transition to play at its end. */
  readonly together: { readonly from: Stage; readonly cue: Cue | null } | null;
  /** The state at the last `#save_point`. */
  readonly savePoint: StoryState | null;
  /** Steps since there was something to read. */
  readonly silentSteps: number;
}

/** What outlives a playthrough. It is keyed by name, so it can be stored as it is and survives edits. */
export interface Memory {
  /** The globals that have been set. */
  readonly globals: Readonly<Record<string, Value>>;
  /** The endings that have been reached. */
  readonly endings: readonly string[];
}

/** The memory of a first playthrough. */
export const EMPTY_MEMORY: Memory = { globals: {}, endings: [] };

const scratchGlobals = new WeakSet<Memory["globals"]>();

/**
 * A copy of a memory for a caller that never goes back to an earlier one. The machine sets its globals in place, so a
 * step takes no longer however many there are.
 */
export function scratchMemory({ globals, endings }: Memory): Memory {
  const copy = { ...globals };
  scratchGlobals.add(copy);
  return { globals: copy, endings };
}

/** Globals that may be written to: a scratch memory's own, or else a copy. */
export function writableGlobals({ globals }: Memory): Record<string, Value> {
  return scratchGlobals.has(globals) ? globals : { ...globals };
}

/** The state at a story's start, or at the label `at`. Throws an InputError if there is no such label. */
export function startStory(
  program: Program,
  { seed = 1, at }: { seed?: number; at?: string } = {},
): StoryState {
  return {
    at: at === undefined ? 0 : labelAddress(program, at),
    calls: [],
    variables: program.variables.map((variable) => variable.initial),
    seen: [],
    once: [],
    random: new Random(seed).state,
    stage: EMPTY_STAGE,
    lead: "",
    voice: null,
    asking: null,
    together: null,
    savePoint: null,
    silentSteps: 0,
  };
}

/** The state with another page. A player that clears a full page keeps only what is still on the screen. */
export function withPage(state: StoryState, page: readonly PageItem[]): StoryState {
  return { ...state, stage: { ...state.stage, page } };
}

function labelAddress({ scenes }: Program, name: string): number {
  const label = name.normalize("NFKC").replace(/^\*/, "");
  const scene = scenes.find((candidate) => candidate.label === label);
  if (scene) return scene.start;
  const labels = scenes.flatMap((candidate) => candidate.label ?? []);
  throw new InputError(`the story has no label "${label}"${didYouMean(label, labels)}`);
}
