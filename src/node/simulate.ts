import { fileURLToPath } from "node:url";
import type { Json } from "../formats/parcel.ts";
import type { AssetTable, Loaded } from "../game/asset.ts";
import type { Game, GamePalette } from "../game/game.ts";
import type { Replay } from "../game/replay.ts";
import { type Records, Session, STORED } from "../game/session.ts";
import { loadStock } from "../game/shelf.ts";
import { assetSource } from "./assets/convert.ts";
import { ProjectFolder } from "./assets/folder.ts";
import { explainError } from "./author-error.ts";
import { openProject, type Project } from "./project.ts";
import { type Playback, Run } from "./run.ts";
import { vetGame } from "./vet-game.ts";

/** How a simulated game starts. */
export interface SimulateOptions<Stored = Record<string, unknown>> {
  /** 1 by default. */
  readonly seed?: number;
  /** For a game value, the folder that holds its files or its `assets` folder; the working one by default. */
  readonly assets?: string | URL;
  /** What the game's `stored` values held before it started. */
  readonly stored?: Partial<Stored>;
  /** All that storage held before it started, such as an earlier run's `records`. */
  readonly records?: Records;
  /**
   * A replay, or its file. It gives the seed, what storage held and all input until it is over. `step` throws, naming
   * the tick, if the game parts from it.
   */
  readonly replay?: Replay | string | URL;
  /** The label at which a story starts. */
  readonly at?: string;
}

/** Starts a game value with no browser. Its assets are converted from their files, just as `build` does. */
export function simulate<
  State,
  Colors extends GamePalette | undefined,
  Button extends string,
  Assets extends AssetTable,
  Stored extends object,
  Outcome extends string,
>(
  game: Game<State, Colors, Button, Assets, Stored, Outcome>,
  options?: SimulateOptions<Stored>,
): Promise<Run<State, Button, Loaded<Assets>, Stored>>;
/** Starts the game or story in a folder, with no browser. Errors in it name the file and show the line. */
export function simulate<State = Record<string, unknown>>(
  folder: string | URL,
  options?: SimulateOptions,
): Promise<Run<State, string, Record<string, unknown>, Record<string, unknown>>>;
export async function simulate(work: Game | string | URL, options: SimulateOptions = {}): Promise<Run> {
  if (typeof work === "string" || work instanceof URL) {
    return startRun(await openProject(pathOf(work), options), options);
  }
  if (typeof work?.update !== "function")
    throw new TypeError("simulate takes a game, or the path of a folder");
  return startRun({ game: vetGame(work), folder: new ProjectFolder(pathOf(options.assets ?? ".")) }, options);
}

/** `simulate`, for a project that is already open. */
export async function startRun(
  { game, folder, entry }: Pick<Project, "game" | "folder" | "entry">,
  options: SimulateOptions = {},
): Promise<Run> {
  const playback = options.replay === undefined ? undefined : await playbackOf(options.replay);
  if (playback && (options.seed ?? options.stored ?? options.records) !== undefined) {
    throw new TypeError("a replay holds its own seed and storage, so give it alone");
  }
  const { seed = 1, stored = {}, records }: SimulateOptions = playback?.replay ?? options;
  if (!Number.isFinite(seed)) throw new RangeError(`a seed is a number, not ${seed}`);
  const first = { ...records };
  for (const [name, value] of Object.entries(stored)) {
    if (!Object.hasOwn(game.stored ?? {}, name)) throw new TypeError(`the game stores no "${name}"`);
    first[STORED + name] = value as Json;
  }
  try {
    const source = assetSource(folder);
    const stock = await loadStock(game, source);
    // Nothing plays a sound here, but one that is missing or damaged should fail a test.
    for (const { lazy, request } of Object.values(game.assets ?? {}))
      if (lazy && request) await source(request);
    return new Run(new Session(game, stock, seed, first), entry, playback);
  } catch (error) {
    throw explainError(error, entry);
  }
}

async function playbackOf(given: Replay | string | URL): Promise<Playback> {
  if (typeof given !== "string" && !(given instanceof URL)) return { replay: given, name: "the replay" };
  const { readReplay } = await import("./replay-source.ts");
  return { replay: readReplay(pathOf(given)), name: pathOf(given) };
}

/** A path, given as one or as a `file:` URL. */
export function pathOf(place: string | URL): string {
  return typeof place === "string" ? place : fileURLToPath(place);
}
