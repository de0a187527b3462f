import { fileURLToPath } from "node:url";
import { simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { playUntil } from "./art/player.ts";
import game from "./game.ts";

async function begin(options = {}) {
  const run = await simulate(game, { assets: new URL(".", import.meta.url), ...options });
  run.step(90);
  run.tap("jump");
  run.step(31);
  return run;
}

test("the title waits for a button", async () => {
  const run = await simulate(game, { assets: new URL(".", import.meta.url) });
  run.step(300);
  expect(run.state.scene.name).toBe("title");
  expect((await begin()).state).toMatchObject({ scene: { name: "play" }, leaving: null });
});

test("the lighthouse can be reached, and the score is kept", async () => {
  const run = await begin();
  const level = playUntil(run, ({ wonAt }) => wonAt !== null);
  expect(level.wonAt).toBeGreaterThan(0);
  expect(level.sparks).toBeGreaterThan(5);
  expect(run.stored.best).toBe(level.score);
  run.step(120);
  run.tap("jump");
  run.step(31);
  expect(run.state.scene.name).toBe("title");

  const again = await simulate(game, { assets: new URL(".", import.meta.url), replay: run.replay() });
  again.step(again.replayLeft);
  expect(again.hash()).toBe(run.hash());
});

test("a worse score leaves the best alone", async () => {
  const run = await begin({ stored: { best: 99_999 } });
  expect(playUntil(run, ({ wonAt }) => wonAt !== null).wonAt).toBeGreaterThan(0);
  expect(run.stored.best).toBe(99_999);
});

test("after a fall into the sea, the hero starts again at the last lamp", async () => {
  const run = await begin();
  const level = playUntil(run, ({ actors }) => actors.some(({ type, used }) => type === "lamp" && used));
  const lamp = level.actors.find(({ type, used }) => type === "lamp" && used);
  run.press("left");
  for (let tick = 0; tick < 300 && level.hurtAt < 0; tick++) run.step();
  run.release("left");
  expect(level.hero.y).toBeGreaterThan(200);
  run.step(60);
  expect(level.hero).toMatchObject({ x: lamp.x, airTicks: 0 });
});

test.each([[["down", "KeyP"]], [["down", "PadStart"]], [["blur"]]])(
  "%j stops the clock until a tap",
  async (event) => {
    const run = await begin();
    const { level } = run.state.scene;
    const before = level.ticks;
    run.send(event);
    run.release("PadStart");
    run.step(60);
    expect([level.ticks, run.idle]).toEqual([before, true]);
    run.tap("Pointer");
    run.step(5);
    expect(level.ticks).toBe(before + 5);
  },
);

test("the recorded run still reaches the lighthouse", async () => {
  const folder = new URL(".", import.meta.url);
  const run = await simulate(game, {
    assets: folder,
    replay: fileURLToPath(new URL("run.replay.json", folder)),
  });
  run.step(run.replayLeft);
  expect(run.state.scene.level.wonAt).toBeGreaterThan(0);
  expect(run.stored.best).toBe(run.state.scene.level.score);
});
