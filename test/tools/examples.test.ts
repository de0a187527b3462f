import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Random } from "utsushi";
import { decodeImage } from "utsushi/node";
import { expect, test } from "vitest";
import { assetSource } from "../../dist/node/assets/convert.js";
import { bundlePage } from "../../dist/node/build/script.js";
import { openProject } from "../../dist/node/project.js";
import { startRun } from "../../dist/node/simulate.js";
import { EXAMPLES_ROOT, findExamples } from "../../scripts/gallery/examples.ts";
import { folderOf, ROOT, serve } from "./workshop.ts";

const examples = findExamples().map(({ path }) => path);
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

test.each(examples)("%s plays the same on an engine that is cut down for it", async (path) => {
  const project = await openProject(join(EXAMPLES_ROOT, path));
  const { code } = await bundlePage(project, await project.page(), HOST);
  const { hashAfter } = await import(pathToFileURL(join(folderOf({ "cut.mjs": code }), "cut.mjs")).href);

  const random = new Random(1);
  const { buttons = {}, size } = project.game;
  const codes = ["Pointer", ...Object.keys(buttons).map((name) => `@${name}`)];
  const input = Array.from({ length: 70 }, () => random.pick(codes)).flatMap((code) => [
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
});

test("the gallery shows and plays the examples", async () => {
  const tsx = join(ROOT, "node_modules/tsx/dist/cli.mjs");
  const { url } = await serve(
    tsx,
    "--tsconfig",
    "scripts/tsconfig.run.json",
    "scripts/gallery.ts",
    "--port",
    "0",
  );
  const page = await (await fetch(url)).text();
  expect([...page.matchAll(/<a href="\/(.*?)\/"/g)].map(([, path]) => path).sort()).toEqual(
    examples.toSorted(),
  );
  expect((await decodeImage(await (await fetch(`${url}tennis/picture.png`)).arrayBuffer())).width).toBe(640);
  expect(await (await fetch(`${url}tennis/`)).text()).toContain("engine/client.js");
});
