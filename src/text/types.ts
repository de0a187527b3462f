import type { Color } from "../gfx/color.ts";
import type { Rect } from "../math/geometry.ts";
import type { Figure } from "./masks.ts";

/** How a stretch of text looks. What is left out comes from the font, and the colour from the drawing call. */
export interface TextStyle {
  readonly color?: Color | undefined;
  /** The height of an em in pixels. */
  readonly size?: number | undefined;
  readonly bold?: boolean | undefined;
  readonly italic?: boolean | undefined;
  /** An emphasis dot over each character. */
  readonly dots?: boolean | undefined;
}

/** Plain text in one style, never parsed as markup. "\n" breaks the line. */
export interface TextSpan extends TextStyle {
  readonly text: string;
  /** A reading, set small over the whole of `text`. */
  readonly ruby?: string | undefined;
}

/** Text, or a marker: any value of yours, which takes no room and comes back with its place on a page. */
export type Span<Marker = never> = TextSpan | { readonly marker: Marker };

/** Where the next character goes, from the top left of the box. Plain data, fit for a game's state. */
export interface TextCursor {
  readonly x: number;
  /** The top of the line. */
  readonly y: number;
  /** The line's pitch so far, or 0 if nothing is on it. */
  readonly height: number;
  /** From the top of the line; 0 if nothing is on it. */
  readonly baseline: number;
  /** Pixels that ruby may use over the line's characters or, if nothing is on it, over its top. */
  readonly room: number;
}

/** The box that `layout` fills, and how it sets the lines. */
export interface LayoutOptions {
  /** Lines break to stay within this. Without it, only "\n" breaks them. */
  readonly width?: number | undefined;
  /** A line that would pass this starts a new page. Without it, there is one page. */
  readonly height?: number | undefined;
  /** Within `width`, or else within the longest line. The default is left. */
  readonly align?: "left" | "center" | "right" | undefined;
  /** The pitch of a line is floor(lineHeight × size). The default is 1.3. */
  readonly lineHeight?: number | undefined;
  /** Fixed cells: a character advances by its size, or by half of it if it is a half-width one. */
  readonly cells?: boolean | undefined;
  /** Keeps room for ruby over every line, so the pitch is even. Otherwise only lines that need it grow. */
  readonly rubyRoom?: boolean | undefined;
  /** Runs on from the `end` of an earlier page, whose text stays where it is. */
  readonly from?: TextCursor | undefined;
}

/** A grapheme on a page. Its rectangle is its em box; a "\n", or a space that ends a line, has no width. */
export interface PlacedCharacter extends Rect {
  readonly text: string;
  readonly color: Color | undefined;
  /** The part of a reading, or the dot, that is revealed with this character. */
  readonly ruby: readonly (Rect & { readonly text: string })[];
  /** The glyphs to draw. */
  readonly figures: readonly Figure[];
}

export interface TextLine extends Rect {
  /** The line holds the page's characters from `start` up to, but not including, `end`. */
  readonly start: number;
  readonly end: number;
}

/** As much of a text as fits the box. It never changes, so keep it for as long as it shows. */
export interface TextPage<Marker = unknown> {
  /** Every grapheme in order, spaces and "\n" too, but not those of readings. */
  readonly characters: readonly PlacedCharacter[];
  readonly lines: readonly TextLine[];
  /** Each marker, with the number of this page's characters that come before it. */
  readonly markers: readonly { readonly at: number; readonly marker: Marker }[];
  /** The right edge of the longest line and the bottom of the last. */
  readonly width: number;
  readonly height: number;
  /** The cursor before the first character and after the last. */
  readonly start: TextCursor;
  readonly end: TextCursor;
}

/** How `drawPage` colours a page, and how much of it shows. */
export interface PageOptions {
  /** For spans that have no colour of their own. */
  readonly color: Color;
  /** Shows only this many characters. */
  readonly count?: number | undefined;
  /** A copy under the text, moved by `x` and `y`, which default to 1. */
  readonly shadow?: { readonly color: Color; readonly x?: number; readonly y?: number } | undefined;
  /** A border round each glyph, of `width` pixels: 1 by default, 16 at most. */
  readonly outline?: { readonly color: Color; readonly width?: number } | undefined;
  /** From 0 to 1. */
  readonly alpha?: number | undefined;
}
