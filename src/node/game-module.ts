import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import type { SourceMapPayload } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../formats/input-error.ts";
import { didYouMean } from "../formats/nearest-name.ts";
import type { Game } from "../game/game.ts";
import { errorAt, explainError, rememberBundle } from "./author-error.ts";
import { type BundleOptions, bundle, relativeName } from "./bundle.ts";
import { ENTRY_POINTS } from "./engine.ts";
import { vetGame } from "./vet-game.ts";

export interface GameBundle {
  readonly name: string;
  readonly code: string;
  readonly map: SourceMapPayload;
  /** The paths of the modules in it. */
  readonly files: readonly string[];
}

let bundleCount = 0;

/** An author's modules as one, with the engine left out. Stack traces through `name` can then be explained. */
export async function bundleGame(options: BundleOptions): Promise<GameBundle> {
  const name = `game-${process.pid}-${++bundleCount}.mjs`;
  const [chunk] = await bundle({
    ...options,
    output: {
      codeSplitting: false,
      keepNames: true,
      sourcemap: "hidden",
      sourcemapPathTransform: (source, map) => relativeName(options.root, resolve(dirname(map), source)),
    },
  });
  const map = JSON.parse(`${chunk!.map}`);
  rememberBundle(name, map);
  return { name, code: chunk!.code, map, files: chunk!.moduleIds.filter(isAbsolute) };
}

/**
 * Loads the game that a module exports by default, afresh on each call. Whatever is wrong in it is an InputError that
 * shows the source line. Messages name files from `root`.
 */
export async function loadGameModule(file: string, root = dirname(file)): Promise<Game> {
  const chunk = await bundleGame({ root, input: file, engineAt: (_name, path) => pathToFileURL(path).href });
  // A file, and not a data URL, since test runners rewrite stack traces and keep only file names.
  const scratch = mkdtempSync(join(tmpdir(), "utsushi-"));
  const entry = relativeName(root, file) || basename(file);
  try {
    writeFileSync(join(scratch, chunk.name), chunk.code);
    const { default: game } = await import(pathToFileURL(join(scratch, chunk.name)).href);
    if (typeof game === "object" && game) return vetGame(game);
    throw new InputError(`${entry}: it exports no game; write "export default defineGame({ … })"`);
  } catch (error) {
    throw (await explainImport(error, chunk)) ?? explainError(error, entry);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Node says which name the engine lacks, but not who asked for it. */
async function explainImport(error: unknown, { map }: GameBundle): Promise<InputError | undefined> {
  const lacking = /module '(.+)' does not provide an export named '(.+)'/;
  const [, address, name] = (error instanceof SyntaxError && lacking.exec(error.message)) || [];
  const asked = [...ENTRY_POINTS].find(([, path]) => pathToFileURL(path).href === address)?.[0];
  if (!asked || !name) return undefined;
  const homes = new Map<string, string>();
  for (const [entry, path] of ENTRY_POINTS) {
    if (entry === "utsushi/node" || entry === "utsushi/web") continue;
    for (const key of Object.keys(await import(pathToFileURL(path).href)))
      homes.set(key, homes.get(key) ?? entry);
  }
  const hint = homes.has(name) ? `; import it from "${homes.get(name)}"` : didYouMean(name, homes.keys());
  const message = `"${asked}" exports no "${name}"${hint}`;
  const importing = new RegExp(`(?<=\\bimport\\b[^;"']*)\\b${name}\\b(?=[^;"']*["']${asked}["'])`);
  for (const [index, text] of map.sourcesContent.entries()) {
    const before = text.slice(0, importing.exec(text)?.index ?? 0).split("\n");
    if (before.join("") === "") continue;
    return errorAt({ file: map.sources[index]!, text }, before.length, before.at(-1)!.length + 1, message);
  }
  return new InputError(message);
}
