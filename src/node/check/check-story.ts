import { analyseRoutes, type EndingVerdict, type Finding } from "../../check/analysis.ts";
import { FULL_EFFORT, QUICK_EFFORT } from "../../check/prover.ts";
import { misspeltFigures } from "../../check/text/figures.ts";
import { missingGlyphs } from "../../check/text/glyphs.ts";
import { overflowingText } from "../../check/text/overflow.ts";
import { slipsIn } from "../../check/text/slips.ts";
import { InputError } from "../../formats/input-error.ts";
import { fittingOf } from "../../novel/fitting.ts";
import { byPlace, type Problem, problemAt } from "../../script/compiler/problem.ts";
import type { Typeface } from "../../text/typeface.ts";
import { loadTypeface } from "../fonts/load.ts";
import { outcomesOf } from "../story/games.ts";
import { orInputError, settingSite } from "../story/mentions.ts";
import type { OpenedStory } from "../story/open.ts";
import { mentionsIn, settingOf } from "../story/setting.ts";
import { assetProblems, fileProblems, unusedFiles } from "./files.ts";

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
  const games = await outcomesOf(story.folder, story.files);
  const {
    complete,
    endings,
    problems: onRoutes,
    stages,
  } = analyseRoutes(story, { outcomes: games.outcomes, effort: quick ? QUICK_EFFORT : FULL_EFFORT });
  const { font, problems: ofFont } = await fontOf(story);
  const given = orInputError(() => settingOf(story));
  const setting = given instanceof InputError ? settingOf({ ...story, config: {} }) : given;
  const problems = [
    ...story.problems,
    ...onRoutes,
    ...slipsIn(story),
    ...misspeltFigures(story.program),
    ...games.problems,
    ...(await assetProblems(story.folder, games.loaded)),
    ...ofFont,
    ...(given instanceof InputError
      ? [problemAt(settingSite(story.folder, "theme"), "bad-file", given.message)]
      : []),
    ...fileProblems(story, mentionsIn(story, setting.theme), font),
    ...(ofFont.length > 0 ? [] : missingGlyphs(story, font)),
    ...overflowingText(story.program, stages(), fittingOf(setting, font), font),
  ];
  problems.push(...unusedFiles(story, problems));
  return { complete, endings, problems: problems.sort(byPlace) };
}

/** The story's own font, or else the bundled one and what is wrong with its own. */
async function fontOf(story: OpenedStory): Promise<{ font: Typeface; problems: Problem[] }> {
  const { folder, config } = story;
  try {
    return { font: await loadTypeface(folder, config.font, ANY_SIZE), problems: [] };
  } catch (error) {
    if (!(error instanceof InputError) || config.font === undefined) throw error;
    const code =
      orInputError(() => folder.locate(config.font!)) instanceof InputError ? "missing-file" : "bad-file";
    const problems = [problemAt(settingSite(folder, config.font), code, error.message)];
    return { font: await loadTypeface(folder, undefined, ANY_SIZE), problems };
  }
}
