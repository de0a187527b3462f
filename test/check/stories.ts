import { analyseRoutes } from "../../dist/check/index.js";
import { compile } from "../script/stories.ts";

/** Searches the routes of a main.story, or of scripts by name. */
export function analyse(scripts, options = {}) {
  const compilation = compile(scripts);
  return { ...analyseRoutes(compilation, options), program: compilation.program };
}

/** Each ending's choices, or else whether it can be reached. */
export function endingsOf(scripts, options = {}) {
  const { endings } = analyse(scripts, options);
  return Object.fromEntries(endings.map(({ name, reachable, route }) => [name, route?.choose ?? reachable]));
}

export const brief = ({ problems }) => problems.map(({ code, line }) => `${code} ${line}`).sort();
