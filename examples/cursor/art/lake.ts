// The lake at dusk and its lanterns, each as a function from a point to [red, green, blue, alpha].
import { GLOW, LANTERNS } from "../lanterns.ts";

export type Paint = readonly [number, number, number, number];

const HORIZON = 372;
const MOON = { x: 438, y: 132, radius: 40 };
const CLEAR: Paint = [0, 0, 0, 0];

const unit = (value: number) => Math.max(0, Math.min(1, value));
export const hex = (rgb: number, alpha = 1): Paint => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, unit(alpha)];

function mix(a: Paint, b: Paint, part: number): Paint {
  return a.map((value, channel) => value + (b[channel]! - value) * unit(part)) as unknown as Paint;
}

/** Each layer over those before it. */
export function stack(...layers: Paint[]): Paint {
  return layers.reduce((under, over) => {
    const alpha = over[3] + under[3] * (1 - over[3]);
    const [r, g, b] = mix(under, over, alpha && over[3] / alpha);
    return [r, g, b, alpha];
  });
}

function gradient(stops: readonly number[], part: number): Paint {
  const place = unit(part) * (stops.length - 1);
  return mix(hex(stops[Math.floor(place)]!), hex(stops[Math.ceil(place)]!), place % 1);
}

function hash(x: number, y: number): number {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43_758.5453) % 1;
}

function noise(x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const blend = (a: number, b: number, part: number) => a + (b - a) * part * part * (3 - 2 * part);
  const row = (at: number) => blend(hash(left, at), hash(left + 1, at), x - left);
  return blend(row(top), row(top + 1), y - top);
}

function rough(x: number, y: number): number {
  return (
    [1, 2, 4, 8].reduce((sum, scale) => sum + noise(x * scale, y * scale + scale * 9) / scale, 0) / 1.875
  );
}

function sky(x: number, y: number): Paint {
  const fromMoon = Math.hypot(x - MOON.x, y - MOON.y);
  const [column, row] = [Math.floor(x / 22), Math.floor(y / 22)];
  const fromStar = Math.hypot(
    x - (column + 0.1 + 0.8 * hash(column, row)) * 22,
    y - (row + 0.1 + 0.8 * hash(row, column + 7)) * 22,
  );
  const cloud = unit((rough(x / 190, y / 17) - 0.53) * 7) * unit((y - 120) / 110);
  return stack(
    gradient([0x0d1238, 0x1b2159, 0x3b3179, 0x7c4690, 0xd9698a, 0xffb48a, 0xffd9a0], y / HORIZON),
    hex(0xfff6e6, unit(1.5 * hash(column + 3, row) ** 3 + 0.3 - fromStar) * unit(1 - y / 230)),
    hex(0xffe3c4, 0.42 * Math.exp((MOON.radius - fromMoon) / 46)),
    [
      ...mix(hex(0xfff7e0), hex(0xe6d5c4), (rough(x / 21, y / 21) - 0.48) * 6).slice(0, 3),
      unit(MOON.radius - fromMoon),
    ] as never,
    hex(0xffc2ad, cloud * 0.5),
  );
}

/** Ranges from far to near: height, roughness, length of a swell, colour at the top and in the mist below. */
const RANGES = [
  [104, 120, 150, 0x6b4a94, 0xd4809c],
  [56, 90, 110, 0x433577, 0x9a5c92],
  [16, 50, 90, 0x272456, 0x51397a],
] as const;

function pines(x: number, y: number): number {
  const shore = (at: number) => Math.max(170 - at, at - 490, 0) ** 0.62;
  let cover = unit(y - HORIZON + shore(x) * 0.8);
  for (let tree = Math.floor(x / 11) - 2; tree <= x / 11 + 2; tree++) {
    const [trunk, ground] = [(tree + hash(tree, 1)) * 11, shore(tree * 11)];
    const down = y - HORIZON + ground * (2.2 + 1.8 * hash(tree, 2));
    if (ground > 2 && down > 0)
      cover = Math.max(cover, unit(down * 0.13 + (down % 7) * 0.42 - Math.abs(x - trunk)));
  }
  return cover;
}

function land(x: number, y: number): Paint {
  const ranges = RANGES.map(([height, roughness, swell, top, mist], index): Paint => {
    const valley = 0.55 + 0.45 * unit(Math.abs(x - 370) / 220);
    const ridge = HORIZON - (height + roughness * (rough(x / swell + 4, index * 5) - 0.3)) * valley;
    const [r, g, b] = mix(hex(top), hex(mist), (y - ridge) / (HORIZON - ridge + 20));
    return [r, g, b, unit(y - ridge)];
  });
  return stack(sky(x, y), ...ranges, hex(0x11122e, pines(x, y)));
}

/** From −1 to 1, in streaks that widen towards the viewer. */
function ripple(x: number, y: number): number {
  const depth = y - HORIZON + 14;
  return noise((x - 300) / (16 + depth * 0.28), 46 * Math.log(depth)) * 2 - 1;
}

function water(x: number, y: number): Paint {
  const [depth, wave] = [y - HORIZON, ripple(x, y)];
  const mirrored = land(x + wave * (1 + depth * 0.09), HORIZON - depth * 1.22 + wave * depth * 0.05);
  const glitter = unit(wave * 3 - 0.7) * Math.exp(-(((x - MOON.x) / (14 + depth * 0.16)) ** 2));
  return stack(
    mirrored,
    hex(0x10163c, 0.26 + depth / 560 - wave * 0.05),
    hex(0xffe8c8, glitter * 0.5),
    hex(0xf0b0b0, unit(1.2 - depth) * 0.4),
  );
}

/** A paper lantern on a wooden float, and its reflection. */
function lantern(x: number, y: number, { size, ...at }: (typeof LANTERNS)[number], lit: boolean): Paint {
  const [u, v] = [(x - at.x) / size, (y - at.y) / size];
  if (Math.abs(u) > 1.5 || v < -1 || v > 2.2) return CLEAR;
  const box = (half: number, top: number, bottom: number) =>
    unit((half - Math.abs(u)) * size + 0.5) * unit(Math.min(v - top, bottom - v) * size + 0.5);
  const paper = lit
    ? gradient([0xfffbe0, 0xffd470, 0xf5803c, 0xd1502e], Math.hypot(u, v - 0.15) * 1.25)
    : gradient([0x9a8fc0, 0x5f5a96], v + 0.5 + u * 0.5);
  const streak =
    unit((0.5 - Math.abs(u + ripple(x, y) * 0.22)) * 5) * unit((2.05 - v) / 1.5) * unit((v - 0.65) * 20);
  const wood = lit ? 0x4a2020 : 0x1a1734;
  return stack(
    hex(lit ? 0xffb050 : 0x7a74ad, streak * (0.62 + ripple(x, y) * 0.35) * (lit ? 1 : 0.45)),
    hex(wood, box(0.5, -0.6, 0.55)),
    [paper[0], paper[1], paper[2], box(0.44, -0.52, 0.52)],
    hex(wood, 0.3 * Math.max(box(0.02, -0.52, 0.52), box(0.44, -0.2, -0.17), box(0.44, 0.17, 0.2))),
    hex(wood, box(0.66, 0.52, 0.68)),
  );
}

export function lake(x: number, y: number): Paint {
  return stack(y < HORIZON ? land(x, y) : water(x, y), ...LANTERNS.map((each) => lantern(x, y, each, false)));
}

/** A row of cells, each with one lantern alight in its halo. */
export function glows(column: number, row: number): Paint {
  const each = LANTERNS[Math.floor(column / GLOW.w)]!;
  const [dx, dy] = [(column % GLOW.w) - GLOW.x, row - GLOW.y];
  const halo = unit(1 - Math.hypot(dx, dy) / Math.min(GLOW.x, each.size * 2.2)) ** 1.6;
  return stack(hex(0xffa848, halo), lantern(each.x + dx, each.y + dy, each, true));
}
