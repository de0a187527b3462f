// For each drawing scene that is short of its goal, the time of one part of its work that it cannot do without.
import { execFileSync } from "node:child_process";
import { type Game, Surface } from "utsushi";
import { simulate } from "utsushi/node";
import { compileC } from "../c-program.ts";
import { gameOf } from "../drawing/ours.ts";
import { picture, square } from "../drawing/pictures.ts";
import { type Layer, SCENES } from "../drawing/scenes.ts";
import { report } from "../report.ts";
import { time } from "../timing.ts";

function variant(name: string, change: (layer: Layer, index: number) => Layer = (layer) => layer): Game {
  const scene = SCENES.find((candidate) => candidate.name === name)!;
  return gameOf({ ...scene, layers: () => scene.layers().map(change) });
}

async function frames(game: Game): Promise<number> {
  const run = await simulate(game);
  return time(() => run.step());
}

/** Every call is made and recorded, and then covered, so that none is drawn. */
function covered(game: Game): Game {
  return {
    ...game,
    draw(state, screen, assets, context) {
      game.draw(state, screen, assets, context);
      screen.clear(1);
    },
  };
}

/** The sprites alone, by native code with vectors as wide as WebAssembly's. */
function native(kind: "masked" | "blended", count: number): number {
  return (
    compileC(new URL("../drawing/floor.c", import.meta.url), ["-march=native", "-fno-tree-vectorize"])?.(
      kind,
      count,
    ) ?? Number.NaN
  );
}

/** How many of floor.c's soft discs have the area of the discs that a scene shows. */
async function discsIn(name: string): Promise<number> {
  const run = await simulate(variant(name));
  const frames = 2000;
  let area = 0;
  for (let frame = 0; frame < frames; frame++) {
    run.step();
    area += run.screen.pixelsWritten - run.screen.changed.reduce((sum, { w, h }) => sum + w * h, 0);
  }
  return Math.round(((area / frames) * (Math.PI / 4)) / (216 * 4));
}

const HALF = { alpha: 0.5 };
const ROWS = { x: 0, y: 0, w: 640, h: 12 };

type Extent = readonly [width: number, height: number];

/** Draws one small picture on another until so many pixels are done. */
function inCache(
  pixels: number,
  from: Extent,
  to: Extent,
  draw: (target: Surface, source: Surface) => void,
): Promise<number> {
  const source = Surface.fromRGBA(...from, picture(...from, square, false, 1).bytes);
  const target = Surface.rgba(...to);
  target.clear(0);
  return time(() => {
    for (let left = pixels; left > 0; left -= target.width * target.height) draw(target, source);
  });
}

function unseen(layer: Layer, index: number): Layer {
  if (index === 0) return layer;
  return { ...layer, pictures: layer.pictures.map(({ width }) => picture(width, width, () => 0, false, 0)) };
}

const FLOORS: Record<string, () => Promise<number>> = {
  "swarm8: moving and recording, with nothing drawn": () => frames(covered(variant("swarm8"))),
  "swarm8: its stores, in C": async () => native("masked", 10_000),
  "glow: its blending, in C": async () => native("blended", 2000),
  "20 glows: blending their area, in C": async () =>
    native("blended", await discsIn("20 glows of 300–400 px")),
  "few: restoring the background, with clear sprites": () => frames(variant("few", unseen)),
  "crossfade: its arithmetic, on rows that stay in cache": () =>
    inCache(1280 * 720, [640, 8], [640, 8], (target, source) => target.blit(source, 0, 0, HALF)),
  "stretch 1.5×: its choosing of pixels, on rows that stay in cache": () =>
    inCache(640 * 480, [427, 8], [640, 12], (target, source) => target.stretch(source, ROWS)),
};

export async function run(): Promise<void> {
  const one = FLOORS[process.argv[3] ?? ""];
  if (one) return console.log(await one());
  // A process for each, as the scenes have.
  const rows = Object.keys(FLOORS).map((name) => ({
    name,
    ours: Number(execFileSync(process.execPath, [...process.execArgv, process.argv[1]!, "floors", name])),
  }));
  report("What a scene cannot do without", rows);
}
