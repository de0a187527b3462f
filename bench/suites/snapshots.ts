// Snapshots, hashes and rewind, on small and large states. `structuredClone` is the peer, where it can copy the state.
import { hashValue } from "../../src/game/hash.ts";
import { Snapshot } from "../../src/game/snapshot.ts";
import { Surface } from "../../src/gfx/surface.ts";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

export async function run(): Promise<void> {
  const rows: Row[] = [];
  for (const count of [10, 1000, 100_000]) {
    const state = {
      things: Array.from({ length: count }, (_, at) => ({ x: at / 3, y: at, kind: "bat", path: [1, 2, 3] })),
    };
    const snapshot = new Snapshot(state);
    const peers = { structuredClone: await time(() => structuredClone(state)) };
    rows.push(
      { name: `snapshot of ${count} things`, ours: await time(() => new Snapshot(state)), peers },
      { name: `restoring ${count} things`, ours: await time(() => snapshot.restore()), peers },
      { name: `hash of ${count} things`, ours: await time(() => hashValue(state)) },
    );
  }
  const field = Surface.rgba(640, 540);
  let craters = 0;
  const withCrater = (work: () => unknown) => () => {
    field.fillCircle(++craters % 640, 300, 12, craters);
    work();
  };
  rows.push(
    {
      name: "snapshot of a 640×540 field with a new crater",
      ours: await time(withCrater(() => new Snapshot(field))),
      peers: { structuredClone: await time(withCrater(() => structuredClone(field.read()))) },
    },
    { name: "hash of that field", ours: await time(withCrater(() => hashValue(field))) },
  );
  report("Snapshots and hashes", rows);
}
