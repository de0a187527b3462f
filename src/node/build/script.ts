import { existsSync } from "node:fs";
import { type MinifyResult, minifySync } from "rolldown/utils";
import type { Game } from "../../game/game.ts";
import { touchPadOf } from "../../game/touch-pad.ts";
import type { AudioNeeds } from "../audio/needs.ts";
import { bundle } from "../bundle.ts";
import { enginePath } from "../engine.ts";
import type { PageSpec, Project } from "../project.ts";
import { MANIFEST_ID } from "./html.ts";
import { gamesOf } from "./needs.ts";
import { findAuthors, GAME_MODULE, modulesOf, PAGE_MODULE } from "./owners.ts";
import { type Pruned, pruneEngine } from "./prune.ts";

/** A built page's whole program. */
export interface Script extends Pruned {
  /** What its parts were minified to. */
  readonly code: string;
}

export interface ScriptOptions {
  readonly audio: AudioNeeds;
  /** Whether assets share files. */
  readonly packed: boolean;
}

/** Bundles a game with only those parts of the web host that it uses. */
export async function buildScript(
  project: Project,
  spec: PageSpec,
  { audio, packed }: ScriptOptions,
): Promise<Script> {
  const { game } = project;
  const imports = [`import game from "${GAME_MODULE}";`, audio.imports];
  const use = (name: string, module: string): string => {
    imports.push(`import { ${name} } from ${JSON.stringify(enginePath(`web/${module}.js`))};`);
    return name;
  };
  const games = gamesOf(game, spec).map((one) => one.game);
  const services = new Set(games.flatMap((one) => one.services ?? []));
  const stores = services.delete("saves") || games.some((one) => one.stored);
  const parts = [
    audio.code !== "undefined" && `${use("soundThrough", "sound")}(${audio.code})`,
    games.some(usesGamepad) && use("gamepads", "input/gamepads"),
    games.some(touchPadOf) && use("touchPad", "input/touch-pad"),
    stores && use("storage", "storage/storage"),
    ...[...services].filter(isService).map((name) => use(camelCase(name), `services/${name}`)),
  ];
  const manifest = `JSON.parse(document.getElementById("${MANIFEST_ID}").textContent)`;
  const start = `${use("launch", "player")}(game, document.body, {
    id: ${JSON.stringify(game.id)},
    assets: ${packed ? `${use("locateInPacks", "packs")}(${manifest})` : manifest},
    parts: [${parts.filter(Boolean).join(", ")}],
  });`;
  return bundlePage(project, spec, [...imports, start].join("\n"));
}

/** Bundles the module that starts a page, with the game as "utsushi:game" and what they can reach of the engine. */
export async function bundlePage({ game, folder }: Project, spec: PageSpec, start: string): Promise<Script> {
  const games = gamesOf(game, spec).map((one) => one.game);
  const authors = new Set<string>();
  const [chunk] = await bundle({
    root: folder.root,
    input: PAGE_MODULE,
    modules: { [PAGE_MODULE]: start, [GAME_MODULE]: spec.source },
    plugins: [findAuthors(authors)],
    output: { codeSplitting: false, comments: false, minify: false },
  });
  const pruned = pruneEngine(chunk!.code, modulesOf(chunk!, authors), games);
  return { ...pruned, code: minifyParts(pruned).code };
}

/** A program's parts as one small module. */
export function minifyParts({ parts, names }: Pruned, sourcemap = false): MinifyResult {
  const keeps = names.length > 0;
  const result = minifySync("page.js", parts.map(({ code }) => code).join(""), {
    module: true,
    sourcemap,
    compress: { keepNames: { function: keeps, class: keeps } },
    mangle: { reserved: [...names] },
  });
  if (result.errors.length > 0)
    throw new Error(`the pruned script is not valid: ${result.errors[0]!.message}`);
  return result;
}

function usesGamepad({ buttons = {} }: Game): boolean {
  return Object.values(buttons).some((codes) => codes.some((code) => code.startsWith("Pad")));
}

/** A service is the module of its name. As in any page, one that the engine does not have is not answered. */
function isService(name: string): boolean {
  return /^[a-z-]+$/.test(name) && existsSync(enginePath(`web/services/${name}.js`));
}

function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
