import { join } from "node:path";
import { InputError } from "../../formats/input-error.ts";
import type { ProjectFolder } from "../assets/folder.ts";

/**
 * The outcomes that a `#game` declares. There are none if it is missing or does not load: a story's text can be
 * played before its games are written, and `check` reports those.
 */
export async function declaredOutcomes(folder: ProjectFolder, file: string): Promise<readonly string[]> {
  try {
    const path = join(folder.root, folder.locate(file));
    const { loadGameModule } = await import("../game-module.ts");
    return (await loadGameModule(path, folder.root)).outcomes ?? [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
