// Two ways to make a picture: from a function of the pixel, and from letters.

import { Surface } from "utsushi";
import { bayer } from "../../art/pixels.ts";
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

/** The colour at `level` along a ramp, with a dithered seam of the given `softness` between neighbours. */
export function ramp(steps: ColorName[], level: number, x: number, y: number, softness = 1): ColorName {
  const threshold = 0.5 + ((bayer(x, y) + 0.5) / 16 - 0.5) * softness;
  return steps[Math.max(0, Math.min(steps.length - 1, Math.floor(level + threshold)))]!;
}
