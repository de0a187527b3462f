import type { Program } from "../program.ts";
import { Assembler, type Surroundings } from "./assembler.ts";
import { readLine } from "./layouts.ts";
import { byPlace, isClassic, linesOf, type Problem, type Source } from "./problem.ts";
import type { Mention } from "./symbols.ts";

/** What the compiler needs besides the scripts. */
export interface CompileOptions {
  /** The names of the transitions that the player has, in lower case. */
  readonly transitions: readonly string[];
  /** The story's id, which its saves will carry. */
  readonly id?: string | undefined;
  /** Finds the script that a `#file_change` in `from` names. By default it is sought among those given. */
  findScript?(name: string, from: string): Source | undefined;
}

/** A compiled story. The program is whole even if there are problems; `preventsPlay` says which of them matter. */
export interface Compilation {
  readonly program: Program;
  /** Sorted by place. */
  readonly problems: readonly Problem[];
  /** The scripts given and those that they lead to, in the order of `program.scripts`. */
  readonly sources: readonly Source[];
  /** Every mention of a picture, sound, text or game. */
  readonly files: readonly Mention[];
}

const DECLARATION = /[#＃](?:character|file_change)/i;

/** Compiles scripts of either layout, the entry first, and gathers all that is wrong with them. */
export function compileStory(scripts: readonly Source[], options: CompileOptions): Compilation {
  const sources = new Map(scripts.map((source) => [source.file, source]));
  const fold = (name: string) => name.replaceAll("\\", "/").toLowerCase();
  const findScript = options.findScript ?? ((name) => scripts.find(({ file }) => fold(file) === fold(name)));
  const surroundings: Surroundings = {
    transitions: options.transitions,
    cast: { byName: new Map(), members: [] },
    include(name, from) {
      const found = findScript(name, from);
      if (found && !sources.has(found.file)) sources.set(found.file, found);
      return found;
    },
  };
  // A character may be declared after her first line, or in another file, so declarations are read first.
  const scout = new Assembler(surroundings);
  for (const source of sources.values()) {
    scout.beginScript(source);
    if (!DECLARATION.test(source.text)) continue;
    linesOf(source.text).forEach((line, index) => {
      if (DECLARATION.test(line)) readLine(scout, index + 1, line);
    });
  }
  const out = new Assembler(surroundings);
  for (const source of sources.values()) {
    out.beginScript(source);
    const lines = linesOf(source.text);
    for (let index = 0; index < lines.length; index++) readLine(out, index + 1, lines[index]!);
    out.endScript(lines.findLastIndex((line) => line.trim() !== "") + 1 || 1);
  }
  out.link();
  const { symbols } = out;
  const program: Program = {
    id: options.id ?? null,
    scripts: [...sources.keys()].map((file) => ({ file, layout: isClassic(file) ? "classic" : "story" })),
    code: out.code,
    lines: out.lines,
    columns: out.columns,
    scenes: symbols.scenes,
    variables: symbols.variables.map(({ name, initial, global }) => ({ name, initial, global })),
    characters: out.cast.members.map(
      ({ id }, index) => symbols.characters[index] ?? { id, name: id, color: null },
    ),
    endings: symbols.endings,
  };
  return {
    program,
    problems: symbols.problems.sort(byPlace),
    sources: [...sources.values()],
    files: symbols.files,
  };
}
