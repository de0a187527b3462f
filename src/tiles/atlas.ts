import { MAX_SIDE } from "../formats/picture.ts";
import type { Store } from "../gfx/store.ts";
import { Surface } from "../gfx/surface.ts";
import { SLOT_BOTTOM, SLOT_HEADER_BYTES, SLOT_KEY, SLOT_KEYED, SLOT_TOP } from "../kernels/tiles-layout.ts";

/** An entry is a slot's number and these flags: not every pixel is solid; the tile has no slot, and needs a blit. */
export const SLOT_BITS = 0xffff;
export const HOLED = 1 << 16;
export const LOOSE = 1 << 17;

/** Larger tiles gain nothing from a slot: a blit costs little beside their pixels, and skips the clear ones. */
const MOST_TILE_BYTES = 4096;
const MOST_KEYED_BYTES = 1024;
const MOST_ATLAS_BYTES = 16 << 20;
const FIRST_SLOTS = 64;

/** Copies of tiles of one size in bytes, laid out as in tiles-layout.ts, so that one command can draw any of them. */
export class Atlas {
  /** A slot in each row. The first stands for no tile. */
  surface: Surface;
  readonly #mostSlots: number;
  #count = 1;
  #known = new WeakMap<Store, { slot: number; version: number; entry: number }>();

  constructor(tileBytes: number) {
    const slotBytes = SLOT_HEADER_BYTES + tileBytes;
    this.surface = Surface.indexed((slotBytes + 15) & ~15, FIRST_SLOTS);
    this.#mostSlots = Math.min(MAX_SIDE, Math.floor(MOST_ATLAS_BYTES / slotBytes));
  }

  /** Starts again if it is full. Call it only while no entries are held. */
  tidy(): void {
    if (this.#count < this.#mostSlots) return;
    this.#count = 1;
    this.#known = new WeakMap();
  }

  entryOf(tile: Store): number {
    const known = this.#known.get(tile);
    return known?.version === tile.version ? known.entry : this.#add(tile, known?.slot ?? 0);
  }

  /** `slot` is where an earlier version of the tile lay, or 0. */
  #add(tile: Store, slot: number): number {
    const packed = pack(tile);
    if (packed && !slot) slot = this.#freeSlot();
    let entry = HOLED | LOOSE;
    if (packed && slot) {
      const { bytes, solid } = packed;
      this.surface.edit((row) => row.set(bytes), { x: 0, y: slot, w: bytes.length, h: 1 });
      entry = solid ? slot : slot | HOLED;
    }
    this.#known.set(tile, { slot, version: tile.version, entry });
    return entry;
  }

  /** 0 if there is none. */
  #freeSlot(): number {
    if (this.#count === this.#mostSlots) return 0;
    const old = this.surface;
    if (this.#count === old.height) {
      this.surface = Surface.indexed(old.width, Math.min(2 * old.height, this.#mostSlots));
      this.surface.blit(old, 0, 0);
    }
    return this.#count++;
  }
}

/** A tile as a slot holds it; undefined if it has translucent pixels, or is large and has clear ones. */
function pack(tile: Store): { bytes: Uint8Array; solid: boolean } | undefined {
  const { width, height, shift, key, size } = tile;
  const bytes = new Uint8Array(SLOT_HEADER_BYTES + size);
  const pixels = bytes.subarray(SLOT_HEADER_BYTES);
  pixels.set(tile.bytes());
  let top = 0;
  let bottom = 0;
  let shown = 0;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 1 << shift) {
      const alpha = shift ? pixels[at + 3]! : pixels[at] === key ? 0 : 255;
      if (alpha === 255) {
        if (!shown++) top = y;
        bottom = y + 1;
      } else if (alpha) return undefined;
      else if (shift) pixels.fill(0, at, at + 4);
    }
  }
  const keyed = shown < (bottom - top) * width;
  if (keyed && size > MOST_KEYED_BYTES) return undefined;
  const header = new DataView(bytes.buffer);
  header.setUint16(SLOT_TOP, top, true);
  header.setUint16(SLOT_BOTTOM, bottom, true);
  header.setUint16(SLOT_KEYED, keyed ? 1 : 0, true);
  header.setUint16(SLOT_KEY, shift ? 0 : key, true);
  return { bytes, solid: shown === width * height };
}

const atlases = new Map<number, Atlas>();

/** The atlas that all tiles of so many bytes share; undefined if they are too large for one. */
export function atlasFor(tileBytes: number): Atlas | undefined {
  if (tileBytes <= MOST_TILE_BYTES && !atlases.has(tileBytes)) atlases.set(tileBytes, new Atlas(tileBytes));
  return atlases.get(tileBytes);
}
