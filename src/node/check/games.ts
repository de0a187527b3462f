import { join, posix } from "node:path";
import { problemAt } from "../../check/problems.ts";
import { InputError } from "../../formats/input-error.ts";
import type { Problem } from "../../script/compiler/problem.ts";
import { assetSource } from "../assets/convert.ts";
import type { OpenedStory } from "../story/open.ts";
import { lookUp } from "./files.ts";

/** Loads each `#game` and its assets, for its outcomes and for whatever is wrong with it. */
export async function outcomesOf({ files, folder }: OpenedStory) {
  const outcomes = new Map<string, readonly string[]>();
  const problems: Problem[] = [];
  const tried = new Set<string>();
  for (const { file, kind, site } of files) {
    const path = kind === "game" && !tried.has(file) && lookUp(folder, file);
    if (typeof path !== "string") continue;
    tried.add(file);
    try {
      const game = await (await import("../game-module.ts")).loadGameModule(
        join(folder.root, path),
        folder.root,
      );
      if (game.outcomes?.length) outcomes.set(file, game.outcomes);
      else
        problems.push(
          problemAt(
            site,
            "bad-file",
            `${file} declares no outcomes`,
            'add outcomes: ["won", "lost"] to its defineGame',
          ),
        );
      const convert = assetSource(folder.inner(posix.dirname(path)));
      for (const asset of [game.palette, ...Object.values(game.assets ?? {})]) {
        if (asset && "request" in asset && typeof asset.request === "object") await convert(asset.request);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(problemAt(site, "bad-file", error.message.split("\n")[0]!));
    }
  }
  return { outcomes, problems };
}
