import { mayPart } from "./kinsoku.ts";
import type { Sort } from "./typesetter.ts";

// What may happen before a sort; with 0, only a forced break.
const MAY_BREAK = 1;
/** Inside the base of a reading, where not even a forced break falls. */
export const BOUND = 2;

/** The sorts from `start` up to `end`. Those from `inkEnd` on are spaces and line ends, which take no room. */
export interface Line {
  readonly start: number;
  readonly inkEnd: number;
  readonly end: number;
  /** Whether it ends in "\n" or its like. */
  readonly closed: boolean;
}

const endsLine = ({ text, advance }: Sort): boolean =>
  advance === 0 && /^[\n\r\v\f\x85\u2028\u2029]/.test(text);
const isSpace = ({ text, underRuby }: Sort): boolean =>
  !underRuby && (text === " " || text === "\u3000" || text === "\t");

/** Where to part a run that has no break of its own, when the sort at `overflow` does not fit. */
function forcedBreak(sorts: readonly Sort[], joints: Uint8Array, start: number, overflow: number): number {
  let fallback = start;
  for (let at = overflow; at > start; at--) {
    if (joints[at] === BOUND) continue;
    if (mayPart(sorts[at - 1]!.text, sorts[at]!.text) && !isSpace(sorts[at]!)) return at;
    if (fallback === start) fallback = at;
  }
  return fallback;
}

/**
 * Fills one line from `start`, with its pen at `indent`. If earlier text holds the line's beginning, the line may
 * come back empty; otherwise it takes at least one sort, however narrow the box.
 */
export function fillLine(
  sorts: readonly Sort[],
  joints: Uint8Array,
  start: number,
  indent: number,
  width: number,
): Line {
  const upTo = (end: number, closed = false): Line => {
    let inkEnd = closed ? end - 1 : end;
    while (inkEnd > start && isSpace(sorts[inkEnd - 1]!)) inkEnd--;
    return { start, inkEnd, end, closed };
  };
  let lastBreak = start;
  let x = indent;
  for (let at = start; at < sorts.length; at++) {
    const sort = sorts[at]!;
    if (endsLine(sort)) return upTo(at + 1, true);
    if (joints[at] === MAY_BREAK) lastBreak = at;
    x += (at === start ? sort.hangLeft : sort.kerning) + sort.advance;
    if (x + sort.hangRight <= width || isSpace(sort) || sort.advance === 0) continue;
    if (lastBreak > start) return upTo(lastBreak);
    if (indent > 0 && mayPart(" ", sorts[start]!.text)) return upTo(start);
    const end = forcedBreak(sorts, joints, start, at);
    if (end > start || indent > 0) return upTo(end);
    if (joints[at + 1] !== BOUND && !(sorts[at + 1] && endsLine(sorts[at + 1]!))) return upTo(at + 1);
  }
  return upTo(sorts.length);
}
