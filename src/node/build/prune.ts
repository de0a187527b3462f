// A bundler drops unused functions but never an unused method, and through its methods `Surface` reaches every shape
// and the built-in font. So the methods are cut here, and the minifier then drops whatever only they used.
import type { Plugin } from "rolldown";
import { parseSync } from "rolldown/utils";
import { enginePath } from "../engine.ts";
import { findUnreachable, type Owner } from "./reach.ts";

/** A package of the engine's own whose classes are known to be called only by name. */
const GENERATOR = /[\\/]node_modules[\\/]pure-rand[\\/]/;

function ownerOfModule(id: string): Owner {
  if (id.startsWith(enginePath("gfx/"))) return "gfx";
  return id.startsWith(enginePath("")) || GENERATOR.test(id) ? "engine" : "author";
}

/** Cuts from a bundle the parts of the engine that it cannot reach. `data` is the JSON of its assets. */
export const pruneEngine = (data: string): Plugin => ({
  name: "prune-engine",
  renderChunk(code, { modules }) {
    const spans = Object.entries(modules).flatMap(([id, { code: own }]) => {
      const start = own && ownerOfModule(id) !== "author" ? code.indexOf(own) : -1;
      return start < 0 ? [] : { start, end: start + own!.length, owner: ownerOfModule(id) };
    });
    const ownerAt = (at: number): Owner =>
      spans.find(({ start, end }) => start <= at && at < end)?.owner ?? "author";
    const { methods, tests } = findUnreachable(
      parseSync("page.js", code).program,
      ({ start }) => ownerAt(start),
      data,
    );
    const cuts = [...methods, ...tests].sort((a, b) => a.start - b.start);
    const pieces = cuts.map(
      (node, at) => code.slice(cuts[at - 1]?.end, node.start) + (tests.includes(node) ? "false" : ""),
    );
    return pieces.join("") + code.slice(cuts.at(-1)?.end);
  },
});
