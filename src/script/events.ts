import type { ErrorCode } from "./fault.ts";
import type { Place } from "./program.ts";
import type { Speaker, Stage, TextSpan } from "./stage.ts";

/** Something that takes time or happens once, and so cannot be read from the stage. */
export type Cue =
  /** `ms` is null for the effect's own length. `rule` is the picture of the `rule` effect. */
  | {
      readonly type: "transition";
      readonly effect: string;
      readonly ms: number | null;
      readonly rule: string | null;
      readonly from: Stage;
    }
  /** Ramp from this brightness to the stage's. */
  | { readonly type: "brightness"; readonly from: number; readonly ms: number }
  | { readonly type: "delay"; readonly ms: number }
  /** Wait for the player, in mid-passage. */
  | { readonly type: "wait" }
  | { readonly type: "shake"; readonly axis: "X" | "Y" | "XY" }
  | { readonly type: "sound" | "voice" | "credits"; readonly file: string }
  | { readonly type: "stopSounds" }
  | { readonly type: "card" | "debug"; readonly text: string };

/** A command in mid-passage: when the typing gets here, `stage` takes over and `cue`, if any, plays. */
export interface CueSpan {
  readonly type: "cue";
  readonly stage: Stage;
  readonly cue: Cue | null;
}

/** Text to type out. */
export interface Passage {
  readonly type: "passage";
  /** Its address: the number to use as its read mark. */
  readonly at: number;
  /** Whether it runs on from the text on the page, as classic text does. */
  readonly classic: boolean;
  readonly speaker: Speaker | null;
  /** The stage as the passage starts. */
  readonly stage: Stage;
  readonly spans: readonly (TextSpan | CueSpan)[];
  /** The words alone. In classic text it starts with any white space shown since the last passage. */
  readonly text: string;
  /** There is nothing to read, as at a `#w` after a picture. */
  readonly blank: boolean;
  /** Whether to wait for the player at its end. */
  readonly wait: boolean;
  /** The file of the `#voice` before it. */
  readonly voice: string | null;
}

/** A question whose reply is an index into `options`, from 0. The prompt is typed first, and stays up. */
export interface Choice {
  readonly type: "choice";
  readonly prompt: Passage | null;
  readonly options: readonly { readonly text: string; readonly spans: readonly TextSpan[] }[];
}

/** What the machine stops for. `input` and `game` take a string in reply; `end` and `fault` are final. */
export type StoryEvent =
  | Passage
  | Choice
  | Cue
  | { readonly type: "input"; readonly prompt: string | null }
  | { readonly type: "game"; readonly file: string }
  | { readonly type: "end"; readonly ending: string | null; readonly title: string | null }
  | { readonly type: "fault"; readonly code: ErrorCode; readonly message: string; readonly place: Place };
