import { clamp } from "../math/geometry.ts";

/**
 * On an indexed surface, an index or a name from its palette. On a true-colour one, `"#rrggbb"`,
 * `"#rrggbbaa"`, the short forms of those, or a value from `rgb()`.
 */
export type Color<Name extends string = string> = number | Name;

/** Opaque black, as a pixel in memory. */
export const BLACK = 0xff000000;

const byte = (value: number): number => clamp(Math.round(value), 0, 255);

/**
 * A true colour from channels of 0 to 255, alpha included. The top byte is 255 − alpha, so an opaque colour is
 * the familiar `0xrrggbb`.
 */
export function rgb(r: number, g: number, b: number, a = 255): number {
  return (((255 - byte(a)) << 24) | (byte(r) << 16) | (byte(g) << 8) | byte(b)) >>> 0;
}

/** The red, green, blue and alpha of a true colour, each 0 to 255. */
export function channels(color: Color): [r: number, g: number, b: number, a: number] {
  const pixel = toPixel(color);
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255, pixel >>> 24];
}

/** Turns an `rgb()` value into a pixel as memory holds it (R, G, B, A from the low byte up), and back. */
export function swapOrder(value: number): number {
  return (~value & 0xff000000) | ((value & 255) << 16) | (value & 0xff00) | ((value >> 16) & 255);
}

const MAX_PARSED = 4096;
const parsed = new Map<string, number>();

/** A true colour as a pixel in memory. */
export function toPixel(color: Color): number {
  if (typeof color === "number") return swapOrder(color);
  let pixel = parsed.get(color);
  if (pixel === undefined) {
    if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) {
      throw new TypeError(`${JSON.stringify(color)} is not a true colour; write "#rrggbb" or rgb(r, g, b)`);
    }
    const digits = color.length < 6 ? color.slice(1).replace(/./g, "$&$&") : color.slice(1);
    const value = Number.parseInt(digits.padEnd(8, "f"), 16);
    pixel = swapOrder((value >>> 8) | (~value << 24));
    if (parsed.size >= MAX_PARSED) parsed.clear();
    parsed.set(color, pixel);
  }
  return pixel;
}

/** A pixel as `#rrggbb`, with its alpha added if it is not opaque. */
export function toHex(pixel: number): string {
  const hex = (((swapOrder(pixel) << 8) | (pixel >>> 24)) >>> 0).toString(16).padStart(8, "0");
  return `#${pixel >>> 24 === 255 ? hex.slice(0, 6) : hex}`;
}
