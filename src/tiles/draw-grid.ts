import type { Surface } from "../gfx/surface.ts";
import { type Field, paintField, type TakeCells } from "./field.ts";
import { checkGrid, type Grid } from "./grid.ts";

/** A list, whose first tile is for the number 1, as in Tiled; or a tile for each character of `gridFromText`. */
export type GridTiles = readonly Surface[] | Readonly<Record<string, Surface>>;

class GridField implements Field {
  x = 0;
  y = 0;
  columns = 0;
  rows = 0;
  cellWidth = 0;
  cellHeight = 0;
  #cells: ArrayLike<number> = [];
  #tiles: GridTiles = [];
  #first = 0;
  #stride = 0;

  aim({ pen }: Surface, grid: Grid, tiles: GridTiles): void {
    const { cellWidth, cellHeight } = grid;
    const x = pen.cameraX - Math.floor(grid.x);
    const y = pen.cameraY - Math.floor(grid.y);
    const column = Math.max(0, Math.floor((x + pen.left) / cellWidth));
    const row = Math.max(0, Math.floor((y + pen.top) / cellHeight));
    this.x = Math.floor(grid.x) + column * cellWidth;
    this.y = Math.floor(grid.y) + row * cellHeight;
    this.columns = Math.min(grid.columns, Math.ceil((x + pen.right) / cellWidth)) - column;
    this.rows = Math.min(grid.rows, Math.ceil((y + pen.bottom) / cellHeight)) - row;
    this.cellWidth = cellWidth;
    this.cellHeight = cellHeight;
    this.#cells = grid.cells;
    this.#tiles = tiles;
    this.#first = row * grid.columns + column;
    this.#stride = grid.columns;
  }

  list(take: TakeCells): void {
    for (let row = 0; row < this.rows; row++)
      take(this.#cells, this.#first + row * this.#stride, this.columns, row * this.columns);
  }

  tileOf(cell: number): Surface | undefined {
    const { cellWidth, cellHeight } = this;
    const tile: Surface | undefined = Array.isArray(this.#tiles)
      ? this.#tiles[cell - 1]
      : (this.#tiles as Record<string, Surface>)[String.fromCodePoint(cell)];
    if (!tile || (tile.width === cellWidth && tile.height === cellHeight)) return tile;
    if (!tile.width) throw new TypeError("a tile is not a surface; of a sheet, give one frame");
    throw new RangeError(
      `a tile of ${tile.width}×${tile.height} does not fill this grid's cells of ${cellWidth}×${cellHeight}; blit it instead`,
    );
  }
}

const field = /* @__PURE__ */ new GridField();

/**
 * Draws a grid with a tile for each number, such as a sheet's `frames`. Each tile must be the size of a cell, and a
 * number without one shows nothing. Only what is in view costs anything, and less than a `blit` for each cell.
 */
export function drawGrid(target: Surface, grid: Grid, tiles: GridTiles): void {
  checkGrid(grid);
  if ("frames" in tiles) throw new TypeError("a sheet is not a list of tiles; give its frames");
  field.aim(target, grid, tiles);
  paintField(target, field);
}
