import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { drawStory } from "../node/check/draw-story.ts";
import { openStory } from "../node/story/open.ts";

/** `utsushi graph`: a story's scenes, choices and endings, drawn. */
export function define(command: Command): void {
  command
    .argument("[story]", "a story's folder, or a script", ".")
    .option("-o, --output <file>", "the .svg file to write", svgName, "map.svg")
    .action(async (path: string, { output }: { output: string }) => {
      const svg = await drawStory(await openStory(path));
      mkdirSync(dirname(output), { recursive: true });
      writeFileSync(output, svg);
      console.log(`Wrote ${output}; open it in a browser.`);
    });
}

function svgName(path: string): string {
  if (!/\.svg$/i.test(path)) throw new InvalidArgumentError("Its name must end in .svg.");
  return path;
}
