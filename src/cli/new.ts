import { type Command, Option } from "commander";
import { scaffold, TEMPLATES, type Template } from "../node/scaffold.ts";
import { printable } from "../script/compiler/problem.ts";

/** `utsushi new`: a working project, with a test. */
export function define(command: Command): void {
  command
    .argument("<dir>", "the folder to make")
    .addOption(
      new Option("--template <kind>", "what to start").choices(Object.keys(TEMPLATES)).default("game"),
    )
    .action(async (path: string, { template }: { template: Template }) => {
      await scaffold(path, template);
      const word = /^[\p{L}\p{N}_./:\\-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
      console.log(
        printable(`Made a ${template} in ${path}. To play it:\n\n  cd ${word}\n  npm install\n  npm run dev`),
      );
    });
}
