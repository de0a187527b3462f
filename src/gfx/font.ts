import type { Size } from "../math/geometry.ts";
import type { Color } from "./color.ts";
import type { Surface } from "./surface.ts";

/** How `Surface.text` lays out and decorates its text. */
export interface TextOptions<Name extends string = string> {
  /** A small built-in bitmap font by default. */
  readonly font?: Font;
  /** Which part of each line lies at x; with `width`, where each line lies in that width. */
  readonly align?: "left" | "center" | "right";
  /** Lines are broken to fit this many pixels. */
  readonly width?: number;
  /** A whole number by which everything is enlarged. */
  readonly scale?: number;
  /** The colour of a rim round each glyph. */
  readonly outline?: Color<Name>;
  /** The colour of a copy of the text, one pixel down and to the right. */
  readonly shadow?: Color<Name>;
}

/** What `Surface.text` draws with. (x, y) is the top of the first line; `"\n"` starts a new one. */
export interface Font {
  /** Draws text at whole coordinates. */
  draw(target: Surface, text: string, x: number, y: number, color: Color, options: TextOptions): void;
  /** The size of the box that `draw` would fill. */
  measure(text: string, options: TextOptions): Size;
}
