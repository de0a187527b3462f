import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of the package that is running. */
export const ENGINE_ROOT = fileURLToPath(new URL("../../", import.meta.url));

interface Manifest {
  readonly version: string;
  readonly exports: Readonly<Record<string, string | { readonly default: string }>>;
  readonly devDependencies: Readonly<Record<string, string>>;
}

/** The running package's package.json. */
export const manifest: Manifest = JSON.parse(readFileSync(join(ENGINE_ROOT, "package.json"), "utf8"));

/** The file of each of the engine's public names, such as "utsushi/tiles". */
export const ENTRY_POINTS: ReadonlyMap<string, string> = new Map(
  Object.entries(manifest.exports).flatMap(([name, target]) =>
    typeof target === "string" ? [] : [[`utsushi${name.slice(1)}`, join(ENGINE_ROOT, target.default)]],
  ),
);

/** The path of one of the engine's compiled files, such as "web/launch.js". */
export function enginePath(file: string): string {
  return join(ENGINE_ROOT, "dist", file);
}
