import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const ENTRIES = ["game.ts", "main.story", "default.txt", "txt"];

/** The folder of each game and story under examples/, the lessons included. */
export function exampleFolders(folder = "examples"): string[] {
  if (ENTRIES.some((entry) => existsSync(join(folder, entry)))) return [folder];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? exampleFolders(join(folder, entry.name)) : [],
  );
}
