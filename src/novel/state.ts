import type { Audio } from "../game/audio.ts";
import type { Host } from "../game/host.ts";
import type { InputEvent } from "../game/input.ts";
import type { World } from "../game/runner.ts";
import type { Random } from "../math/random.ts";
import type { Cue, Passage, StoryEvent } from "../script/events.ts";
import type { Marks } from "../script/marks.ts";
import type { Stage } from "../script/stage.ts";
import type { Memory, StoryState } from "../script/state.ts";
import type { Cabinet } from "./arcade.ts";
import type { Look } from "./look.ts";
import type { Handover } from "./resume.ts";
import type { Settings } from "./settings.ts";
import type { Line, Place, SlotCard } from "./slots.ts";
import type { StoryData } from "./story-data.ts";
import { type Language, menuLanguage, WORDS, type Words } from "./words.ts";

/** The machine's latest step, and how much of it has been shown. */
export interface Reading extends Place {
  readonly event: StoryEvent;
  /** The playthrough just before the event and just after it. */
  readonly before: StoryState;
  readonly after: StoryState;
  /** What is seen and heard now. */
  stage: Stage;
  /** What takes time now, such as a transition or a wait for the player. */
  playing: Cue | null;
  /** How long that has gone on. At a choice, how much longer Enter is taken as meant for the text before it. */
  ticks: number;
  /** Time in hand for typing, in thirds of a millisecond. */
  credit: number;
  /** Whether the event's question is up, or its ending. */
  asking: boolean;
  /** The last passage, which stays in the text box during small changes to the stage. */
  readonly lingering: Passage | null;
  arcade: Arcade | null;
}

/** The game of a `#game`, as it runs. */
export interface Arcade {
  readonly world: World;
  /** Time that it is owed, in sixtieths of its tick. */
  owed: number;
  /** Input that none of its ticks has taken yet. */
  readonly waiting: InputEvent[];
  paused: boolean;
  /** Ticks since it ended. */
  over: number;
}

/** Something read. Rollback returns to those that have a state. */
export interface Recollection {
  readonly before: StoryState | null;
  readonly lines: readonly Line[];
}

export type SlotsMenu = {
  readonly kind: "save" | "load";
  readonly page: string;
  readonly cards: readonly SlotCard[];
};

/** A screen that lies over the story, or over the title, and takes all input. */
export type Menu =
  | { readonly kind: "system" | "settings" | "endings" | "backlog" | "outcomes" | "exit" | "quickLoad" }
  | SlotsMenu
  | { readonly kind: "overwrite"; readonly key: string }
  | { readonly kind: "message"; readonly text: string; readonly detail: string };

/** The state of a story's game. Parts that are marked read-only are replaced, never changed. */
export interface PlayerState {
  /** Null on the title screen. */
  reading: Reading | null;
  /** Oldest first. */
  history: Recollection[];
  memory: Memory;
  /** The passages that have been read, in any playthrough. */
  read: Marks;
  settings: Settings;
  /** What the host has said of the device. */
  device: { readonly language: string; readonly reducedMotion: boolean; readonly touch: boolean };
  /** The topmost is last. Each remembers the focus and scroll to return to. */
  menus: readonly { readonly menu: Menu; readonly focus: string | null; readonly scroll: number }[];
  /** The control that has been moved to; null for the view's own first choice. */
  focus: string | null;
  /** The control under the pointer, if it is one that keys never move to. */
  hover: string | null;
  /** How far a list has been moved. */
  scroll: number;
  /** The row at which the pointer took hold of a list. */
  grip: number | null;
  /** How long an arrow has been held. */
  heldTicks: number;
  /** What the text box of a question holds. */
  typed: string;
  auto: boolean;
  skipping: "held" | "on" | null;
  skipTicks: number;
  /** Whether the player has put the text away to see the picture. */
  hidden: boolean;
  /** Ticks that the voice has yet to speak. */
  voiceTicks: number;
  /** One that is not `drawn` is only for the mirror. */
  notice: { readonly text: string; readonly drawn: boolean; ticks: number } | null;
  fps: number | null;
  /** Whether the host has been given the touch pad of a game. */
  touchPad: boolean;
  /** Whether there is a save to continue from. */
  resumable: boolean;
  handover: Handover | null;
  saving: {
    /** Whether the story has moved on since the last automatic save. */
    due: boolean;
    /** The automatic slot that follows this playthrough. */
    slot: string | null;
    /** Ticks until the read marks are stored; 0 if they have been. */
    marksTicks: number;
    time: string | null;
    /** Slots that wait for the host to tell the time. */
    undated: string[];
  };
}

/** A story's state with what never changes: all that views and drawing read. */
export interface Showing {
  readonly story: StoryData;
  readonly look: Look;
  readonly state: PlayerState;
  /** The games that `#game` can run, by file. */
  readonly cabinets: ReadonlyMap<string, Cabinet>;
}

/** What a tick works with. */
export interface Player extends Showing {
  readonly host: Host;
  readonly audio: Audio;
  readonly random: Random;
}

/** The passage that an event types out. */
export function passageOf(event: StoryEvent): Passage | null {
  return event.type === "passage" ? event : event.type === "choice" ? event.prompt : null;
}

/** The menus' language: the player's choice, the story's, or the device's. */
export function languageOf({ state, story }: Showing): Language {
  return state.settings.language ?? menuLanguage(story.language ?? state.device.language);
}

export function wordsOf(showing: Showing): Words {
  return WORDS[languageOf(showing)];
}

export function reducesMotion({ settings, device }: PlayerState): boolean {
  return settings.reducedMotion ?? device.reducedMotion;
}
