// `npm run bench -- soak [PATTERN]`: an hour of random play of each example, and the memory held along the way.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Random } from "utsushi";
import { simulate } from "utsushi/node";
import { exampleFolders } from "../../scripts/example-folders.ts";
import { openProject } from "../../test/browser/replay-page.ts";
import { type Row, report } from "../report.ts";

const MINUTE = 3600;
const SAMPLED_MINUTES = [10, 20, 40, 60];
/** The input is kept, for a replay, and a story keeps what has been read. */
const MOST_GROWTH_MB = 4;

setFlagsFromString("--expose-gc");
const collect: () => void = runInNewContext("gc");

/** Apart from the kernels' working set, which fills up to its budget and is reported by itself. */
async function heldMegabytes(): Promise<number> {
  // Array buffers are freed a turn after the collection that finds them.
  for (let turn = 0; turn < 3; turn++) {
    collect();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return Math.round((heapUsed + arrayBuffers) / 1e5) / 10;
}

async function soak(folder: string): Promise<Row> {
  const { game } = await openProject(folder);
  const buttons = ["Pointer", ...Object.keys(game.buttons ?? {})];
  const random = new Random(1);
  const samples: number[] = [];
  let run = await simulate(folder);
  let busyMs = 0;
  let ticks = 0;
  for (const minute of SAMPLED_MINUTES) {
    while (ticks < minute * MINUTE) {
      const button = random.pick(buttons);
      const start = performance.now();
      run.point(random.int(0, game.size[0]), random.int(0, game.size[1]));
      run.press(button);
      for (let left = random.int(1, 40); left > 0; left--, ticks++) run.step();
      run.release(button);
      busyMs += performance.now() - start;
      if (!run.ended) continue;
      // That button leaves the game, which would cut the hour short.
      if (button !== "Pointer") buttons.splice(buttons.indexOf(button), 1);
      run = await simulate(folder, { records: run.records });
    }
    samples.push(await heldMegabytes());
  }
  const grew = samples.at(-1)! - samples[1]! > MOST_GROWTH_MB;
  if (grew) process.exitCode = 1;
  const { external, arrayBuffers } = process.memoryUsage();
  const note = `${samples.join(", ")} MB${grew ? " GROWING" : ""}; kernels ${Math.round((external - arrayBuffers) / 1e6)} MB`;
  return { name: folder, ours: busyMs / ticks, note };
}

export async function run(): Promise<void> {
  const folders = exampleFolders().filter((folder) => folder.match(process.argv[3] ?? "^(?!.*lessons)"));
  const rows: Row[] = [];
  for (const folder of folders) rows.push(await soak(folder));
  report(
    `A tick with its frame, and the memory held after ${SAMPLED_MINUTES.join(", ")} minutes of play`,
    rows,
  );
}
