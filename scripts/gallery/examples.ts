import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { STORY_ENTRIES } from "../../src/node/assets/folder.ts";

export const EXAMPLES_ROOT = fileURLToPath(new URL("../../examples/", import.meta.url));
const ENTRIES = [...STORY_ENTRIES, "game.ts"];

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
export function findExamples(path = ""): Example[] {
  const entry = ENTRIES.find((name) => existsSync(join(EXAMPLES_ROOT, path, name)));
  if (entry) return [{ path, isStory: entry !== "game.ts", summary: summaryOf(path) }];
  return readdirSync(join(EXAMPLES_ROOT, path), { withFileTypes: true })
    .filter((inner) => inner.isDirectory())
    .map((inner) => inner.name)
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .flatMap((name) => findExamples(posix.join(path, name)));
}
