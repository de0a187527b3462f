import { fitsNumber } from "../../script/commands/index.ts";
import type { Expression, Value } from "../../script/expression.ts";
import type { Action } from "../graph/actions.ts";
import { COMPARISONS, isCompound, slotOf } from "../graph/terms.ts";

/** At least all the values that something can have. Truth values count as 0 and 1. */
export interface Range {
  /** There are no numbers if `low` is above `high`. */
  readonly low: number;
  readonly high: number;
  /** Null for any text. */
  readonly texts: readonly string[] | null;
}

/** The range of each slot. */
export type Ranges = readonly Range[];

const MAX_TEXTS = 64;
const NO_TEXTS: readonly string[] = [];

export const between = (low: number, high: number): Range => ({ low, high, texts: NO_TEXTS });
export const NO_VALUE = between(Infinity, -Infinity);
export const ANY_TEXT: Range = { ...NO_VALUE, texts: null };

export function only(value: Value): Range {
  return typeof value === "string" ? { ...NO_VALUE, texts: [value] } : between(+value, +value);
}

export const hasNumbers = ({ low, high }: Range) => low <= high;
export const hasTexts = ({ texts }: Range) => texts?.length !== 0;
export const mayBe = ({ texts }: Range, text: string) => texts?.includes(text) ?? true;

/** A range that holds both. It is `a` itself if that will do. */
export function hull(a: Range, b: Range): Range {
  if (a === b) return a;
  const fresh = a.texts && b.texts?.filter((text) => !a.texts!.includes(text));
  const same = a.texts === null || fresh?.length === 0;
  if (same && a.low <= b.low && a.high >= b.high) return a;
  const texts = same ? a.texts : fresh && a.texts!.length < MAX_TEXTS ? [...a.texts!, ...fresh] : null;
  return { low: Math.min(a.low, b.low), high: Math.max(a.high, b.high), texts };
}

/** Whether a value in the range can pass as a test, or with `truth` false, can fail as one. */
export function mayTest(range: Range, truth: boolean): boolean {
  const { low, high, texts } = range;
  if (!truth) return (low <= 0 && high >= 0) || mayBe(range, "");
  return (low <= high && (low !== 0 || high !== 0)) || (texts?.some(Boolean) ?? true);
}

/** The range of an expression. `onFault` is called if it might be a `bad-value`. */
export function rangeOf(expression: Expression, ranges: Ranges, onFault?: () => void): Range {
  if (typeof expression !== "object") return only(expression);
  if (!isCompound(expression)) return ranges[slotOf(expression)!]!;
  const { op } = expression;
  const all = expression.args.map((operand) => rangeOf(operand, ranges, onFault));
  const [a, b = a] = all as [Range, Range?];
  if (op === "join") return ANY_TEXT;
  if (op === "!") return truths(mayTest(a, false), mayTest(a, true));
  if (op === "&&") return hull(mayTest(a, true) ? b : NO_VALUE, mayTest(a, false) ? falsy(a) : NO_VALUE);
  if (op === "||") return hull(mayTest(a, true) ? a : NO_VALUE, mayTest(a, false) ? b : NO_VALUE);
  if (op === "==" || op === "!=") return equality(a, b, op === "==");
  const textual = all.some(hasTexts);
  if (textual && op !== "+" && (!COMPARISONS.has(op) || all.some(hasNumbers))) onFault?.();
  if (COMPARISONS.has(op)) {
    const [small, large] = op[0] === "<" ? [a, b] : [b, a];
    if (textual) return between(0, 1);
    return op.length === 1
      ? truths(small.low < large.high, small.high >= large.low)
      : truths(small.low <= large.high, small.high > large.low);
  }
  const numbers = all.every(hasNumbers) ? arithmetic(op, all, onFault) : NO_VALUE;
  return textual && op === "+" ? { ...numbers, texts: null } : numbers;
}

/** Whether the value that an action sets or uses might be refused. */
export function mayBeRefused(
  action: Action & { kind: "set" | "use" },
  range: Range,
  whole: boolean,
): boolean {
  if (action.kind === "set")
    return range.texts === null || range.low === -Infinity || range.high === Infinity;
  const { form } = action;
  if (!form) return false;
  return (
    hasTexts(range) || (form.whole && !whole) || !fitsNumber(form, range.low) || !fitsNumber(form, range.high)
  );
}

const truths = (passes: boolean, fails: boolean) =>
  passes || fails ? between(fails ? 0 : 1, passes ? 1 : 0) : NO_VALUE;

/** The part of a range that fails as a test. */
export function falsy(range: Range): Range {
  return hull(range.low <= 0 && range.high >= 0 ? only(0) : NO_VALUE, mayBe(range, "") ? only("") : NO_VALUE);
}

/** The one value in a range, if it has just one. */
export function soleValue(range: Range): Value | undefined {
  if (!hasTexts(range)) return range.low === range.high ? range.low : undefined;
  return !hasNumbers(range) && range.texts?.length === 1 ? range.texts[0] : undefined;
}

/** What two ranges have in common. */
export function overlap(a: Range, b: Range): Range {
  const [low, high] = [Math.max(a.low, b.low), Math.min(a.high, b.high)];
  return {
    ...(low <= high ? { low, high } : NO_VALUE),
    texts: a.texts?.filter((text) => mayBe(b, text)) ?? b.texts,
  };
}

function equality(a: Range, b: Range, wanted: boolean): Range {
  const common = overlap(a, b);
  const equal = hasNumbers(common) || hasTexts(common);
  const unequal = soleValue(a) === undefined || soleValue(a) !== soleValue(b);
  return wanted ? truths(equal, unequal) : truths(unequal, equal);
}

/** Rounding never reorders results, so the ends of a range give the ends of the result. */
function arithmetic(op: string, all: readonly Range[], onFault?: () => void): Range {
  const [a, b = a] = all as [Range, Range?];
  const corners = (join: (x: number, y: number) => number) => {
    const ends = [a.low, a.high].flatMap((x) => [join(x, b.low) || 0, join(x, b.high) || 0]);
    return between(Math.min(...ends), Math.max(...ends));
  };
  const byZero = b.low <= 0 && b.high >= 0;
  if ((op === "/" || op === "%") && byZero) onFault?.();
  switch (op) {
    case "+":
      return between(a.low + b.low || 0, a.high + b.high || 0);
    case "-":
      return between(a.low - b.high || 0, a.high - b.low || 0);
    case "negate":
      return between(-a.high, -a.low);
    case "floor":
      return between(Math.floor(a.low), Math.floor(a.high));
    case "*":
      return corners((x, y) => x * y);
    case "/":
      return byZero ? between(-Infinity, Infinity) : corners((x, y) => x / y);
    case "%": {
      if (b.low === b.high && a.low >= 0 && a.high - a.low < b.low && a.low % b.low <= a.high % b.low) {
        return between(a.low % b.low, a.high % b.low);
      }
      // A remainder stays just short of its divisor.
      const most = Math.max(-b.low, b.high) * (1 - Number.EPSILON / 2);
      return between(Math.max(-most, Math.min(0, a.low)), Math.min(most, Math.max(0, a.high)));
    }
    case "random":
      if (Math.ceil(a.high) > Math.floor(b.low)) onFault?.();
      return between(Math.ceil(a.low), Math.floor(b.high));
    default: {
      const pick = op === "min" ? Math.min : Math.max;
      return between(pick(...all.map(({ low }) => low)), pick(...all.map(({ high }) => high)));
    }
  }
}
