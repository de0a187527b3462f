import type { Budget } from "../budget.ts";
import type { Graph } from "../graph/graph.ts";
import { type Fact, factsOf } from "./facts.ts";
import { Gains, rangeOfMeasure } from "./gains.ts";
import { type Condition, combine, type Inequality, Linearizer } from "./inequalities.ts";
import type { RangeAnalysis } from "./range-analysis.ts";

/** One way for the tests before a node to pass. */
export interface Case {
  readonly node: number;
  readonly needs: readonly Inequality[];
  /** The needs, and sums of them. Counters that compete for the same choices show only in a sum. */
  readonly sums: readonly Inequality[];
}

/** Covers the rounding of sums of fractions. */
export const TOLERANCE = 1e-6;
/** Up to so many needs are summed in every combination, and so many in pairs. */
const [MAX_COMBINED, MAX_PAIRED] = [6, 12];
const MAX_REWEIGHINGS = 10;

/** Works out what each node needs of the counters, and rules out what they cannot come to. */
export class Cases {
  readonly gains: Gains;
  readonly #ranges: RangeAnalysis;
  readonly #budget: Budget;
  readonly #facts: readonly (readonly Fact[] | undefined)[];
  readonly #linearizer: Linearizer;

  constructor(graph: Graph, ranges: RangeAnalysis, budget: Budget) {
    this.#ranges = ranges;
    this.#budget = budget;
    this.gains = new Gains(graph, ranges, budget);
    this.#facts = factsOf(graph, (node) => ranges.at[node] !== undefined);
    this.#linearizer = new Linearizer(graph.tracking);
  }

  /** The cases that could not be ruled out. If there is none, the node cannot be reached. */
  *of(node: number): Generator<Case> {
    const facts = this.#facts[node];
    if (facts) yield* this.#split(node, [], [this.#linearizer.conditionOf(facts)]);
  }

  *#split(node: number, given: readonly Inequality[], conditions: readonly Condition[]): Generator<Case> {
    let needs = given;
    let forks: (readonly Condition[])[] = [];
    const work = [...conditions];
    while (work.length > 0) {
      for (let condition = work.pop(); condition; condition = work.pop()) {
        this.#budget.spend(1 + needs.length);
        if ("all" in condition) work.push(...condition.all);
        else if ("any" in condition) forks.push(condition.any.flatMap(alternativesOf));
        else {
          const need = this.#tighten(condition);
          if (this.#isDenied(need, needs, node)) return;
          if (!needs.some((known) => implies(known, need)))
            needs = [...needs.filter((old) => !implies(need, old)), need];
        }
      }
      const open = forks
        .filter((fork) => !fork.some((one) => "least" in one && needs.some((known) => implies(known, one))))
        .map((fork) => fork.filter((one) => !("least" in one && this.#isDenied(one, needs, node))));
      if (open.some((fork) => fork.length === 0)) return;
      work.push(...open.filter((fork) => fork.length === 1).flat());
      forks = open.filter((fork) => fork.length > 1).sort((a, b) => a.length - b.length);
    }
    const [fork, ...rest] = forks;
    const sums = this.#sumsOf(needs, node, fork === undefined);
    if (!sums) return;
    if (!fork) yield { node, needs, sums };
    for (const one of fork ?? []) yield* this.#split(node, needs, [one, ...rest.map((any) => ({ any }))]);
  }

  /** Undefined if one of them is out of reach. The graph is consulted only if the case is `final`. */
  #sumsOf(needs: readonly Inequality[], node: number, final: boolean): Inequality[] | undefined {
    const wide = needs.filter((need) => this.#extreme(need, node, 1) - this.#extreme(need, node, -1) > 1);
    const mixes = factorsFor(needs.length).map((factors) => ({ factors, sum: combine(needs, factors) }));
    const sums = mixes.map(({ sum }) => sum);
    if (needs.length > MAX_COMBINED)
      sums.push(...factorsFor(wide.length).map((factors) => combine(wide, factors)));
    this.#budget.spend(4 * sums.length);
    if (sums.some((sum) => this.#extreme(sum, node, 1) < sum.least - TOLERANCE)) return undefined;
    if (!final) return sums;
    const room = (sum: Inequality) => this.gains.most(sum.weights, node) - sum.least + TOLERANCE;
    if (sums.some((sum) => room(sum) < 0)) return undefined;
    // Where counters move by different amounts, the telling sum weighs them unequally. It is sought downhill.
    const margin = ({ factors, sum }: (typeof mixes)[number]) => room(sum) / factors.reduce((a, b) => a + b);
    const tightest = (some: typeof mixes) => some.reduce((a, b) => (margin(b) < margin(a) ? b : a));
    const mixed = mixes.filter(
      ({ factors, sum }) => sum.weights.size > 0 && factors.filter(Boolean).length > 1,
    );
    if (mixed.length === 0 || needs.length > MAX_COMBINED) return sums;
    for (let best = tightest(mixed), round = 0; round < MAX_REWEIGHINGS; round++) {
      const near = [1, 2].flatMap((scale) =>
        needs.map((_, raised) => best.factors.map((factor, index) => scale * factor + +(index === raised))),
      );
      const next = tightest([best, ...near.map((factors) => ({ factors, sum: combine(needs, factors) }))]);
      if (next === best) break;
      if (margin(next) < 0) return undefined;
      best = next;
      sums.push(best.sum);
    }
    return sums;
  }

  /** The greatest, or with `side` −1 the least, that a sum can be by the ranges of its slots alone. */
  #extreme({ weights }: Inequality, node: number, side: 1 | -1): number {
    let sum = 0;
    for (const [measure, weight] of weights) {
      const { low, high } = rangeOfMeasure(measure, this.#ranges.at[node]![measure.slot]!);
      sum += weight * (weight * side > 0 ? high : low);
    }
    return sum;
  }

  #isDenied(need: Inequality, needs: readonly Inequality[], node: number): boolean {
    if (this.#extreme(need, node, 1) < need.least - TOLERANCE) return true;
    return needs.some((known) => weighAlike(known, need, -1) && known.least + need.least > TOLERANCE);
  }

  /** A sum that only ever moves in steps of 2 needs 6 where it was said to need 5. */
  #tighten({ weights, least }: Inequality): Inequality {
    let stride = 0;
    for (const [measure, weight] of weights) {
      for (const { low, high } of this.gains.stepsOf(measure).values()) {
        if (low !== high || !Number.isInteger(weight * low)) return { weights, least };
        stride = greatestDivisor(stride, Math.abs(weight * low));
        if (stride === 1) return { weights, least };
      }
      if (!this.#linearizer.isWhole(measure)) return { weights, least };
    }
    if (stride <= 1) return { weights, least };
    const start = this.gains.atStart(weights);
    return { weights, least: start + stride * Math.ceil((least - start) / stride - TOLERANCE) };
  }
}

function alternativesOf(condition: Condition): Condition[] {
  if ("any" in condition) return condition.any.flatMap(alternativesOf);
  return "all" in condition && condition.all.length === 1 ? alternativesOf(condition.all[0]!) : [condition];
}

function weighAlike({ weights: a }: Inequality, { weights: b }: Inequality, sign: 1 | -1): boolean {
  return a.size === b.size && [...a].every(([measure, weight]) => b.get(measure) === sign * weight);
}

const implies = (a: Inequality, b: Inequality) => a.least >= b.least && weighAlike(a, b, 1);
const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** Which of `count` needs to add up: every set of a few; of more, each alone, each pair and all together. */
function factorsFor(count: number): number[][] {
  const pick = (chosen: (index: number) => boolean) =>
    Array.from({ length: count }, (_, index) => +chosen(index));
  if (count <= MAX_COMBINED) {
    return Array.from({ length: (1 << count) - 1 }, (_, set) =>
      pick((index) => (((set + 1) >> index) & 1) === 1),
    );
  }
  const lists = [pick(() => true)];
  for (let first = 0; first < count; first++) {
    const end = count <= MAX_PAIRED ? count : first + 1;
    for (let second = first; second < end; second++)
      lists.push(pick((index) => index === first || index === second));
  }
  return lists;
}
