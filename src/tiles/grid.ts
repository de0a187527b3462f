import type { Point, Rect } from "../math/geometry.ts";

/** A field of numbered cells. It is plain data, so a game can keep one in its state and change it. */
export interface Grid {
  /** The top left corner, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** Row by row. 0 is empty; any other number is solid, unless it is listed below. */
  readonly cells: ArrayLike<number>;
  /** The numbers that only stop what lands on them from above. */
  readonly oneWay?: readonly number[];
  /** The numbers that stop nothing. */
  readonly passable?: readonly number[];
}

/** A grid whose cells may be changed. */
export interface WritableGrid extends Grid {
  readonly cells: Uint32Array;
}

/** One cell: its number, and the pixels that it covers. */
export interface Cell extends Rect {
  readonly value: number;
}

/** A box that lies this close to a cell's edge, as a share of the cell, only touches it. Rounding leaves less. */
const TOUCHING = 1e-7;

/** The first and last cells along an axis that a span covers; they may lie outside the grid. */
export const firstCovered = (start: number, size: number): number => Math.floor(start / size + TOUCHING);
export const lastCovered = (end: number, size: number): number => Math.ceil(end / size - TOUCHING) - 1;

/** Anything else would pass for an empty grid, and let every box through. */
export function checkGrid(grid: Grid): void {
  if (!grid?.cells || !(grid.cellWidth > 0))
    throw new TypeError(
      'this is not a grid; make one with map.grid("layer") or gridFromText(text, cellSize)',
    );
}

const numberOf = (mark: string): number => (/[.\s]/.test(mark) ? 0 : (mark.codePointAt(0) ?? 0));

/**
 * A grid drawn as text, a line to a row, with blank lines at the ends and common indentation left out. "." and
 * " " are empty, "-" is a one-way platform, and all else is solid. A cell's number is its character's code.
 */
export function gridFromText(text: string, cellWidth: number, cellHeight = cellWidth): WritableGrid {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  lines.splice(
    0,
    lines.findIndex((line) => line.trim() !== ""),
  );
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  const rows = lines.map((line) => Array.from(line.slice(indent), numberOf));
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const cells = new Uint32Array(columns * rows.length);
  for (const [y, row] of rows.entries()) cells.set(row, y * columns);
  return {
    x: 0,
    y: 0,
    columns,
    rows: rows.length,
    cellWidth,
    cellHeight,
    cells,
    oneWay: ["-".charCodeAt(0)],
  };
}

/** A copy that shares no cells with the original. */
export function copyGrid(grid: Grid): WritableGrid {
  return { ...grid, cells: Uint32Array.from(grid.cells) };
}

function placeOf(grid: Grid, { x, y }: Point): number {
  checkGrid(grid);
  const column = Math.floor((x - grid.x) / grid.cellWidth);
  const row = Math.floor((y - grid.y) / grid.cellHeight);
  return column >= 0 && column < grid.columns && row >= 0 && row < grid.rows
    ? row * grid.columns + column
    : -1;
}

/** The number in the cell under a point; 0 outside the grid. */
export function cellAt(grid: Grid, point: Point): number {
  const place = placeOf(grid, point);
  return place < 0 ? 0 : grid.cells[place]!;
}

/** Changes the cell under a point to a number, or to a character as in `gridFromText`. Outside the grid it does nothing. */
export function setCell(grid: WritableGrid, point: Point, value: number | string): void {
  if (Object.isFrozen(grid)) throw new TypeError("a map's own grid is read-only; change its copyGrid()");
  const place = placeOf(grid, point);
  if (place >= 0) grid.cells[place] = typeof value === "string" ? numberOf(value) : value;
}

/** The cells that a box overlaps and that are not empty, row by row. */
export function cellsUnder(grid: Grid, box: Rect): Cell[] {
  checkGrid(grid);
  const { columns, rows, cellWidth: w, cellHeight: h } = grid;
  const left = Math.max(0, firstCovered(box.x - grid.x, w));
  const right = Math.min(columns - 1, lastCovered(box.x + box.w - grid.x, w));
  const bottom = Math.min(rows - 1, lastCovered(box.y + box.h - grid.y, h));
  const found: Cell[] = [];
  for (let row = Math.max(0, firstCovered(box.y - grid.y, h)); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const value = grid.cells[row * columns + column]!;
      if (value !== 0) found.push({ x: grid.x + column * w, y: grid.y + row * h, w, h, value });
    }
  }
  return found;
}
