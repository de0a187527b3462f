// A page that holds the built engine as globals, so that a test can define a game in `page.evaluate`.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { builtPath } from "../browser/built.ts";
import { launchChromium, newPage, serveFolder } from "../browser/harness.ts";

const dist = (file) => JSON.stringify(builtPath(file));

const ENTRY = `
import * as utsushi from ${dist("index.js")};
import { play } from ${dist("web/index.js")};
import { allParts } from ${dist("web/play.js")};
import { launch } from ${dist("web/player.js")};
import { Session } from ${dist("game/session.js")};

Object.assign(window, { utsushi, play, Session, callbacks: 0 });
const requestFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => requestFrame((now) => { window.callbacks++; callback(now); });
/** Waits for frames without counting as the engine's. */
window.frames_ = async (count = 3) => { while (count--) await new Promise(requestFrame); };
/** Starts a game that lists each input event in its state, unless it is given other functions. */
window.start = async (definition, options = {}, element = document.body) => {
  const game = utsushi.defineGame({
    size: [64, 48],
    start: () => ({ seen: [] }),
    update(state, { input }) { state.seen.push(...input.events.map((event) => event.join(" "))); },
    draw: (_state, screen) => screen.clear("#336699"),
    ...definition,
  });
  window.player = launch(game, element, { parts: allParts(game), seed: 1, ...options });
  await player.ready;
  await frames_();
};
window.setHidden = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
`;

const HTML = `<!doctype html><meta name="viewport" content="width=device-width,initial-scale=1">
<style>html,body{margin:0;height:100%}</style><body><script src="engine.js"></script>`;

/** Sets up a browser and a site for a test file. Any uncaught error in a page fails its test. */
export function usePages(browserArguments = []) {
  const pages = [];
  const lab = {
    async open(options = {}, prepare = undefined) {
      const page = await newPage(lab.browser, options);
      pages.push(page);
      await prepare?.(page);
      await page.goto(lab.site.url);
      return page;
    },
  };
  beforeAll(async () => {
    lab.folder = await mkdtemp(join(tmpdir(), "utsushi-web-"));
    await writeFile(join(lab.folder, "entry.js"), ENTRY);
    await writeFile(join(lab.folder, "index.html"), HTML);
    await build({
      input: join(lab.folder, "entry.js"),
      output: { file: join(lab.folder, "engine.js"), format: "iife", codeSplitting: false },
    });
    [lab.browser, lab.site] = await Promise.all([launchChromium(browserArguments), serveFolder(lab.folder)]);
  });
  afterEach(async () => {
    lab.site.intercept = undefined;
    const used = pages.splice(0);
    await Promise.all(used.map((page) => page.context().close()));
    expect(used.flatMap((page) => page.errors)).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([lab.browser?.close(), lab.site?.close(), rm(lab.folder, { recursive: true })]);
  });
  return lab;
}

/** The events that the default game has seen since this was last called. */
export function takeSeen(page) {
  return page.evaluate(async () => {
    do await frames_();
    while (player.session.queue.length > 0);
    return player.session.world.state.seen.splice(0);
  });
}

/** Waits for a condition in the page, by a timer, so that frame callbacks can still be counted. */
export function until(page, condition, argument = undefined) {
  return page.waitForFunction(condition, argument, { polling: 20 });
}
