import { DEFAULT_FRAME_MS, DIRECTIONS, type Slice, type Tag } from "../animation.ts";
import { ByteReader, damaged } from "../byte-reader.ts";
import type { Compression } from "../compression.ts";
import { InputError } from "../input-error.ts";
import { checkPictureSize, checkPixelTotal } from "../picture.ts";

export interface Layer {
  /** Its place in the file, from the bottom. */
  index: number;
  /** False too if a group around it is hidden, or if it is only a reference to trace over. */
  visible: boolean;
  background: boolean;
  blendMode: number;
  opacity: number;
  /** The nearest group around it that is blended as a whole. */
  group: Layer | undefined;
  tileset: number | undefined;
}

/** Pixels as the file holds them: an index, grey and alpha, or RGBA. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array;
}

/** A layer's content in one frame. With `tiles`, its bitmap holds a 32-bit number for each tile. */
export interface Cel extends Bitmap {
  layer: Layer;
  x: number;
  y: number;
  opacity: number;
  z: number;
  tiles: { id: number; flipX: number; flipY: number; diagonal: number } | undefined;
}

export interface AsepriteDocument {
  name: string;
  width: number;
  height: number;
  bytesPerPixel: number;
  transparentIndex: number;
  layers: Layer[];
  /** `palette` has RGBA entries; `cels` go by layer index. */
  frames: { ms: number; palette: Uint8Array; cels: Map<number, Cel> }[];
  /** The size is that of one tile; they lie one under another. */
  tilesets: Map<number, Bitmap>;
  tags: Tag[];
  slices: Slice[];
}

const HEADER_SIZE = 128;
const FRAME_MAGIC = 0xf1fa;
const MAX_COLORS = 65_536;
const Chunk = {
  oldPalette: 4,
  oldPalette64: 0x11,
  layer: 0x2004,
  cel: 0x2005,
  tags: 0x2018,
  palette: 0x2019,
  slice: 0x2022,
  tileset: 0x2023,
} as const;
const FileFlag = { layerOpacity: 1, groupBlending: 2 } as const;
const LayerFlag = { visible: 1, background: 8, reference: 64 } as const;
const LayerType = { group: 1, tilemap: 2 } as const;
const CelType = { raw: 0, linked: 1, packed: 2, tiles: 3 } as const;

export function isAseprite(bytes: Uint8Array): boolean {
  return bytes[4] === 0xe0 && bytes[5] === 0xa5;
}

/** Reads an .aseprite or .ase file's layers, cels, tags and slices, without drawing them. */
export function readAseprite(bytes: Uint8Array, name: string, compression: Compression): AsepriteDocument {
  return new DocumentReader(new ByteReader(bytes, name), compression).document;
}

class DocumentReader {
  readonly document: AsepriteDocument;
  readonly #flags: number;
  /** The last layer that was seen at each depth. */
  readonly #ancestors: Layer[] = [];
  #pixels = 0;
  #hasNewPalette = false;

  constructor(
    file: ByteReader,
    readonly compression: Compression,
  ) {
    const { name } = file;
    file.skip(6);
    const [frameCount, width, height, depth] = [file.u16(), file.u16(), file.u16(), file.u16()];
    checkPictureSize(name, width, height);
    if (![8, 16, 32].includes(depth) || frameCount === 0) {
      throw damaged(name, `${frameCount} frames at ${depth} bits a pixel`);
    }
    this.#flags = file.u32();
    const usualMs = file.u16() || DEFAULT_FRAME_MS;
    file.skip(8);
    const transparentIndex = file.u8();
    file.skip(HEADER_SIZE - file.at);
    const parts = { layers: [], frames: [], tilesets: new Map(), tags: [], slices: [] };
    this.document = { name, width, height, bytesPerPixel: depth / 8, transparentIndex, ...parts };
    for (let index = 0; index < frameCount; index++) this.#frame(section(file), usualMs);
  }

  #frame(frame: ByteReader, usualMs: number): void {
    const { frames, name } = this.document;
    if (frame.u16() !== FRAME_MAGIC) throw damaged(name, `frame ${frames.length + 1} has no header`);
    frame.skip(2);
    const ms = frame.u16() || usualMs;
    frame.skip(6);
    frames.push({ ms, palette: frames.at(-1)?.palette ?? new Uint8Array(), cels: new Map() });
    while (frame.left > 0) {
      const chunk = section(frame);
      const type = chunk.u16();
      if (type === Chunk.layer) this.#layer(chunk);
      else if (type === Chunk.cel) this.#cel(chunk);
      else if (type === Chunk.palette) this.#palette(chunk);
      else if (type === Chunk.oldPalette) this.#oldPalette(chunk, 255);
      else if (type === Chunk.oldPalette64) this.#oldPalette(chunk, 63);
      else if (type === Chunk.tileset) this.#tileset(chunk);
      else if (type === Chunk.tags) this.document.tags = readTags(chunk);
      else if (type === Chunk.slice) this.document.slices.push(readSlice(chunk));
    }
  }

  #layer(chunk: ByteReader): void {
    const { layers, name } = this.document;
    const [flags, type, depth] = [chunk.u16(), chunk.u16(), chunk.u16()];
    chunk.skip(4);
    const [blendMode, opacity] = [chunk.u16(), chunk.u8()];
    chunk.skip(3);
    readString(chunk);
    if (depth > this.#ancestors.length || depth > 64)
      throw damaged(name, `a layer lies ${depth} groups deep`);
    const parent = this.#ancestors[depth - 1];
    const blended = type !== LayerType.group || this.#flags & FileFlag.groupBlending;
    const layer = {
      index: layers.length,
      visible:
        (flags & (LayerFlag.visible | LayerFlag.reference)) === LayerFlag.visible &&
        parent?.visible !== false,
      background: (flags & LayerFlag.background) !== 0,
      blendMode: blended ? blendMode : 0,
      opacity: blended && this.#flags & FileFlag.layerOpacity ? opacity : 255,
      group: this.#flags & FileFlag.groupBlending ? parent : undefined,
      tileset: type === LayerType.tilemap ? chunk.u32() : undefined,
    };
    layers.push(layer);
    this.#ancestors.splice(depth, Infinity, layer);
  }

  #cel(chunk: ByteReader): void {
    const { layers, frames, name, bytesPerPixel } = this.document;
    const layer = layers[chunk.u16()];
    const [x, y, opacity, type, z] = [chunk.i16(), chunk.i16(), chunk.u8(), chunk.u16(), chunk.i16()];
    chunk.skip(5);
    if (!layer || type > CelType.tiles)
      throw damaged(name, `frame ${frames.length} has a cel of no layer or kind`);
    if (!layer.visible) return;
    const { cels } = frames.at(-1)!;
    if (type === CelType.linked) {
      const original = frames[chunk.u16()]?.cels.get(layer.index);
      if (!original) throw damaged(name, `a cel of frame ${frames.length} is linked to nothing`);
      cels.set(layer.index, { ...original, z });
      return;
    }
    const [width, height] = [chunk.u16(), chunk.u16()];
    let tiles: Cel["tiles"];
    if (type === CelType.tiles) {
      if (chunk.u16() !== 32) throw damaged(name, "its tiles are not numbered with 32 bits");
      tiles = { id: chunk.u32(), flipX: chunk.u32(), flipY: chunk.u32(), diagonal: chunk.u32() };
      chunk.skip(10);
    }
    const data =
      type === CelType.raw
        ? chunk.bytes(width * height * bytesPerPixel)
        : this.#unpack(chunk, width * height, tiles ? 4 : bytesPerPixel);
    cels.set(layer.index, { layer, x, y, opacity, z, width, height, data, tiles });
  }

  #tileset(chunk: ByteReader): void {
    const [id, flags, count, width, height] = [
      chunk.u32(),
      chunk.u32(),
      chunk.u32(),
      chunk.u16(),
      chunk.u16(),
    ];
    chunk.skip(16);
    const title = readString(chunk);
    if (!(flags & 2)) {
      throw new InputError(`${this.document.name}: the tileset "${title}" lies in another file; embed it`);
    }
    checkPictureSize(`${this.document.name}: a tile`, width, height);
    chunk.skip(flags & 1 ? 12 : 4);
    const data = this.#unpack(chunk, width * height * count, this.document.bytesPerPixel);
    this.document.tilesets.set(id, { width, height, data });
  }

  #unpack(chunk: ByteReader, pixels: number, bytesPerPixel: number): Uint8Array {
    this.#pixels += pixels;
    checkPixelTotal(`${chunk.name}: its cels`, this.#pixels);
    return this.compression.unpack("zlib", chunk.bytes(chunk.left), pixels * bytesPerPixel, chunk.name);
  }

  /** Gives the current frame a palette of its own. */
  #resizePalette(size: number): Uint8Array {
    const frame = this.document.frames.at(-1)!;
    this.#pixels += size;
    if (size > MAX_COLORS) throw damaged(this.document.name, `a palette of ${size} colours`);
    checkPixelTotal(`${this.document.name}: its cels and palettes`, this.#pixels);
    const palette = new Uint8Array(size * 4);
    palette.set(frame.palette.subarray(0, palette.length));
    frame.palette = palette;
    return palette;
  }

  #palette(chunk: ByteReader): void {
    this.#hasNewPalette = true;
    const palette = this.#resizePalette(chunk.u32());
    const [first, last] = [chunk.u32(), chunk.u32()];
    if (last * 4 >= palette.length) throw damaged(chunk.name, "a colour lies outside its palette");
    chunk.skip(8);
    for (let index = first; index <= last; index++) {
      const named = chunk.u16() & 1;
      palette.set(chunk.bytes(4), index * 4);
      if (named) readString(chunk);
    }
  }

  #oldPalette(chunk: ByteReader, top: number): void {
    if (this.#hasNewPalette) return;
    for (let packets = chunk.u16(), index = 0; packets > 0; packets--) {
      index += chunk.u8();
      const end = index + (chunk.u8() || 256);
      const palette = this.#resizePalette(Math.max(end, this.document.frames.at(-1)!.palette.length / 4));
      for (; index < end; index++) {
        palette.set(
          [...Array.from(chunk.bytes(3), (level) => Math.round((level * 255) / top)), 255],
          index * 4,
        );
      }
    }
  }
}

/** A frame or a chunk: each starts with its own length. */
function section(reader: ByteReader): ByteReader {
  return new ByteReader(reader.bytes(reader.u32() - 4), reader.name);
}

function readString(reader: ByteReader): string {
  return new TextDecoder().decode(reader.bytes(reader.u16()));
}

function readTags(chunk: ByteReader): Tag[] {
  const length = chunk.u16();
  chunk.skip(8);
  return Array.from({ length }, () => {
    const [from, to, direction, repeat] = [chunk.u16(), chunk.u16(), chunk.u8(), chunk.u16()];
    chunk.skip(10);
    return { name: readString(chunk), from, to, direction: DIRECTIONS[direction] ?? "forward", repeat };
  });
}

function readSlice(chunk: ByteReader): Slice {
  const [count, flags] = [chunk.u32(), chunk.u32()];
  chunk.skip(4);
  const slice: Slice = { name: readString(chunk), keys: [] };
  while (slice.keys.length < count) {
    const frame = chunk.u32();
    slice.keys.push({ frame, bounds: { x: chunk.i32(), y: chunk.i32(), w: chunk.u32(), h: chunk.u32() } });
    chunk.skip((flags & 1 ? 16 : 0) + (flags & 2 ? 8 : 0));
  }
  return slice;
}
