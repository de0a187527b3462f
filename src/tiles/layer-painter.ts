import type { Surface } from "../gfx/surface.ts";
import type { Grid } from "./grid.ts";

/** What a layer needs to know to draw itself. A map reuses one. */
export interface View {
  /** Where the layer's origin is drawn. */
  x: number;
  y: number;
  /** What can show, in the layer's own pixels; `right` and `bottom` lie just outside. */
  left: number;
  top: number;
  right: number;
  bottom: number;
  ticks: number;
  /** Cells to draw in place of the layer's own. */
  grid: Grid | undefined;
}

/** Draws one layer, at a cost that depends only on what is in view. */
export interface LayerPainter {
  paint(target: Surface, view: View): void;
}
