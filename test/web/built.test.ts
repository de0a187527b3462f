// A build leaves out the parts of the host that a game does not use. Each game here uses one in the least way.
import { execFileSync } from "node:child_process";
import { mkdtemp, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { Surface } from "utsushi";
import { encodePng } from "utsushi/node";
import { expect, test } from "vitest";
import { CLI } from "../browser/built.ts";
import { PATIENCE_MS, shownPixels } from "../browser/harness.ts";
import { until, usePages } from "./page.ts";

const lab = usePages();

/** Builds and opens a game that is blue, and green once its state is `lit`. */
async function open(fields, prepare = undefined, presenter = "canvas") {
  const folder = await mkdtemp(join(lab.folder, "game"));
  await writeFile(join(folder, "dot.png"), encodePng(Surface.fromRGBA(1, 1, Uint8Array.of(0, 255, 0, 255))));
  await writeFile(
    join(folder, "game.ts"),
    `import { defineGame, image, onDemand, tone } from "utsushi";
    const dot = image("dot.png");
    const plain = { start: () => ({ lit: false }), draw: ({ lit }, screen) => screen.clear(lit ? "#0f0" : "#00f") };
    export default defineGame({ size: [7, 7], ...plain, ${fields} });`,
  );
  execFileSync(process.execPath, [CLI, "build", folder, "-o", `${folder}-out`]);
  const page = await lab.open({ presenter, viewport: { width: 99, height: 99 } }, prepare);
  await page.goto(`${lab.site.url}${basename(folder)}-out/`);
  await page.locator("canvas").waitFor();
  return page;
}

const expectColor = (page, color) =>
  expect
    .poll(
      async () => Buffer.from((await shownPixels(page)).rgba.buffer, (97 * 99 + 1) * 4, 3).toString("hex"),
      {
        timeout: PATIENCE_MS,
      },
    )
    .toBe(color);

test.each([
  ["a button that is bound to it", 'buttons: { go: ["Pointer"] }', 'input.pressed("go")'],
  ["input.pointer", "buttons: {}", "input.pointer.pressed"],
  ["input.events", "buttons: {}", "input.events.length > 0"],
])("the pointer reaches a game through %s", async (_, buttons, condition) => {
  const page = await open(`${buttons}, update(state, { input }) { state.lit ||= ${condition}; }`);
  await expectColor(page, "0000ff");
  await page.mouse.click(50, 50);
  await expectColor(page, "00ff00");
});

test("a game that ends starts again from its constant first state", async () => {
  const page = await open(`buttons: { go: ["Space"] }, start: ((first) => () => first)({ lit: false }),
    update(state, { input, end }) { if (input.pressed("go")) { state.lit = true; end(); } }`);
  await expectColor(page, "0000ff");
  await page.keyboard.press("Space");
  await page.getByText("Play again").dispatchEvent("click");
  await expectColor(page, "0000ff");
});

test("a game that is idle waits for an asset on demand, at a whole scale", async () => {
  const page =
    await open(`scaling: "whole", assets: { shelf: onDemand([dot]) }, update: (_, { idle }) => idle(),
    draw(_, screen, { shelf }) { const it = shelf.get(dot); if (it) screen.blit(it, 0, 6); }`);
  await expectColor(page, "00ff00");
});

test("a tune is played in full, and to one side", async () => {
  const listen = (page) =>
    page.addInitScript(() => {
      AudioContext.prototype.createStereoPanner = function () {
        window.panner = new StereoPannerNode(this);
        return panner;
      };
      AudioBufferSourceNode.prototype.start = function () {
        window.heard = [Math.round(this.buffer.duration * 1000), window.panner?.pan.value];
      };
    });
  const page = await open(
    `buttons: { go: ["Space"] }, assets: { tune: tone({ notes: "C4 - . E4", ms: 50 }) },
    update: (_, { input, audio, assets }) => input.pressed("go") && audio.play(assets.tune, { pan: -1 })`,
    listen,
  );
  await expectColor(page, "0000ff");
  await page.keyboard.press("Space");
  await until(page, () => window.heard);
  expect(await page.evaluate("heard")).toEqual([200, -1]);
});

test.each(["", 'palette: ["#00f", "#0f0"],'])("WebGL shows a game with the fields %j", async (palette) => {
  const page = await open(`${palette} update(state) { state.lit = true; }`, undefined, "webgl");
  await expectColor(page, "00ff00");
  expect(await page.evaluate('document.querySelector("canvas").getContext("webgl2") !== null')).toBe(true);
});
