import { expectPictureFile, simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { landing } from "./ball.ts";
import { duel } from "./duel.ts";
import { frameMeter } from "./frame-meter.ts";
import game from "./game.ts";

const path = (name = "") => new URL(`./${name}`, import.meta.url);

/** Presses and releases keys or pad buttons in turn, by their codes. */
function type(run, ...codes) {
  for (const code of codes) {
    run.send(["down", code]);
    run.send(["up", code]);
    run.step(2);
  }
}

function tapAt(run, x, y) {
  run.point(x, y);
  type(run, "Pointer");
}

async function started(...codes) {
  const run = await simulate(game, { seed: 1, assets: path() });
  type(run, ...codes, "Enter");
  return run;
}

const barsOf = (run) => run.state.play.match.bars.map(({ x }) => x);
const TWO_HUMANS = ["ArrowUp", "ArrowLeft", "ArrowLeft"];

test("the recorded match ends as it did", async () => {
  const run = await simulate(path(), { replay: path("match.replay.json") });
  run.step(run.replayLeft);
  expect(run.state.play.match).toMatchObject({ winner: 0, points: [3, 0] });
  await expectPictureFile(run.screen, path("match.png"));
  expect(run.stored.longestRally).toBeGreaterThan(5);
});

test("after a win, Enter returns to the title", async () => {
  const run = await started();
  run.step(3000);
  expect(run.state).toMatchObject({ atTitle: false, play: { match: { winner: 1 } } });
  type(run, "Enter");
  expect(run.state.atTitle).toBe(true);
});

test.each([
  ["ArrowLeft", [306, 366]],
  ["ArrowRight", [426, 366]],
  ["KeyZ", [366, 306]],
  ["KeyX", [366, 426]],
  ["PadLeft", [306, 366]],
  ["PadB", [366, 426]],
])("%s moves its own player's bar", async (code, bars) => {
  const run = await started(...TWO_HUMANS);
  run.send(["down", code]);
  run.step(10);
  expect(barsOf(run)).toEqual(bars);
});

test("the computer can take either side", async () => {
  const run = await started(...TWO_HUMANS, "ArrowUp", "ArrowLeft");
  expect(run.state.play.players).toEqual(["hard", "human"]);
});

test("a finger can set up, start, steer and pause", async () => {
  const run = await simulate(game, { assets: path() });
  for (const y of [330, 330, 370]) tapAt(run, 390, y);
  expect(run.state.play.players).toEqual(["human", "human"]);
  run.point(500, 400);
  run.send(["down", "Pointer"]);
  run.step(30);
  run.send(["up", "Pointer"]);
  run.step();
  expect(barsOf(run)).toEqual([366, 476]);
  tapAt(run, 70, 160);
  expect(run.state.play.paused).toBe(true);
});

test.each([[["down", "KeyP"]], [["down", "PadStart"]], [["blur"]]])(
  "%j pauses, and then nothing runs",
  async (event) => {
    const run = await started();
    run.step(100);
    run.send(event);
    run.step();
    const { ball } = run.state.play.match;
    run.step(30);
    expect(run.state.play.match.ball).toEqual(ball);
    expect(run.idle).toBeTruthy();
    type(run, "Enter");
    expect(run.state.play.match.ball).not.toEqual(ball);
  },
);

test("the ball shows six frames, each for 100 ms", async () => {
  const run = await started();
  const looks = [];
  while (run.state.play.ticks < 48) {
    run.step();
    looks[run.state.play.ticks] = run.screen.read({ x: 387, y: 237, w: 6, h: 6 }).join();
  }
  expect(new Set(looks.slice(6, 42)).size).toBe(6);
  expect(new Set(looks.slice(6, 12)).size).toBe(1);
  expect(looks[42]).toBe(looks[6]);
});

test("F shows the frame rate, which counts frames and not ticks", async () => {
  const run = await started();
  const corner = () => run.screen.read({ x: 10, y: 308, w: 124, h: 16 });
  const before = corner();
  type(run, "KeyF");
  expect(corner()).not.toEqual(before);
  const meter = frameMeter.create(null, {});
  expect(Array.from({ length: 40 }, (_, frame) => meter(2 + frame * 2)).at(-1)).toBe(30);
});

test("the title has music, and a match has sounds instead", async () => {
  const run = await simulate(game, { assets: path() });
  run.step();
  expect(Object.keys(run.audio.wanted.tracks)).toEqual(["music", "bass"]);
  type(run, "Enter");
  run.step(200);
  expect(run.audio.wanted.tracks).toEqual({});
  expect(run.audio.events.map(({ sound }) => sound)).toEqual(
    expect.arrayContaining([run.assets.serve, run.assets.hit]),
  );
});

test.each([
  ["win", true],
  ["lose", false],
])("a duel ends with %s", async (outcome, trying) => {
  const run = await simulate(duel("easy"), { seed: 1, assets: path() });
  run.point(390, 100);
  if (trying) run.press("Pointer");
  while (run.state.match.winner === null && run.tick < 30_000) {
    if (run.state.match.ball.dy < 0) run.point(Math.round(landing(run.state.match.ball, 34)), 100);
    run.step(5);
  }
  expect(run.ended).toBe(false);
  type(run, "Enter");
  expect(run.outcome).toBe(outcome);
});
