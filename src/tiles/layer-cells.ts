import { BLOCK_SHIFT, BLOCK_SIDE, blockKey, TILE_BITS, type TileBlocks } from "../formats/tiled/map-data.ts";
import type { Rect } from "../math/geometry.ts";
import type { TakeCells } from "./field.ts";
import type { Grid } from "./grid.ts";

const IN_BLOCK = BLOCK_SIDE - 1;
const EMPTY_ROW = /* @__PURE__ */ new Int32Array(BLOCK_SIDE);
const changedRow = /* @__PURE__ */ new Int32Array(BLOCK_SIDE);

/** The cells of a tile layer, flips included. A `grid`, where one is given, stands over them. */
export class LayerCells {
  readonly #cells: Int32Array;
  /** Where each block starts in `#cells`. */
  readonly #starts = new Map<number, number>();
  #lastKey = Number.NaN;
  #lastStart = -1;

  /** `area` is the map's, in cells. */
  constructor(
    { cells, blocks }: TileBlocks,
    readonly area: Rect,
  ) {
    this.#cells =
      cells.byteOffset % 4
        ? new Int32Array(new Uint8Array(cells).buffer)
        : new Int32Array(cells.buffer, cells.byteOffset, cells.length / 4);
    for (let block = 0; block < blocks.length / 2; block++) {
      this.#starts.set(blockKey(blocks[block * 2]!, blocks[block * 2 + 1]!), block * BLOCK_SIDE * BLOCK_SIDE);
    }
  }

  at(column: number, row: number, grid: Grid | undefined): number {
    const start = this.#startOf(column, row);
    const cell =
      start < 0 ? 0 : this.#cells[start + ((row & IN_BLOCK) << BLOCK_SHIFT) + (column & IN_BLOCK)]!;
    return grid ? changed(cell, grid.cells[this.#placeOf(column, row)]!) : cell;
  }

  /** Hands over the cells of a rectangle, a row of a block at a time. */
  list(
    left: number,
    top: number,
    columns: number,
    rows: number,
    grid: Grid | undefined,
    take: TakeCells,
  ): void {
    for (let y = top; y < top + rows; y = (y | IN_BLOCK) + 1) {
      const end = Math.min(top + rows, (y | IN_BLOCK) + 1);
      for (let x = left; x < left + columns; x = (x | IN_BLOCK) + 1) {
        const count = Math.min(left + columns, (x | IN_BLOCK) + 1) - x;
        const start = this.#startOf(x, y);
        const cells = start < 0 ? EMPTY_ROW : this.#cells;
        for (let row = y; row < end; row++) {
          const from = start < 0 ? 0 : start + ((row & IN_BLOCK) << BLOCK_SHIFT) + (x & IN_BLOCK);
          const place = (row - top) * columns + x - left;
          if (grid) {
            for (let at = 0, other = this.#placeOf(x, row); at < count; at++)
              changedRow[at] = changed(cells[from + at]!, grid.cells[other + at]!);
            take(changedRow, 0, count, place);
          } else take(cells, from, count, place);
        }
      }
    }
  }

  /** The tiles' numbers, row by row, over the map's whole area. */
  toNumbers(): Uint32Array {
    const { x, y, w, h } = this.area;
    const numbers = new Uint32Array(w * h);
    this.list(x, y, w, h, undefined, (cells, start, count, place) => {
      for (let at = 0; at < count; at++) numbers[place + at] = cells[start + at]! & TILE_BITS;
    });
    return numbers;
  }

  /** −1 if the cell's block is empty. */
  #startOf(column: number, row: number): number {
    const key = blockKey(column >> BLOCK_SHIFT, row >> BLOCK_SHIFT);
    if (key !== this.#lastKey) {
      this.#lastKey = key;
      this.#lastStart = this.#starts.get(key) ?? -1;
    }
    return this.#lastStart;
  }

  #placeOf(column: number, row: number): number {
    return (row - this.area.y) * this.area.w + column - this.area.x;
  }
}

/** A grid holds no flips, so a cell that it leaves as it was keeps its own. */
const changed = (cell: number, tile: number): number => (tile === (cell & TILE_BITS) ? cell : tile);
