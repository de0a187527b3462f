import type { Compilation } from "../../script/compiler/compile.ts";
import { lineAt, type Problem, problemAt } from "../../script/compiler/problem.ts";
import { type Place, type Prose, placeOf } from "../../script/program.ts";

/** Most passages have none of these, and need no closer look. */
const SIGNS = /[[$=]|\(once|^\*|^(?:jump|goto|call|->) /i;
/** A scene's title after a star, such as `*Tea House` or `*chapter 2`. An action such as `*sighs deeply` is prose. */
const SPACED_LABEL = /^\*(?:[A-Z]\w*(?: \w+){0,2} [A-Z\d]\w*|\w+ \d+):?$/;

/**
 * A warning for each passage or option that will be shown as it stands, but was most likely meant to do something.
 * Most are told from ordinary prose by naming one of the story's own variables or labels.
 */
export function slipsIn({ program, sources }: Pick<Compilation, "program" | "sources">): Problem[] {
  const variables = new Set(program.variables.map(({ name }) => name));
  const labels = new Set(program.scenes.map(({ label }) => label));
  const inserted = (line: string) => {
    for (const [, bracketed, name = bracketed!] of line.matchAll(/(?<!\\)\[(\w+)\]|\$(\w+)/g))
      if (variables.has(name)) return `write {${name}} to show its value`;
  };
  const inPassage = (line: string) => {
    const [, assignment, name = ""] = /^\$? ?((\w+) ?[-+]?= ?[^ ]+)$/.exec(line) ?? [];
    const [, verb, label = ""] = /^(jump|goto|call|->) ([\w-]+)$/i.exec(line) ?? [];
    if (variables.has(name)) return `write #set ${assignment}`;
    if (labels.has(label)) return `write ${verb === "call" ? "#call" : "#jump"} ${label}`;
    if (SPACED_LABEL.test(line))
      return `a label has no spaces; write ${line.replaceAll(" ", "_")}, or \\* to show a star`;
    return inserted(line);
  };
  const inOption = (line: string) => {
    const words = line.replace(/^>(\s*\[[^\]]*\])*/, "");
    const [, name = ""] = /(?<!\\)\[!?(\w+)[^\]]*\]$/.exec(words) ?? [];
    if (variables.has(name) || /(?<!\\)[[(]once[\])]/i.test(words))
      return "a condition or [once] comes just after the >, in square brackets";
    return inserted(words);
  };
  const problems: Problem[] = [];
  const review = (text: Prose, where: () => Place, cureOf: (line: string) => string | undefined) => {
    if (typeof text !== "string" || text.length > 1000 || !SIGNS.test(text)) return;
    const cure = cureOf(lineAt(sources, where())!.slice(0, 2000).trim());
    if (cure) problems.push(problemAt(where(), "looks-like-command", "this is shown as it is written", cure));
  };
  program.code.forEach((one, address) => {
    if (one.op === "say") review(one.text, () => placeOf(program, address), inPassage);
    else if (one.op === "select") {
      for (const { text, line, column } of one.options)
        review(text, () => ({ ...placeOf(program, address), line, column }), inOption);
    }
  });
  return problems;
}
