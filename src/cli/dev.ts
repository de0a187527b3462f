import { basename } from "node:path";
import type { Command } from "commander";
import { serveOnLoopback } from "../node/dev/loopback.ts";
import { DevSite } from "../node/dev/site.ts";
import { printable } from "../script/compiler/problem.ts";
import { wholeNumberIn } from "./arguments.ts";

/** `utsushi dev`: a project in a browser on this machine, reloaded as its files are saved. */
export function define(command: Command): void {
  command
    .argument("[dir]", "a game's or a story's folder", ".")
    .option(
      "--port <number>",
      "the port to listen on (default: 4747, or the next free one)",
      wholeNumberIn(0, 65_535),
    )
    .option("--at <label>", "start a story at a label")
    .action(async (path: string, { port, at }: { port?: number; at?: string }) => {
      const site = new DevSite(path, { at, onReload, onProblems });
      const server = await serveOnLoopback(
        (url, request, response) => site.handle(url.pathname.slice(1), url.searchParams, request, response),
        port,
      ).catch(async (error) => {
        await site.close();
        throw error;
      });
      console.log(
        `Playing at ${server.url}\nSave a file to reload it. F2 in the page opens the debugger; Ctrl+C here stops.`,
      );
    });
}

function onReload(changed: readonly string[]): void {
  const others = changed.length > 1 ? ` and ${changed.length - 1} more` : "";
  console.log(printable(`Reloaded ${basename(changed[0]!)}${others}`));
}

function onProblems(problems: readonly string[]): void {
  for (const problem of problems) console.error(problem);
}
