import { existsSync } from "node:fs";
import type { Game } from "../../game/game.ts";
import { touchPadOf } from "../../game/touch-pad.ts";
import type { AudioNeeds } from "../audio/needs.ts";
import { bundle } from "../bundle.ts";
import { enginePath } from "../engine.ts";
import type { PageSpec, Project } from "../project.ts";
import { MANIFEST_ID } from "./html.ts";
import { gamesOf } from "./needs.ts";
import { PAGE_MODULE, pruneEngine } from "./prune.ts";

/** A built page's whole program. */
export interface Script {
  readonly code: string;
  /** The paths of the modules that left something in it. */
  readonly modules: readonly string[];
}

export interface ScriptOptions {
  readonly audio: AudioNeeds;
  /** The JSON in the assets. */
  readonly data: string;
  /** Whether assets share files. */
  readonly packed: boolean;
}

/** Unless it keeps their names, the minifier moves functions into their one caller, where each call makes a closure. */
const MINIFY = { compress: { keepNames: { function: true, class: false } } };

/** Bundles a game with only those parts of the web host that it uses. */
export async function buildScript(
  project: Project,
  spec: PageSpec,
  { audio, data, packed }: ScriptOptions,
): Promise<Script> {
  const { game } = project;
  const imports = [`import game from "utsushi:game";`, audio.imports];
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
  return bundlePage(project, spec, [...imports, start].join("\n"), data);
}

/** Bundles the module that starts a page, with the game as "utsushi:game" and what they can reach of the engine. */
export async function bundlePage(
  { game, folder }: Project,
  spec: PageSpec,
  start: string,
  data: string,
): Promise<Script> {
  const games = gamesOf(game, spec).map((one) => one.game);
  const [chunk] = await bundle({
    root: folder.root,
    input: PAGE_MODULE,
    modules: { [PAGE_MODULE]: start, "utsushi:game": spec.source },
    plugins: [pruneEngine(data, games)],
    output: { codeSplitting: false, minify: MINIFY, comments: false },
  });
  const modules = Object.entries(chunk!.modules).flatMap(([id, part]) =>
    part.renderedLength > 0 ? [id] : [],
  );
  return { code: chunk!.code, modules };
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
