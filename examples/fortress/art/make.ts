// Paints the game's pictures into assets/. Run it with `npx tsx --tsconfig scripts/tsconfig.run.json` and its path.

import { channels, clamp, lerp, noise, rgb, Surface } from "utsushi";
import { encodePng } from "utsushi/node";
import { writer } from "../../art/files.ts";
import { bayer, eachPixel } from "../../art/pixels.ts";
import { HEIGHT, SKIES, WIDTH } from "../field.ts";

const CLEAR = rgb(0, 0, 0, 0);

const write = writer(new URL("../assets/", import.meta.url));

const save = (name: string, width: number, height: number, colorAt: (x: number, y: number) => number) =>
  write(`${name}.png`, () =>
    encodePng(Surface.fromRGBA(width, height, eachPixel(width, height, colorAt).flatMap(channels))),
  );

function mix(from: number, to: number, share: number): number {
  const ends = channels(to);
  return rgb(...(channels(from).map((start, i) => lerp(start, ends[i]!, clamp(share, 0, 1))) as typeof ends));
}

/** A share in a few even steps, with the steps dithered into each other. */
function stepped(share: number, steps: number, x: number, y: number): number {
  return Math.floor(clamp(share, 0, 1) * steps + bayer(x, y) / 16) / steps;
}

/** Smooth chance from 0 to 1, with detail at several sizes. */
function cloudy(seed: number, x: number, y: number, octaves = 3): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [across, down] = [x - left, y - top].map((part) => part * part * (3 - 2 * part)) as [number, number];
  const along = (row: number) => lerp(noise(seed, left, row), noise(seed, left + 1, row), across);
  const coarse = lerp(along(top), along(top + 1), down);
  return octaves > 1 ? lerp(coarse, cloudy(seed + 1, x * 2.1, y * 2.1, octaves - 1), 0.38) : coarse;
}

interface Evening {
  readonly haze: number;
  readonly glow: number;
  readonly hills: number;
  readonly moon: { readonly x: number; readonly y: number; readonly radius: number; readonly color: number };
  readonly stars: number;
}

function paintSky(name: string, seed: number, { haze, glow, hills, moon, stars }: Evening): Promise<void> {
  return save(name, WIDTH, HEIGHT, (x, y) => {
    for (const range of [2, 1, 0]) {
      const ridge =
        400 + 62 * range - (230 - 40 * range) * cloudy(seed * 9 + range * 40, x / (120 - 20 * range), 0.5, 5);
      const mist = stepped((y - ridge) / 150, 5, x, y);
      if (y >= ridge)
        return mix(
          mix(haze, hills, 0.35 + 0.27 * range),
          y < ridge + 1 ? glow : haze,
          y < ridge + 1 ? 0.3 : 0.4 * mist,
        );
    }
    const low = stepped((y - 50) / 290, 14, x, y);
    let color = mix(mix(SKIES[seed]!, haze, low * 1.25), glow, (low - 0.5) * 1.7);
    const fromMoon = Math.hypot(x - moon.x, y - moon.y) / moon.radius;
    if (fromMoon < 1) color = mix(moon.color, glow, cloudy(77 + seed, x / 11, y / 11) > 0.56 ? 0.28 : 0);
    else if (noise(x, y, seed) < stars * (1 - low))
      color = mix(color, 0xffffff, 0.25 + 0.25 * Math.floor(4 * noise(y, x)));
    else color = mix(color, moon.color, 0.24 * stepped(Math.max(0, 1 - (fromMoon - 1) / 2.2) ** 2, 5, x, y));
    const cloud = (at: number) => cloudy(seed + 20, x / 150, at / 17) - Math.abs(at - 215) / 520 > 0.53;
    return cloud(y) ? mix(color, glow, cloud(y + 3) ? (cloud(y + 9) ? 0.2 : 0.34) : 0.6) : color;
  });
}

await paintSky("midnight", 0, {
  haze: 0x16305c,
  glow: 0x3f8496,
  hills: 0x050a1e,
  stars: 0.004,
  moon: { x: 470, y: 128, radius: 30, color: 0xe8f4f0 },
});
await paintSky("twilight", 1, {
  haze: 0x54389a,
  glow: 0xf08c8c,
  hills: 0x120e46,
  stars: 0.002,
  moon: { x: 168, y: 132, radius: 22, color: 0xfff0d8 },
});
await paintSky("embers", 2, {
  haze: 0xa8481c,
  glow: 0xffb44c,
  hills: 0x3a1410,
  stars: 0,
  moon: { x: 330, y: 232, radius: 58, color: 0xffe9a8 },
});

const STRATA = [0x8a6044, 0x744e3c, 0x9a6e4c, 0x684638, 0x805844, 0xa67a50];
const ROCK_HEIGHT = 324;

await save("rock", WIDTH, ROCK_HEIGHT, (x, y) => {
  const depth = y / 15 + 3.2 * cloudy(5, x / 130, y / 90) + 0.25 * noise(x >> 1, y >> 1);
  let color = STRATA[Math.floor(depth) % STRATA.length]!;
  // Each cell of a grid may hold one pebble, lit from above.
  const [column, row] = [Math.floor(x / 18), Math.floor(y / 14)];
  const across = (x % 18) - 5 - 8 * noise(column, row, 1);
  const down = (y % 14) - 4 - 6 * noise(column, row, 2);
  const size = 9 * noise(column, row, 3) - 5.8;
  if (Math.hypot(across / 1.4, down) < size)
    color = mix(color, down < -0.3 * size ? 0xe8d4b8 : 0xb09c8c, 0.6);
  else if (Math.hypot(across / 1.4, down - 1) < size) color = mix(color, 0x140c18, 0.6);
  return mix(color, 0x1c1020, 0.5 * stepped(y / ROCK_HEIGHT, 6, x, y));
});

await save("turf", WIDTH, 26, (x, y) => {
  const depth = 9 + 9 * cloudy(3, x / 7, 0.5, 2);
  if (y >= depth) return rgb(12, 8, 20, 130 * Math.max(0, 1 - Math.floor((y - depth) / 2) / 4));
  if (y < 1 + noise(x, 1)) return 0x8cec5c;
  if (y < 3 + 1.5 * noise(x, 2)) return 0x3cc83c;
  return y > depth - 2 ? 0x04582c : y > depth - 4 - 2 * noise(x, 3) ? 0x027c2c : 0x00a020;
});

const TOWER = [
  "hhdhhdhh",
  "hlllllld",
  "dddddddd",
  "hlmmmmmd",
  "hlmyymmd",
  "hlmyymmd",
  "hlmmmmmd",
  "hllmlmmd",
  "hlmmmmmd",
  "hlmkkmmd",
  "hlmkkmmd",
  "dddkkddd",
];
const TOWER_COLORS: Record<string, number>[] = [
  { h: 0xc4dcff, l: 0x5c90ff, m: 0x0840ff, d: 0x0a2090, y: 0xffec90, k: 0x080828 },
  { h: 0xffd8b8, l: 0xff8c50, m: 0xff4008, d: 0x901c08, y: 0xffec90, k: 0x280808 },
];

await save("towers", 16, 12, (x, y) => TOWER_COLORS[x >> 3]![TOWER[y]![x % 8]!]!);

/** The name, which is built of bricks. */
const NAME = [
  "##### .###. ####. ###### ####. ##### .#### .####",
  "##... ##.## ##.## ..##.. ##.## ##... ##... ##...",
  "##... ##.## ##.## ..##.. ##.## ##... ##... ##...",
  "####. ##.## ####. ..##.. ####. ####. .###. .###.",
  "##... ##.## ##.## ..##.. ##.## ##... ...## ...##",
  "##... ##.## ##.## ..##.. ##.## ##... ...## ...##",
  "##... .###. ##.## ..##.. ##.## ##### ####. ####.",
];
const [BRICK_W, BRICK_H, RIM] = [11, 14, 3];
const inName = (x: number, y: number) =>
  NAME[Math.floor((y - RIM) / BRICK_H)]?.[Math.floor((x - RIM) / BRICK_W)] === "#";

await save("logo", NAME[0]!.length * BRICK_W + 2 * RIM + 4, NAME.length * BRICK_H + 2 * RIM + 8, (x, y) => {
  if (!inName(x, y)) {
    const near = (drop: number) =>
      [-RIM, 0, RIM].some((dx) => [-RIM, 0, RIM].some((dy) => inName(x + dx - drop / 2, y + dy - drop)));
    if ([2, 4, 6].some((drop) => inName(x - drop / 2, y - drop))) return 0x5c2820;
    return [0, 2, 4, 6].some(near) ? 0x140a1c : CLEAR;
  }
  if (!inName(x, y - 2) || !inName(x - 1, y)) return 0xfff8dc;
  const course = Math.floor((y - RIM) / 7);
  const along = x + 7 * course;
  const stone = mix(0xffe08a, 0xd8642c, course / 14 + 0.25 * noise(Math.floor(along / 15), course) - 0.1);
  return (y - RIM) % 7 === 6 || along % 15 === 0 ? mix(stone, 0x5c2820, 0.55) : stone;
});
