import { simulate } from "utsushi/node";
import { expect, test } from "vitest";
import game from "./game.ts";
import { LANTERNS } from "./lanterns.ts";

const path = (name = "") => new URL(`./${name}`, import.meta.url);

function moveTo(run, x, y) {
  run.point(x, y);
  run.step();
}

function tap(run, button) {
  run.tap(button);
  run.step(2);
}

async function started(way = "changed") {
  const run = await simulate(game, { assets: path() });
  tap(run, "strike");
  moveTo(run, 200, 200);
  tap(run, way);
  return run;
}

const isLake = (run, x, y) => run.assets.bench.get(x, y) === run.assets.lake.get(x, y);

test("the cursor is keyed on black, and burns while the button is down", async () => {
  const run = await started();
  expect(game.hidePointer).toBe(true);
  expect([isLake(run, 200, 200), isLake(run, 220, 184), isLake(run, 200, 190)]).toEqual([false, true, true]);
  run.press("strike");
  run.step();
  expect(isLake(run, 200, 190)).toBe(false);
});

test.each([
  ["everything", 360_000, Infinity, false],
  ["over", 1, 32 * 32, true],
  ["changed", 32 * 32, 8000, false],
])("%s writes %d to %d pixels; a trail: %s", async (way, least, most, trail) => {
  const run = await started(way);
  moveTo(run, 260, 200);
  expect(run.assets.bench.pixelsWritten).toBeGreaterThanOrEqual(least);
  expect(run.assets.bench.pixelsWritten).toBeLessThanOrEqual(most);
  expect(isLake(run, 200, 200)).toBe(!trail);
});

test("what was redrawn is tinted, until it is still", async () => {
  const run = await started();
  const tinted = (x, y) => run.screen.get(x, y) !== run.assets.bench.get(x, y);
  moveTo(run, 400, 300);
  expect([tinted(200, 200), tinted(100, 300)]).toEqual([true, false]);
  run.step();
  expect(tinted(200, 200)).toBe(false);
});

test("while nothing moves, nothing runs", async () => {
  const run = await started();
  run.press("left");
  run.step(10);
  expect(run.state.cursor).toEqual({ x: 150, y: 200 });
  expect(run.idle).toBeFalsy();
  run.release("left");
  for (let frame = 0; frame < 3; frame++) run.step();
  expect(run.idle).toBeTruthy();
  expect(run.screen.pixelsWritten).toBe(0);
});

test("lanterns catch only from a burning match, and not in a pause", async () => {
  const run = await started();
  moveTo(run, LANTERNS[0].x, LANTERNS[0].y);
  run.press("strike");
  run.tap("pause");
  run.step(2);
  expect(run.state.lit).toEqual([]);
  tap(run, "pause");
  for (const { x, y } of LANTERNS) moveTo(run, x, y);
  expect(run.state).toMatchObject({ notice: "done", lit: [0, 1, 2, 3, 4, 5, 6, 7, 8] });
});

test("a tab can be tapped, and Escape leaves", async () => {
  const run = await started();
  run.point(90, 20);
  tap(run, "strike");
  expect(run.state.way).toBe(0);
  run.send(["down", "Escape"]);
  run.step();
  expect(run.ended).toBe(true);
});

test("the recorded tour ends as it did", async () => {
  const run = await simulate(path(), { replay: path("tour.replay.json") });
  run.step(run.replayLeft);
  expect(run.state).toMatchObject({ way: 2, cursor: { x: 290, y: 300 }, lit: [4, 6, 0, 1, 3, 2, 5, 8] });
});
