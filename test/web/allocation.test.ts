import * as utsushi from "utsushi";
import { drip, melt, pour, shatter, TRANSITION_NAMES, transitions } from "utsushi/effects";
import { simulate } from "utsushi/node";
import { font, pixelFont } from "utsushi/text";
import { sheet, tilemap } from "utsushi/tiles";
import { expect, test } from "vitest";
import { allocators, allocatorsInNode, FRAMES, MOST_WITH_FRACTIONS, STEADY_V8 } from "./allocators.ts";
import { until, usePages } from "./page.ts";
import { steadyGame } from "./steady-scenes.ts";

const lab = usePages([`--js-flags=${STEADY_V8.join(" ")}`]);

/** What allocates in a game that draws ticks 0 to 29 over and over. It has the platformer's files. */
async function allocatorsOf(draw, most, assets = {}) {
  const game = utsushi.defineGame({
    size: [64, 48],
    assets,
    start: () => ({ tick: 0 }),
    update(state) {
      state.tick = (state.tick + 1) % 30;
    },
    draw: ({ tick }, screen, loaded) => draw(screen, tick, loaded),
  });
  const run = await simulate(game, { assets: new URL("../../examples/platformer", import.meta.url) });
  return allocatorsInNode(() => run.step(), most);
}

test.each([false, true])("a steady frame allocates nothing in Node (indexed: %s)", async (indexed) => {
  const run = await simulate(steadyGame(utsushi, indexed));
  expect(await allocatorsInNode(() => run.step())).toEqual({});
});

test("nor do a map and a sheet", async () => {
  const some = { layers: ["details", "ground"] };
  const draw = (screen, tick, { map, things }) => {
    map.draw(screen, some);
    screen.blit(things.frame("spark", tick), tick, 0);
  };
  const assets = { map: tilemap("level.tmj"), things: sheet("things.json") };
  expect(await allocatorsOf(draw, MOST_WITH_FRACTIONS, assets)).toEqual({});
});

test.each(Object.entries({ font, pixelFont }))("nor does unchanged text in %s()", async (_, declare) => {
  const options = { font: undefined, outline: "#ff004d" };
  const draw = (screen, tick, { face }) => {
    options.font = face;
    screen.text("Score", tick, 4, "#fff1e8", options);
  };
  expect(await allocatorsOf(draw, MOST_WITH_FRACTIONS, { face: declare() })).toEqual({});
});

const [before, after] = ["#1d2b53", "#ff004d"].map((color) => {
  const picture = utsushi.Surface.rgba(64, 48);
  picture.clear(color);
  return picture;
});

test.each(Object.entries({ melt, drip, shatter, pour }))("nor does the effect %s", async (_, make) => {
  const effect = make();
  const draw = (screen, tick) => {
    if (tick < effect.ticks(screen, before, 0, 0)) effect.draw(screen, before, 0, 0, tick);
  };
  expect(await allocatorsOf(draw, MOST_WITH_FRACTIONS)).toEqual({});
});

test.each(TRANSITION_NAMES)("nor does the transition %s", async (name) => {
  const transition = transitions[name]({ ticks: 30, rule: before });
  const draw = (screen, tick) => transition.draw(screen, before, after, tick);
  expect(await allocatorsOf(draw, MOST_WITH_FRACTIONS)).toEqual({});
});

/** What allocates in the frames of a page's game, from the callback on. */
async function allocatorsInPage(page) {
  await page.evaluate(`(async () => {
    // From here the test is the display, and a quick one.
    WebGL2RenderingContext.prototype.drawArrays = () => {};
    let callback;
    let now = Math.ceil(performance.now());
    window.requestAnimationFrame = (next) => ((callback = next), 1);
    await frames_();
    window.runFrames = () => { for (let frame = 0; frame < ${FRAMES}; frame++) callback((now += 17)); };
  })()`);
  const devtools = await page.context().newCDPSession(page);
  const found = await allocators(devtools.send.bind(devtools), () => page.evaluate("runFrames()"));
  expect(await page.evaluate("player.session.screen.frames")).toBeGreaterThan(2 * FRAMES);
  return found;
}

test.each([
  ["canvas", false, 1],
  ["canvas", true, 1],
  ["canvas", true, 1.5],
  ["webgl", true, 1],
])("nor in Chromium, presented through %s (indexed: %s) at %d×", async (presenter, indexed, scale) => {
  const page = await lab.open({ presenter, viewport: { width: 160 * scale, height: 120 * scale } });
  await page.evaluate(`start((${steadyGame})(utsushi, ${indexed}))`);
  expect(await allocatorsInPage(page)).toEqual({});
});

test("nor with a key and the pointer held, a pad plugged in, and music playing after a sound", async () => {
  const page = await lab.open({ viewport: { width: 160, height: 120 } });
  await page.evaluate(async () => {
    const pads = [
      null,
      { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0.9, 0.1] },
    ];
    navigator.getGamepads = () => pads;
    const softly = { volume: 0.5, fadeMs: 20 };
    await start({
      buttons: { left: ["ArrowLeft", "PadLeft"], right: ["PadRight"], hop: ["Space", "PadA"] },
      assets: {
        blip: window.utsushi.tone({ hz: 660, ms: 20 }),
        theme: window.utsushi.tone({ notes: "C4 E4 G4", ms: 90 }),
      },
      stored: { best: 0 },
      start: () => ({ x: 0 }),
      update(state, { input, audio, assets }) {
        audio.music(assets.theme, softly);
        audio.volume("music", 1);
        if (input.pressed("hop")) audio.play(assets.blip);
        if (input.held("hop") && input.pointer.held) state.x = (state.x + input.axis("left", "right")) & 31;
      },
      draw: ({ x }, screen) => screen.set(x, 1, "#fff"),
    });
  });
  await page.mouse.move(9, 9);
  await page.mouse.down();
  await page.keyboard.down("Space");
  await until(page, () => player.session.world.state.x > 9);
  expect(await allocatorsInPage(page)).toEqual({});
});
