import { join, posix } from "node:path";
import type { InnerGame } from "../../novel/arcade.ts";
import { type Problem, problemAt, type Site } from "../../script/compiler/problem.ts";
import type { Mention } from "../../script/compiler/symbols.ts";
import type { ProjectFolder } from "../assets/folder.ts";
import { badFile, findFiles } from "./mentions.ts";

/** Loads the module of a `#game`. Throws an InputError if that fails. `problem` is set if it cannot be used. */
export async function loadInnerGame(
  { root }: ProjectFolder,
  { file, path, site }: Mention & { path: string },
): Promise<InnerGame & { path: string; problem?: Problem }> {
  const { loadGameModule } = await import("../game-module.ts");
  const game = await loadGameModule(join(root, path), root);
  const hint = 'give it outcomes: ["won", "lost"], and end it with end("won")';
  const problem = !game.outcomes?.length && problemAt(site, "bad-file", `${file} declares no outcomes`, hint);
  return { game, folder: posix.dirname(path), path: join(root, path), ...(problem && { problem }) };
}

/**
 * The outcomes that each `#game` declares, by its file as the script names it. One that is missing or does not load has
 * none: a story's text can be played before its games are written, and `check` reports those.
 */
export async function outcomesOf(folder: ProjectFolder, mentions: readonly Mention[]) {
  const games = mentions.filter(({ kind }) => kind === "game");
  const outcomes = new Map<string, readonly string[]>();
  const loaded: (InnerGame & { site: Site })[] = [];
  const problems: Problem[] = [];
  for (const mention of findFiles(folder, games).present) {
    try {
      const { problem, ...inner } = await loadInnerGame(folder, mention);
      if (problem) problems.push(problem);
      else outcomes.set(mention.file, inner.game.outcomes!);
      loaded.push({ ...inner, site: mention.site });
    } catch (error) {
      problems.push(badFile(mention.site, error));
    }
  }
  return { outcomes, loaded, problems };
}
