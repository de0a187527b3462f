// Two ways to make a picture: from a function of the pixel, and from letters.
import { noise, Surface } from "utsushi";
import { type ColorName, palette } from "../palette.ts";

export type Shader = (x: number, y: number) => ColorName | false | undefined;

const CLEAR = Object.keys(palette).length;
const colors = { ...palette, clear: "#000000" };

/** Where `shade` gives no colour, the picture is transparent. */
export function paint(width: number, height: number, shade: Shader = () => undefined): Surface {
  const picture = Surface.indexed(width, height, { palette: colors, key: CLEAR });
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) picture.set(x, y, shade(x, y) || CLEAR);
  return picture;
}

const LETTERS: Record<string, ColorName> = {
  k: "ink",
  n: "night",
  i: "indigo",
  v: "violet",
  p: "plum",
  u: "mauve",
  o: "rose",
  e: "peach",
  c: "cream",
  y: "gold",
  a: "amber",
  r: "red",
  w: "wine",
  l: "clay",
  d: "wood",
  m: "moss",
  g: "grass",
  h: "lime",
  b: "water",
  f: "foam",
  s: "slate",
  t: "stone",
  x: "mist",
};

/** Rows of letters, apart by white space. */
export function draw(art: string): Surface {
  const rows = art.trim().split(/\s+/);
  return paint(rows[0]!.length, rows.length, (x, y) => LETTERS[rows[y]![x]!]);
}

/** Pictures laid over each other, the first at the back. */
export function stack(width: number, height: number, ...parts: [Surface, x: number, y: number][]): Surface {
  const picture = paint(width, height);
  for (const [part, x, y] of parts) picture.blit(part, x, y);
  return picture;
}

/** Gives a picture a dark edge, so that it stands out from whatever is behind. */
export function outline(source: Surface): Surface {
  const { width, height } = source;
  const solid = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < width && y < height && source.get(x, y) !== CLEAR;
  const edge = paint(
    width,
    height,
    (x, y) => (solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1)) && "ink",
  );
  edge.blit(source, 0, 0);
  return edge;
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The colour at `level` along a ramp, with a dithered seam of the given `softness` between neighbours. */
export function ramp(steps: ColorName[], level: number, x: number, y: number, softness = 1): ColorName {
  const threshold = 0.5 + ((BAYER[(y & 3) * 4 + (x & 3)]! + 0.5) / 16 - 0.5) * softness;
  return steps[Math.max(0, Math.min(steps.length - 1, Math.floor(level + threshold)))]!;
}

/** 0 to 1, and always the same for the same numbers. */
export const chance = (x: number, y: number, seed = 0): number => noise(x, y, seed);
