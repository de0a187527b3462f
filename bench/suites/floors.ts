// For each drawing scene that is short of its goal, the time of one part of its work that it cannot do without.
import { execFileSync } from "node:child_process";
import { type Game, Screen, Surface } from "utsushi";
import { simulate } from "utsushi/node";
import { gameOf } from "../drawing/ours.ts";
import { picture, square } from "../drawing/pictures.ts";
import { ITEM, type Layer, SCENES } from "../drawing/scenes.ts";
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

/** All the sprites in one place, so that nothing waits for memory. */
function piledUp(game: Game): Game {
  return {
    ...game,
    draw(state, screen, assets, context) {
      screen.redraw = "everything";
      game.draw(state, screen, assets, context);
    },
  };
}

function blendInCache(pixels: number): () => void {
  const [under, over] = [1, 2].map((seed) =>
    Surface.fromRGBA(512, 8, picture(512, 8, square, false, seed).bytes),
  );
  const target = Surface.rgba(512, 8);
  target.blit(under!, 0, 0);
  return () => {
    for (let left = pixels; left > 0; left -= 512 * 8) target.blit(over!, 0, 0, { alpha: 0.5 });
  };
}

function pile(layer: Layer, index: number): Layer {
  if (index === 0) return layer;
  return { ...layer, items: layer.items.map((_, at) => (at % ITEM === 1 || at % ITEM === 2 ? 64 : 0)) };
}

function unseen(layer: Layer, index: number): Layer {
  if (index === 0) return layer;
  return { ...layer, pictures: layer.pictures.map(({ width }) => picture(width, width, () => 0, false, 0)) };
}

const FLOORS: Record<string, () => Promise<number>> = {
  "swarm8: moving and recording, with nothing drawn": () => frames(covered(variant("swarm8"))),
  "tiles: moving and recording, with nothing drawn": () => frames(covered(variant("tiles"))),
  "glow: every sprite in one place": () => frames(piledUp(variant("glow", pile))),
  "few: restoring the background, with clear sprites": () => frames(variant("few", unseen)),
  "crossfade: its arithmetic, on rows that stay in cache": () => time(blendInCache(1280 * 720)),
  "stretch: filling the screen with one colour": () => {
    const screen = new Screen(640, 480);
    return time(() => screen.frame(() => screen.clear(screen.frames & 255)));
  },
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
