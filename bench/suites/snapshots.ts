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
  for (const [count, name] of [
    [1, "a new crater"],
    [20, "20 new craters all over it"],
  ] as const) {
    const withCraters = (work: () => unknown) => () => {
      for (let left = count; left > 0; left--, craters++)
        field.fillCircle((craters * 211) % 640, (craters * 137) % 540, 12, craters);
      work();
    };
    const { store } = field.pen;
    rows.push(
      {
        name: `snapshot of a 640×540 field with ${name}`,
        ours: await time(withCraters(() => new Snapshot(field))),
        peers: {
          structuredClone: await time(withCraters(() => structuredClone(field.read()))),
          "a plain copy": await time(withCraters(() => store.bytes().slice())),
        },
      },
      { name: "hash of that field", ours: await time(withCraters(() => hashValue(field))) },
    );
  }
  report("Snapshots and hashes", rows);
}
