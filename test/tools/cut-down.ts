// Plays a project in Node on the whole engine, and on one that is cut down for it as in a build.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Random } from "utsushi";
import { expect } from "vitest";
import { assetSource } from "../../dist/node/assets/convert.js";
import { bundlePage } from "../../dist/node/build/script.js";
import { openProject } from "../../dist/node/project.js";
import { startRun } from "../../dist/node/simulate.js";
import { folderOf, ROOT } from "./workshop.ts";

const from = (module) => JSON.stringify(join(ROOT, "dist/game", module));

/** A host that names no more of the engine than it must, so that as much as possible is cut. */
const HOST = `
  import game from "utsushi:game";
  import { hashSession } from ${from("hash.js")};
  import { Session } from ${from("session.js")};
  import { loadStock } from ${from("shelf.js")};
  export async function hashAfter(source, input) {
    const session = new Session(game, await loadStock(game, source), 1);
    for (const event of input) {
      session.queue.push(event);
      for (let tick = 0; tick < 5; tick++) session.tick();
      while (await session.draw());
    }
    return hashSession(session);
  }`;

export async function expectSameWhenCut(folder, presses) {
  const project = await openProject(folder);
  const { code } = await bundlePage(project, await project.page(), HOST);
  const { hashAfter } = await import(pathToFileURL(join(folderOf({ "cut.mjs": code }), "cut.mjs")).href);

  const random = new Random(1);
  const { buttons = {}, size } = project.game;
  const codes = ["Pointer", ...Object.keys(buttons).map((name) => `@${name}`)];
  const input = Array.from({ length: presses }, () => random.pick(codes)).flatMap((code) => [
    ["point", random.int(0, size[0]), random.int(0, size[1])],
    ["down", code],
    ["up", code],
  ]);
  const run = await startRun(project);
  for (const event of input) {
    run.send(event);
    run.step(5);
    await run.settle();
  }
  expect(await hashAfter(assetSource(project.folder), input)).toBe(run.hash());
}
