import { Session } from "node:inspector/promises";
import * as utsushi from "utsushi";
import { simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { usePages } from "./page.ts";
import { steadyGame } from "./steady-scenes.ts";

const lab = usePages();

const FRAMES = 1000;
/** Less than the smallest object. What is left is the odd number that V8 boxes, and the profiler's own. */
const MOST_BYTES = 10;

/** Each function of the engine that allocates on every frame, with its bytes. Warming up may take a few rounds. */
async function allocators(post, runFrames) {
  let found = {};
  for (let round = 0; round < 12; round++) {
    await runFrames();
    await post("HeapProfiler.startSampling", {
      samplingInterval: 64,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await runFrames();
    const bytes = {};
    const walk = ({ callFrame, selfSize, children }, caller) => {
      const name = callFrame.url ? !callFrame.url.startsWith("node:") && callFrame.functionName : caller;
      if (name) bytes[name] = (bytes[name] ?? 0) + selfSize / FRAMES;
      for (const child of children) walk(child, name);
    };
    walk((await post("HeapProfiler.stopSampling")).profile.head);
    found = Object.fromEntries(Object.entries(bytes).filter(([, size]) => size > MOST_BYTES));
    if (Object.keys(found).length === 0) break;
  }
  return found;
}

test.each([false, true])("a steady frame allocates nothing in Node (indexed: %s)", async (indexed) => {
  const run = await simulate(steadyGame(utsushi, indexed));
  const session = new Session();
  session.connect();
  const found = await allocators(session.post.bind(session), () => {
    for (let frame = 0; frame < FRAMES; frame++) run.step();
  });
  session.disconnect();
  expect(found).toEqual({});
});

test.each([
  ["canvas", false],
  ["canvas", true],
  ["webgl", true],
])("nor in Chromium, presented through %s (indexed: %s)", async (presenter, indexed) => {
  const page = await lab.open({ presenter, viewport: { width: 160, height: 120 } });
  await page.evaluate(`(async () => {
    await start((${steadyGame})(utsushi, ${indexed}));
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
  expect(found).toEqual({});
});
