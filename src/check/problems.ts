import type { Problem, Site } from "../script/compiler/problem.ts";
import type { Place } from "../script/program.ts";

const WARNINGS: ReadonlySet<Problem["code"]> = new Set([
  "unreachable",
  "text-overflow",
  "falls-off-end",
  "unused-file",
]);

/** A problem that the compiler cannot see. At a place with no length, it runs to the end of the line. */
export function problemAt(
  place: Place | Site,
  code: Problem["code"],
  message: string,
  hint?: string,
): Problem {
  const { file, line, column } = place;
  const length = "length" in place ? place.length : Number.MAX_SAFE_INTEGER;
  const severity = WARNINGS.has(code) ? "warning" : "error";
  return { code, severity, file, line, column, length, message, ...(hint && { hint }) };
}
