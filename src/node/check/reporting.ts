import type { Finding } from "../../check/analysis.ts";
import type { Route } from "../../check/routes/replay.ts";
import { InputError } from "../../formats/input-error.ts";
import { formatProblem, printable, type Source } from "../../script/compiler/problem.ts";
import type { OpenedStory } from "../story/open.ts";
import { checkStory, type Report } from "./check-story.ts";

/** A word that a shell hands on as it is. */
function quoted(word: string): string {
  return /^[\p{L}\p{N}_,.=/:+-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The options of `utsushi play` that take a route. */
export function playOptions({ choose, answer, seed, globals = {} }: Route): string {
  const setting = ([name, value]: [string, unknown]) => ["--global", `${name}=${JSON.stringify(value)}`];
  const words = [
    ...(choose.length > 0 ? ["--choose", choose.join(",")] : []),
    ...answer.flatMap((text) => ["--answer", text]),
    ...(seed === undefined ? [] : ["--seed", `${seed}`]),
    ...Object.entries(globals).flatMap(setting),
  ];
  return printable(words.map(quoted).join(" "));
}

/** The command that takes a route through the story at `path`. */
function playCommand(path: string, route: Route): string {
  return `utsushi play ${printable(quoted(path))} ${playOptions(route)}`.trimEnd();
}

/** A problem with its source line, and for a fault on a route, the command that comes to it. */
export function formatFinding(finding: Finding, sources: readonly Source[], path = "."): string {
  const text = formatProblem(finding, sources);
  return finding.route && finding.severity === "error"
    ? `${text}\n      = ${playCommand(path, finding.route)}`
    : text;
}

/** A report as `check --json` prints it. */
export function reportJson({ complete, endings, problems }: Report): string {
  return JSON.stringify({
    complete,
    endings: endings.map(({ name, reachable, route }) => ({ name, reachable, ...route })),
    problems: problems.map(({ code, severity, file, line, column, message, hint, route }) => ({
      code,
      severity,
      file,
      line,
      column,
      message: hint ? `${message}; ${hint}` : message,
      ...route,
    })),
  });
}

/** Checks a story and gives its problems, ready to show. With `strict`, errors are thrown as one InputError. */
export async function reviewStory(
  story: OpenedStory,
  { strict = false, quick = false } = {},
): Promise<string[]> {
  const { problems } = await checkStory(story, { quick });
  const errors = problems.filter(({ severity }) => severity === "error");
  const format = (finding: Finding) => formatFinding(finding, story.sources);
  if (strict && errors.length > 0) throw new InputError(errors.map(format).join("\n"));
  return problems.map(format);
}
