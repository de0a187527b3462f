import { analyseRoutes, type EndingVerdict, type Finding } from "../../check/analysis.ts";
import { problemAt } from "../../check/problems.ts";
import { FULL_EFFORT, QUICK_EFFORT } from "../../check/prover.ts";
import { missingGlyphs } from "../../check/text/glyphs.ts";
import { overflowingText } from "../../check/text/overflow.ts";
import { InputError } from "../../formats/input-error.ts";
import { decodeText } from "../../formats/text-encoding.ts";
import { fittingOf } from "../../novel/fitting.ts";
import { byPlace, linesOf, type Problem, type Site } from "../../script/compiler/problem.ts";
import type { Typeface } from "../../text/typeface.ts";
import { loadTypeface } from "../fonts/load.ts";
import type { OpenedStory } from "../story/open.ts";
import { settingOf, themeFiles } from "../story-project.ts";
import { fileProblems, lookUp, orInputError, unusedFiles } from "./files.ts";
import { outcomesOf } from "./games.ts";

/** All that `utsushi check` finds. */
export interface Report {
  /** False if the search of routes was cut short. */
  readonly complete: boolean;
  /** In the order that the scripts name them. */
  readonly endings: readonly EndingVerdict[];
  /** The compiler's too, sorted by file, line and column. */
  readonly problems: readonly Finding[];
}

/** The layout asks for the sizes that it needs. */
const ANY_SIZE = 20;

/** Finds all that is wrong with a story. `quick` gives the search of routes less room, for use after each save. */
export async function checkStory(story: OpenedStory, { quick = false } = {}): Promise<Report> {
  const games = await outcomesOf(story);
  const {
    complete,
    endings,
    problems: onRoutes,
    stages,
  } = analyseRoutes(story, { outcomes: games.outcomes, effort: quick ? QUICK_EFFORT : FULL_EFFORT });
  const { font, problems: ofFont } = await fontOf(story);
  const given = orInputError(() => settingOf(story));
  const setting = given instanceof InputError ? settingOf({ ...story, config: {} }) : given;
  const themed = themeFiles(setting.theme).map((one) => ({ ...one, site: settingSite(story, one.file) }));
  const problems = [
    ...story.problems,
    ...onRoutes,
    ...games.problems,
    ...ofFont,
    ...(given instanceof InputError
      ? [problemAt(settingSite(story, "theme"), "bad-file", given.message)]
      : []),
    ...fileProblems(story, [...story.files, ...themed], font),
    ...(ofFont.length > 0 ? [] : missingGlyphs(story, font)),
    ...overflowingText(story.program, stages(), fittingOf(setting, font), font),
    ...unusedFiles(story),
  ];
  return { complete, endings, problems: problems.sort(byPlace) };
}

/** The story's own font, or else the bundled one and what is wrong with its own. */
async function fontOf(story: OpenedStory): Promise<{ font: Typeface; problems: Problem[] }> {
  const { folder, config } = story;
  try {
    return { font: await loadTypeface(folder, config.font, ANY_SIZE), problems: [] };
  } catch (error) {
    if (!(error instanceof InputError) || config.font === undefined) throw error;
    const code = lookUp(folder, config.font) instanceof InputError ? "missing-file" : "bad-file";
    const problems = [problemAt(settingSite(story, config.font), code, error.message)];
    return { font: await loadTypeface(folder, undefined, ANY_SIZE), problems };
  }
}

/** Where utsushi.json says some word. */
function settingSite({ folder }: OpenedStory, word: string): Site {
  const { path, bytes } = folder.read("utsushi.json");
  const lines = linesOf(decodeText(bytes, path));
  const quoted = JSON.stringify(word);
  const index = Math.max(
    0,
    lines.findIndex((line) => line.includes(quoted)),
  );
  const before = lines[index]!.slice(0, Math.max(0, lines[index]!.indexOf(quoted)));
  return { file: path, line: index + 1, column: [...before].length + 1, length: [...quoted].length };
}
