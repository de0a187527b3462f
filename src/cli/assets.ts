import type { Command } from "commander";
import { ship } from "./ship.ts";

/** `utsushi assets`: a game's converted files, for `play` in an author's own page. */
export function define(command: Command): void {
  command
    .argument("[dir]", "a game's folder", ".")
    .requiredOption("-o, --output <folder>", "where to write them; give its address to play() as assets")
    .action((path: string, { output }: { output: string }) => ship(path, "assets", output));
}
