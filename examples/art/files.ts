// What the examples' art/ folders share: filing what they make. No example needs it in order to run.
import { writeFileSync } from "node:fs";

type Contents = string | Uint8Array;

/** Writes files into a folder. If the command line names any, the others are left as they are. */
export function writer(folder: URL) {
  const wanted = process.argv.slice(2);
  return async (file: string, make: () => Contents | Promise<Contents>): Promise<void> => {
    if (wanted.length > 0 && !wanted.some((part) => file.includes(part))) return;
    writeFileSync(new URL(file, folder), await make());
    console.log(file);
  };
}
