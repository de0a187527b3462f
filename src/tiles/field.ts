// Tiles that exactly fill their cells cannot overlap, so all of them in view go into a single command, which lists
// each cell's slot in an atlas. Nothing but the atlas is kept from frame to frame, so scrolling, animation and
// changes to the cells cost nothing more.
import { ARGUMENTS, rest } from "../gfx/pen.ts";
import type { Surface } from "../gfx/surface.ts";
import { heap } from "../kernels/heap.ts";
import { COVERING, MORE_WORDS, RECORD_BYTES, TILES } from "../kernels/layout.ts";
import { startTiles } from "../kernels/tiles.ts";
import { CELLS_IN_RECORD } from "../kernels/tiles-layout.ts";
import { type Atlas, atlasFor, HOLED, LOOSE, SLOT_BITS } from "./atlas.ts";
import type { Grid } from "./grid.ts";

/** The cells of a layer that are in view. They are placed as a grid's are, before the camera. */
export interface Field extends Pick<Grid, "x" | "y" | "columns" | "rows" | "cellWidth" | "cellHeight"> {
  /** Hands every cell to `take`, in any order. */
  list(take: TakeCells): void;
  /** A cell's tile; undefined if it shows none, and null if it shows one that does not exactly fill it. */
  tileOf(cell: number): Surface | undefined | null;
}

/** Takes `count` cells from `start` on, which lie at `place` and after it in the field, counted row by row. */
export type TakeCells = (cells: ArrayLike<number>, start: number, count: number, place: number) => void;

/** A command is drawn whole, so this bounds the memory of a frame's list. */
const MOST_CELLS = 1 << 17;
/** An entry for a tile that may overlap others. */
const MISFIT = 1 << 18;
const REMEMBERED = 2048;

/** Each cell's slot, and the same two to a word. */
const slots = /* @__PURE__ */ new Uint16Array(MOST_CELLS + CELLS_IN_RECORD);
const slotPairs = /* @__PURE__ */ new Int32Array(slots.buffer);
/** By a hash, pairs of a cell that this call has met and its entry in the atlas. */
const met = /* @__PURE__ */ new Int32Array(2 * REMEMBERED);

/** The call in hand. */
let field: Field;
let target: Surface;
let atlas: Atlas | undefined;
/** The bits of all its entries together. */
let allEntries = 0;

/** Draws a field. False, with nothing drawn, if it holds a tile that does not exactly fill its cell. */
export function paintField(surface: Surface, inView: Field): boolean {
  const { columns, rows, cellWidth, cellHeight } = inView;
  if (!(columns > 0 && rows > 0)) return true;
  field = inView;
  target = surface;
  const isSmall = columns * rows <= MOST_CELLS;
  atlas =
    isSmall && !surface.asset ? atlasFor((cellWidth * cellHeight) << surface.pen.store.shift) : undefined;
  atlas?.tidy();
  met.fill(0);
  met[1] = HOLED;
  allEntries = 0;
  field.list(findSlots);
  if (allEntries & MISFIT) return false;
  if (atlas && allEntries & SLOT_BITS) record(atlas);
  if (allEntries & LOOSE) field.list(blitLoose);
  return true;
}

/** A map's flips are in a cell's top bits. */
const hashOf = (cell: number): number => ((cell ^ (cell >>> 21)) & (REMEMBERED - 1)) << 1;

const findSlots: TakeCells = (cells, start, count, place) => {
  const end = start + count;
  let all = allEntries;
  for (let at = start; at < end && !(all & MISFIT); ) {
    // This loop calls nothing, so all that it needs stays in registers.
    for (; at < end; at++) {
      const cell = cells[at]! | 0;
      const hash = hashOf(cell);
      if (met[hash] !== cell) break;
      const entry = met[hash + 1]!;
      all |= entry;
      slots[place++] = entry;
    }
    if (at < end) all |= meet(cells[at]! | 0);
  }
  allEntries = all;
};

function meet(cell: number): number {
  const tile = cell ? field.tileOf(cell) : undefined;
  const entry = tile ? entryOf(tile) : tile === null ? MISFIT : HOLED;
  met[hashOf(cell)] = cell;
  met[hashOf(cell) + 1] = entry;
  return entry;
}

function entryOf({ pen: { store }, colors }: Surface): number {
  const alike = store.shift === target.pen.store.shift && (!colors || colors === target.colors);
  return atlas && alike && !store.frame ? atlas.entryOf(store) : HOLED | LOOSE;
}

function record(atlas: Atlas): void {
  const { pen } = target;
  const { columns, rows, cellWidth, cellHeight } = field;
  const left = field.x - pen.cameraX;
  const top = field.y - pen.cameraY;
  const records = Math.ceil((columns * rows) / CELLS_IN_RECORD);
  startTiles();
  const at = pen.open(
    TILES,
    left,
    top,
    left + columns * cellWidth,
    top + rows * cellHeight,
    ARGUMENTS + records * MORE_WORDS,
    atlas.surface.pen.store,
  );
  if (!at) return;
  // Frames are compared whole, so nothing stale may follow the last cell.
  slots.fill(0, columns * rows, records * CELLS_IN_RECORD);
  const { words } = heap;
  for (let index = 0, to = at + RECORD_BYTES / 2; index < records * MORE_WORDS; ) {
    words[to] = (to++ - at) << 2;
    words[to++] = slotPairs[index++]!;
    words[to++] = slotPairs[index++]!;
    words[to++] = slotPairs[index++]!;
  }
  rest[0] = cellWidth | (cellHeight << 16);
  rest[1] = allEntries & HOLED ? 0 : COVERING;
  rest[2] = columns;
  pen.close(at, ARGUMENTS);
}

const blitLoose: TakeCells = (cells, start, count, place) => {
  const { x, y, columns, cellWidth, cellHeight } = field;
  for (let at = start; at < start + count; at++, place++) {
    const tile = cells[at] !== 0 && !slots[place] && field.tileOf(cells[at]!);
    if (tile) target.blit(tile, x + (place % columns) * cellWidth, y + ((place / columns) | 0) * cellHeight);
  }
};
