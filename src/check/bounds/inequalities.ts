import type { Expression } from "../../script/expression.ts";
import { COMPARISONS, isCompound, isLogical, OPPOSITE, read, slotOf } from "../graph/terms.ts";
import { FRACTION, TEXT, type Tracking } from "../graph/tracking.ts";
import type { Fact } from "./facts.ts";

/** A number that can be read off a state: a slot's own, or with `text`, 1 if the slot holds that text and else 0. */
export interface Measure {
  readonly slot: number;
  readonly text?: string | undefined;
}

/** Measures, each with its weight. None weighs 0. */
export type Weights = ReadonlyMap<Measure, number>;

/** The weighted sum is at least `least`. */
export interface Inequality {
  readonly weights: Weights;
  readonly least: number;
}

export type Condition =
  Inequality | { readonly all: readonly Condition[] } | { readonly any: readonly Condition[] };

/** A linear expression, which stands for `weights` less `least`, under some conditions. */
interface Piece {
  readonly sum: Inequality;
  readonly when: readonly Inequality[];
}

/** Covers the rounding of sums of fractions. */
export const TOLERANCE = 1e-6;

const ALWAYS: Condition = { all: [] };
const MAX_PIECES = 64;
const constant = (value: number): Inequality => ({ weights: new Map(), least: -value });

/** The sum of some inequalities, each times its factor. It follows from them if no factor is negative. */
export function combine(inequalities: readonly Inequality[], factors: readonly number[]): Inequality {
  const weights = new Map<Measure, number>();
  let least = 0;
  inequalities.forEach((inequality, index) => {
    const factor = factors[index]!;
    if (factor === 0) return;
    least += factor * inequality.least;
    for (const [measure, weight] of inequality.weights) {
      const total = (weights.get(measure) ?? 0) + factor * weight;
      if (total === 0) weights.delete(measure);
      else weights.set(measure, total);
    }
  });
  return { weights, least };
}

/** Restates facts as linear inequalities. What cannot be so stated is taken to hold, so the result is never too strict. */
export class Linearizer {
  readonly #tracking: Tracking;
  readonly #measures = new Map<string, Measure>();
  #held = new Map<number | undefined, Expression>();

  constructor(tracking: Tracking) {
    this.#tracking = tracking;
  }

  conditionOf(facts: readonly Fact[]): Condition {
    this.#held = new Map(facts.map(({ held, value }) => [held, value]));
    return { all: facts.flatMap(({ held, value }) => (held === undefined ? this.#test(value, true) : [])) };
  }

  /** Whether a measure is always a whole number. */
  #isWhole({ slot, text }: Measure): boolean {
    return text !== undefined || !(this.#tracking.sortsOf(read(slot)) & FRACTION);
  }

  #measure(slot: number, text?: string): Inequality {
    const key = JSON.stringify([slot, text]);
    if (!this.#measures.has(key)) this.#measures.set(key, text === undefined ? { slot } : { slot, text });
    return { weights: new Map([[this.#measures.get(key)!, 1]]), least: 0 };
  }

  #definition(expression: Expression): Expression | undefined {
    return this.#held.get(slotOf(expression) ?? -1);
  }

  #test(test: Expression, truth: boolean): Condition {
    if (typeof test !== "object") return !test === truth ? { any: [] } : ALWAYS;
    if (this.#definition(test) !== undefined) return this.#test(this.#definition(test)!, truth);
    if (isLogical(test)) {
      if (test.op === "!") return this.#test(test.args[0]!, !truth);
      const parts = test.args.map((operand) => this.#test(operand, truth));
      return truth === (test.op === "&&") ? { all: parts } : { any: parts };
    }
    const compares = isCompound(test) && COMPARISONS.has(test.op);
    const [left, right] = (compares ? test.args : [test, 0]) as [Expression, Expression];
    const written = compares ? test.op : "!=";
    const op = truth ? written : OPPOSITE[written]!;
    const text = [left, right].find((side) => typeof side === "string");
    const slot = slotOf(left) ?? slotOf(right);
    if (text !== undefined && slot !== undefined && /^[=!]/.test(op)) {
      const holds = this.#measure(slot, text);
      return op === "==" ? { ...holds, least: 1 } : combine([holds], [-1]);
    }
    const pieces = this.#pieces({ op: "-", args: [left, right] });
    return pieces
      ? { any: pieces.map(({ sum, when }) => ({ all: [...when, this.#sign(sum, op)] })) }
      : ALWAYS;
  }

  /** That `sum op 0`. */
  #sign(sum: Inequality, op: string): Condition {
    if (op === "==") return { all: [sum, combine([sum], [-1])] };
    if (op === "!=") return { any: [this.#sign(sum, ">"), this.#sign(sum, "<")] };
    const rising = op[0] === "<" ? combine([sum], [-1]) : sum;
    return this.#above(rising, op.length > 1);
  }

  /** That a sum is above 0, or with `orEqual` not below it. Between fractions, "above" is taken as "at least". */
  #above({ weights, least }: Inequality, orEqual = false): Inequality {
    const whole = [...weights].every(
      ([measure, weight]) => Number.isInteger(weight) && this.#isWhole(measure),
    );
    if (!whole) return { weights, least };
    return { weights, least: Number.isInteger(least) && !orEqual ? least + 1 : Math.ceil(least - TOLERANCE) };
  }

  /** `min` and `max` are linear piece by piece. Undefined for anything else that is not linear. */
  #pieces(expression: Expression): Piece[] | undefined {
    if (this.#tracking.sortsOf(expression) & TEXT) return undefined;
    if (typeof expression !== "object") return [{ sum: constant(+expression), when: [] }];
    if (!isCompound(expression)) {
      const defined = this.#definition(expression);
      const pieces = defined === undefined ? undefined : this.#pieces(defined);
      return pieces ?? [{ sum: this.#measure(slotOf(expression)!), when: [] }];
    }
    const { op, args } = expression;
    let pieces = this.#pieces(args[0]!);
    if (op === "negate") return pieces?.map(({ sum, when }) => ({ sum: combine([sum], [-1]), when }));
    if (!["+", "-", "*", "min", "max"].includes(op)) return undefined;
    for (const operand of args.slice(1)) {
      const others = pieces && this.#pieces(operand);
      if (!pieces || !others || pieces.length * others.length > MAX_PIECES) return undefined;
      const joined = pieces.flatMap((left) =>
        others.flatMap((right) => joinPieces(op, left, right, (sum) => this.#above(sum))),
      );
      if (joined.includes(undefined)) return undefined;
      pieces = joined as Piece[];
    }
    return pieces;
  }
}

/** A tie goes to the left, so that no two pieces overlap. */
function joinPieces(
  op: string,
  left: Piece,
  right: Piece,
  above: (sum: Inequality) => Inequality,
): (Piece | undefined)[] {
  const when = [...left.when, ...right.when];
  const both = [left.sum, right.sum];
  if (op === "+" || op === "-") return [{ sum: combine(both, [1, op === "+" ? 1 : -1]), when }];
  if (op === "*") {
    const factor = both.findIndex(({ weights }) => weights.size === 0);
    return [factor < 0 ? undefined : { sum: combine([both[1 - factor]!], [-both[factor]!.least]), when }];
  }
  const lead = op === "max" ? 1 : -1;
  return [
    { sum: left.sum, when: [...when, combine(both, [lead, -lead])] },
    { sum: right.sum, when: [...when, above(combine(both, [-lead, lead]))] },
  ];
}
