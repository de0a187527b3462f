// Scenes are data, so that each peer draws the very same frames from its own loop.
import { Random } from "utsushi";
import {
  disc,
  feathered,
  glow,
  type Outline,
  type Picture,
  picture,
  ring,
  square,
  star,
} from "./pictures.ts";

/** Things that are drawn in the same way. */
export interface Layer {
  readonly pictures: readonly Picture[];
  /** Five numbers for each thing: its picture or cell, x, y, and its speed in x and y. */
  readonly items: Int16Array;
  /** Things that leave the box at (left, top) come back in at its other side. */
  readonly wrap: readonly [left: number, top: number, width: number, height: number];
  /** The size of the square cells of the first picture, if things are cells. */
  readonly cell?: number;
  /** Its cells lie in a grid that scrolls as one, and Utsushi draws it in one call, as it does a map's layer. */
  readonly grid?: boolean;
  /** Drawn to fill the screen, from the next picture at each tick. */
  readonly stretched?: boolean;
  /** Its alpha is `alphaAt` the tick. */
  readonly fading?: boolean;
  /** Only `typedAt` the tick of its things are drawn. */
  readonly typed?: boolean;
  readonly mirrored?: boolean;
}

export interface Scene {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly must?: number;
  readonly goal?: number;
  layers(): Layer[];
}

export const ITEM = 5;
export const alphaAt = (tick: number): number => 1 + ((tick * 37) % 254);
export const typedAt = (tick: number, count: number): number => 1 + (tick % count);

/** Moves everything by one tick. */
export function advance(layers: readonly Layer[]): void {
  for (const { items, wrap } of layers) {
    const [left, top, width, height] = wrap;
    for (let at = 0; at < items.length; at += ITEM) {
      const x = items[at + 1]! + items[at + 3]!;
      const y = items[at + 2]! + items[at + 4]!;
      items[at + 1] = x < left ? x + width : x >= left + width ? x - width : x;
      items[at + 2] = y < top ? y + height : y >= top + height ? y - height : y;
    }
  }
}

function still(source: Picture, x = 0, y = 0): Layer {
  return { pictures: [source], items: Int16Array.of(0, x, y, 0, 0), wrap: [0, 0, 9999, 9999] };
}

const backdrop = (indexed: boolean, width = 640, height = 480, seed = 0): Layer =>
  still(picture(width, height, square, indexed, seed));

/** `count` things that cross a 640×480 screen and its edges, of `kinds` pictures from `least` to `most` pixels. */
function moving(
  count: number,
  [least, most = least]: readonly number[],
  outline: Outline,
  indexed: boolean,
  kinds = 4,
): Layer {
  const random = new Random(count);
  const pictures = Array.from({ length: kinds }, (_, seed) => {
    const size = random.int(least!, most!);
    return picture(size, size, outline, indexed, seed + 1);
  });
  const speed = (): number => random.pick([-3, -2, -1, 1, 2, 3]);
  const margin = -(most! >> 1);
  const items = Array.from({ length: count }, () => [
    random.int(0, kinds - 1),
    margin + random.int(0, 639),
    margin + random.int(0, 479),
    speed(),
    speed(),
  ]);
  return { pictures, items: Int16Array.from(items.flat()), wrap: [margin, margin, 640, 480] };
}

/** A scrolling layer of 16×16 tiles from a sheet of 8×8. */
function tileLayer(outline: Outline, speed: number, grid: boolean): Layer {
  const random = new Random(speed);
  const tile = (value: number): number => (((value + 1) * 8) % 2) - 1;
  const sheet = picture(128, 128, (x, y) => outline(tile(x), tile(y)), true, speed);
  const items = Array.from({ length: 41 * 31 }, (_, at) => [
    random.int(0, 63),
    (at % 41) * 16 - 16,
    Math.floor(at / 41) * 16 - 16,
    -speed,
    -1,
  ]);
  return {
    pictures: [sheet],
    items: Int16Array.from(items.flat()),
    wrap: [-16, -16, 656, 496],
    cell: 16,
    grid,
  };
}

function tiles(grid: boolean): Layer[] {
  return [tileLayer(square, 1, grid), tileLayer(disc, 2, grid), moving(200, [16], disc, true)];
}

function novel(): Layer[] {
  const letters = Array.from({ length: 120 }, (_, at) => [
    at % 20,
    100 + (at % 40) * 27,
    530 + Math.floor(at / 40) * 44,
    0,
    0,
  ]);
  const glyph = (seed: number): Picture =>
    picture(24, 28, (x, y) => (star(x, y) * (1.5 - x * x)) / 1.5, false, seed);
  return [
    backdrop(false, 1280, 720),
    still(picture(400, 640, feathered, false, 1), 160, 80),
    still(picture(400, 640, feathered, false, 2), 720, 80),
    still(
      picture(1160, 190, () => 180, false, 3),
      60,
      500,
    ),
    {
      ...still(glyph(0)),
      pictures: Array.from({ length: 20 }, (_, seed) => glyph(seed)),
      items: Int16Array.from(letters.flat()),
      typed: true,
    },
  ];
}

function stretched(width: number, height: number): Layer[] {
  const pictures = [1, 2].map((seed) => picture(width, height, square, false, seed));
  return [{ ...still(pictures[0]!), pictures, stretched: true }];
}

function scene(
  name: string,
  must: number,
  goal: number,
  layers: () => Layer[],
  width = 640,
  height = 480,
): Scene {
  return { name, width, height, must, goal, layers };
}

/** A scene with no target of its own, which shows whether the speed is general. */
function varied(name: string, indexed: boolean, layer: () => Layer): Scene {
  return { name, width: 640, height: 480, layers: () => [backdrop(indexed), layer()] };
}

export const SCENES: readonly Scene[] = [
  scene("swarm8", 2, 3, () => [backdrop(true), moving(10_000, [16], disc, true)]),
  scene("swarm32", 1.5, 2, () => [backdrop(false), moving(10_000, [16], disc, false)]),
  scene("glow", 1, 2, () => [backdrop(false), moving(2000, [32], glow, false)]),
  scene("tiles", 2, 4, () => tiles(true)),
  scene("cursor", 5, 15, () => [backdrop(false), moving(1, [32], disc, false)]),
  scene("novel", 10, 40, novel, 1280, 720),
  scene(
    "crossfade",
    1.3,
    2,
    () => [backdrop(false, 1280, 720), { ...backdrop(false, 1280, 720, 1), fading: true }],
    1280,
    720,
  ),
  scene("stretch 2×", 2, 4, () => stretched(320, 240)),
  scene("stretch 1.5×", 2, 4, () => stretched(427, 320)),
  scene("few", 1, 2, () => [backdrop(false), moving(60, [32], disc, false)]),
  scene("large", 1, 2, () => [backdrop(false), moving(150, [90, 170], disc, false, 12)]),
  { name: "tiles, with a blit for each", width: 640, height: 480, layers: () => tiles(false) },
  varied("20 of 16 px", false, () => moving(20, [16], disc, false)),
  varied("20,000 of 8 px, indexed", true, () => moving(20_000, [8], disc, true)),
  varied("3,000 stars of 9–47 px, 200 kinds, indexed", true, () => moving(3000, [9, 47], star, true, 200)),
  varied("3,000 stars of 9–47 px, 200 kinds", false, () => moving(3000, [9, 47], star, false, 200)),
  varied("2,000 mirrored of 23 px", false, () => ({ ...moving(2000, [23], star, false), mirrored: true })),
  varied("300 of 50–130 px, indexed", true, () => moving(300, [50, 130], disc, true, 12)),
  varied("100 rings of 100–200 px", false, () => moving(100, [100, 200], ring, false, 12)),
  varied("20 feathered of 300–400 px", false, () => moving(20, [300, 400], feathered, false)),
  varied("20 glows of 300–400 px", false, () => moving(20, [300, 400], glow, false)),
];
