import type { Source } from "../script/compiler/problem.ts";
import type { Layout, Program } from "../script/program.ts";
import type { Theme } from "./theme.ts";

/** All that decides how a story's text is laid out, but for the font itself. */
export interface Setting {
  readonly size: readonly [width: number, height: number];
  /** That of the entry script. */
  readonly layout: Layout;
  readonly theme: Theme;
  /** Whether any text has ruby, in which case classic lines leave room for it. */
  readonly ruby: boolean;
}

/** A story, ready to play: plain data that survives JSON. Files are keyed by the names that the scripts use. */
export interface StoryData extends Setting {
  readonly id: string;
  readonly title: string;
  readonly program: Program;
  /** The author's font, in place of the bundled one. */
  readonly font: string | null;
  /** The language that utsushi.json names. Without one, the menus follow the player's. */
  readonly language: string | null;
  /** The language of the text: the named one, or else a guess. */
  readonly textLanguage: string;
  /** The pictures and sounds that the story has. A save may name others, which are passed over. */
  readonly files: readonly string[];
  /** Those that `#bg` and `#scene` show. */
  readonly backgrounds: readonly string[];
  /** For each file that a classic script names in vain, the message that stops play when it is needed. */
  readonly missing: Readonly<Record<string, string>>;
  /** The text of each credits file. */
  readonly credits: Readonly<Record<string, string>>;
  /** How long each voice lasts, in milliseconds. */
  readonly voices: Readonly<Record<string, number>>;
  /** As much of the scripts as it takes to show the line of a fault. */
  readonly sources: readonly Source[];
  /** A label to start at, with no title screen. */
  readonly at: string | null;
}
