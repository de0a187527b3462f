import { image, noise, onDemand, Random } from "utsushi";
import { simulate } from "utsushi/node";
import { describe, expect, test } from "vitest";
import { gameOf, PICTURES } from "./game-of.ts";

test.each([
  [{ size: undefined }, "needs size"],
  [{ tickRate: 0 }, "1 to 1000, not 0"],
  [{ tickRate: 1001 }, "1 to 1000, not 1001"],
  [{ tickRate: Number.NaN }, "not NaN"],
  [{ draw: undefined }, "a function named draw"],
])("a definition with %o is refused", (slip, message) => expect(() => gameOf(slip)).toThrow(message));

test.each([
  [undefined, 60],
  [1000, 1000],
])("a tickRate of %s reaches an asset as %d", async (tickRate, rate) => {
  const run = await simulate(
    gameOf({ tickRate, assets: { rate: { create: (_, context) => context.tickRate } } }),
  );
  expect(run.assets.rate).toBe(rate);
});

test("start and update draw on one stream of chance, from seed 1 by default, and draw's noise takes none", async () => {
  const drawn = [];
  const run = await simulate(
    gameOf({
      start: ({ random }) => [random.float()],
      update: (state, { random }) => state.push(random.float()),
      draw: (_state, _screen, _assets, context) => drawn.push(context.noise(context.tick, 2)),
    }),
  );
  run.step();
  run.step(0);
  run.step();
  const { float } = new Random(1);
  expect(run.state).toEqual([float(), float(), float()]);
  expect(drawn).toEqual([noise(1, 2), noise(1, 2), noise(2, 2)]);
});

describe("ending", () => {
  const ending = (outcome, outcomes) => simulate(gameOf({ outcomes, update: (_, { end }) => end(outcome) }));

  test("with no outcomes it gives null, and later input is not recorded", async () => {
    const run = await ending();
    run.step();
    run.point(1, 1);
    run.step(3);
    expect([run.ended, run.outcome, run.tick, run.replay().input]).toEqual([true, null, 1, []]);
  });

  test.each([
    ["draw", ["win", "lose"], '"draw" is not one of the game\'s outcomes: win, lose'],
    [undefined, ["win"], "outcomes: win"],
    ["win", undefined, "it declares none"],
  ])("the outcome %s among %j is refused", async (outcome, outcomes, message) => {
    const run = await ending(outcome, outcomes);
    expect(() => run.step()).toThrow(message);
  });
});

describe("records", () => {
  test("a run changes neither the defaults nor the records that it was given, and saves only what changed", async () => {
    const stored = { caves: [], keys: [], best: 0 };
    const records = { "stored.keys": ["red"] };
    const update = (_, { stored }) => [stored.caves.push(1), stored.keys.push("blue")];
    const run = await simulate(gameOf({ stored, update }), { records });
    run.step();
    expect(run.records).toEqual({ "stored.caves": [1], "stored.keys": ["red", "blue"] });
    expect([stored.caves, records["stored.keys"], run.replay().records]).toEqual([[], ["red"], records]);
  });

  test("a best time that is still infinite comes back so from storage, and from another tab", async () => {
    const stored = { times: [Infinity, Infinity], low: { score: -Infinity, name: "x" } };
    function update(_, { stored }) {
      stored.times[0] = 12;
      stored.low.name = null;
    }
    const game = gameOf({ stored, update });
    const first = await simulate(game);
    first.step();
    const records = JSON.parse(JSON.stringify(first.records));
    const next = await simulate(game, { records });
    expect(next.stored).toEqual({ times: [12, Infinity], low: { score: -Infinity, name: null } });
    next.send(["record", "stored.times", [12, null, null]]);
    next.step();
    expect(next.stored.times).toEqual([12, Infinity, null]);
  });

  test("saves are set, listed in order and deleted", async () => {
    function update(state, { host: { saves } }) {
      saves.set("b", { at: 2 });
      saves.set("a", null);
      saves.set("old", undefined);
      state.seen = [saves.keys(), saves.get("b"), saves.get("old")];
    }
    const run = await simulate(gameOf({ services: ["saves"], update }), { records: { old: 1 } });
    run.step();
    expect(run.state.seen).toEqual([["a", "b"], { at: 2 }, undefined]);
    expect(run.records).toEqual({ a: null, b: { at: 2 } });
  });

  test("another tab's change, and the host's message, come as the input of one tick, which a replay has", async () => {
    const game = gameOf({
      stored: { best: 0 },
      start: () => [],
      update: (state, { stored, host }) => state.push([stored.best, host.saves.keys(), ...host.messages]),
    });
    const run = await simulate(game, { records: { slot: 1 } });
    run.step();
    run.send(["record", "stored.best", 9]);
    run.send(["record", "slot"]);
    run.send(["message", { type: "text", text: "Ann" }]);
    run.step(2);
    const again = await simulate(game, { replay: run.replay() });
    again.step(3);
    expect(again.state).toEqual([
      [0, ["slot"]],
      [9, ["stored.best"], { type: "text", text: "Ann" }],
      [9, ["stored.best"]],
    ]);
  });
});

describe("assets on demand", () => {
  /** Asks in each frame for the asset that the state names. */
  const showing = (assets) =>
    simulate(
      gameOf({
        assets: { shelf: onDemand(assets) },
        draw: (state, _screen, { shelf }) => Object.assign(state, { got: shelf.get(assets[state.at ?? 0]) }),
      }),
      { assets: PICTURES },
    );

  test("past 96 MB, what was least recently asked for is dropped", async () => {
    const made = [];
    const fortyMegabytes = (name) => ({
      ...image("fish.png"),
      variant: name,
      create: () => ({ width: 10_000, height: 1000, count: made.push(name) }),
    });
    const run = await showing([..."abc"].map(fortyMegabytes));
    for (const at of [0, 1, 0, 2, 0, 1]) {
      run.state.at = at;
      run.step();
    }
    expect(made.join("")).toBe("abcb");
  });

  test("a missing file is an error only when it is asked for", async () => {
    const run = await showing([image("fish.png"), image("whale.png")]);
    run.assets.shelf.prefetch(image("whale.png"));
    run.step();
    expect(run.state.got.width).toBeGreaterThan(0);
    run.state.at = 1;
    expect(() => run.step()).toThrow("whale.png");
  });
});
