import { join } from "node:path";
import { decodeImage } from "utsushi/node";
import { expect, test } from "vitest";
import { EXAMPLES_ROOT, findExamples } from "../../scripts/gallery/examples.ts";
import { expectSameWhenCut } from "./cut-down.ts";
import { ROOT, serve } from "./workshop.ts";

const examples = findExamples().map(({ path }) => path);

test.each(examples)("%s plays the same on an engine that is cut down for it", (path) =>
  expectSameWhenCut(join(EXAMPLES_ROOT, path), 70),
);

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
