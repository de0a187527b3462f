// Reading the manual's pages, so that their code can be tried.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { execute, ROOT, write } from "../tools/workshop.ts";

export const readPage = (name) => readFileSync(join(ROOT, "docs", name), "utf8").replaceAll("\r\n", "\n");

/** A page's code blocks and pictures, in order. A block that is a file names it after its language. */
export function partsOf(name) {
  const parts =
    /^```(?<language>\w+)(?: (?<file>\S+))?\n(?<code>.*?)^```$|^!\[.*?\]\(pictures\/(?<picture>\S+)\)$/gms;
  return Array.from(readPage(name).matchAll(parts), ({ groups }) => ({ ...groups }));
}

/** Makes the changes of a diff block. Each part must match in one place only, so that a reader can find it too. */
export function patched(text, diff) {
  let result = `\n${text}`;
  for (const hunk of diff.split("@@\n")) {
    const lines = hunk.split("\n").slice(0, -1);
    const without = (mark) =>
      `\n${lines.flatMap((line) => (line[0] === mark ? [] : `${line.slice(1)}\n`)).join("")}`;
    const pieces = result.split(without("+"));
    expect(pieces, `the places that match${without("+")}`).toHaveLength(2);
    result = pieces.join(without("-"));
  }
  return result.slice(1);
}

/** Type-checks all that is in a folder, as a new project would. */
export async function expectTypesToCheck(folder) {
  const { compilerOptions } = JSON.parse(readFileSync(join(ROOT, "tsconfig.json"), "utf8"));
  const paths = Object.entries(compilerOptions.paths).map(([name, [path]]) => [name, [join(ROOT, path)]]);
  const config = {
    extends: join(ROOT, "templates/game/tsconfig.json"),
    compilerOptions: { paths: Object.fromEntries(paths) },
    include: ["**/*.ts"],
  };
  write(folder, { "tsconfig.json": JSON.stringify(config) });
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(await execute(process.execPath, [tsc, "-p", folder])).toEqual({ status: 0, out: "", err: "" });
}
