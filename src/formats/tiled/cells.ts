import type { Compression } from "../compression.ts";
import { InputError } from "../input-error.ts";
import { BLOCK_SHIFT, BLOCK_SIDE, blockKey, TILE_BITS, type TileBlocks } from "./map-data.ts";
import { MAX_REACH, type RawChunk, type RawLayer } from "./schema.ts";

const MAX_CELLS = 64_000_000;
const BLOCK_CELLS = BLOCK_SIDE * BLOCK_SIDE;

/** Tiles below this, which is nearly all, are looked up in a table. */
const COMMON_TILES = 1 << 16;

function chunksOf({ chunks, width, height, data = [] }: RawLayer, infinite: boolean): RawChunk[] {
  return chunks ?? (infinite ? [] : [{ x: 0, y: 0, width, height, data }]);
}

const blocksAcross = (start: number, length: number): number =>
  length && ((start + length - 1) >> BLOCK_SHIFT) - (start >> BLOCK_SHIFT) + 1;

/** The most blocks that some chunks can fill. */
const blocksFor = (chunks: RawChunk[]): number =>
  chunks.reduce((sum, { x, y, width, height }) => sum + blocksAcross(x, width) * blocksAcross(y, height), 0);

/** Refuses layers that are too large together, from their sizes alone. A thin strip counts as whole blocks. */
export function checkCellTotal(layers: RawLayer[], infinite: boolean, path: string): void {
  let cells = 0;
  for (const pending = [...layers]; pending.length > 0; ) {
    const layer = pending.pop()!;
    for (const inner of layer.layers) pending.push(inner);
    if (layer.type === "tilelayer") cells += blocksFor(chunksOf(layer, infinite)) * BLOCK_CELLS;
  }
  if (cells > MAX_CELLS)
    throw new InputError(`${path}: its layers take the map past 64 million cells, which is the limit`);
}

/** Turns a map's tile layers, in any encoding, into blocks. */
export class CellReader {
  /** The cells that hold tiles in any layer so far; `right` and `bottom` lie just outside. */
  readonly reach = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  /** The tiles of the layer in hand. */
  #known = new Set<number>();
  readonly #isKnown = new Uint8Array(COMMON_TILES);

  constructor(
    readonly compression: Compression,
    readonly hasTile: (tile: number) => boolean,
  ) {}

  read(layer: RawLayer, infinite: boolean, subject: string): TileBlocks {
    for (const tile of this.#known) if (tile < COMMON_TILES) this.#isKnown[tile] = 0;
    this.#known = new Set();
    const isKnown = this.#isKnown.fill(1, 0, 1);
    const chunks = chunksOf(layer, infinite);
    const cells = new Int32Array(blocksFor(chunks) * BLOCK_CELLS);
    const starts = new Map<number, number>();
    const blocks: number[] = [];
    const startOf = (column: number, row: number): number => {
      const key = blockKey(column >> BLOCK_SHIFT, row >> BLOCK_SHIFT);
      let start = starts.get(key);
      if (start === undefined) {
        start = starts.size * BLOCK_CELLS;
        starts.set(key, start);
        blocks.push(column >> BLOCK_SHIFT, row >> BLOCK_SHIFT);
      }
      return start;
    };
    for (const chunk of chunks) {
      const [right, bottom] = [chunk.x + chunk.width, chunk.y + chunk.height];
      if (Math.max(right, bottom) > MAX_REACH) {
        throw new InputError(`${subject} reaches over 500,000 cells from the origin, which is the limit`);
      }
      const source = this.#decode(layer, chunk, subject);
      for (let row = chunk.y, at = 0; at < source.length; row++) {
        const inBlock = (row & (BLOCK_SIDE - 1)) * BLOCK_SIDE;
        for (let column = chunk.x, count = 0; column < right; column += count, at += count) {
          count = Math.min(right - column, BLOCK_SIDE - (column & (BLOCK_SIDE - 1)));
          // Empty cells come at random, so these loops do not branch on them.
          let filled = 0;
          for (let step = 0; step < count; step++) {
            const tile = source[at + step]! & TILE_BITS;
            if (tile >= COMMON_TILES || !isKnown[tile]) this.#note(tile, column + step, row, subject);
            filled |= ((0 - tile) >>> 31) << step;
          }
          if (!filled) continue;
          this.#extend(column + 31 - Math.clz32(filled & -filled), row);
          this.#extend(column + 31 - Math.clz32(filled), row);
          const start = startOf(column, row) + inBlock + (column & (BLOCK_SIDE - 1));
          for (let step = 0; step < count; step++) {
            const taken = (filled << (31 - step)) >> 31;
            cells[start + step] = (source[at + step]! & taken) | (cells[start + step]! & ~taken);
          }
        }
      }
    }
    const used = starts.size * BLOCK_CELLS;
    const filled = used < cells.length ? cells.slice(0, used) : cells;
    return { tiles: [...this.#known], blocks, cells: new Uint8Array(filled.buffer) };
  }

  #note(tile: number, column: number, row: number, subject: string): void {
    if (this.#known.has(tile)) return;
    if (!this.hasTile(tile)) throw unknownTile(`${subject}, column ${column}, row ${row},`, tile);
    this.#known.add(tile);
    if (tile < COMMON_TILES) this.#isKnown[tile] = 1;
  }

  #extend(column: number, row: number): void {
    const { reach } = this;
    if (column < reach.left) reach.left = column;
    if (column >= reach.right) reach.right = column + 1;
    if (row < reach.top) reach.top = row;
    if (row >= reach.bottom) reach.bottom = row + 1;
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
      return bytes.byteOffset % 4 === 0
        ? new Int32Array(bytes.buffer, bytes.byteOffset, width * height)
        : new Int32Array(bytes.slice().buffer);
    }
    const plain = typeof data === "string" && fromPlainCsv(data, width * height);
    if (plain) return plain;
    const list = typeof data === "string" ? (data.match(/[^\s,]+/g) ?? []).map(Number) : data;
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

const COMMA = 0x2c;
const ZERO = 0x30;
const isSeparator = (code: number): boolean => code === COMMA || code === 10 || code === 13 || code === 0x20;

/** Reads just `count` numbers as Tiled writes them, several times faster than splitting does. Undefined for all else. */
function fromPlainCsv(text: string, count: number): Int32Array | undefined {
  if (2 * count > text.length + 1) return undefined;
  const cells = new Int32Array(count);
  let filled = 0;
  for (let at = 0; at < text.length; at++) {
    let code = text.charCodeAt(at);
    if (isSeparator(code)) continue;
    let cell = 0;
    for (; code >= ZERO && code <= ZERO + 9; code = ++at < text.length ? text.charCodeAt(at) : COMMA)
      cell = cell * 10 + code - ZERO;
    if (cell > 0xffff_ffff || filled === count || !isSeparator(code)) return undefined;
    cells[filled++] = cell;
  }
  return filled === count ? cells : undefined;
}

function fromBase64(text: string, subject: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw new InputError(`${subject}: its data is not valid base64; save the map from Tiled again`);
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export function unknownTile(subject: string, tile: number): InputError {
  return new InputError(
    `${subject} has tile ${tile}, which is in no tileset; was a tileset removed or its picture made smaller?`,
  );
}
