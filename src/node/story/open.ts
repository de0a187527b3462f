import { statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../formats/input-error.ts";
import { decodeText } from "../../formats/text-encoding.ts";
import { type Compilation, compileStory } from "../../script/compiler/compile.ts";
import { formatProblem, isClassic, preventsPlay, type Source } from "../../script/compiler/problem.ts";
import { MAX_SCRIPT_BYTES } from "../../script/limits.ts";
import type { Layout } from "../../script/program.ts";
import { ProjectFolder, refuseMisnamedStory, STORY_ENTRIES, STORY_PLACES } from "../assets/folder.ts";
import { readConfig, type StoryConfig } from "./config.ts";
import { TRANSITIONS } from "./transitions.ts";

/** A story read from disk, and compiled. */
export interface OpenedStory extends Compilation {
  /** The story's folder, as an absolute path. */
  readonly root: string;
  /** Finds the files that the scripts name. */
  readonly folder: ProjectFolder;
  readonly config: StoryConfig;
  /** That of the entry. */
  readonly layout: Layout;
  /** The screen: from utsushi.json, or else the layout's own. */
  readonly size: readonly [number, number];
}

const SCRIPT = /\.(story|txt)$/i;
const SCREENS = { story: [1280, 720], classic: [640, 480] } as const;
/** How many errors one message lists. */
const MAX_LISTED = 50;

/**
 * Reads and compiles the story at a path: a folder, or its entry script. What is wrong in the scripts is in
 * `problems`. Throws an InputError only if there is nothing to compile, or a file cannot be read.
 */
export async function openStory(path: string): Promise<OpenedStory> {
  const { root, entry, alone } = locate(path);
  const folder = new ProjectFolder(root, STORY_PLACES);
  const config = readConfig(folder);
  const read = new Map<string, Source>();
  const sourceOf = (file: string): Source => {
    if (!read.has(file)) read.set(file, { file, text: readScript(folder, file, config.encoding) });
    return read.get(file)!;
  };
  const first = folder.locate(entry, "./");
  const others = alone ? [] : folder.list().filter((file) => !isClassic(file) && file !== first);
  const compilation = compileStory([first, ...others].map(sourceOf), {
    transitions: TRANSITIONS,
    id: config.id,
    findScript(name, from) {
      const file = folder.find(name) ?? folder.find(name, from);
      return file !== undefined && SCRIPT.test(file) ? sourceOf(file) : undefined;
    },
  });
  const { layout } = compilation.program.scripts[0]!;
  return { ...compilation, root: folder.root, folder, config, layout, size: config.size ?? SCREENS[layout] };
}

/** Throws one InputError that lists every problem that keeps a story from starting, if there is any. */
export function assertPlayable({ problems, sources }: Compilation): void {
  const errors = problems.filter(preventsPlay);
  if (errors.length === 0) return;
  const listed = errors.slice(0, MAX_LISTED).map((problem) => formatProblem(problem, sources));
  if (errors.length > MAX_LISTED)
    listed.push(`…and ${errors.length - MAX_LISTED} more; "utsushi check" lists them`);
  throw new InputError(listed.join("\n"));
}

/** A classic script that is named outright stands alone: it takes in only the scripts that it changes to. */
function locate(path: string): { root: string; entry: string; alone: boolean } {
  const stats = statOf(path);
  if (!stats) throw new InputError(`${path}: there is no such folder or script`);
  if (stats.isDirectory()) {
    const entry = entryIn(path);
    if (entry !== undefined) return { root: path, entry, alone: false };
    throw new InputError(
      `${path}: there is no story here; add a main.story (or a classic default.txt), or name a script`,
    );
  }
  if (!SCRIPT.test(path)) throw new InputError(`${path}: a script's name ends in .story or .txt`);
  const parent = dirname(resolve(path));
  const alone = isClassic(path);
  return alone && basename(parent).toLowerCase() === "txt"
    ? { root: dirname(parent), entry: `${basename(parent)}/${basename(path)}`, alone }
    : { root: parent, entry: basename(path), alone };
}

function entryIn(root: string): string | undefined {
  const folder = new ProjectFolder(root, [""]);
  const entry = STORY_ENTRIES.find((name) => folder.find(name) !== undefined);
  if (entry === undefined) refuseMisnamedStory(folder);
  return entry;
}

function readScript(folder: ProjectFolder, file: string, encoding: string | undefined): string {
  if (statSync(join(folder.root, file)).size > MAX_SCRIPT_BYTES) {
    throw new InputError(`${file}: a script may be at most 32 MB; split it into several`);
  }
  const text = decodeText(folder.readPath(file).bytes, file, encoding);
  if (text.startsWith("{\\rtf"))
    throw new InputError(
      `${file}: this is rich text; save it as plain text (in TextEdit, Format > Make Plain Text)`,
    );
  return text;
}

function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
