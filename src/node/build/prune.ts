// A bundler drops unused functions but never an unused method, and through its methods `Surface` reaches every shape
// and the built-in font. So the methods are cut here, and the minifier then drops whatever only they used.
import { readFileSync } from "node:fs";
import type { Plugin } from "rolldown";
import { parseSync } from "rolldown/utils";
import type { Game } from "../../game/game.ts";
import { enginePath } from "../engine.ts";
import { declaredFeatures, kernelVariant } from "./features.ts";
import { Reach } from "./reach.ts";
import { shortenMembers } from "./shorten.ts";
import type { Node, Owner } from "./syntax.ts";

/** A package of the engine's own whose classes are known to be called only by name. */
const GENERATOR = /[\\/]node_modules[\\/]pure-rand[\\/]/;
const CORE = ["kernels/", "math/", "formats/", "game/", "web/"];
/** The module that starts a built page. */
export const PAGE_MODULE = "utsushi:page";

function ownerOfModule(id: string): Owner {
  if (id.startsWith(enginePath("gfx/"))) return "gfx";
  if (CORE.some((folder) => id.startsWith(enginePath(folder)))) return "core";
  if (GENERATOR.test(id) || id === `\0${PAGE_MODULE}.ts`) return "core";
  return id.startsWith(enginePath("")) ? "optional" : "author";
}

/** A kernel module as the engine inlines it. */
function kernelText(name: string): string {
  return /AGFzbQ[\w+/=]+/.exec(readFileSync(enginePath(`kernels/generated/${name}.js`), "utf8"))![0];
}

/** Cuts from a bundle of `games` the parts of the engine that it cannot reach. `data` is the JSON of its assets. */
export const pruneEngine = (data: string, games: readonly Game[]): Plugin => ({
  name: "prune-engine",
  renderChunk(code, { modules }) {
    const owners: Owner[] = ["author"];
    /** For each character, its owner's place in `owners`. */
    const places = new Uint16Array(code.length);
    for (const [id, { code: own }] of Object.entries(modules)) {
      const start = own && ownerOfModule(id) !== "author" ? code.indexOf(own) : -1;
      if (start >= 0) places.fill(owners.push(ownerOfModule(id)) - 1, start, start + own!.length);
    }
    const ownerOf = ({ start }: Node): Owner => owners[places[start]!]!;
    const reach = new Reach(parseSync("page.js", code).program, ownerOf, data, declaredFeatures(games));
    const edits = [...reach.cuts, ...shortenMembers(reach)].sort((a, b) => a.start - b.start);
    const pieces = edits.map(({ start, text }, at) => code.slice(edits[at - 1]?.end, start) + text);
    const cut = pieces.join("") + code.slice(edits.at(-1)?.end);
    const variant = kernelVariant(games, reach.has);
    return variant ? cut.replace(kernelText("draw"), kernelText(`draw-${variant}`)) : cut;
  },
});
