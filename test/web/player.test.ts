import { execFileSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { defineGame, Surface } from "utsushi";
import { encodePng, simulate } from "utsushi/node";
import { beforeAll, describe, expect, test } from "vitest";
import { CLI } from "../browser/built.ts";
import { shownPixels } from "../browser/harness.ts";
import { takeSeen, until, usePages } from "./page.ts";

const lab = usePages();

const tickOf = (page) => page.evaluate(() => player.session.world.tick);
const colorOf = async (page) => {
  const { width, height, rgba } = await shownPixels(page);
  return Buffer.from(rgba.buffer, ((height - 1) * width + 1) * 4, 3).toString("hex");
};
/** How many of the engine's frame callbacks run in ten of the display's frames. */
const countCallbacks = (page) =>
  page.evaluate(async () => {
    await frames_();
    callbacks = 0;
    await frames_(10);
    return callbacks;
  });

describe("time", () => {
  test("an idle game gets no frame callback until there is input", async () => {
    const page = await lab.open();
    await page.evaluate(() =>
      start({ buttons: { go: ["Space"] }, update: (_state, { input, idle }) => input.held("go") || idle() }),
    );
    expect(await countCallbacks(page)).toBe(0);
    expect(await tickOf(page)).toBe(1);
    await page.keyboard.down("Space");
    expect(await countCallbacks(page)).toBeGreaterThan(5);
    await page.keyboard.up("Space");
    expect(await countCallbacks(page)).toBe(0);
  });

  test("a nap is a timer, its ticks are then run, and input that ends it comes after them", async () => {
    const page = await lab.open({}, (page) => page.clock.install());
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.evaluate(() => {
      const update = (state, { tick, input, idle }) => {
        if (input.pressed("go")) state.pressedAt = tick;
        idle(120 - (tick % 120));
      };
      start({ buttons: { go: ["Space"] }, update });
      return player.ready;
    });
    await page.clock.runFor(100);
    await page.evaluate("callbacks = 0");
    await page.clock.runFor(4000);
    expect(await page.evaluate("callbacks")).toBeLessThan(10);
    expect(Math.abs((await tickOf(page)) - 242)).toBeLessThan(5);
    await page.clock.runFor(900);
    await page.keyboard.down("Space");
    await page.clock.runFor(50);
    expect(Math.abs((await page.evaluate("player.session.world.state.pressedAt")) - 300)).toBeLessThan(5);
  });

  test.each([30, 144])("a page whose display runs at %d Hz has 600 ticks in ten seconds", async (hz) => {
    const page = await lab.open();
    const ticks = await page.evaluate(async (hz) => {
      let [now, waiting] = [performance.now(), []];
      performance.now = () => now;
      window.requestAnimationFrame = (callback) => waiting.push(callback);
      const refresh = (frames) => {
        for (let frame = 0; frame < frames; frame++) {
          now += 1000 / hz;
          for (const callback of waiting.splice(0)) callback(now);
        }
        return window.player?.session?.world.tick;
      };
      const display = setInterval(refresh, 1, 1);
      await start({});
      clearInterval(display);
      const before = refresh(hz);
      return refresh(10 * hz) - before;
    }, hz);
    expect(ticks).toBeOneOf([599, 600, 601]);
  });

  test("a hidden page runs nothing, releases its keys, and returns with no rush", async () => {
    const page = await lab.open({}, (page) => page.clock.install());
    await page.evaluate(() => start({ buttons: { go: ["Space"] } }));
    await page.keyboard.down("Space");
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.evaluate("setHidden(true)");
    const before = await tickOf(page);
    await page.clock.runFor(30_000);
    expect(await tickOf(page)).toBe(before);
    await page.evaluate("setHidden(false)");
    await page.clock.runFor(50);
    expect((await tickOf(page)) - before).toBeOneOf([2, 3, 4]);
    expect(await page.evaluate("player.session.world.state.seen")).toEqual(["down Space", "blur"]);
  });
});

describe("embedding", () => {
  test.each(["<!doctype html>", ""])(
    "an element with no height takes the game's shape (%j)",
    async (doctype) => {
      const page = await lab.open();
      await page.setContent(`${doctype}<div style="width:128px"></div><div style="height:50px"></div>`);
      const heights = await page.evaluate(async () => {
        const game = utsushi.defineGame({ size: [64, 48], start() {}, update() {}, draw() {} });
        const boxes = [...document.querySelectorAll("div")];
        await Promise.all(boxes.map((box) => play(game, box).ready));
        return boxes.map((box) => box.firstChild.offsetHeight);
      });
      expect(heights).toEqual([96, 50]);
    },
  );

  test("a canvas, in which nothing would show, is refused", async () => {
    const page = await lab.open();
    await expect(page.evaluate(() => play({}, document.createElement("canvas")))).rejects.toThrow(
      "give it a <div>",
    );
  });
});

describe("stopping", () => {
  test("a stopped game leaves no element, listener or callback, and the other on the page plays on", async () => {
    const page = await lab.open();
    const device = await page.context().newCDPSession(page);
    const countListeners = async () => {
      let count = 0;
      for (const expression of ["window", "document"]) {
        const { result } = await device.send("Runtime.evaluate", { expression });
        count += (await device.send("DOMDebugger.getEventListeners", { objectId: result.objectId })).listeners
          .length;
      }
      return count;
    };
    await page.evaluate(() => {
      document.body.innerHTML = `<div id="a" style="width:128px"></div><div id="b" style="width:128px"></div>`;
    });
    // The test driver adds listeners of its own when it first waits.
    await until(page, () => true);
    await page.mouse.click(600, 400);
    const bare = await countListeners();
    await page.evaluate(async () => {
      window.log = { a: [0, 0], b: [0, 0] };
      window.games = ["a", "b"].map((id) => {
        const update = (_state, { input }) => {
          log[id][0]++;
          log[id][1] += input.pressed("go");
        };
        const game = {
          size: [8, 8],
          buttons: { go: ["Space"] },
          stored: { best: 0 },
          start: () => ({}),
          update,
          draw() {},
        };
        return play(game, document.getElementById(id));
      });
      await Promise.all(games.map((game) => game.ready));
    });
    await page.mouse.click(50, 128 + 50);
    await page.keyboard.press("Space");
    await until(page, () => log.b[1] === 1);
    const [aTicks, aPresses] = await page.evaluate("games[0].stop(), log.a");
    expect(aPresses).toBe(0);
    expect(await countCallbacks(page)).toBeGreaterThan(5);
    expect(await page.evaluate("log.a[0]")).toBe(aTicks);
    await page.evaluate("games[1].stop()");
    expect(await countCallbacks(page)).toBe(0);
    expect(await page.evaluate("document.querySelectorAll('body div *').length")).toBe(0);
    expect(await countListeners()).toBe(bare);
  });

  test("a game that is stopped while it loads never starts", async () => {
    const page = await lab.open();
    const started = await page.evaluate(async () => {
      let started = false;
      const game = play(
        { size: [8, 8], stored: {}, start: () => (started = true), update() {}, draw() {} },
        document.body,
      );
      game.stop();
      await game.ready;
      return started;
    });
    expect(started).toBe(false);
  });

  test("an ended game keeps its last frame, rests, and can be played again", async () => {
    const page = await lab.open();
    await page.evaluate(() =>
      start({
        buttons: { quit: ["Escape"] },
        update: (_state, { input, end }) => input.pressed("quit") && end(),
      }),
    );
    await page.keyboard.press("Escape");
    expect(await countCallbacks(page)).toBe(0);
    expect(await colorOf(page)).toBe("336699");
    await page.getByRole("button", { name: "Play again" }).click();
    expect(await countCallbacks(page)).toBeGreaterThan(5);
    expect(await page.getByRole("alert").count()).toBe(0);
    await page.keyboard.press("Escape");
    await page.getByText("The game is over.").waitFor();
  });

  test("Enter plays an ended game again, and the new game does not see that press", async () => {
    const page = await lab.open();
    await page.evaluate(() =>
      start({
        buttons: { quit: ["Enter"] },
        update: (_state, { input, end }) => input.pressed("quit") && end(),
      }),
    );
    await page.keyboard.down("Enter");
    await page.getByText("The game is over.").waitFor();
    await page.keyboard.down("Enter");
    expect(await countCallbacks(page)).toBe(0);
    await page.keyboard.up("Enter");
    await page.keyboard.press("Enter");
    expect(await countCallbacks(page)).toBeGreaterThan(5);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("an exception is shown as text, with a replay that meets it again in Node", async () => {
    const source = `({ size: [64, 48], buttons: { go: ["Space"] }, start: () => ({}), draw() {},
      update(_state, { input }) { if (input.pressed("go")) throw new Error("<b>no</b> such door"); } })`;
    const page = await lab.open();
    await page.evaluate(`start(${source})`);
    await page.keyboard.press("Space");
    expect(await page.getByRole("alert").innerText()).toContain("<b>no</b> such door");
    expect(await countCallbacks(page)).toBe(0);
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button").click()]);
    const replay = join(lab.folder, file.suggestedFilename());
    await file.saveAs(replay);
    const { ticks } = JSON.parse(await readFile(replay, "utf8"));
    const game = defineGame(new Function(`return ${source}`)());
    await expect(simulate(game, { replay }).then((run) => run.step(ticks))).rejects.toThrow("such door");
  });

  test("a swapped session clears a failure and may have another size", async () => {
    const page = await lab.open();
    await page.evaluate(async () => {
      await start({ draw: () => missing() });
      const game = { ...player.game, size: [32, 48], draw: (_state, screen) => screen.clear("#0f0") };
      player.swap(new Session(game, player.session.stock, 1));
    });
    expect(await takeSeen(page)).toEqual([]);
    expect(await page.getByRole("alert").count()).toBe(0);
    expect(await page.locator("canvas").boundingBox()).toEqual({ x: 160, y: 0, width: 320, height: 480 });
  });

  test("a browser without SIMD is told so", async () => {
    const page = await lab.open();
    await page.evaluate(() => {
      WebAssembly.Module = class {
        constructor() {
          throw new WebAssembly.CompileError("invalid opcode 0xfd");
        }
      };
      return start({});
    });
    expect(await page.getByRole("alert").innerText()).toContain("needs WebAssembly with SIMD");
  });
});

describe("assets", () => {
  /** A green pixel as `utsushi assets` converts it, and its key in the manifest. */
  let green: Buffer;
  let key: string;
  beforeAll(async () => {
    const [project, out] = ["project", "dot"].map((name) => join(lab.folder, name));
    await mkdir(project);
    await writeFile(
      join(project, "dot.png"),
      encodePng(Surface.fromRGBA(1, 1, Uint8Array.of(0, 255, 0, 255))),
    );
    await writeFile(
      join(project, "game.ts"),
      `import * as utsushi from "utsushi"; export default (${showDot})();`,
    );
    execFileSync(process.execPath, [CLI, "assets", project, "-o", out]);
    const manifest = JSON.parse(await readFile(join(out, "assets.json"), "utf8"));
    [key] = Object.keys(manifest);
    green = await readFile(join(out, manifest[key]));
  });
  const showDot = () => ({
    size: [4, 3],
    assets: { dot: utsushi.image("dot.png") },
    start: () => ({}),
    update() {},
    draw: (_state, screen, { dot }) => screen.stretch(dot, { x: 0, y: 0, w: 4, h: 3 }),
  });

  test("play finds them through a built folder's manifest", async () => {
    const page = await lab.open();
    await page.evaluate(
      `history.pushState(0, "", "/blog/post"), play((${showDot})(), document.body, { assets: "../dot" }).ready.then(frames_)`,
    );
    await page.evaluate("frames_()");
    expect(await colorOf(page)).toBe("00ff00");
  });

  test("a data URL serves, and one that is not listed or cannot be converted is named", async () => {
    const page = await lab.open();
    const startWith = (assets) =>
      page.evaluate(`window.player?.stop(), start((${showDot})(), ${JSON.stringify({ assets })})`);
    await startWith({ [key]: `data:;base64,${green.toString("base64")}` });
    expect(await colorOf(page)).toBe("00ff00");
    await startWith({});
    expect(await page.getByRole("alert").innerText()).toContain("dot.png is not among");
    lab.site.intercept = (_request, response) => !!response.writeHead(422).end("dot.png: it is cut off");
    await startWith({ [key]: "any" });
    expect(await page.getByRole("alert").innerText()).toContain("dot.png: it is cut off");
  });

  test.each([
    ["no connection", (response) => response.destroy()],
    ["status 503", (response) => response.writeHead(503).end()],
    ["it is damaged", (response) => response.end(green.subarray(0, 9))],
  ])("a frame that lacks one is not shown, and the game waits through: %s", async (cause, refuse) => {
    const page = await lab.open();
    lab.site.intercept = (_request, response) => !!refuse(response);
    await page.evaluate(
      (assets) => {
        const dot = utsushi.image("dot.png");
        const game = {
          buttons: { go: ["Space", "Enter"] },
          assets: { shelf: utsushi.onDemand([]) },
          draw({ seen }, screen, { shelf }) {
            screen.clear(seen.length ? "#f00" : "#00f");
            const picture = seen.length && shelf.get(dot);
            if (picture) screen.stretch(picture, { x: 0, y: 0, w: 64, h: 48 });
          },
        };
        return start(game, { assets });
      },
      { [key]: "dot" },
    );
    await page.keyboard.down("Space");
    await page.getByText(`Could not load dot.png (${cause})`).waitFor();
    const tick = await tickOf(page);
    await page.keyboard.down("Enter");
    expect(await colorOf(page)).toBe("0000ff");
    expect(await tickOf(page)).toBe(tick);
    lab.site.intercept = (_request, response) => !!response.end(green);
    await until(page, () => player.session.world.state.seen.includes("down Enter"));
    expect(await colorOf(page)).toBe("00ff00");
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});
