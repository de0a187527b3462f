import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { hashSession } from "../../dist/game/hash.js";
import { eventsAt } from "../../dist/game/replay.js";
import { Session } from "../../dist/game/session.js";
import { loadStock } from "../../dist/game/shelf.js";
import { Timeline } from "../../dist/game/timeline.js";
import { heap } from "../../dist/kernels/heap.js";
import { assetSource } from "../../dist/node/assets/convert.js";
import { openProject } from "../../dist/node/project.js";
import { readReplay } from "../../dist/node/replay-source.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

function bytesInUse() {
  // A collection frees buffers in the background, and the next one waits for that.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers + heap.bytes.length;
}

test("a minute of Fortress rewinds to the same pixels, craters and all, in under 100 MB", async () => {
  const { game, folder } = await openProject("examples/fortress", {});
  const replay = readReplay("examples/fortress/match.replay.json");
  const before = bytesInUse();
  const session = new Session(game, await loadStock(game, assetSource(folder)), replay.seed);
  const timeline = new Timeline(session);
  const look = () => {
    session.draw();
    return hashSession(session);
  };
  const seen = new Map();
  for (let tick = 0; tick < 3600; tick++) {
    session.tick(eventsAt(replay.input, tick));
    timeline.record();
    if (tick % 83 === 0) seen.set(tick + 1, look());
  }
  expect(session.world.state.battle.match.radius).toBeGreaterThan(25);

  for (const [tick, hash] of [...seen].reverse()) {
    timeline.seek(tick);
    expect(look(), `tick ${tick}`).toBe(hash);
  }
  expect(bytesInUse() - before).toBeLessThan(100e6);
  expect(timeline.last).toBe(3600);
});
