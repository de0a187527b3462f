// What a game and a page's optional services say to each other. Requests go out through `host.request`; answers
// come back as recorded input, so a replay needs no page.
import type { Rect } from "../math/geometry.ts";

/** Something that the player can operate, as the page mirrors it. */
export interface MirroredControl {
  /** Stays the same for as long as the control is there. */
  readonly id: string;
  readonly role: "button" | "switch" | "slider" | "textbox";
  readonly label: string;
  /** Where it is drawn, in game pixels; null if it is not on the screen. */
  readonly area: Rect | null;
  readonly disabled?: boolean | undefined;
  /** Whether a switch is on, or a button that stays down is down. */
  readonly on?: boolean | undefined;
  /** A slider runs from 0 to `max`. */
  readonly value?: number | undefined;
  readonly max?: number | undefined;
  /** A slider's value in words, or what a text box holds. */
  readonly valueText?: string | undefined;
  /** One of a row of lesser buttons. */
  readonly minor?: boolean | undefined;
  /** The way out of a menu, which must stay in sight however long the menu is. */
  readonly pinned?: boolean | undefined;
}

/** All that the screen says, for a screen reader. Each one replaces the last. Every string is plain text. */
export type Mirror = {
  readonly type: "mirror";
  /** The languages of the menus and of the story, as in HTML's `lang`. */
  readonly language: string;
  readonly textLanguage: string;
  /** The name of the open menu. */
  readonly heading: string | null;
  /** What stands on the screen besides the newest text. */
  readonly lines: readonly string[];
  /** The newest text, which is read out: as much of a passage as the screen holds. */
  readonly speaker: string | null;
  readonly text: string;
  /** Differs between passages, so that equal words are read out again. */
  readonly passage: number | null;
  /** A passing notice. */
  readonly status: string;
  readonly controls: readonly MirroredControl[];
  /** The control that Enter would operate. */
  readonly focus: string | null;
  /** For what the page shows itself, as CSS colours. */
  readonly colors: { readonly text: string; readonly ground: string; readonly accent: string };
};

/** What the services are asked. */
export type ServiceRequest =
  | Mirror
  | { readonly type: "clock" }
  | { readonly type: "frame-rate"; readonly on: boolean }
  | { readonly type: "full-screen" }
  | { readonly type: "export-file"; readonly name: string; readonly text: string }
  | { readonly type: "import-file" };

/** What the services say. */
export type ServiceMessage =
  /** A mirrored control was pressed, or a slider set to `value`. */
  | { readonly type: "activate"; readonly id: string; readonly value?: number }
  | { readonly type: "focus"; readonly id: string }
  /** What a text box holds; `done` if the player has confirmed it. */
  | { readonly type: "text"; readonly text: string; readonly done?: boolean }
  /** The local time, as "2031-04-09 17:05". */
  | { readonly type: "clock"; readonly time: string }
  | { readonly type: "frame-rate"; readonly fps: number }
  /** `text` is null for a file that is too large, or cannot be read. */
  | { readonly type: "file"; readonly name: string; readonly text: string | null }
  | {
      readonly type: "preferences";
      readonly language: string;
      readonly reducedMotion: boolean;
      readonly touch: boolean;
    };
