import type { Budget } from "../budget.ts";
import type { Graph } from "../graph/graph.ts";
import { type Fact, factsOf } from "./facts.ts";
import { Gains, rangeOfMeasure } from "./gains.ts";
import { type Condition, combine, type Inequality, Linearizer, TOLERANCE } from "./inequalities.ts";
import { lowestMix } from "./matrix-game.ts";
import type { RangeAnalysis } from "./range-analysis.ts";

/** One way for the tests before a node to pass. */
export interface Case {
  readonly node: number;
  readonly needs: readonly Inequality[];
  /** The needs, and sums of them. Counters that compete for the same choices show only in a sum. */
  readonly sums: readonly Inequality[];
}

/** Up to so many needs are summed in every combination, and so many in pairs. */
const [MAX_COMBINED, MAX_PAIRED] = [6, 12];
/** Up to so many needs are weighed against each other, so many times. */
const [MAX_WEIGHED, MAX_WEIGHINGS] = [24, 30];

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
          const need = this.#tighten(condition, node);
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
    const sums = this.#sumsOf(needs, node);
    if (!sums) return;
    const tight = fork ? undefined : this.#tightSums(needs, node);
    if (tight) yield { node, needs, sums: [...sums, ...tight] };
    for (const one of fork ?? []) yield* this.#split(node, needs, [one, ...rest.map((any) => ({ any }))]);
  }

  /** The needs, and plain sums of them. Undefined if the slots' own ranges put one of those out of reach. */
  #sumsOf(needs: readonly Inequality[], node: number): Inequality[] | undefined {
    const wide = needs.filter((need) => this.#extreme(need, node, 1) - this.#extreme(need, node, -1) > 1);
    const sums = factorsFor(needs.length).map((factors) => combine(needs, factors));
    if (needs.length > MAX_COMBINED)
      sums.push(...factorsFor(wide.length).map((factors) => combine(wide, factors)));
    this.#budget.spend(4 * sums.length);
    return sums.some((sum) => this.#extreme(sum, node, 1) < sum.least - TOLERANCE) ? undefined : sums;
  }

  /**
   * Seeks a weighted sum of the needs that no way through the graph can meet, and gives undefined if there is one; or
   * else the sums that came nearest. Each new weighting is the hardest for the best ways found so far.
   */
  #tightSums(needs: readonly Inequality[], node: number): Inequality[] | undefined {
    if (needs.length <= 1 || needs.length > MAX_WEIGHED) {
      const all = [
        ...needs,
        combine(
          needs,
          needs.map(() => 1),
        ),
      ];
      return all.some(({ weights, least }) => this.gains.most(weights, node) < least - TOLERANCE)
        ? undefined
        : [];
    }
    const sums: Inequality[] = [];
    const margins: number[][] = [];
    const usable = needs.filter(({ weights }) => this.gains.most(weights, node) < Infinity);
    let shares = usable.map(() => 1);
    for (let lowest = -Infinity; usable.length > 0 && sums.length < MAX_WEIGHINGS; ) {
      const sum = combine(usable, shares);
      const margin = this.gains.most(sum.weights, node) - sum.least;
      if (margin < -TOLERANCE) return undefined;
      sums.push(sum);
      if (margin === Infinity || (lowest > 0 && margin <= 1.5 * lowest) || margin <= lowest + TOLERANCE)
        break;
      const totals = this.gains.bestWay(
        sum.weights,
        node,
        usable.map(({ weights }) => weights),
      );
      margins.push(totals.map((total, index) => total - usable[index]!.least));
      if (!totals.every(Number.isFinite)) break;
      ({ shares, highest: lowest } = lowestMix(margins));
    }
    if (needs.some(({ weights, least }) => this.gains.most(weights, node) < least - TOLERANCE))
      return undefined;
    // The two sides of an equation can cancel, and leave only rounding errors.
    return sums
      .filter(({ weights }) => [...weights.values()].some((weight) => Math.abs(weight) > 1000 * TOLERANCE))
      .slice(-2);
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

  /** A sum that is always even here needs 6 where it was said to need 5. */
  #tighten({ weights, least }: Inequality, node: number): Inequality {
    const { stride, samples } = this.gains.latticeOf(weights);
    const sample = samples[node]!;
    if (stride <= 1 || Number.isNaN(sample)) return { weights, least };
    return { weights, least: sample + stride * Math.ceil((least - sample) / stride - TOLERANCE) };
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
