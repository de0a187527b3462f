import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { InputError } from "../../formats/input-error.ts";
import { decodeText } from "../../formats/text-encoding.ts";
import { MAX_SAVE_BYTES } from "../../script/limits.ts";
import type { Program } from "../../script/program.ts";
import { type Loaded, loadStory } from "../../script/saves/load.ts";
import type { Save } from "../../script/saves/schema.ts";
import type { Memory } from "../../script/state.ts";

/** Loads the save in a file, which is only ever read. Throws an InputError that names the file. */
export function loadSaveFile(path: string, program: Program, memory: Memory): Loaded {
  try {
    if (statSync(path).size > MAX_SAVE_BYTES) throw new InputError("a save may be at most 256 MB");
    return loadStory(program, JSON.parse(decodeText(readFileSync(path), path, "utf-8")), memory);
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${path}: ${error.message}`);
    if (error instanceof SyntaxError)
      throw new InputError(`${path}: this is not a save, or it is damaged or cut off`);
    throw asInputError(error, `${path}: the save cannot be read`);
  }
}

/** Writes a save whole or not at all, so that a full disk leaves the earlier one as it was. */
export function writeSaveFile(path: string, save: Save): void {
  const text = `${JSON.stringify(save)}\n`;
  let draft: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device is written to, and a link is followed: neither may be replaced.
    if (existing && !existing.isFile()) {
      writeFileSync(path, text);
      return;
    }
    const target = existing ? realpathSync(path) : path;
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, target);
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    throw asInputError(error, `${path}: the save cannot be written`);
  }
}

function asInputError(error: unknown, message: string): unknown {
  const cause = /^E[A-Z]+: ([^,]+)/.exec((error as Error).message)?.[1];
  return cause ? new InputError(`${message} (${cause})`) : error;
}
