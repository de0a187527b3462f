// A build cuts the engine down to what its game can reach. That must make it small, and change nothing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Surface } from "utsushi";
import { encodePng } from "utsushi/node";
import { afterAll, expect, test } from "vitest";
import { buildSite } from "../../dist/node/build/site.js";
import { openProject } from "../../dist/node/project.js";
import { launchChromium, newPage, serveFolder } from "../browser/harness.ts";
import { hashesInNode, PAGE_HASHES, seededReplay, writeReplayPage } from "../browser/replay-page.ts";
import { folderOf, ROOT } from "./workshop.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const PALETTE = 'palette: { night: "#1d2b53", chalk: "#fff1e8", rose: "#ff004d" },';
const ARROWS = '{ left: ["ArrowLeft"], right: ["ArrowRight"] }';
const PAD = '{ left: ["ArrowLeft", "PadLeft"], right: ["ArrowRight", "PadRight"], hop: ["Space", "PadA"] }';

/** A lopsided picture with holes. */
function flag(size) {
  const surface = Surface.rgba(size, size);
  surface.fillCircle(size / 2, size / 2, size / 3, "#fff1e8");
  surface.fillRect({ x: 0, y: 1, w: size - 2, h: size / 4 }, "#ff004d");
  return encodePng(surface);
}

function glow(size) {
  return encodePng(
    Surface.fromRGBA(
      size,
      size,
      Uint8Array.from({ length: size * size * 4 }, (_, at) => (at * 37) % 251),
    ),
  );
}

/** A game with one moving sprite, and then whatever `draw` adds. */
function gameOf({ settings = "", buttons = ARROWS, imports = "", assets = "", draw = "", files = {} }) {
  const source = `import { defineGame, image, ${imports} } from "utsushi";
    export default defineGame({
      size: [160, 120], ${settings}
      buttons: ${buttons},
      assets: { hero: image("hero.png"), ${assets} },
      start: () => ({ x: 72 }),
      update(state, { input }) { state.x += input.axis("left", "right"); },
      draw({ x }, screen, assets) {
        screen.clear("#1d2b53");
        screen.blit(assets.hero, x, 96);
        ${draw}
      },
    });`;
  return folderOf({ "game.ts": source, "hero.png": flag(13), ...files });
}

/** The gzipped size of the page and of every script and kernel. */
async function codeBytes(folder) {
  const { files } = await buildSite(await openProject(folder), "folder");
  const code = [...files].filter(([name]) => /\.(html|js|wasm)$/.test(name));
  return code.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0);
}

test.each([
  ["with arrow keys", {}],
  ["with pad buttons", { buttons: PAD }],
  ["with pad buttons and a named palette", { buttons: PAD, settings: PALETTE }],
])("one moving sprite %s builds to at most 23 kB", async (_, game) => {
  expect(await codeBytes(gameOf(game))).toBeLessThanOrEqual(23_000);
});

test("a call through a game's own table does not keep the whole engine", async () => {
  const plain = gameOf({});
  const source = readFileSync(join(plain, "game.ts"), "utf8")
    .replace("export default", "const STEPS = [(n) => n, (n) => n + 1];\nexport default")
    .replace("x, 96", "STEPS[x & 1](x), 96");
  const tabled = folderOf({ "game.ts": source, "hero.png": flag(13) });
  expect(await codeBytes(tabled)).toBeLessThan((await codeBytes(plain)) + 200);
});

test("a page asks for the assets of its first frame without waiting for its script", async () => {
  const { files } = await buildSite(await openProject(gameOf({})), "folder");
  const [picture] = [...files.keys()].filter((name) => name.endsWith(".bin"));
  expect(`${files.get("index.html")}`).toContain(`<link rel="preload" href="${picture}"`);
});

async function expectSameHashes(folder, ticks = 200) {
  const replay = await seededReplay(folder, ticks);
  const out = folderOf();
  await writeReplayPage(folder, replay, out);
  const site = await serveFolder(out);
  const page = await newPage(browser);
  try {
    await page.goto(site.url);
    expect(await page.evaluate(PAGE_HASHES)).toEqual(await hashesInNode(folder, replay));
    expect(page.errors).toEqual([]);
  } finally {
    await Promise.all([page.context().close(), site.close()]);
  }
}

/** Each uses one of the parts that a build can leave out, and nothing else that would bring it in. */
const USES = {
  "sprites of all sizes": {
    assets: 'big: image("big.png")',
    files: { "big.png": flag(201) },
    draw: "screen.blit(assets.big, x - 90, -30); for (let n = 0; n < 400; n++) screen.blit(assets.hero, (n * x) % 170 - 8, n % 125 - 6);",
  },
  "a part of a sprite": { draw: "screen.blit(assets.hero, x, 9, { from: { x: 2, y: 1, w: 7, h: 9 } });" },
  alpha: { draw: "screen.blit(assets.hero, x, 9, { alpha: 0.4 });" },
  "a flip": { draw: "screen.blit(assets.hero, x, 9, { flipY: true });" },
  "a stretch": { draw: "screen.stretch(assets.hero, { x, y: 9, w: 40, h: 31 });" },
  "dithered shapes": { draw: 'screen.fillCircle(x, 40, 22, "#ff004d", { dither: 0.3 });' },
  text: { draw: 'screen.text("x is " + x, 4, 4, "#fff1e8", { outline: "#ff004d" });' },
  "large text": { draw: 'screen.text("Hi", x, 4, "#fff1e8", { scale: 3 });' },
  "a shake and a flash": { draw: "screen.offset({ x: 3, y: -2 }); screen.brightness(x);" },
  "a pixel that is read and set": { draw: "screen.set(1, 1, screen.get(x + 3, 98));" },
  "a surface of its own": {
    imports: "Surface",
    draw: 'screen.blit(Surface.fromIndices(2, 1, [1, 0], { palette: ["#ff004d", "#fff1e8"] }), x, 3);',
  },
  "a method whose name is spelt backward": {
    draw: 'screen[[..."elcriCllif"].reverse().join("")](x, 30, 9, "#ff004d");',
  },
  "a method that is looked up and then applied": {
    draw: 'const method = screen[atob("bGluZQ==")]; method.call(screen, 0, 0, x, 70, "#ff004d");',
  },
  "an option whose name is joined": {
    draw: 'screen.blit(assets.hero, x, 9, { [["rot", "ate"].join("")]: 0.7 });',
  },
};

test.each(
  Object.entries(USES).flatMap(([name, game]) => [
    [`a true-colour game with ${name}`, game],
    [`an indexed game with ${name}`, { ...game, settings: PALETTE }],
  ]),
)("%s has the same hashes, cut down in Chromium, as in Node", (_, game) => expectSameHashes(gameOf(game)));

test("so has one with soft sprites", () =>
  expectSameHashes(
    gameOf({
      assets: 'small: image("small.png"), large: image("large.png")',
      files: { "small.png": glow(9), "large.png": glow(190) },
      draw: "screen.blit(assets.large, x - 99, 0); screen.blit(assets.small, x, 5);",
    }),
  ));

test("so has one that swaps colours", () =>
  expectSameHashes(
    gameOf({ settings: PALETTE, draw: 'screen.blit(assets.hero, x, 9, { remap: { rose: "chalk" } });' }),
  ));

test.each(["cursor", "effects", "fortress", "platformer"])("so has the example %s", (name) =>
  expectSameHashes(join(ROOT, "examples", name), 300),
);
