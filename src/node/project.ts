import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../formats/input-error.ts";
import type { AssetRequest } from "../game/asset.ts";
import type { Game } from "../game/game.ts";
import { ProjectFolder, refuseMisnamedStory, STORY_ENTRIES } from "./assets/folder.ts";

/** A game or a story, as every command sees it. */
export interface Project {
  /** Where its files are sought. */
  readonly folder: ProjectFolder;
  /** The value that Node runs, with its `id` set. */
  readonly game: Game;
  /** The module of a game, which is blamed for errors that point at no line. A story has none. */
  readonly entry?: string;
  /** What is wrong but does not stop it, ready to show. */
  readonly warnings?: readonly string[];
  page(): Promise<PageSpec>;
}

/** What a browser needs to run a project. */
export interface PageSpec {
  /**
   * A module whose default export is the game. It imports only the engine's public names, and an author's modules
   * by absolute path. It may export `resume(oldState, oldGame, newState)`, which gives the state to go on with
   * after a hot reload.
   */
  readonly source: string;
  /** The files that it asks for as it runs, beyond those that the game declares. */
  readonly requests?: readonly AssetRequest[];
  /** The games that run inside it, each with the folder that its requests carry. */
  readonly innerGames?: readonly { readonly game: Game; readonly folder: string }[];
  /** Text that it can show and that is neither in its code nor in its assets. */
  readonly text?: string;
  /** Whether it can show text that nobody knows yet, such as a typed name. */
  readonly anyText?: boolean;
  readonly language?: string;
}

export interface ProjectOptions {
  /** The label at which a story starts. */
  readonly at?: string;
}

const GAME_ENTRIES = ["game.ts", "game.js"];
const MODULE = /\.m?[jt]s$/i;

/** The folder of the project at a path, and its module if it is a game. A story may hold a game.ts of its own. */
export function locateProject(path: string): { root: string; entry: string | undefined } {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${path}: there is no such folder or file`);
  if (!stats.isDirectory())
    return { root: dirname(path), entry: MODULE.test(path) ? basename(path) : undefined };
  const folder = new ProjectFolder(path, [""]);
  if (STORY_ENTRIES.some((name) => folder.find(name))) return { root: path, entry: undefined };
  const entry = GAME_ENTRIES.map((name) => folder.find(name)).find(Boolean);
  if (entry) return { root: path, entry };
  refuseMisnamedStory(folder);
  throw new InputError(
    `${path}: there is no game.ts, main.story or default.txt here; name a project's folder, or start one with "utsushi new"`,
  );
}

/** Reads the project at a path afresh: a folder, a game's module or a story's script. */
export async function openProject(path: string, options: ProjectOptions = {}): Promise<Project> {
  const { root, entry } = locateProject(path);
  if (entry === undefined) {
    const { openStoryProject } = await import("./story-project.ts");
    return openStoryProject(path, options);
  }
  if (options.at !== undefined)
    throw new InputError(`${path}: this is a game, so it has no label to start at`);
  const folder = new ProjectFolder(root);
  const file = join(folder.root, entry);
  const { loadGameModule } = await import("./game-module.ts");
  const game = await loadGameModule(file);
  return {
    folder,
    entry,
    game: { ...game, id: game.id ?? basename(folder.root) },
    page: async () => ({ source: `export { default } from ${JSON.stringify(file)};` }),
  };
}
