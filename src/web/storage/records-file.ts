import { InputError } from "../../formats/input-error.ts";
import type { Records } from "../../game/session.ts";

const FORMAT = "utsushi-records";
const VERSION = 1;

/** A game's records as a file that a player can keep. */
export function writeRecordsFile(id: string, records: Records): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, id, records });
}

/** The reverse of `writeRecordsFile`. Throws InputError if the file is damaged, newer or another game's. */
export function readRecordsFile(id: string, name: string, text: string): Records {
  let file: { format?: unknown; version?: unknown; id?: unknown; records?: unknown } | undefined;
  try {
    file = JSON.parse(text);
  } catch {
    // Reported below, like any other file that is not ours.
  }
  const records = file?.records;
  if (file?.format === FORMAT && file.version !== VERSION)
    throw new InputError(`${name} was exported by a newer version of this game.`);
  if (file?.format !== FORMAT || typeof records !== "object" || !records || Array.isArray(records))
    throw new InputError(`${name} is not a file of exported saves, or is damaged.`);
  if (file.id !== id)
    throw new InputError(`${name} holds the saves of another game, ${JSON.stringify(file.id)}.`);
  return records as Records;
}
