import { cpSync, existsSync, lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { Surface } from "utsushi";
import { encodePng, simulate } from "utsushi/node";
import { afterAll, describe, expect, test } from "vitest";
import {
  countDifferences,
  launchChromium,
  newPage,
  PATIENCE_MS,
  serveFolder,
  shownPixels,
} from "../browser/harness.ts";
import { melody, sine, wavFile } from "../sound/files.ts";
import { folderOf, ROOT, square, utsushi, WALKER, walker, write } from "./workshop.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

async function build(folder, ...args) {
  const out = folderOf();
  const { status, err, out: report } = await utsushi("build", folder, "-o", out, ...args);
  expect(status, err).toBe(0);
  return { out, report, first: join(out, readdirSync(out)[0]) };
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => lstatSync(join(folder, name)).isFile())
    .sort();
const codeSize = (out) =>
  filesIn(out)
    .filter((name) => /\.(js|wasm)$/.test(name))
    .reduce((sum, name) => sum + gzipSync(readFileSync(join(out, name))).length, 0);

/** Opens a page, and waits until it shows the first frame that Node gives for the project. */
async function expectToPlay(url, folder) {
  const { screen } = await simulate(folder);
  const page = await newPage(browser, { viewport: { width: screen.width, height: screen.height } });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(url);
  const differences = async () => countDifferences((await shownPixels(page)).rgba, screen.toRGBA());
  await expect.poll(differences, { timeout: PATIENCE_MS }).toBe(0);
  expect(page.errors).toEqual([]);
  const title = await page.title();
  await page.context().close();
  return { title, fetched };
}

async function expectToPlayServed(out, folder, path = "") {
  const site = await serveFolder(out);
  return expectToPlay(site.url + path, folder).finally(site.close);
}

describe("a built work", () => {
  test("plays from any folder of a site, and carries its licences", async () => {
    const folder = walker();
    const site = folderOf();
    const { out } = await utsushi("build", folder, "-o", join(site, "a b/c"));
    expect(out).toMatch(/code +\d\d\.\d kB +gzipped\n +pictures +\d+ B +hero\.png/);
    await expectToPlayServed(site, folder, "a b/c/");
    expect(readFileSync(join(site, "a b/c/licences.txt"), "utf8")).toMatch(/utsushi \d.*MIT.*pure-rand \d/s);
  });

  test.each([/\.js$/, /\.wasm$/])("says so if its %s does not arrive", async (lost) => {
    const site = await serveFolder((await build(walker())).out);
    const page = await newPage(browser);
    await page.route(lost, (route) => route.fulfill({ status: 503, body: "busy" }));
    await page.goto(site.url);
    await page.getByText(/could not be loaded/).waitFor();
    await Promise.all([page.context().close(), site.close()]);
  });

  test("takes its form from the name of its file", async () => {
    const folder = walker();
    const status = async (name, ...args) =>
      (await utsushi("build", folder, "-o", join(folder, name), ...args)).status;
    expect([await status("a.zip"), await status("a.html"), await status("b.html", "--zip")]).toEqual([
      0, 0, 2,
    ]);
    expect(Object.keys(unzipSync(readFileSync(join(folder, "a.zip"))))).toContain("index.html");
    expect(readFileSync(join(folder, "a.html"), "utf8")).toMatch(/^<!doctype html>/);
  });

  test("finds a file whatever the case, Unicode form and slashes of its name in the code", async () => {
    const folder = folderOf({
      "game.ts": WALKER.replace('"hero.png"', JSON.stringify("ART\\H\u00e9ro.PNG")),
      "assets/art/he\u0301ro.png": square("#f00"),
    });
    await expectToPlayServed((await build(folder)).out, folder);
  });

  test("in a frame takes the keys, and leaves the outer page where it was", async () => {
    const { out } = await build(walker());
    write(out, {
      "blog.html": '<!doctype html><p style="height:3000px"></p><iframe src="index.html"></iframe>',
    });
    const site = await serveFolder(out);
    const page = await newPage(browser);
    await page.goto(`${site.url}blog.html`);
    await page.frameLocator("iframe").locator("[role=application]:focus").waitFor({ state: "attached" });
    expect(await page.evaluate("scrollY")).toBe(0);
    await Promise.all([page.context().close(), site.close()]);
  });

  test("as one file plays from disk, and its text stays text", async () => {
    const text = "</title></script><!--<script>&amp;\"'";
    const source = WALKER.replace("size:", `title: ${JSON.stringify(text)}, size:`)
      .replace('"hero.png"', '"<!--<script>.png"')
      .replace("screen.blit", `screen.text(${JSON.stringify(text)}, 0, 0, "#fff"); screen.blit`);
    const folder = folderOf({ "game.ts": source, "<!--<script>.png": square("#0f0") });
    const { first } = await build(folder, "--single");
    const { title, fetched } = await expectToPlay(pathToFileURL(first).href, folder);
    expect(title).toBe(text);
    expect(fetched.filter((url) => !/^(data|blob):/.test(url))).toEqual([pathToFileURL(first).href]);
  });

  test("as a zip has its page at the top and under 1,000 files, however many assets it has", async () => {
    const count = 1100;
    const pictures = Array.from({ length: count }, (_, at) => [`assets/${at}.png`, square(at * 9973, 2)]);
    const source = `import { defineGame, image } from "utsushi";
      export default defineGame({
        size: [100, 44],
        assets: Object.fromEntries(Array.from({ length: ${count} }, (_, at) => [at, image(at + ".png")])),
        start: () => ({}),
        update() {},
        draw(_, screen, assets) { for (const at in assets) screen.blit(assets[at], (at % 50) * 2, Math.floor(at / 50) * 2); },
      });`;
    const folder = folderOf({ "game.ts": source, ...Object.fromEntries(pictures) });
    const files = unzipSync(readFileSync((await build(folder, "--zip")).first));
    expect(Object.keys(files).length).toBeLessThan(1000);
    await expectToPlayServed(write(folderOf(), files), folder);
  });

  test("has the files that it takes on demand", async () => {
    const source = WALKER.replace("image }", "image, onDemand }")
      .replace("export default", 'const hero = image("hero.png");\nexport default')
      .replace('hero: image("hero.png")', "shelf: onDemand([hero])")
      .replace("screen.blit(assets.hero,", "if (assets.shelf.get(hero)) screen.blit(assets.shelf.get(hero),");
    const folder = walker(source);
    await expectToPlayServed((await build(folder)).out, folder);
  });

  test("keeps each method and option that is named in any way", async () => {
    const source = WALKER.replace(
      "screen.blit(assets.hero, state.x, 50);",
      `for (const kind of [String(state.x && "Circle")]) screen[\`fill\${kind}\`](20, 20, 9, "#0f0");
       screen["line"](0, 0, 90, 70, "#ff0");
       const { stretch } = screen;
       stretch.call(screen, assets.hero, { x: 60, y: 9, w: 30, h: 20 }, JSON.parse('{"rotate":0.5}'));`,
    );
    const folder = walker(source);
    await expectToPlayServed((await build(folder)).out, folder);
  });

  test("keeps a painting and a photograph small, with the pixels that Node gets", async () => {
    const painting = Surface.rgba(160, 120);
    painting.edit((bytes) => {
      for (let at = 0; at < bytes.length; at++)
        bytes[at] = (at % 640) * (at % 4) * 0.37 + (at / 640) * 1.7 + 9;
    });
    const photos = ["jpg", "webp"].map((ending) => [
      `a.${ending}`,
      readFileSync(new URL(`fixtures/swirl.${ending}`, import.meta.url)),
    ]);
    const source = WALKER.replace("assets: {", 'assets: { a: image("a.jpg"), b: image("a.webp"),').replace(
      "screen.blit(",
      "screen.blit(assets.a, 0, 0); screen.blit(assets.b, -200, 30); screen.blit(",
    );
    const folder = write(walker(source), {
      "assets/hero.png": encodePng(painting),
      ...Object.fromEntries(photos),
    });
    const { out, report } = await build(folder);
    expect(Number(/pictures +([\d.]+) kB/.exec(report)[1])).toBeLessThan(30);
    expect(readFileSync(join(out, "licences.txt"), "utf8")).toContain("The webp codec");
    await expectToPlayServed(out, folder);
    await expectToPlay(pathToFileURL((await build(folder, "--single")).first).href, folder);
  });

  test("as one file plays MIDI from disk", async () => {
    const source = WALKER.replace("image }", "image, music }")
      .replace("assets: {", 'assets: { song: music("song.mid"),')
      .replace("{ input }) {", "{ input, audio, assets }) { audio.music(assets.song);");
    const { first } = await build(
      write(walker(source), { "song.mid": melody([60, 64, 67], 400) }),
      "--single",
    );
    const page = await newPage(browser);
    await page.addInitScript(`{
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...args) {
        window.sounded ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
        start.apply(this, args);
      };
    }`);
    await page.context().setOffline(true);
    await page.goto(pathToFileURL(first).href);
    await page.getByRole("application").click();
    await page.waitForFunction("window.sounded");
    expect(await page.locator("#licences").innerHTML()).toContain("FluidR3Mono");
    await page.context().close();
  });

  test("of a story is at most 200 kB of code, and can be read", async () => {
    const folder = folderOf({ "hum.wav": wavFile(0.1, sine(440)) });
    cpSync(join(ROOT, "templates/story"), folder, { recursive: true });
    write(folder, { "main.story": `#sound hum.wav\n${readFileSync(join(folder, "main.story"))}` });
    const { out } = await build(folder);
    expect(codeSize(out)).toBeLessThanOrEqual(200_000);
    const site = await serveFolder(out);
    const page = await newPage(browser);
    await page.goto(site.url);
    await page.getByRole("button", { name: "Start" }).press("Enter");
    await page.getByText("The last ferry had gone").waitFor({ state: "attached" });
    expect(page.errors).toEqual([]);
    await page.context().close();
    await site.close();
  });

  test("is refused if it is a story with an error that only a search finds", async () => {
    const folder = folderOf({
      "main.story": "#var a = 0\nHello.\n#set a = 1 / a\n#ending plain\n",
    });
    const { status, err } = await utsushi("build", folder);
    expect([status, existsSync(join(folder, "dist"))]).toEqual([1, false]);
    expect(err).toMatch(/^main\.story:3:\d+ .*zero/);
  });

  test("is refused if a photograph that would ship undecoded is damaged", async () => {
    const photo = readFileSync(new URL("fixtures/swirl.webp", import.meta.url)).fill(255, 20, 26);
    const late = WALKER.replace("image }", "image, onDemand }").replace(
      "assets: {",
      'assets: { shelf: onDemand([image("a.webp")]),',
    );
    for (const folder of [
      walker(late),
      folderOf({ "main.story": "#scene a.webp\nHello.\n#ending plain\n" }),
    ]) {
      const { status, err } = await utsushi("build", write(folder, { "a.webp": photo }));
      expect([status, existsSync(join(folder, "dist"))]).toEqual([1, false]);
      expect(err).toMatch(/a\.webp.*damaged/);
    }
  });

  test("warns of a game that cannot draw its first frame", async () => {
    const { status, err } = await utsushi("build", walker(WALKER.replace("screen.blit", "screen.blot")));
    expect(status).toBe(0);
    expect(err).toMatch(/first frame:\ngame\.ts:12:12 +screen\.blot is not a function/);
  });

  test("is refused if an asset could not load in it", async () => {
    const folder = walker(WALKER.replace("size:", 'palette: ["#102030"], size:'));
    const { status, err } = await utsushi("build", folder);
    expect([status, existsSync(join(folder, "dist"))]).toEqual([1, false]);
    expect(err).toMatch(/^hero\.png: the colour #ff0000/);
  });
});

describe("the output", () => {
  test("loses what an earlier build wrote, and nothing else", async () => {
    const folder = walker();
    const { out } = await build(folder);
    const before = filesIn(out);
    write(out, { "notes.txt": "mine", "data/mine.bin": "mine" });
    write(folder, { "assets/hero.png": square("#00f"), "game.ts": WALKER.replace("x: 10", "x: 11") });
    expect((await utsushi("build", folder, "-o", out)).status).toBe(0);
    expect(filesIn(out)).toEqual(
      [...filesIn((await build(folder)).out), "notes.txt", "data/mine.bin"].sort(),
    );
    expect(before.filter((name) => !filesIn(out).includes(name))).toHaveLength(2);
  });

  test("is left untouched if a file in the way is not build's, or was edited", async () => {
    const folder = walker();
    const target = folderOf({ "page.html": "mine" });
    const linked = folderOf();
    symlinkSync(join(target, "page.html"), join(linked, "index.html"));
    const edited = write((await build(folder)).out, { "index.html": "mine" });
    for (const out of [folderOf({ "index.html": "mine" }), edited, linked]) {
      const before = readdirSync(out);
      const { status, err } = await utsushi("build", folder, "-o", out);
      expect([status, readdirSync(out), readFileSync(join(out, "index.html"), "utf8")]).toEqual([
        1,
        before,
        "mine",
      ]);
      expect(err).toMatch(/index\.html: build did not write this/);
    }
  });

  test.each([
    ["--single", "a.html"],
    ["--zip", "a.zip"],
  ])("of %s replaces its own file and no other", async (form, name) => {
    const folder = walker();
    const again = () => utsushi("build", folder, form, "-o", join(folder, name));
    await again();
    write(folder, { "assets/hero.png": square("#00f") });
    expect((await again()).status).toBe(0);
    write(folder, { [name]: "mine" });
    expect([(await again()).status, readFileSync(join(folder, name), "utf8")]).toEqual([1, "mine"]);
  });
});
