// The box is swept along its straight path. Each time a leading edge is about to enter a new column or row, that
// line of cells is tested; a hit stops that axis alone, so the box slides on along the other.
import type { Point, Rect } from "../math/geometry.ts";
import { checkGrid, firstCovered, type Grid, lastCovered } from "./grid.ts";

/** Where a box came to rest, and what stopped it. */
export interface Move extends Point {
  /** −1 if it was stopped on its left, 1 if on its right, otherwise 0. */
  readonly wall: -1 | 0 | 1;
  /** It was stopped on the way down. */
  readonly floor: boolean;
  /** It was stopped on the way up. */
  readonly ceiling: boolean;
}

/** Choices for `moveBox`. */
export interface MoveOptions {
  /** Lets the box fall through one-way platforms. */
  readonly drop?: boolean;
}

/** The box's progress along one axis, in pixels from the grid's corner. */
class Axis {
  start = 0;
  length = 0;
  distance = 0;
  cellSize = 0;
  cellCount = 0;
  /** The line of cells that the leading edge enters next, and the share of the move at which it does. */
  next = 0;
  time = 0;
  /** The direction in which it was stopped. */
  stopped: -1 | 0 | 1 = 0;
  entered = false;

  begin(start: number, length: number, distance: number, cellSize: number, cellCount: number): void {
    this.start = start;
    this.length = length;
    this.distance = distance;
    this.cellSize = cellSize;
    this.cellCount = cellCount;
    this.stopped = 0;
    this.entered = false;
    if (distance > 0) this.aim(Math.max(0, lastCovered(start + length, cellSize) + 1));
    else this.aim(Math.min(cellCount, firstCovered(start, cellSize)) - 1);
  }

  aim(next: number): void {
    this.next = next;
    const ahead = this.distance !== 0 && next >= 0 && next < this.cellCount;
    this.time = ahead ? Math.max(0, (this.contact() - this.start) / this.distance) : Infinity;
  }

  /** Where the box starts when it touches the next line. */
  contact(): number {
    return this.distance > 0 ? this.next * this.cellSize - this.length : (this.next + 1) * this.cellSize;
  }

  pass(): void {
    this.entered = true;
    this.aim(this.next + Math.sign(this.distance));
  }

  stop(): void {
    this.start = this.contact();
    this.stopped = this.distance > 0 ? 1 : -1;
    this.distance = 0;
    this.time = Infinity;
  }

  // A line that has just been entered counts as covered, or a box could slip in exactly at a corner.
  first(time: number): number {
    const first = firstCovered(this.start + this.distance * time, this.cellSize);
    return Math.max(0, this.entered && this.distance < 0 ? Math.min(first, this.next + 1) : first);
  }

  last(time: number): number {
    const last = lastCovered(this.start + this.length + this.distance * time, this.cellSize);
    return Math.min(
      this.cellCount - 1,
      this.entered && this.distance > 0 ? Math.max(last, this.next - 1) : last,
    );
  }
}

// Reused, so that a move allocates only its result.
const across = /* @__PURE__ */ new Axis();
const down = /* @__PURE__ */ new Axis();

/**
 * Moves a box by (dx, dy) through a grid, at any speed, and slides it along whatever it hits. The box itself is
 * not changed. Cells that it overlaps at the start do not hold it, and there is nothing outside the grid.
 */
export function moveBox(box: Rect, dx: number, dy: number, grid: Grid, options?: MoveOptions): Move {
  const { x, y, w, h } = box;
  if (!(Number.isFinite(x + y + w + h + dx + dy) && w > 0 && h > 0)) {
    throw new RangeError(
      `moveBox needs finite numbers and a size, not ${w}×${h} at ${x}, ${y} moving by ${dx}, ${dy}`,
    );
  }
  checkGrid(grid);
  across.begin(x - grid.x, w, dx, grid.cellWidth, grid.columns);
  down.begin(y - grid.y, h, dy, grid.cellHeight, grid.rows);
  while (across.time < 1 || down.time < 1) {
    const sideways = across.time <= down.time;
    const axis = sideways ? across : down;
    const other = sideways ? down : across;
    const landing = !sideways && dy > 0 && !options?.drop;
    const last = other.last(axis.time);
    let blocked = false;
    for (let along = other.first(axis.time); along <= last && !blocked; along++) {
      const cell =
        grid.cells[sideways ? along * grid.columns + axis.next : axis.next * grid.columns + along]!;
      blocked = cell !== 0 && !grid.passable?.includes(cell) && (landing || !grid.oneWay?.includes(cell));
    }
    if (blocked) axis.stop();
    else axis.pass();
  }
  return {
    x: across.stopped ? grid.x + across.start : x + dx,
    y: down.stopped ? grid.y + down.start : y + dy,
    wall: across.stopped,
    floor: down.stopped > 0,
    ceiling: down.stopped < 0,
  };
}
