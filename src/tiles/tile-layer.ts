import {
  BLOCK_SHIFT,
  BLOCK_SIDE,
  blockKey,
  type MapData,
  TILE_BITS,
  type TileBlocks,
} from "../formats/tiled/map-data.ts";
import type { BlitOptions } from "../gfx/options.ts";
import type { Surface } from "../gfx/surface.ts";
import type { Grid } from "./grid.ts";
import type { LayerPainter, View } from "./layer-painter.ts";
import type { TileArt } from "./tile-art.ts";

const IN_BLOCK = BLOCK_SIDE - 1;

/** Where the scaled tile in hand is drawn. */
const box = { x: 0, y: 0, w: 0, h: 0 };

/** A box, from a cell's top left, that holds whatever may be drawn for the cell. */
interface Reach {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export class TileLayer implements LayerPainter {
  readonly #cells: Int32Array;
  /** Where each block starts in `#cells`. */
  readonly #starts = new Map<number, number>();
  readonly #options: BlitOptions | undefined;
  readonly #ownReach: Reach;
  #anyReach: Reach | undefined;
  #lastKey = Number.NaN;
  #lastStart = -1;

  constructor(
    readonly map: MapData,
    readonly content: TileBlocks,
    readonly art: TileArt,
    opacity: number,
  ) {
    const { cells, blocks, tiles } = content;
    this.#cells =
      cells.byteOffset % 4
        ? new Int32Array(new Uint8Array(cells).buffer)
        : new Int32Array(cells.buffer, cells.byteOffset, cells.length / 4);
    for (let block = 0; block < blocks.length / 2; block++) {
      this.#starts.set(blockKey(blocks[block * 2]!, blocks[block * 2 + 1]!), block * BLOCK_SIDE * BLOCK_SIDE);
    }
    this.#options = opacity < 1 ? { alpha: opacity } : undefined;
    this.#ownReach = this.#reachOf(tiles);
  }

  /** The tiles' numbers, row by row, over the map's whole area. */
  toNumbers(): Uint32Array {
    const { x, y, w, h } = this.map.area;
    const numbers = new Uint32Array(w * h);
    for (let row = 0; row < h; row++) {
      for (let column = 0; column < w; column++)
        numbers[row * w + column] = this.#cellAt(x + column, y + row) & TILE_BITS;
    }
    return numbers;
  }

  paint(target: Surface, view: View): void {
    const reach = view.grid ? this.#reachOfAnyTile() : this.#ownReach;
    // Only a cell whose top left lies strictly inside this box can show.
    const left = view.left - reach.right;
    const top = view.top - reach.bottom;
    const right = view.right - reach.left;
    const bottom = view.bottom - reach.top;
    if (this.map.isometric) this.#paintDiamonds(target, view, left, top, right, bottom);
    else this.#paintRows(target, view, left, top, right, bottom);
  }

  #paintRows(target: Surface, view: View, left: number, top: number, right: number, bottom: number): void {
    const { area, tileWidth, tileHeight, renderOrder } = this.map;
    const firstColumn = Math.max(area.x, Math.floor(left / tileWidth) + 1);
    const endColumn = Math.min(area.x + area.w, Math.ceil(right / tileWidth));
    const firstRow = Math.max(area.y, Math.floor(top / tileHeight) + 1);
    const endRow = Math.min(area.y + area.h, Math.ceil(bottom / tileHeight));
    const upward = renderOrder.endsWith("up");
    const leftward = renderOrder.startsWith("left");
    for (let down = firstRow; down < endRow; down++) {
      const row = upward ? firstRow + endRow - 1 - down : down;
      for (let across = firstColumn; across < endColumn; across++) {
        const column = leftward ? firstColumn + endColumn - 1 - across : across;
        this.#paintCell(target, view, column, row, column * tileWidth, row * tileHeight);
      }
    }
  }

  /** Back to front, by lines across the screen: on each, column + row is the same. */
  #paintDiamonds(
    target: Surface,
    view: View,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): void {
    const { area, originX } = this.map;
    const halfWidth = this.map.tileWidth / 2;
    const halfHeight = this.map.tileHeight / 2;
    const lastLine = Math.min(area.x + area.w + area.y + area.h, bottom / halfHeight);
    for (let line = Math.max(area.x + area.y, Math.floor(top / halfHeight)); line <= lastLine; line++) {
      const startX = originX - (line + 1) * halfWidth;
      const first = Math.max(
        area.x,
        line - (area.y + area.h - 1),
        Math.floor((left - startX) / (2 * halfWidth)),
      );
      const last = Math.min(area.x + area.w - 1, line - area.y, (right - startX) / (2 * halfWidth));
      for (let column = first; column <= last; column++) {
        this.#paintCell(
          target,
          view,
          column,
          line - column,
          startX + column * 2 * halfWidth,
          line * halfHeight,
        );
      }
    }
  }

  #paintCell(target: Surface, view: View, column: number, row: number, x: number, y: number): void {
    let cell = this.#cellAt(column, row);
    if (view.grid) cell = this.#replaced(cell, view.grid, column, row);
    if (cell === 0) return;
    const look = this.art.lookAt(cell, view.ticks);
    const left = view.x + x + look.x;
    const top = view.y + y + look.y;
    if (look.scaled) {
      box.x = left;
      box.y = top;
      box.w = look.w;
      box.h = look.h;
      target.stretch(look.surface, box, this.#options);
    } else target.blit(look.surface, left, top, this.#options);
  }

  #cellAt(column: number, row: number): number {
    const key = blockKey(column >> BLOCK_SHIFT, row >> BLOCK_SHIFT);
    if (key !== this.#lastKey) {
      this.#lastKey = key;
      this.#lastStart = this.#starts.get(key) ?? -1;
    }
    return this.#lastStart < 0
      ? 0
      : this.#cells[this.#lastStart + ((row & IN_BLOCK) << BLOCK_SHIFT) + (column & IN_BLOCK)]!;
  }

  /** A grid holds no flips, so a cell that it leaves as it was keeps its own. */
  #replaced(cell: number, grid: Grid, column: number, row: number): number {
    const { area } = this.map;
    const tile = grid.cells[(row - area.y) * area.w + column - area.x]!;
    return tile === (cell & TILE_BITS) ? cell : tile;
  }

  #reachOfAnyTile(): Reach {
    this.#anyReach ??= this.#reachOf(
      this.map.tilesets.flatMap(({ firstTile, tiles }) => [firstTile, ...tiles.map(({ id }) => id)]),
    );
    return this.#anyReach;
  }

  #reachOf(tiles: readonly number[]): Reach {
    const { tileWidth, tileHeight } = this.map;
    const { index } = this.art;
    const reach = { left: 0, top: 0, right: tileWidth, bottom: tileHeight };
    for (const tile of tiles.flatMap(
      (tile) => index.described(tile)?.animation?.map((step) => step.tile) ?? tile,
    )) {
      const found = index.locate(tile);
      if (!found) continue;
      const { from, tileset } = found;
      // A diagonal flip swaps a tile's sides.
      const side = tileset.fit ? Math.max(tileWidth, tileHeight) : Math.max(from.w, from.h);
      const scale = tileset.fit ? side / Math.min(from.w, from.h) : 1;
      const [x, y] = [tileset.offset.x * scale, tileset.offset.y * scale];
      const slack = tileset.fit ? side : 0;
      reach.left = Math.min(reach.left, x - slack);
      reach.top = Math.min(reach.top, y + tileHeight - side - slack);
      reach.right = Math.max(reach.right, x + side + slack);
      reach.bottom = Math.max(reach.bottom, y + tileHeight + slack);
    }
    return reach;
  }
}
