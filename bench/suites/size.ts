// What `utsushi build` ships, gzipped. With a work's name, as in `npm run bench -- size tone`, its bytes by module.
import { mkdtempSync, rmSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Part } from "../../src/node/build/prune.ts";
import { built } from "../../test/browser/built.ts";
import { SMALL_GAMES, writeGame } from "../../test/tools/small-games.ts";
import { printTable } from "../report.ts";

const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const { buildSite } = await built<typeof import("../../src/node/build/site.ts")>("node/build/site.js");
const { minifyParts } = await built<typeof import("../../src/node/build/script.ts")>("node/build/script.js");
const { openProject } = await built<typeof import("../../src/node/project.ts")>("node/project.js");

const gzipped = (contents: Uint8Array | string): number => gzipSync(contents).length;
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(2)} kB`;

/** How much smaller the gzipped script would be without each module. The kernels are left out, as they are files. */
function bytesByModule(whole: readonly Part[]): [path: string, bytes: number][] {
  const parts = whole.map(({ path, code }) => ({ path, code: code.replace(/AGFzbQ[\w+/=]+/g, "") }));
  const pathOfLine = parts.flatMap(({ path, code }) => code.split("\n").slice(1).fill(path));
  const { code, map } = minifyParts({ parts, names: [] }, true);
  const places = new SourceMap(map as SourceMapPayload);
  const paths = code.split("\n").flatMap((line, row) =>
    Array.from({ length: line.length + 1 }, (_, column) => {
      const entry = places.findEntry(row, column);
      return "originalLine" in entry ? pathOfLine[entry.originalLine]! : "";
    }),
  );
  const characters = code.split("");
  const without = (path: string): number =>
    gzipped(characters.filter((_, at) => paths[at] !== path).join(""));
  const all = gzipped(code);
  return [...new Set(paths)].map((path) => [
    path.replace(/.*\/(dist|node_modules)\/|.*\/|\0/, ""),
    all - without(path),
  ]);
}

export async function run(): Promise<void> {
  const wanted = process.argv[3];
  const scratch = mkdtempSync(join(tmpdir(), "utsushi-bench-"));
  try {
    const works = Object.entries(SMALL_GAMES).map(([name, files]): [string, string] => [
      name,
      writeGame(join(scratch, name), files),
    ]);
    for (const path of ["templates/game", "examples/platformer", "templates/story", "examples/novel"])
      works.push([path, inRepository(path)]);
    const rows: string[][] = [];
    for (const [name, folder] of works.filter(([name]) => name.includes(wanted ?? ""))) {
      const { files, script } = await buildSite(await openProject(folder), "folder");
      const sizes = [".html", ".js", ".wasm"].map((ending) =>
        [...files].reduce((sum, [path, bytes]) => sum + (path.endsWith(ending) ? gzipped(bytes) : 0), 0),
      );
      rows.push([name, ...[...sizes, sizes.reduce((a, b) => a + b)].map(kilobytes)]);
      if (wanted === undefined && rows.length > 1) continue;
      const modules = bytesByModule(script.parts).sort((a, b) => b[1] - a[1]);
      const shown = modules.filter(([, bytes]) => bytes >= 100).map(([path, bytes]) => [path, `${bytes} B`]);
      printTable(`The script of "${name}", by module`, ["Module", "Gzipped"], shown);
    }
    printTable("Code that is shipped, gzipped", ["Work", "Page", "Script", "Kernels", "In all"], rows);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
