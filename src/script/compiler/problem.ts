import type { ErrorCode } from "../fault.ts";
import type { Place } from "../program.ts";

const WARNING_CODES = [
  "unreachable",
  "text-overflow",
  "unknown-speaker",
  "looks-like-command",
  "falls-off-end",
  "unused-file",
] as const;

/** The stable name of a kind of problem that is only a warning. */
export type WarningCode = (typeof WARNING_CODES)[number];

/** A stretch of one line of a script: `length` code points from a place. */
export interface Site extends Place {
  readonly length: number;
}

/** Something wrong with a story. */
export interface Problem extends Site {
  readonly code: ErrorCode | WarningCode;
  readonly severity: "error" | "warning";
  readonly message: string;
  /** The likely fix. */
  readonly hint?: string;
}

/** The code decides the severity. At a place with no length, a problem runs to the end of the line. */
export function problemAt(
  place: Place | Site,
  code: Problem["code"],
  message: string,
  hint?: string,
): Problem {
  const { file, line, column } = place;
  const length = "length" in place ? place.length : Number.MAX_SAFE_INTEGER;
  const severity = WARNING_CODES.some((warning) => warning === code) ? "warning" : "error";
  return { code, severity, file, line, column, length, message, ...(hint && { hint }) };
}

/** A script's text, and its name relative to the story's folder. */
export interface Source {
  readonly file: string;
  readonly text: string;
}

/** A script's lines, whatever their ends. A byte-order mark and DOS's end-of-file mark are no part of them. */
export function linesOf(text: string): string[] {
  const body = text.slice(text.startsWith("\ufeff") ? 1 : 0, text.endsWith("\x1a") ? -1 : undefined);
  return body.includes("\r") ? body.split(/\r{0,2}\n|\r/) : body.split("\n");
}

/** Orders problems by file, line and column. */
export function byPlace(a: Place, b: Place): number {
  return a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;
}

/**
 * Whether a story with this problem must not start. Old scripts are given some slack: in classic text an
 * unknown command is passed over, and a bad argument or a missing script stops play only when it is reached.
 */
export function preventsPlay({ severity, code, file }: Problem): boolean {
  const lenient = code === "unknown-command" || code === "bad-argument" || code === "missing-file";
  return severity === "error" && !(lenient && /\.txt$/i.test(file));
}

/** Whether a script's name gives it the classic layout. */
export function isClassic(file: string): boolean {
  return !/\.story$/i.test(file);
}

/** How much of a long line to show on each side of the place. */
const CONTEXT = 60;
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\u{1f300}-\u{3ffff}]/u;
const lineCache = new WeakMap<Source, string[]>();

/** The line that a place is on, if its script is among `sources`. */
export function lineAt(
  sources: readonly Source[],
  { file, line }: Omit<Place, "column">,
): string | undefined {
  const source = sources.find((candidate) => candidate.file === file);
  if (source && !lineCache.has(source)) lineCache.set(source, linesOf(source.text));
  return source && lineCache.get(source)![line - 1];
}

/** What is written from a place on, up to `length` code points. */
export function writtenAt(sources: readonly Source[], place: Place, length: number): string {
  const end = place.column - 1 + length;
  return [...lineAt(sources, place)!.slice(0, 2 * end)].slice(place.column - 1, end).join("");
}

/** A problem as the author reads it: the place, the cause, the source line, a caret and the likely fix. */
export function formatProblem(problem: Problem, sources: readonly Source[]): string {
  const { file, line, column, length, hint = "" } = problem;
  const head = `${file}:${line}:${column}  ${problem.severity === "warning" ? "warning: " : ""}${problem.message}`;
  const text = lineAt(sources, problem);
  if (text === undefined) return printable(hint ? `${head}; ${hint}` : head);
  const points = [...text.slice(0, 2 * (column + 2 * CONTEXT)).replaceAll("\t", " ")];
  const before = points.slice(Math.max(0, column - 1 - CONTEXT), column - 1);
  const rest = points.slice(column - 1, column - 1 + 2 * CONTEXT);
  const width = (part: string[]) => part.reduce((sum, point) => sum + (WIDE.test(point) ? 2 : 1), 0);
  const gutter = `${line}`.padStart(5);
  const caret = " ".repeat(width(before)) + "^".repeat(Math.max(1, width(rest.slice(0, length))));
  const lines = [
    head,
    `${gutter} | ${before.join("")}${rest.join("")}`,
    `${" ".repeat(gutter.length)} | ${caret} ${hint}`,
  ];
  return lines.map((one) => printable(one).trimEnd()).join("\n");
}

/** Text with its control characters, but for line breaks and tabs, made harmless to a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}
