// Whose code each part of a page's bundle is.
import type { OutputChunk, Plugin } from "rolldown";
import { enginePath } from "../engine.ts";
import type { Owner } from "./syntax.ts";

/** The module that starts a built page, and the one that gives it its game. */
export const [PAGE_MODULE, GAME_MODULE] = ["utsushi:page", "utsushi:game"];

/** A package of the engine's own whose classes are known to be called only by name. */
const GENERATOR = /[\\/]node_modules[\\/]pure-rand[\\/]/;
const CORE = ["kernels/", "math/", "formats/", "game/", "web/"];

export interface Module {
  readonly path: string;
  readonly owner: Owner;
}

/** A plugin that fills `paths` with the author's modules: those that the game imports, other than through the engine. */
export const findAuthors = (paths: Set<string>): Plugin => ({
  name: "find-authors",
  buildEnd() {
    paths.add(`\0${GAME_MODULE}.ts`);
    for (const path of paths) {
      const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(path) ?? {};
      for (const id of [...importedIds, ...dynamicallyImportedIds])
        if (!id.startsWith(enginePath(""))) paths.add(id);
    }
  },
});

/** For each character of a bundle, the module that it came from. What lies in none is the bundler's. */
export function modulesOf({ code, modules }: OutputChunk, authors: ReadonlySet<string>): Module[] {
  const all = new Array<Module>(code.length).fill({ path: "", owner: "library" });
  let end = 0;
  for (const [path, { code: own }] of Object.entries(modules)) {
    if (!own) continue;
    const start = code.indexOf(own, end);
    if (start < 0) throw new Error(`${path} is not in the bundle as the bundler reported it`);
    end = start + own.length;
    all.fill({ path, owner: authors.has(path) ? "author" : ownerOfModule(path) }, start, end);
  }
  return all;
}

function ownerOfModule(path: string): Owner {
  if (path.startsWith(enginePath("gfx/"))) return "gfx";
  if (CORE.some((folder) => path.startsWith(enginePath(folder)))) return "core";
  if (GENERATOR.test(path) || path === `\0${PAGE_MODULE}.ts`) return "core";
  return path.startsWith(enginePath("")) ? "optional" : "library";
}
