import type { Compression } from "../compression.ts";
import { InputError } from "../input-error.ts";
import { BLOCK_SHIFT, BLOCK_SIDE, blockKey, TILE_BITS, type TileBlocks } from "./map-data.ts";
import { MAX_REACH, type RawChunk, type RawLayer } from "./schema.ts";

const MAX_CELLS = 64_000_000;
const BLOCK_CELLS = BLOCK_SIDE * BLOCK_SIDE;

/** Turns a map's tile layers, in any encoding, into blocks. */
export class CellReader {
  /** The cells that hold tiles in any layer so far; `right` and `bottom` lie just outside. */
  readonly reach = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  /** The tiles of the layer in hand. */
  #known = new Set<number>();
  #spent = 0;
  /** A block takes its room however few tiles it holds. */
  #blocksMade = 0;

  constructor(
    readonly compression: Compression,
    readonly hasTile: (tile: number) => boolean,
  ) {}

  read(layer: RawLayer, infinite: boolean, subject: string): TileBlocks {
    this.#known = new Set();
    const { width, height, data = [] } = layer;
    const chunks = layer.chunks ?? (infinite ? [] : [{ x: 0, y: 0, width, height, data }]);
    const found = new Map<number, Int32Array>();
    const blocks: number[] = [];
    const blockAt = (column: number, row: number): Int32Array => {
      const key = blockKey(column >> BLOCK_SHIFT, row >> BLOCK_SHIFT);
      let block = found.get(key);
      if (block) return block;
      if (++this.#blocksMade * BLOCK_CELLS > 1.25 * MAX_CELLS) throw tooLarge(subject);
      block = new Int32Array(BLOCK_CELLS);
      found.set(key, block);
      blocks.push(column >> BLOCK_SHIFT, row >> BLOCK_SHIFT);
      return block;
    };
    for (const chunk of chunks) {
      this.#spent += chunk.width * chunk.height;
      if (this.#spent > MAX_CELLS) throw tooLarge(subject);
      if (Math.max(chunk.x + chunk.width, chunk.y + chunk.height) > MAX_REACH) {
        throw new InputError(`${subject} reaches over 500,000 cells from the origin, which is the limit`);
      }
      const cells = this.#decode(layer, chunk, subject);
      if (cells.length > 0) this.#spread(cells, chunk, blockAt, subject);
    }
    const cells = new Int32Array(found.size * BLOCK_CELLS);
    for (const [index, block] of [...found.values()].entries()) cells.set(block, index * BLOCK_CELLS);
    return { tiles: [...this.#known], blocks, cells: new Uint8Array(cells.buffer) };
  }

  #spread(
    cells: Int32Array,
    chunk: RawChunk,
    blockAt: (column: number, row: number) => Int32Array,
    subject: string,
  ): void {
    const { reach } = this;
    for (let row = chunk.y, at = 0; row < chunk.y + chunk.height; row++) {
      let block: Int32Array | undefined;
      for (let column = chunk.x, checked = 0; column < chunk.x + chunk.width; column++) {
        const cell = cells[at++]!;
        const tile = cell & TILE_BITS;
        if (column % BLOCK_SIDE === 0) block = undefined;
        if (tile === 0) continue;
        if (tile !== checked && !this.#known.has(tile)) {
          if (!this.hasTile(tile)) throw unknownTile(`${subject}, column ${column}, row ${row},`, tile);
          this.#known.add(tile);
        }
        checked = tile;
        block ??= blockAt(column, row);
        block[(row & (BLOCK_SIDE - 1)) * BLOCK_SIDE + (column & (BLOCK_SIDE - 1))] = cell;
        if (column < reach.left) reach.left = column;
        if (column >= reach.right) reach.right = column + 1;
        if (row < reach.top) reach.top = row;
        if (row >= reach.bottom) reach.bottom = row + 1;
      }
    }
  }

  #decode(
    { encoding, compression }: RawLayer,
    { data, width, height }: RawChunk,
    subject: string,
  ): Int32Array {
    const checkCount = (count: number): void => {
      if (count !== width * height)
        throw new InputError(`${subject} is ${width}×${height}, but holds ${count} cells`);
    };
    if (typeof data === "string" && encoding === "base64") {
      const packed = fromBase64(data, subject);
      const bytes = compression
        ? this.compression.unpack(compression, packed, width * height * 4, subject)
        : packed;
      checkCount(bytes.length / 4);
      return new Int32Array(bytes.slice().buffer);
    }
    const list = typeof data === "string" ? fromCsv(data) : data;
    const cells = new Int32Array(list.length);
    for (let at = 0; at < list.length; at++) {
      const cell = list[at];
      if (typeof cell !== "number" || cell >>> 0 !== cell) {
        throw new InputError(`${subject}: cell ${at + 1} is not the number of a tile`);
      }
      cells[at] = cell;
    }
    checkCount(list.length);
    return cells;
  }
}

/** The list is a JSON array's inside, and that parser is by far the fastest at hand. */
function fromCsv(text: string): unknown[] {
  try {
    return JSON.parse(`[${text}]`);
  } catch {
    return (text.match(/[^\s,]+/g) ?? []).map(Number);
  }
}

function fromBase64(text: string, subject: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw new InputError(`${subject}: its data is not valid base64; save the map from Tiled again`);
  }
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

function tooLarge(subject: string): InputError {
  return new InputError(`${subject} takes the map past 64 million cells, which is the limit`);
}

export function unknownTile(subject: string, tile: number): InputError {
  return new InputError(
    `${subject} has tile ${tile}, which is in no tileset; was a tileset removed or its picture made smaller?`,
  );
}
