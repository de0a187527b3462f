import { existsSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { STORY_ENTRIES } from "../../src/node/assets/folder.ts";
import { exampleFolders } from "../example-folders.ts";

export const EXAMPLES_ROOT = fileURLToPath(new URL("../../examples/", import.meta.url));

export interface Example {
  /** Its folder, from examples/. */
  readonly path: string;
  readonly isStory: boolean;
  /** The first sentence of its README, or else of the comment that its game.ts starts with. */
  readonly summary: string;
}

function summaryOf(path: string): string {
  const read = (file: string): string => {
    const full = join(EXAMPLES_ROOT, path, file);
    return existsSync(full) ? readFileSync(full, "utf8") : "";
  };
  const opening = /^(\w.*\n)+/m.exec(read("README.md")) ?? /^(\/\/.*\n)+/.exec(read("game.ts"));
  const words = (opening?.[0] ?? "")
    .replace(/^\/\/|`/gm, "")
    .replace(/\s+/g, " ")
    .trim();
  return /^.{24,}?[.!?](?= |$)/.exec(words)?.[0] ?? words;
}

/** Every game and story under examples/. A game inside a story is part of that story. */
export function findExamples(): Example[] {
  return exampleFolders(EXAMPLES_ROOT)
    .map((folder) => relative(EXAMPLES_ROOT, folder).replaceAll(sep, "/"))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((path) => ({
      path,
      isStory: STORY_ENTRIES.some((name) => existsSync(join(EXAMPLES_ROOT, path, name))),
      summary: summaryOf(path),
    }));
}
