// An .aseprite file put together chunk by chunk.
import { deflateSync } from "node:zlib";
import { join, type Part, u16, u32, zeros } from "./bytes.ts";

const sized = (...parts: Part[]) => join(u32(join(...parts).length + 4), parts);
const text = (name: string) => [u16(Buffer.byteLength(name)), name];

export function aseprite(
  { width = 2, height = 1, depth = 32, flags = 1 },
  frames: { ms?: number; chunks: Buffer[] }[],
): Buffer {
  const header = [u16(0xa5e0, frames.length, width, height, depth), u32(flags), zeros(110)];
  return sized(
    header,
    frames.map(({ ms = 100, chunks }) =>
      sized(u16(0xf1fa, chunks.length, ms, 0), u32(chunks.length), chunks),
    ),
  );
}

export function layer({ flags = 1, type = 0, depth = 0, blend = 0, opacity = 255 } = {}): Buffer {
  return sized(
    u16(0x2004, flags, type, depth, 0, 0, blend),
    opacity,
    zeros(3),
    text("layer"),
    type === 2 ? u32(0) : [],
  );
}

function celOf(type: number, { layer = 0, x = 0, y = 0, opacity = 255, z = 0 }, body: Part): Buffer {
  return sized(u16(0x2005, layer, x, y), opacity, u16(type, z), zeros(5), body);
}
type Place = Parameters<typeof celOf>[1];

export const cel = (place: Place, width: number, height: number, pixels: Part): Buffer =>
  celOf(2, place, [u16(width, height), deflateSync(join(pixels))]);

export const linkedCel = (place: Place, frame: number): Buffer => celOf(1, place, u16(frame));

export const tileCel = (place: Place, columns: number, rows: number, cells: number[]): Buffer =>
  celOf(3, place, [
    u16(columns, rows, 32),
    u32(0x1fffffff, 0x80000000, 0x40000000, 0x20000000),
    zeros(10),
    deflateSync(u32(...cells)),
  ]);

export function tileset(count: number, width: number, height: number, pixels: Part): Buffer {
  const data = deflateSync(join(pixels));
  return sized(
    u16(0x2023),
    u32(0, 6, count),
    u16(width, height, 1),
    zeros(14),
    text(""),
    u32(data.length),
    data,
  );
}

/** `colors` are 0xrrggbb. */
export function palette(colors: number[]): Buffer {
  const entries = colors.map((color) => [u16(0), color >> 16, (color >> 8) & 255, color & 255, 255]);
  return sized(u16(0x2019), u32(colors.length, 0, colors.length - 1, 0, 0), entries);
}

export function tags(
  list: [name: string, from: number, to: number, direction?: number, repeat?: number][],
): Buffer {
  const entries = list.map(([name, from, to, direction = 0, repeat = 0]) => [
    u16(from, to),
    direction,
    u16(repeat),
    zeros(10),
    text(name),
  ]);
  return sized(u16(0x2018, list.length), zeros(8), entries);
}

export function slice(
  name: string,
  keys: [frame: number, x: number, y: number, w: number, h: number][],
): Buffer {
  return sized(u16(0x2022), u32(keys.length, 0, 0), text(name), u32(...keys.flat()));
}
