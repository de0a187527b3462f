import { describe, expect, test } from "vitest";
import { countDifferences, shownPixels } from "../browser/harness.ts";
import { usePages } from "./page.ts";

/** Runs in the page: a paused game of an odd size in which boxes, the palette, brightness and offset all change. */
function startBusyGame({ indexed, scaling }) {
  const colors = Array.from({ length: 256 }, (_, index) => (index * 0x9e3779b1) >>> 8);
  const turned = [...colors.slice(1), colors[0]];
  const game = {
    size: [101, 75],
    palette: indexed ? colors : undefined,
    scaling,
    draw(_state, screen, _assets, { tick }) {
      const ink = (index) => (indexed ? index & 255 : colors[index & 255]);
      for (let i = 0; i < 256; i++) screen.fillRect({ x: (i % 16) * 7, y: (i >> 4) * 5, w: 6, h: 4 }, ink(i));
      screen.fillRect({ x: tick * 3 - 2, y: 9, w: 5, h: 7 }, ink(tick + 1));
      screen.fillRect({ x: 99 - tick, y: 71, w: 3, h: 9 }, ink(200));
      if (tick >= 6 && tick < 10) screen.offset({ x: -3, y: 4 });
      if (tick >= 9 && tick < 12) screen.brightness(tick === 11 ? -90 : 70);
      if (tick === 13 && indexed) screen.palette = turned;
    },
  };
  return start(game, { paused: true });
}

const engineBytes = async (page) =>
  Uint8Array.from(await page.evaluate(() => [...player.session.screen.toRGBA()]));

/** The frame at a whole scale, on black. */
function enlarged(rgba, [width, height], scale, shown) {
  const out = new Uint32Array(shown.width * shown.height).fill(0xff000000);
  const pixels = new Uint32Array(rgba.buffer);
  const [left, top] = [(shown.width - width * scale) >> 1, (shown.height - height * scale) >> 1];
  for (let y = 0; y < height * scale; y++)
    for (let x = 0; x < width * scale; x++)
      out[(top + y) * shown.width + left + x] = pixels[Math.floor(y / scale) * width + Math.floor(x / scale)];
  return new Uint8Array(out.buffer);
}

async function wrongPixels(page, scale = 1) {
  const shown = await shownPixels(page);
  return countDifferences(shown.rgba, enlarged(await engineBytes(page), [101, 75], scale, shown));
}

/** The two game pixels under a device pixel that is `size` of one, with their shares of it. */
function covered(at, size) {
  const first = Math.floor(at * size);
  const share = Math.min((first + 1) / size - at, 1);
  return [
    [first, share],
    [first + 1, 1 - share],
  ];
}

/** Checks that one-pixel stripes are sharp (a seam is at most one device pixel) and even (each has equal light). */
async function expectEvenStripes(page, ratio) {
  await page.evaluate(() =>
    start({
      draw(_state, screen) {
        for (let x = 1; x < 62; x += 4) screen.fillRect({ x, y: 0, w: 1, h: 48 }, "#fff");
      },
    }),
  );
  const { width, height, rgba } = await shownPixels(page);
  const row = Array.from({ length: width }, (_, x) => rgba[((height >> 1) * width + x) * 4]);
  const stripes = row
    .join(" ")
    .split(/(?:^| )0(?: 0)*(?: |$)/)
    .filter(Boolean)
    .map((run) => run.split(" ").map(Number));
  expect(stripes).toHaveLength(16);
  for (const stripe of stripes) {
    expect(stripe.slice(1, -1).every((level) => level === 255)).toBe(true);
    expect(Math.abs(stripe.reduce((a, b) => a + b) / 255 - ratio)).toBeLessThan(0.2);
  }
  await page.evaluate(() => frames_(5));
  expect(countDifferences((await shownPixels(page)).rgba, rgba)).toBe(0);
}

const lab = usePages();
const dense = usePages(["--force-device-scale-factor=1.25", "--window-size=700,600"]);

test("a software WebGL2 is passed over for Canvas 2D", async () => {
  const page = await lab.open({ presenter: "own" });
  await page.evaluate(() => start({}));
  const has = (canvas, kind) => page.evaluate(`document.${canvas}("canvas").getContext("${kind}") !== null`);
  expect(await has("createElement", "webgl2")).toBe(true);
  expect(await has("querySelector", "2d")).toBe(true);
});

describe.each(["webgl", "canvas"])("%s", (presenter) => {
  const actualSize = { presenter, viewport: { width: 101, height: 75 } };

  test.each([true, false])("each frame shows exactly the engine's pixels (indexed: %s)", async (indexed) => {
    const page = await lab.open(actualSize);
    await page.evaluate(startBusyGame, { indexed });
    const context = presenter === "webgl" ? "webgl2" : "2d";
    expect(
      await page.evaluate((kind) => document.querySelector("canvas").getContext(kind) !== null, context),
    ).toBe(true);
    for (let tick = 0; tick < 15; tick++) {
      expect(await wrongPixels(page), `tick ${tick}`).toBe(0);
      await page.evaluate(() => player.step());
    }
    // A frame that is drawn and never presented.
    await page.evaluate(() => {
      for (let i = 0; i < 9; i++) player.session.tick();
      player.session.draw();
      player.step();
    });
    expect(await wrongPixels(page)).toBe(0);
  });

  test("palette entries that are not opaque show as the engine has them", async () => {
    const page = await lab.open(actualSize);
    await page.evaluate(async () => {
      const draw = (_state, screen, _assets, { tick }) => {
        for (const ink of [1, 2, 3]) screen.fillRect({ x: tick * 2, y: ink * 9, w: 5, h: 5 }, ink);
      };
      await start(
        { size: [101, 75], palette: ["#f0f0", "#fff", "#c9371b80", "#0f9d5821"], draw },
        { paused: true },
      );
      for (let tick = 0; tick < 3; tick++) player.step();
    });
    expect(await wrongPixels(page)).toBe(0);
  });

  test("whole scaling is exact and centred, and follows the window", async () => {
    const page = await lab.open({ presenter, viewport: { width: 391, height: 280 } });
    await page.evaluate(startBusyGame, { indexed: true, scaling: "whole" });
    await page.evaluate(() => player.step());
    expect(await wrongPixels(page, 3)).toBe(0);
    await page.setViewportSize({ width: 250, height: 301 });
    await page.evaluate(() => frames_());
    expect(await wrongPixels(page, 2)).toBe(0);
  });

  test("at a fractional scale, a partial update equals a whole one", async () => {
    const page = await lab.open({ presenter, viewport: { width: 250, height: 190 } });
    await page.evaluate(startBusyGame, { indexed: true });
    await page.evaluate(() => [1, 1, 1, 1, 1, 1, 1, 1].map((ticks) => player.step(ticks)));
    const partial = await shownPixels(page);
    await page.evaluate(() => player.swap(player.session) ?? frames_());
    expect(countDifferences((await shownPixels(page)).rgba, partial.rgba)).toBe(0);
  });

  test.each([
    [103, 76],
    [150, 111],
    [251, 186],
    [640, 475],
  ])("at %d×%d, each device pixel is the mean of what lies under it", async (width, height) => {
    const page = await lab.open({ presenter, viewport: { width, height: height + 1 } });
    await page.evaluate(startBusyGame, { indexed: false });
    for (const ticks of [1, 1, 5, 1]) await page.evaluate((ticks) => player.step(ticks), ticks);
    const [frame, { rgba }] = [await engineBytes(page), await shownPixels(page)];
    const { height: shownHeight } = await page.locator("canvas").boundingBox();
    let worst = 0;
    for (let at = 0; at < width * shownHeight * 4; at++) {
      let mean = 0;
      for (const [x, across] of covered((at >> 2) % width, 101 / width))
        for (const [y, down] of covered(Math.floor((at >> 2) / width), 75 / shownHeight))
          if (across * down > 1e-9) mean += frame[(y * 101 + x) * 4 + (at & 3)] * across * down;
      worst = Math.max(worst, Math.abs(mean - rgba[at]));
    }
    expect(worst).toBeLessThan(3);
  });

  test.each([1.5, 2.25, 4.75])("stripes are sharp, even and still at %d×", async (scale) => {
    await expectEvenStripes(
      await lab.open({ presenter, viewport: { width: 64 * scale, height: 301 } }),
      scale,
    );
  });

  test("only what changed is sent, and nothing when nothing did", async () => {
    const page = await lab.open({ presenter });
    const [moving, still] = await page.evaluate(async () => {
      let area = 0;
      const spy = (owner, name, areaOf) => {
        const real = owner.prototype[name];
        owner.prototype[name] = function (...args) {
          area += areaOf(args);
          return real.apply(this, args);
        };
      };
      spy(WebGL2RenderingContext, "texSubImage2D", (args) => args[4] * args[5]);
      spy(WebGL2RenderingContext, "drawArrays", () => 1);
      spy(CanvasRenderingContext2D, "putImageData", (args) => args[5] * args[6]);
      const draw = (_state, screen, _assets, { tick }) =>
        screen.fillRect({ x: Math.min(tick, 1), y: 0, w: 8, h: 8 }, "#f00");
      await start({ size: [640, 480], draw }, { paused: true });
      return [1, 2].map(() => {
        area = 0;
        player.step();
        return area;
      });
    });
    expect(moving).toBeGreaterThan(0);
    expect(moving).toBeLessThan((640 * 480) / 100);
    expect(still).toBe(0);
  });

  describe("at a pixel ratio of 1.25", () => {
    const put = (page, style) => page.evaluate((css) => document.body.setAttribute("style", css), style);

    test("scaling is in device pixels", async () => {
      const page = await dense.open({ presenter, viewport: null });
      await put(page, "width:303px;height:100%;margin-left:3px;background:#000");
      expect(await page.evaluate(() => devicePixelRatio)).toBe(1.25);
      await expectEvenStripes(page, 379 / 64);
    });

    test("whole scaling leaves no blended pixel", async () => {
      const page = await dense.open({ presenter, viewport: null });
      await put(page, "width:303px;height:301px;margin:2px 0 0 3px;background:#000");
      await page.evaluate(() =>
        start({
          scaling: "whole",
          draw(_state, screen) {
            for (let i = 0; i < 48; i += 2) screen.set(i + 1, i, "#f00");
          },
        }),
      );
      const pixels = new Uint32Array((await shownPixels(page)).rgba.buffer);
      expect(pixels.filter((pixel) => pixel === 0xff0000ff)).toHaveLength(24 * 5 * 5);
      expect(new Set(pixels).size).toBe(2);
    });
  });

  if (presenter === "webgl") {
    test("a lost context never leaves the game blank", async () => {
      const page = await lab.open(actualSize);
      await page.evaluate(startBusyGame, { indexed: true });
      const change = (call, event) =>
        page.evaluate(
          async ([call, event]) => {
            window.lost ??= document.querySelector("canvas");
            window.loser ??= lost.getContext("webgl2").getExtension("WEBGL_lose_context");
            await new Promise((done) => lost.addEventListener(event, done) ?? loser[call]());
            await frames_();
            return lost.isConnected;
          },
          [call, event],
        );
      expect(await change("loseContext", "webglcontextlost")).toBe(false);
      expect(await wrongPixels(page)).toBe(0);
      await page.evaluate(() => player.step(2));
      expect(await change("restoreContext", "webglcontextrestored")).toBe(true);
      expect(await wrongPixels(page)).toBe(0);
    });
  }
});
