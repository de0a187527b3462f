import { type Zippable, zipSync } from "fflate";
import { SEAL_BYTES } from "./output.ts";
import type { Files } from "./site.ts";

/** Files as a zip for `writeSealedFile`. The same files always give the same bytes. */
export function zipOf(files: Files): Uint8Array {
  const entries: Zippable = {};
  // Assets are deflated already.
  for (const [name, bytes] of files) entries[name] = [bytes, { level: name.endsWith(".bin") ? 0 : 9 }];
  const zip = zipSync(entries, { mtime: new Date(2000, 0, 1) });
  // A zip ends with the length of a comment that follows it.
  zip[zip.length - 2] = SEAL_BYTES;
  return zip;
}
