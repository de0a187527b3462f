// A build replaces or removes a file only if it can prove that it wrote those very bytes. A folder keeps a ledger of
// digests for that; a lone file carries its own digest at its end.
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../formats/input-error.ts";
import { digestOf } from "./digest.ts";
import type { Files } from "./site.ts";

export const LEDGER = ".utsushi-build";
const LEDGER_TITLE = "# What utsushi build wrote here, and so may replace.\n";
/** A path in a ledger can lead nowhere but down. */
const LEDGER_LINE = /^([\da-f]{16}) ((?:\w[\w.-]*\/)*\w[\w.-]*)\r?$/gm;

const sealOf = (bytes: Uint8Array): Buffer => Buffer.from(`<!--utsushi ${digestOf(bytes)}-->`);
/** How much `writeSealedFile` adds. In HTML it is a comment; a zip must declare it as one. */
export const SEAL_BYTES = sealOf(new Uint8Array()).length;

/** What is at a path: nothing, a file's bytes, or null for anything else, such as a link or a folder. */
function contentsOf(path: string): Buffer | null | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? readFileSync(path) : null);
}

function foreign(path: string): InputError {
  return new InputError(
    `${path}: build did not write this, or it has been changed since, so it will not be replaced; move it, or give another -o`,
  );
}

/** A file is whole or as it was, even if the disk fills up. */
function replace(path: string, bytes: Uint8Array | string): void {
  const draft = `${path}.${process.pid}.part`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, bytes);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes files into a folder, and removes those of earlier builds. On any clash nothing is changed. */
export function writeFolder(folder: string, files: Files): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new InputError(`${folder}: this is a file, and a folder is needed; give another -o`);
  }
  const ledgerPath = join(folder, LEDGER);
  const ledger = contentsOf(ledgerPath);
  if (ledger !== undefined && !`${ledger}`.startsWith(LEDGER_TITLE.trim())) throw foreign(ledgerPath);
  const entries = [...`${ledger}`.matchAll(LEDGER_LINE)].map(([, digest, name]) => [name!, digest!] as const);
  const known = new Set(entries.map(([name, digest]) => `${digest} ${name}\n`));
  const isOurs = (name: string, contents: Buffer | null | undefined): boolean =>
    !!contents && known.has(`${digestOf(contents)} ${name}\n`);

  const changed = [...files].filter(([name, bytes]) => {
    const old = contentsOf(join(folder, name));
    if (old?.equals(bytes)) return false;
    if (old !== undefined && !isOurs(name, old)) throw foreign(join(folder, name));
    return true;
  });
  const lines = [...files].map(([name, bytes]) => `${digestOf(bytes)} ${name}\n`);
  // Both builds are listed until the new one is whole, so one that is cut short blocks no later one.
  const both = new Set([...lines, ...known]);
  replace(ledgerPath, LEDGER_TITLE + [...both].join(""));
  for (const [name, bytes] of changed) replace(join(folder, name), bytes);
  for (const [name] of entries) {
    if (!files.has(name) && isOurs(name, contentsOf(join(folder, name)))) rmSync(join(folder, name));
  }
  if (both.size > lines.length) replace(ledgerPath, LEDGER_TITLE + lines.join(""));
}

/** Writes one file, unless something that no build wrote is in its place. */
export function writeSealedFile(path: string, bytes: Uint8Array): void {
  const old = contentsOf(path);
  if (old !== undefined && !old?.subarray(-SEAL_BYTES).equals(sealOf(old.subarray(0, -SEAL_BYTES)))) {
    throw foreign(path);
  }
  replace(path, Buffer.concat([bytes, sealOf(bytes)]));
}
