// Authors' code runs bundled, so what it throws points into a bundle. This leads back to the line that they wrote.
import { SourceMap, type SourceMapPayload } from "node:module";
import { InputError } from "../formats/input-error.ts";
import { formatProblem, linesOf, type Source } from "../script/compiler/problem.ts";

/** How many bundles are remembered; `dev` makes new ones on every save. */
const MOST_BUNDLES = 64;
const bundles = new Map<string, SourceMapPayload>();
const explained = new WeakSet<object>();

/** Notes a bundle's source map under the name by which stack traces know it: one word, with no colon. */
export function rememberBundle(name: string, map: SourceMapPayload): void {
  bundles.set(name, map);
  if (bundles.size > MOST_BUNDLES) bundles.delete(bundles.keys().next().value!);
}

/** An error that shows a source line, with a caret under the word there. Lines and columns count from 1. */
export function errorAt(
  source: Source,
  line: number,
  unit: number,
  message: string,
  hint?: string,
): InputError {
  const text = linesOf(source.text)[line - 1] ?? "";
  const column = [...text.slice(0, unit - 1)].length + 1;
  const length = /^(?:[\p{ID_Continue}$]+|"[^"]*"|'[^']*')/u.exec(text.slice(unit - 1))?.[0].length ?? 1;
  const problem = { code: "syntax", severity: "error", file: source.file, line, column, length } as const;
  const error = new InputError(formatProblem({ ...problem, message, hint }, [source]));
  explained.add(error);
  return error;
}

/** The innermost line of an author's code in a stack trace from any engine, as an error with that message. */
export function errorInStack(message: string, stack: string): InputError | undefined {
  for (const [, name, line, column] of stack.matchAll(/([\w.-]+):(\d+):(\d+)/g)) {
    const map = bundles.get(name!);
    const entry = map && new SourceMap(map).findEntry(Number(line) - 1, Number(column) - 1);
    if (!entry || !("originalSource" in entry) || entry.originalSource.includes("node_modules/")) continue;
    const text = map.sourcesContent[map.sources.indexOf(entry.originalSource)] ?? "";
    return errorAt(
      { file: entry.originalSource, text },
      entry.originalLine + 1,
      entry.originalColumn + 1,
      message,
    );
  }
  return undefined;
}

/**
 * What an author's code threw, as an InputError with its file, line and source line. An error that points at no
 * line of theirs is laid at the door of `entry` if there is one, and is otherwise left as it is.
 */
export function explainError(error: unknown, entry?: string): unknown {
  if (!(error instanceof Error))
    return entry ? new InputError(`${entry}: the game threw ${String(error)}`) : error;
  if (explained.has(error)) return error;
  const found = errorInStack(error.message, error.stack ?? "");
  if (found) return Object.assign(found, { cause: error });
  return entry && !(error instanceof InputError)
    ? new InputError(`${entry}: ${error.message}`, { cause: error })
    : error;
}
