import { type Command, Option } from "commander";
import { formOfName, ship } from "./ship.ts";

/** `utsushi build`: a game or a story, ready to publish. */
export function define(command: Command): void {
  command
    .argument("[dir]", "a game's or a story's folder", ".")
    .option(
      "-o, --output <path>",
      "the folder to write, or the .html or .zip file (default: dist, in the project)",
    )
    .option("--single", "one HTML file that works from disk, with no network")
    .addOption(new Option("--zip", "a zip for itch.io").conflicts("single"))
    .action((path: string, { output, single, zip }: { output?: string; single?: true; zip?: true }) => {
      const named = formOfName(output ?? "");
      const form = single ? "single" : zip ? "zip" : (named ?? "folder");
      if (named && named !== form)
        command.error(`error: --${form} does not write ${output}; use --${named}, or another -o`, {
          exitCode: 2,
        });
      return ship(path, form, output);
    });
}
