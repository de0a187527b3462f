import { readFileSync, statSync } from "node:fs";
import { InputError } from "../formats/input-error.ts";
import { decodeText } from "../formats/text-encoding.ts";
import type { Replay } from "../game/replay.ts";
import { MAX_REPLAY_BYTES, parseReplay } from "../game/replay-file.ts";

/** Reads a replay's file. */
export function readReplay(path: string): Replay {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`${path}: there is no such file`);
  if (stats.size > MAX_REPLAY_BYTES) throw new InputError(`${path}: a replay may be 256 MB at most`);
  return parseReplay(decodeText(readFileSync(path), path), path);
}
