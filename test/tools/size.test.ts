// A build cuts the engine down to what its game can reach. That must make it small, and change nothing.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Surface } from "utsushi";
import { encodePng } from "utsushi/node";
import { afterAll, expect, test } from "vitest";
import { buildSite } from "../../dist/node/build/site.js";
import { openProject } from "../../dist/node/project.js";
import { launchChromium, newPage, serveFolder } from "../browser/harness.ts";
import { hashesInNode, PAGE_HASHES, seededReplay, writeReplayPage } from "../browser/replay-page.ts";
import { flag, gameFiles, PALETTE, SMALL_GAMES } from "./small-games.ts";
import { folderOf, ROOT } from "./workshop.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

function glow(size) {
  return encodePng(
    Surface.fromRGBA(
      size,
      size,
      Uint8Array.from({ length: size * size * 4 }, (_, at) => (at * 37) % 251),
    ),
  );
}

const gameOf = (pieces) => folderOf(gameFiles(pieces));

/** The gzipped size of the page and of every script and kernel. */
async function codeBytes(folder) {
  const { files } = await buildSite(await openProject(folder), "folder");
  const code = [...files].filter(([name]) => /\.(html|js|wasm)$/.test(name));
  return code.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0);
}

test.each(["one sprite", "with a gamepad", "with a palette and a gamepad"])(
  "the game '%s' builds to at most 23 kB",
  async (name) => {
    expect(await codeBytes(folderOf(SMALL_GAMES[name]))).toBeLessThanOrEqual(23_000);
  },
);

test("a new story builds to at most 120 kB", async () => {
  expect(await codeBytes(join(ROOT, "templates/story"))).toBeLessThanOrEqual(120_000);
});

test.each([
  [
    "a call through its own table",
    {
      top: "const STEPS = { a: (n) => n, b: (n) => n + 1 };",
      update: 'state.x = STEPS[state.x & 1 ? "a" : "b"](state.x);',
    },
    200,
  ],
  ["a list in its state", { update: "state.seen ??= []; state.seen[state.x] = 1;" }, 3000],
])("%s does not keep the whole engine", async (_, game, most) => {
  expect(await codeBytes(gameOf(game))).toBeLessThan((await codeBytes(gameOf({}))) + most);
});

test("no function of the engine's is made afresh on each call", async () => {
  const { script } = await buildSite(await openProject(gameOf({})), "folder");
  expect(script.code.match(/.{20}[^;{}]\bfunction\b ?\w*\(.{40}/g)).toBeNull();
});

test("a mistake that stops a built game is shown with its cause, and one that it catches is whole", async () => {
  const errorsOf = async (update) =>
    (await buildSite(await openProject(gameOf({ update })), "folder")).script.code;
  const mistake = 'context.input.held("hop");';
  expect(await errorsOf(mistake)).toMatch(/`there is no button "\$\{\w+\}"`/);
  expect(await errorsOf(`try { ${mistake} } catch (error) { state.said = error.message; }`)).toContain(
    "the game declares",
  );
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
  "an option whose name is decoded": {
    draw: 'screen.blit(assets.hero, x, 9, { [atob("ZmxpcFk=")]: true });',
  },
  "options that are parsed": {
    draw: 'screen.blit(assets.hero, x, 9, JSON.parse(atob("eyJyb3RhdGUiOjEsImFscGhhIjowLjV9")));',
  },
  "options that are spread from entries": {
    draw: 'screen.fillRect({ x, y: 3, w: 30, h: 20 }, "#ff004d", { ...Object.fromEntries([[atob("ZGl0aGVy"), 0.5]]) });',
  },
  "options among spread arguments": {
    draw: 'screen.text(...["Hi", x, 4, "#fff1e8", JSON.parse(atob("eyJzY2FsZSI6Miwic2hhZG93IjoiI2ZmMDA0ZCJ9"))]);',
  },
  "a colour key that is parsed": {
    assets: 'keyed: image("hero.png", JSON.parse(atob("eyJrZXkiOiIjZmYwMDRkIn0=")))',
    draw: "screen.blit(assets.keyed, x, 9);",
  },
  "options for a bound method": {
    draw: 'const put = screen.blit.bind(screen, assets.hero); put(x, 9, { [atob("ZmxpcFk=")]: true });',
  },
  "a method that is given its object by forEach": {
    draw: '[x].forEach(screen[atob("YnJpZ2h0bmVzcw==")], screen);',
  },
  "a getter whose name is decoded": {
    draw: 'screen.blit(assets.hero, screen[atob("dmlzaWJsZQ==")].w - x, 9 + screen[atob("aXNJbmRleGVk")]);',
  },
  "a static method that is looked up": {
    imports: "Surface",
    update: 'const make = Surface[atob("aW5kZXhlZA==")]; state.wide = make(3, 2).width;',
  },
  "a service of the context whose name is decoded": {
    update: 'const { [atob("cmFuZG9t")]: chance } = context; state.x += chance.int(0, 3) - 1;',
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

test("so has one whose options are the properties of a map", () => {
  const options = JSON.stringify({ rotate: 0.5, remap: { rose: "chalk" } });
  const properties = [{ name: "look", type: "string", value: options }];
  const map = { orientation: "orthogonal", width: 1, height: 1, tilewidth: 8, tileheight: 8 };
  return expectSameHashes(
    gameOf({
      settings: PALETTE,
      top: 'import { tilemap } from "utsushi/tiles";',
      assets: 'map: tilemap("map.tmj")',
      files: { "map.tmj": JSON.stringify({ ...map, layers: [], tilesets: [], properties }) },
      draw: "screen.blit(assets.hero, x, 9, JSON.parse(assets.map.properties.look));",
    }),
  );
});

test("so has one that swaps colours", () =>
  expectSameHashes(
    gameOf({ settings: PALETTE, draw: 'screen.blit(assets.hero, x, 9, { remap: { rose: "chalk" } });' }),
  ));

test.each(["cursor", "effects", "fortress", "platformer"])("so has the example %s", (name) =>
  expectSameHashes(join(ROOT, "examples", name), 300),
);
