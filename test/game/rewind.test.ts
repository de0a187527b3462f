// Only the debugger rewinds, so these have no public names to use.
import fc from "fast-check";
import { defineGame, Random, Surface } from "utsushi";
import { expect, test } from "vitest";
import { hashSession } from "../../dist/game/hash.js";
import { replayOf } from "../../dist/game/replay.js";
import { Session } from "../../dist/game/session.js";
import { loadStock } from "../../dist/game/shelf.js";
import { Snapshot } from "../../dist/game/snapshot.js";
import { Timeline } from "../../dist/game/timeline.js";

test("a snapshot gives back any data, however often, and whatever has become of the original", () => {
  const kinds = {
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withNullPrototype: true,
    withSparseArray: true,
  };
  const spoil = (value) => {
    if (typeof value !== "object" || !value) return;
    if (ArrayBuffer.isView(value)) return value.fill(7);
    for (const item of value.entries?.call ? [...value.entries()].flat() : Object.values(value)) spoil(item);
    if (value instanceof Map || value instanceof Set) value.clear();
    else for (const key of Object.keys(value)) delete value[key];
  };
  fc.assert(
    fc.property(fc.clone(fc.anything(kinds), 2), ([value, same]) => {
      const snapshot = new Snapshot(value);
      spoil(value);
      spoil(snapshot.restore());
      expect(snapshot.restore()).toEqual(same);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a long chain, a key named __proto__ and a shared map key come back as they were", () => {
  const key = JSON.parse('{"__proto__":{"x":1}}');
  let chain = { key };
  for (let link = 0; link < 100_000; link++) chain = { next: chain };
  const copy = new Snapshot({ chain, names: new Map([[key, "a"]]) }).restore();
  let last = copy.chain;
  while (last.next) last = last.next;
  expect([last.key === key, copy.names.get(last.key), last.key.x]).toEqual([false, "a", undefined]);
  expect(JSON.stringify(last.key)).toBe('{"__proto__":{"x":1}}');
});

test.each([
  ["indexed", Surface.indexed],
  ["true-colour", Surface.rgba],
])("snapshots of an %s surface follow each change, with or without frames between", async (_, make) => {
  const game = defineGame({
    size: [37, 70],
    palette: make === Surface.indexed ? Array.from({ length: 256 }, (_, index) => index) : undefined,
    start: () => ({ land: make(37, 70) }),
    update() {},
    draw: ({ land }, screen) => screen.blit(land, 0, 0),
  });
  const session = new Session(game, await loadStock(game), 1);
  const { state } = session.world;
  state.land.clear(0);
  const { int, pick } = new Random(1);
  const kept = [];
  const keep = () => kept.push([new Snapshot(state.land), state.land.read()]);
  const dig = () => state.land.fillCircle(int(0, 36), int(0, 69), int(1, 6), int(0, 255));
  const rewind = () => (state.land = pick(kept)[0].restore());
  const show = () => {
    session.draw();
    expect(Buffer.compare(session.screen.read(), state.land.read())).toBe(0);
  };
  keep();
  for (let act = 0; act < 1500; act++) pick([keep, keep, dig, dig, dig, show, show, rewind])();
  expect(kept.filter(([snapshot, pixels]) => Buffer.compare(snapshot.restore().read(), pixels))).toEqual([]);
});

test("a rewind finds each tick as it was, and playing on from it drops the later input", async () => {
  const game = defineGame({
    size: [8, 8],
    buttons: { go: ["Space"] },
    start: () => ({ path: [] }),
    update: ({ path }, { input, random }) =>
      input.held("go") && path.push(random.int(0, input.pointer.x + 9)),
    draw() {},
  });
  const session = new Session(game, await loadStock(game), 1);
  const timeline = new Timeline(session);
  const hashes = [hashSession(session)];
  for (let tick = 0; tick < 200; tick++) {
    session.tick(
      tick % 25
        ? []
        : [
            [tick % 50 ? "up" : "down", "Space"],
            ["point", tick, 1],
          ],
    );
    timeline.record();
    hashes.push(hashSession(session));
  }
  for (const tick of [0, 199, 60, 61, 200, 110]) {
    timeline.seek(tick);
    expect(hashSession(session), `tick ${tick}`).toBe(hashes[tick]);
  }
  session.tick([["blur"]]);
  timeline.record();
  expect(timeline.last).toBe(111);
  expect(replayOf(session).input.map(([tick]) => tick)).toEqual([0, 25, 50, 75, 100, 110]);
});
