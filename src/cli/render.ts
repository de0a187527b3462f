import { type Command, Option } from "commander";
import { tickRateOf } from "../game/game.ts";
import { openProject } from "../node/project.ts";
import { startRun } from "../node/simulate.ts";
import { anyNumber, wholeNumber, wholeNumberIn } from "./arguments.ts";
import { pictureOutput, writeFrames } from "./write-frames.ts";

interface Options {
  output: string;
  ticks?: number;
  seed?: number;
  replay?: string;
  at?: string;
  scale: number;
}

/** `utsushi render`: a game's or a story's frames as a PNG or a GIF. */
export function define(command: Command): void {
  command
    .argument("[dir]", "a game's or a story's folder", ".")
    .requiredOption(
      "-o, --output <file>",
      "a .png for the last frame, or a .gif for all of them",
      pictureOutput,
    )
    .option("--ticks <count>", "how many ticks to run (default: all of the replay)", wholeNumber)
    .option("--seed <number>", "the seed of chance (default: 1)", anyNumber)
    .addOption(new Option("--replay <file>", "play recorded input").conflicts("seed"))
    .option("--at <label>", "start a story at a label")
    .option("--scale <times>", "enlarge the picture", wholeNumberIn(1, 64), 1)
    .action((path: string, options: Options) => render(command, path, options));
}

async function render(command: Command, path: string, options: Options): Promise<void> {
  if ((options.ticks ?? options.replay) === undefined)
    command.error("error: give --ticks or --replay", { exitCode: 2 });
  const project = await openProject(path, options);
  const run = await startRun(project, options);
  const ticks = options.ticks ?? run.replayLeft;
  let ran = 0;
  await writeFrames(options.output, {
    first: Math.min(1, ticks),
    ticks,
    tickRate: tickRateOf(project.game),
    scale: options.scale,
    async frameAt(tick) {
      run.step(tick - ran);
      ran = tick;
      await run.settle();
      return run.screen;
    },
  });
}
