// The layers behind the level. Each repeats sideways.
import { noise } from "utsushi";
import type { ColorName } from "../palette.ts";
import { paint, ramp } from "./paint.ts";

const WIDTH = 320;
const HEIGHT = 180;
const SKY: ColorName[] = ["night", "indigo", "violet", "plum", "mauve", "rose", "coral", "peach"];
const SUN = { x: 214, y: 96, radius: 21 };
const CLOUDS = [
  [52, 62, 46],
  [84, 69, 30],
  [262, 72, 40],
  [236, 90, 34],
  [168, 47, 26],
  [150, 84, 22],
  [300, 42, 24],
] as const;

/** The shorter way from one column to another, on a picture that repeats. */
const apart = (x: number, from: number) => ((x - from + WIDTH * 1.5) % WIDTH) - WIDTH / 2;

const sky = paint(WIDTH, HEIGHT, (x, y) => {
  const fromSun = Math.hypot(x - SUN.x, y - SUN.y);
  const level = y / 17.5 + Math.max(0, 1 - fromSun / 105) ** 2 * 3 - 0.2;
  for (const [middle, base, reach] of CLOUDS) {
    const puff = (1 - ((x - middle) / reach) ** 2) * (4 + Math.sin(x / 4.5) + 1.3 * Math.sin(x / 9 + base));
    if (y <= base && y > base - puff)
      return ramp(SKY, base / 17.5 + (y === base ? 2 : y > base - 2 ? 1 : -1), x, y, 0);
  }
  if (fromSun < SUN.radius) return ramp(["cream", "gold"], (y - SUN.y + 6) / 14, x, y, 0.7);
  if (noise(x, y) < 0.009 * (1 - y / 62)) return noise(x, y, 1) < 0.3 ? "cream" : "stone";
  return ramp(SKY, level, x, y, 0.45);
});

const PEAKS = [
  [18, 86],
  [64, 100],
  [112, 80],
  [150, 104],
  [205, 112],
  [268, 92],
] as const;

const mountains = paint(WIDTH, HEIGHT, (x, y) => {
  const inside = PEAKS.filter(
    ([middle, top]) =>
      y >=
      top +
        Math.abs(apart(x, middle)) * 0.62 +
        1.5 * Math.sin((x * Math.PI) / 10) * Math.sin((x * Math.PI) / 32),
  );
  const peak = inside.sort((a, b) => b[1] - a[1])[0];
  if (!peak) return undefined;
  const ridge = Math.abs(((y + peak[0]) % 14) - 7) - 4 + (y - peak[1]) * 0.3;
  const lit = apart(x, peak[0]) > ridge;
  return lit ? "mauve" : ramp(["plum", "mauve"], (y - 106) / 18, x, y, 0.8);
});

function forest(color: ColorName, ground: number, count: number, tallest: number) {
  const groundAt = (x: number) =>
    ground + 5 * Math.sin((x * Math.PI) / 80 + ground) + 3 * Math.sin((x * Math.PI) / 32);
  const trees = Array.from({ length: count }, (_, tree) => {
    const x = Math.round(((tree + noise(tree, ground)) * WIDTH) / count);
    return { x, top: Math.round(groundAt(x) - tallest * (0.4 + 0.6 * noise(tree, ground, 1))) };
  });
  const tier = Math.round(tallest / 7) + 1;
  return paint(WIDTH, HEIGHT, (x, y) => {
    const inTree = trees.some((tree) => {
      const down = y - tree.top;
      return down >= 0 && Math.abs(apart(x, tree.x)) <= down * 0.2 + (down % tier) * 0.4;
    });
    return (inTree || y > groundAt(x)) && color;
  });
}

export const backdrop = {
  sky,
  mountains,
  "far-trees": forest("plum", 134, 52, 17),
  trees: forest("violet", 146, 26, 30),
  "near-trees": forest("indigo", 162, 11, 58),
};
