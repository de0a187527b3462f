// Aseprite's blend modes, with its rounding. A pixel is RGBA from the low byte up, with straight alpha.

/** a × b / 255, rounded. */
export function times(a: number, b: number): number {
  const product = a * b + 128;
  return ((product >> 8) + product) >> 8;
}

const over = (a: number, b: number): number => Math.floor((a * 255 + (b >> 1)) / b);
const screen = (below: number, top: number): number => below + top - times(below, top);
const hardLight = (below: number, top: number): number =>
  top < 128 ? times(below, top * 2) : screen(below, top * 2 - 255);
const divide = (below: number, top: number): number =>
  below === 0 ? 0 : below >= top ? 255 : over(below, top);

function softLight(below: number, top: number): number {
  const [b, s] = [below / 255, top / 255];
  const lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
  return Math.round(255 * (s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b)));
}

/** Mixes two colours. Their alpha is ignored. */
type Mix = (below: number, top: number) => number;

function byChannel(mix: (below: number, top: number) => number): Mix {
  return (below, top) =>
    mix(below & 255, top & 255) |
    (mix((below >> 8) & 255, (top >> 8) & 255) << 8) |
    (mix((below >> 16) & 255, (top >> 16) & 255) << 16);
}

const luminosity = (color: number[]): number => 0.3 * color[0]! + 0.59 * color[1]! + 0.11 * color[2]!;
const saturation = (color: number[]): number => Math.max(...color) - Math.min(...color);

function withSaturation(color: number[], wanted: number): number[] {
  return color.map((value) => ((value - Math.min(...color)) * wanted) / (saturation(color) || 1));
}

function withLuminosity(color: number[], wanted: number): number[] {
  const moved = color.map((value) => value + wanted - luminosity(color));
  const [low, high] = [Math.min(...moved), Math.max(...moved)];
  const squeeze = low < 0 ? wanted / (wanted - low) : high > 1 ? (1 - wanted) / (high - wanted) : 1;
  return moved.map((value) => wanted + (value - wanted) * squeeze);
}

function asWhole(mix: (below: number[], top: number[]) => number[]): Mix {
  const unpack = (pixel: number) => [0, 8, 16].map((shift) => ((pixel >> shift) & 255) / 255);
  return (below, top) =>
    mix(unpack(below), unpack(top)).reduce((pixel, value, i) => pixel | ((value * 255) << (i * 8)), 0);
}

/** In the order of their numbers in the file, from 1; 0 is the normal mode. */
const MIXES: Mix[] = Object.values({
  multiply: byChannel(times),
  screen: byChannel(screen),
  overlay: byChannel((below, top) => hardLight(top, below)),
  darken: byChannel(Math.min),
  lighten: byChannel(Math.max),
  colorDodge: byChannel((below, top) => divide(below, 255 - top)),
  colorBurn: byChannel((below, top) => 255 - divide(255 - below, top)),
  hardLight: byChannel(hardLight),
  softLight: byChannel(softLight),
  difference: byChannel((below, top) => Math.abs(below - top)),
  exclusion: byChannel((below, top) => below + top - 2 * times(below, top)),
  hue: asWhole((below, top) => withLuminosity(withSaturation(top, saturation(below)), luminosity(below))),
  saturation: asWhole((below, top) =>
    withLuminosity(withSaturation(below, saturation(top)), luminosity(below)),
  ),
  color: asWhole((below, top) => withLuminosity(top, luminosity(below))),
  luminosity: asWhole((below, top) => withLuminosity(below, luminosity(top))),
  addition: byChannel((below, top) => Math.min(below + top, 255)),
  subtract: byChannel((below, top) => Math.max(below - top, 0)),
  divide: byChannel(divide),
});

export const BLEND_MODES = MIXES.length + 1;

function normal(below: number, top: number, opacity: number): number {
  const topAlpha = times(top >>> 24, opacity);
  if (below >>> 24 === 0 || topAlpha === 255) return (top & 0xffffff) | (topAlpha << 24);
  const alpha = topAlpha + (below >>> 24) - times(below >>> 24, topAlpha);
  let pixel = alpha << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const from = (below >> shift) & 255;
    pixel |= (from + Math.trunc(((((top >> shift) & 255) - from) * topAlpha) / alpha)) << shift;
  }
  return pixel;
}

function between(start: number, end: number, amount: number): number {
  let pixel = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const from = (start >> shift) & 255;
    pixel |= (from + times(((end >> shift) & 255) - from, amount)) << shift;
  }
  return pixel;
}

/** The pixel that `top` makes over `below`. `opacity` runs 0 to 255. */
export function blend(below: number, top: number, mode: number, opacity: number): number {
  const plain = normal(below, top, opacity);
  const belowAlpha = below >>> 24;
  if (mode === 0 || belowAlpha === 0) return plain;
  const mixed = normal(below, MIXES[mode - 1]!(below, top) | (top & 0xff000000), opacity);
  return between(between(plain, mixed, belowAlpha), mixed, times(belowAlpha, times(top >>> 24, opacity)));
}
