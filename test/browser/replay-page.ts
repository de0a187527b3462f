// Plays a replay in Node and in a page, and takes the same hashes in both.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Random } from "utsushi";
import { simulate } from "utsushi/node";
import type { Replay } from "../../src/game/replay.ts";
import { built, builtPath } from "./built.ts";

const { buildSite } = await built<typeof import("../../src/node/build/site.ts")>("node/build/site.js");
const { bundlePage } = await built<typeof import("../../src/node/build/script.ts")>("node/build/script.js");
export const { openProject } = await built<typeof import("../../src/node/project.ts")>("node/project.js");

/** A hash is taken after each stretch of this many ticks, and at the end. */
export const STRETCH = 100;

/** The expression whose promise gives a replay page's hashes. */
export const PAGE_HASHES = "window.playReplay()";

export async function hashesInNode(folder: string, replay: Replay): Promise<string[]> {
  const run = await simulate(folder, { replay });
  const hashes: string[] = [];
  for (let left = replay.ticks; left > 0; left -= STRETCH) {
    run.step(Math.min(left, STRETCH));
    await run.settle();
    hashes.push(run.hash());
  }
  return hashes;
}

/** Writes a page into `out` that plays the replay through the web host, on an engine cut down as in a build. */
export async function writeReplayPage(folder: string, replay: Replay, out: string): Promise<void> {
  const project = await openProject(folder);
  const from = (path: string) => JSON.stringify(builtPath(path));
  const entry = `
    import game from "utsushi:game";
    import { hashSession } from ${from("game/hash.js")};
    import { eventsAt } from ${from("game/replay.js")};
    import { launch } from ${from("web/player.js")};
    import { packedPictures } from ${from("web/services/packed-pictures.js")};
    window.playReplay = async () => {
      const [assets, { seed, records, input, ticks }] = await Promise.all(
        ["assets.json", "replay.json"].map(async (name) => (await fetch(name)).json()),
      );
      const player = launch(game, document.body, { assets, seed, records, paused: true, parts: [packedPictures], input: (tick) => eventsAt(input, tick) });
      const hashes = [];
      await player.ready;
      for (let left = ticks; left > 0; left -= ${STRETCH}) {
        player.step(Math.min(left, ${STRETCH}));
        while (player.waiting && !player.failed) {
          await new Promise((resume) => setTimeout(resume, 5));
          if (!player.waiting) player.step(0);
        }
        if (player.failed) throw new Error(player.root.innerText);
        hashes.push(hashSession(player.session));
      }
      return hashes;
    };`;
  const { code } = await bundlePage(project, await project.page(), entry);
  const files = new Map<string, Uint8Array | string>([
    ...(await buildSite(project, "assets")).files,
    ["replay.json", JSON.stringify(replay)],
    ["page.js", code],
    [
      "index.html",
      `<!doctype html><meta charset="utf-8"><body style="margin:0"><script type="module" src="page.js"></script>`,
    ],
  ]);
  for (const [path, contents] of files) {
    await mkdir(dirname(join(out, path)), { recursive: true });
    await writeFile(join(out, path), contents);
  }
}

/** The replay of a player who presses buttons and points at random, and keeps off any that ends the game. */
export async function seededReplay(folder: string, ticks: number, spared: string[] = []): Promise<Replay> {
  const { game } = await openProject(folder);
  const buttons = ["Pointer", ...Object.keys(game.buttons ?? {}).filter((name) => !spared.includes(name))];
  const run = await simulate(folder);
  const random = new Random(1);
  while (run.tick < ticks && !run.ended) {
    const button = random.pick(buttons);
    run.point(random.int(0, game.size[0]), random.int(0, game.size[1]));
    run.press(button);
    run.step(random.int(1, 20));
    if (run.ended && button !== "Pointer") return seededReplay(folder, ticks, [...spared, button]);
    run.release(button);
  }
  return run.replay();
}
