import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { defineGame, Palette, Surface } from "utsushi";
import { formatReplay, simulate } from "utsushi/node";
import { expect, test } from "vitest";

const walker = (stride = 1) =>
  defineGame({
    id: "walker",
    size: [16, 4],
    buttons: { go: ["Space"] },
    stored: { best: 0 },
    start: ({ stored }) => ({ x: stored.best, trail: Surface.rgba(16, 4) }),
    update(state, { input, random, stored }) {
      if (input.held("go")) state.x += stride;
      state.trail.set(state.x, random.int(0, 3), random.int(0, 0xffffff));
      stored.best = Math.max(stored.best, state.x + input.pointer.held);
    },
    draw: (state, screen) => screen.blit(state.trail, 0, 0),
  });

async function played(seed = 7) {
  const run = await simulate(walker(), { seed, stored: { best: 2 } });
  run.step(10);
  run.press("go");
  run.point(3, 1);
  run.step(5);
  run.release("go");
  run.step(5);
  return run;
}

const FIXTURE = new URL("fixtures/version-1.replay.json", import.meta.url);

function saved(text) {
  const file = join(mkdtempSync(join(tmpdir(), "replay-")), "walk.replay.json");
  writeFileSync(file, text);
  return file;
}

test("the same seed and input give the same hash, and another seed does not", async () => {
  const hashes = (await Promise.all([played(), played(), played(8)])).map((run) => run.hash());
  expect(hashes[1]).toBe(hashes[0]);
  expect(hashes[2]).not.toBe(hashes[0]);
});

test("a replay holds the seed, the input and what was stored, and live keys do not mix with it", async () => {
  const live = await played();
  const again = await simulate(walker(), { replay: saved(formatReplay(live.replay())) });
  again.press("go");
  again.step(20);
  expect([again.hash(), again.stored]).toEqual([live.hash(), { best: 7 }]);
});

test("a replay of format version 1 still plays", async () => {
  const run = await simulate(walker(), { replay: FIXTURE });
  run.step(run.replayLeft);
  expect([run.tick, run.state.x]).toEqual([20, 7]);
});

test("a replay that no longer matches says at which tick it parted", async () => {
  const run = await simulate(walker(2), { replay: FIXTURE });
  expect(() => run.step(20)).toThrow(/version-1.replay.json: .* at tick 11;/);
});

test.each([
  ["cut off", (text) => text.slice(0, 90), /cut off/],
  ["newer", (text) => text.replace('"version":1', '"version":2'), /version 2; update/],
  ["of no version", (text) => text.replace('"version":1', '"version":"1"'), /damaged at version/],
  ["foreign", () => '{"name":"a map"}', /not an Utsushi replay/],
  ["damaged", (text) => text.replace('"down"', '"dwon"'), /damaged at input.0/],
  ["endless", (text) => text.replace('"ticks":20', '"ticks":1e15'), /damaged at ticks/],
])("a replay that is %s gets a message that names the file", async (_, spoil, message) => {
  const file = saved(spoil(readFileSync(FIXTURE, "utf8")));
  const error = await simulate(walker(), { replay: file }).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.message).toContain("walk.replay.json");
});

test("stored values outlive a run, and one added later gets its default", async () => {
  const { records } = await played();
  const later = await simulate({ ...walker(), stored: { best: 0, name: "AAA" } }, { records });
  expect(later.stored).toEqual({ best: 7, name: "AAA" });
});

test("the hash follows the fields of an author's class, and no asset's", async () => {
  class Hero {
    x = 0;
  }
  const make = () =>
    simulate(
      defineGame({
        size: [1, 1],
        palette: ["#000"],
        start: () => ({ hero: new Hero(), colors: new Palette(["#fff"]) }),
        update() {},
        draw() {},
      }),
    );
  const [one, other] = [await make(), await make()];
  expect(one.hash()).toBe(other.hash());
  other.state.hero.x++;
  expect(one.hash()).not.toBe(other.hash());
});

test("a replay holds every kind of event just as it came", async () => {
  const events = [
    ["point", 16_383, -16_384],
    ["point", 16_384, 0],
    ["point", -3, -16_385],
    ["point", 0.5, 1e12],
    ["down", "Space"],
    ["blur"],
    ["message", { type: "text", text: "写し" }],
    ["record", "slot", { at: [1, null] }],
    ["record", "slot"],
  ];
  const run = await simulate(walker());
  const expected = [];
  for (let tick = 0; tick < 600; tick += 2) {
    const both = [events[tick % events.length], ["up", "KeyA"]];
    for (const event of both) run.send(event);
    run.step(2);
    expected.push([tick, ...both]);
  }
  expect(run.replay().input).toEqual(expected);
});

test("an hour of a pointer that never rests is kept in under 3 MB", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const held = async () => {
    // Array buffers are freed a turn after the collection that finds them.
    for (let turn = 0; turn < 3; turn++) await setTimeout(20, collect());
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const run = await simulate({ size: [8, 8], start: () => ({}), update() {}, draw() {} });
  const before = await held();
  while (run.tick < 216_000) {
    run.point(run.tick % 641, run.tick % 479);
    run.step();
  }
  expect((await held()) - before).toBeLessThan(3e6);
  expect(run.replay().input.at(-1)).toEqual([215_999, ["point", 215_999 % 641, 215_999 % 479]]);
});
