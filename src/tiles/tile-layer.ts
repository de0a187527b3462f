import type { MapData, TileBlocks } from "../formats/tiled/map-data.ts";
import type { BlitOptions } from "../gfx/options.ts";
import type { Surface } from "../gfx/surface.ts";
import { type Field, paintField, type TakeCells } from "./field.ts";
import { LayerCells } from "./layer-cells.ts";
import type { LayerPainter, View } from "./layer-painter.ts";
import type { TileArt } from "./tile-art.ts";

/** Where the scaled tile in hand is drawn. */
const box = { x: 0, y: 0, w: 0, h: 0 };

/** A box, from a cell's top left, that holds whatever may be drawn for the cell. */
interface Reach {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The cells in view of an orthogonal layer. */
class LayerField implements Field {
  x = 0;
  y = 0;
  column = 0;
  row = 0;
  columns = 0;
  rows = 0;
  view!: View;

  constructor(
    readonly cells: LayerCells,
    readonly art: TileArt,
    readonly cellWidth: number,
    readonly cellHeight: number,
  ) {}

  list(take: TakeCells): void {
    this.cells.list(this.column, this.row, this.columns, this.rows, this.view.grid, take);
  }

  tileOf(cell: number): Surface | null {
    const look = this.art.lookAt(cell, this.view.ticks);
    return look.fillsCell ? look.surface : null;
  }
}

/** Draws a layer of tiles: in one command if it can, and otherwise with a blit for each, in the map's order. */
export class TileLayer implements LayerPainter {
  readonly cells: LayerCells;
  readonly #field: LayerField;
  readonly #options: BlitOptions | undefined;
  readonly #ownReach: Reach;
  #anyReach: Reach | undefined;

  constructor(
    readonly map: MapData,
    content: TileBlocks,
    readonly art: TileArt,
    opacity: number,
  ) {
    this.cells = new LayerCells(content, map.area);
    this.#field = new LayerField(this.cells, art, map.tileWidth, map.tileHeight);
    this.#options = opacity < 1 ? { alpha: opacity } : undefined;
    this.#ownReach = this.#reachOf(content.tiles);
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
    const field = this.#field;
    field.view = view;
    field.x = view.x + firstColumn * tileWidth;
    field.y = view.y + firstRow * tileHeight;
    field.column = firstColumn;
    field.row = firstRow;
    field.columns = endColumn - firstColumn;
    field.rows = endRow - firstRow;
    if (!this.#options && paintField(target, field)) return;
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
    const cell = this.cells.at(column, row, view.grid);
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
