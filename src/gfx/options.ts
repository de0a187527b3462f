import type { Rect } from "../math/geometry.ts";
import type { Remap } from "./color-table.ts";
import type { Palette, PaletteColors } from "./palette.ts";

/** What the indices of a new indexed surface mean. */
export interface IndexedOptions<Name extends string = string> {
  /** Without one, indices are copied to other indexed surfaces as they are, and look grey in true colour. */
  readonly palette?: Palette | PaletteColors<Name>;
  /** The transparent index, or its name. */
  readonly key?: number | NoInfer<Name>;
}

/** How a shape is drawn. */
export interface ShapeOptions {
  /** The share of the pixels to draw, 0 to 1, in an ordered 4×4 pattern. */
  readonly dither?: number;
}

/** How an outline is drawn. */
export interface StrokeOptions extends ShapeOptions {
  /** In pixels, inward from the edge; 1 by default. */
  readonly thickness?: number;
}

/** How `blit` and `stretch` draw a source. */
export interface BlitOptions<Name extends string = string> {
  /** The part of the source to draw; all of it by default. */
  readonly from?: Rect;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  /** 0 to 1. An indexed target dithers. */
  readonly alpha?: number;
  /** Swaps an indexed source's colours. The key stays transparent. */
  readonly remap?: Remap<Name>;
  /** Radians, clockwise, about the centre of where it is drawn, after any flip. */
  readonly rotate?: number;
}

/** How `stamp` draws a mask. */
export interface StampOptions extends Omit<BlitOptions, "remap"> {
  /** A factor by which the mask is enlarged. */
  readonly scale?: number;
}
