import { readFileSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { decodeImage, simulate } from "utsushi/node";
import { afterAll, describe, expect, test } from "vitest";
import { launchChromium, newPage, PATIENCE_MS, shownPixels } from "../browser/harness.ts";
import { dev, folderOf, square, utsushi, WALKER, walker, write } from "./workshop.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const soon = (read) => expect.poll(read, { timeout: PATIENCE_MS });

async function open(folder, viewport = { width: 160, height: 120 }, ...args) {
  const server = await dev(folder, ...args);
  const page = await newPage(browser, { viewport });
  await page.goto(server.url);
  return {
    page,
    async colorAt(x, y = 52) {
      const { rgba, width } = await shownPixels(page);
      return Buffer.from(rgba.subarray((y * width + x) * 4).subarray(0, 3)).toString("hex");
    },
    async close() {
      expect(page.errors).toEqual([]);
      await page.context().close();
      server.stop();
    },
  };
}

describe("hot reload", () => {
  test("takes on code, new fields and art, and keeps the state", async () => {
    const folder = walker();
    const { page, colorAt, close } = await open(folder);
    await soon(() => colorAt(12)).toBe("ff0000");
    await page.keyboard.press("ArrowRight");
    await soon(() => colorAt(32)).toBe("ff0000");

    const lower = WALKER.replace("x: 10", "x: 0, y: 80").replace("state.x, 50", "state.x, state.y");
    write(folder, { "game.ts": lower });
    await soon(() => colorAt(32, 82)).toBe("ff0000");
    write(folder, { "assets/hero.png": square("#00f") });
    await soon(() => colorAt(32, 82)).toBe("0000ff");
    // Storage is a part that the first player was not launched with.
    write(folder, {
      "game.ts": lower.replace("y: 80", "y: 20").replace("size:", "stored: { best: 0 }, size:"),
    });
    await soon(() => colorAt(32, 22)).toBe("0000ff");
    await page.keyboard.press("ArrowRight");
    await soon(() => colorAt(52, 22)).toBe("0000ff");
    await close();
  });

  test("takes an edited colour into the surfaces of the state", async () => {
    const digger = (palette) => `import { defineGame, Surface } from "utsushi";
      const palette = ${JSON.stringify(palette)};
      export default defineGame({
        size: [160, 120], palette, buttons: { dig: ["Space"] },
        start: () => ({ layers: [Surface.indexed(160, 120, { palette })] }),
        update({ layers }, { input }) { if (input.pressed("dig")) layers[0].clear("soil"); },
        draw: ({ layers }, screen) => screen.blit(layers[0], 0, 0),
      });`;
    const folder = folderOf({ "game.ts": digger({ sky: "#00f", soil: "#f00" }) });
    const { page, colorAt, close } = await open(folder);
    await soon(() => colorAt(12)).toBe("0000ff");
    await page.keyboard.press("Space");
    await soon(() => colorAt(12)).toBe("ff0000");
    write(folder, { "game.ts": digger({ sky: "#00f", cloud: "#fff", soil: "#0f0" }) });
    await soon(() => colorAt(12)).toBe("00ff00");
    write(folder, { "game.ts": digger({ sky: "#00f", cloud: "#fff", soil: "#ff0" }) });
    await soon(() => colorAt(12)).toBe("ffff00");
    await close();
  });

  test("keeps the place in an edited story, and shows its problems", async () => {
    // Text shows at once, so that a press always turns the page.
    const script =
      "The first line.\n*later\n#set_text_wait 0\nThe second line is here.\nThe third line is the one on show.\n#ending done\n";
    const folder = folderOf({ "main.story": script });
    const { page, close } = await open(folder, { width: 640, height: 360 }, "--at", "later");
    const spoken = () => page.getByRole("application").textContent();
    await soon(spoken).toContain("The second line");
    await page.keyboard.press("Enter");
    await soon(spoken).toContain("The third line");
    write(folder, { "main.story": script.replace("#ending", "#jump latr\n#ending") });
    await soon(() => page.locator(".errors").textContent()).toMatch(/main\.story:6:7 .*did you mean "later"/);
    write(folder, {
      "main.story": script.replace("here.", "here.\nA new line.").replace("on show", "on view"),
    });
    await soon(spoken).toContain("the one on view");
    expect(await page.locator(".errors").textContent()).toBe("");
    // Only the check finds this one, and it runs after the reload.
    write(folder, { "spare.png": square("#fff") });
    await soon(() => page.locator(".warnings").textContent()).toContain("spare.png");
    const unfolded = () => page.locator(".warnings[open]").count();
    expect(await unfolded()).toBe(1);
    await page.keyboard.press("ArrowDown");
    expect(await unfolded()).toBe(0);
    write(folder, { "another.png": square("#fff") });
    await soon(unfolded).toBe(1);
    await close();
  });

  test("shows each kind of error with its line, until it is mended", async () => {
    const folder = walker(WALKER.replace("+= 20", "+= +"));
    const { page, colorAt, close } = await open(folder);
    const errors = () => page.locator(".errors").textContent();
    await soon(errors).toMatch(/game\.ts:8:.*state\.x \+= \+;/);
    write(folder, { "game.ts": WALKER.replace("hero.png", "her0.png") });
    await soon(errors).toMatch(/did you mean "hero\.png"/);
    write(folder, { "game.ts": WALKER.replace("state.x += 20", "state.x += 20, state.no.way()") });
    await soon(() => colorAt(12)).toBe("ff0000");
    await page.keyboard.press("ArrowRight");
    await soon(errors).toMatch(/game\.ts:8:\d+ .*state\.no\.way/);
    write(folder, { "game.ts": WALKER });
    await soon(errors).toBe("");
    // The half of the tick that ran before the error has been undone.
    await soon(() => colorAt(12)).toBe("ff0000");
    await close();
  });
});

test("the debugger pauses, steps, rewinds and saves", async () => {
  const folder = walker(
    WALKER.replace("x: 10", "x: 10, ticks: 0").replace("if (input", "state.ticks++; if (input"),
  );
  const { page, close } = await open(folder, { width: 1000, height: 600 });
  const value = async (name) =>
    Number(await page.locator(`.row:has(.name:text-is("${name}")) .value`).textContent());
  const save = async (label) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel(label).click()]);
    return download.path();
  };
  await page.getByRole("application").waitFor();
  await page.keyboard.press("F2");
  await soon(() => value("ticks")).toBeGreaterThan(5);
  await page.keyboard.press("ArrowRight");
  await soon(() => value("x")).toBe(30);
  await page.keyboard.press("F8");
  const last = Number(await page.getByLabel("Timeline").inputValue());
  await page.keyboard.press("F9");
  await soon(() => value("ticks")).toBe(last + 1);
  await page.getByLabel("Timeline").fill("2");
  await soon(async () => [await value("ticks"), await value("x")]).toEqual([2, 10]);
  await page.getByLabel("Tint what is redrawn").click();
  await page.getByLabel("Timeline").fill(`${last}`);
  const tintAt = (x, y) =>
    page
      .locator(".tint")
      .evaluate((canvas, at) => canvas.getContext("2d").getImageData(...at, 1, 1).data[3], [x, y]);
  await soon(() => tintAt(32, 52)).toBeGreaterThan(0);
  expect(await tintAt(150, 110)).toBe(0);

  expect((await decodeImage(readFileSync(await save("as a GIF")))).width).toBe(160);
  const { rgba } = await decodeImage(readFileSync(await save("Save a screenshot")));
  const run = await simulate(folder, { replay: await save("Save a replay") });
  run.step(run.replayLeft);
  expect(run.state).toEqual({ x: 30, ticks: last });
  expect(Buffer.from(rgba).equals(run.screen.toRGBA())).toBe(true);
  await close();
});

describe("the server", () => {
  const ask = (url, path, headers = {}) =>
    new Promise((done) => get(url, { path, headers }, (response) => done(response.resume().statusCode)));

  test("answers only its own pages, and gives out no file by name", async () => {
    const outer = folderOf({
      "outside.png": square("#fff"),
      "game/game.ts": WALKER,
      "game/hero.png": square("#f00"),
    });
    symlinkSync(join(outer, "outside.png"), join(outer, "game/link.png"));
    const { url } = await dev(join(outer, "game"));
    const asset = (request) =>
      ask(url, `/asset?${new URLSearchParams({ request: JSON.stringify(request) })}`);
    expect(new URL(url).hostname).toBe("127.0.0.1");
    expect([await ask(url, "/"), await asset({ kind: "image", file: "hero.png" })]).toEqual([200, 200]);
    expect(await ask(url, "/", { host: "example.test" })).toBe(403);
    expect(await ask(url, "/", { origin: "http://example.test" })).toBe(403);
    for (const path of ["/game.ts", "/../outside.png", "/%2e%2e/outside.png", "/engine/../../package.json"]) {
      expect(await ask(url, path)).toBe(404);
    }
    for (const request of [
      { kind: "image", file: "../outside.png" },
      { kind: "image", file: join(outer, "outside.png") },
      { kind: "image", file: "outside.png", folder: ".." },
      { kind: "image", file: "link.png" },
      { kind: "../convert", file: "hero.png" },
      null,
    ]) {
      expect(await asset(request)).toBe(422);
    }
  });

  test("says when its port is taken", async () => {
    const { port } = new URL((await dev(walker())).url);
    expect(await utsushi("dev", walker(), "--port", port)).toMatchObject({
      status: 1,
      err: expect.stringContaining("is in use"),
    });
  });
});
