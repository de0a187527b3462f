// Records both stories' replays, and their pictures in docs/. Run it after changing a script or the player:
//   npx tsx --tsconfig scripts/tsconfig.run.json examples/novel/art/record.ts
import { writeFileSync } from "node:fs";
import { encodePng } from "utsushi/node";
import { type Route, read } from "./reader.ts";

async function record(example: string, replayName: string, route: Route): Promise<void> {
  const folder = new URL(`../../${example}/`, import.meta.url);
  const run = await read(folder, { ...route, pauseTicks: 45 });
  writeFileSync(new URL(`${replayName}.replay.json`, folder), `${JSON.stringify(run.replay())}\n`);
  writeFileSync(new URL(`../../docs/pictures/${example}.png`, folder), encodePng(run.screen));
  console.log(`${example}: ${run.tick} ticks`);
}

await record("novel", "arrival", { choose: [2], name: "Robin", until: "holding hands" });
await record("classic", "station", { choose: [], name: "あき", until: "風邪ひくで" });
