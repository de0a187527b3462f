#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { manifest } from "../node/engine.ts";

/** Each command is the file of its name, which is loaded only when it is called for. */
const COMMANDS = {
  new: "start a game or a story in a new folder",
  dev: "play it in a browser, reloading as you save",
  build: "make a web folder, one HTML file or a zip for itch.io",
  render: "save a picture or a GIF of it, with no browser",
  fx: "apply a screen effect or a transition to pictures",
  play: "read a story in the terminal",
  check: "find a story's errors, and prove that its endings can be reached",
  graph: "draw a story's routes as SVG",
  assets: "convert a game's assets for a page of your own",
};
const [FINE, BAD_INPUT, BAD_USAGE] = [0, 1, 2];

const program = new Command("utsushi")
  .description("Pixel-exact 2D games and visual novels")
  .version(manifest.version)
  .showHelpAfterError("(add --help to see how it is used)")
  .exitOverride();
const words = process.argv.slice(2);
const called = words[words[0] === "help" ? 1 : 0];

// An author's own line can lie well below the engine's in a stack trace.
Error.stackTraceLimit = 40;
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  for (const [name, summary] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === called) (await import(new URL(`./${name}.js`, import.meta.url).href)).define(command);
  }
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === FINE ? FINE : BAD_USAGE;
  else {
    const message = (await import("../node/failure.ts")).messageFor(error);
    if (message === undefined) throw error;
    console.error(message);
    process.exitCode = BAD_INPUT;
  }
}
// A timer that a game's module left running would keep the process for ever. This one keeps nothing.
if (called !== "dev" || process.exitCode)
  setTimeout(() => process.stdout.write("", () => process.exit()), 200).unref();
