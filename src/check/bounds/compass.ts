import type { Value } from "../../script/expression.ts";
import type { Budget } from "../budget.ts";
import { distancesTo, type Graph } from "../graph/graph.ts";
import type { Guide } from "../routes/guide.ts";
import type { Walk } from "../routes/walker.ts";
import type { Case } from "./cases.ts";
import { type Gains, sumIn, type Term, termsOf } from "./gains.ts";
import { type Inequality, type Measure, TOLERANCE } from "./inequalities.ts";

/** Steers toward one case, by how much each of its sums can still gain. */
export class Compass {
  /** The fewest choices from each node to the goal, whatever the tests say. */
  readonly distances: Float64Array;
  readonly #graph: Graph;
  readonly #gains: Gains;
  readonly #budget: Budget;
  readonly #goal: Case;
  readonly #sums: readonly { terms: readonly Term[]; least: number; future: Float64Array; size: number }[];

  constructor(graph: Graph, gains: Gains, budget: Budget, goal: Case, possible: (node: number) => boolean) {
    this.#graph = graph;
    this.#gains = gains;
    this.#budget = budget;
    this.#goal = goal;
    budget.spend(graph.nodes.length >> 2);
    this.distances = distancesTo(graph, [goal.node], possible);
    this.#sums = goal.sums
      .filter(({ weights }) => weights.size > 0)
      .map((sum) => ({
        terms: termsOf(sum.weights),
        least: sum.least,
        future: gains.toward(sum.weights, goal.node),
        size: [...sum.weights.values()].reduce((total, weight) => total + Math.abs(weight), 0),
      }));
  }

  /** Admits the walks that might still arrive with at most `choices` made. */
  guide(choices = Number.MAX_VALUE): Guide {
    return {
      arrived: (node) => node === this.#goal.node,
      admits: (walk) =>
        walk.choices + this.distances[walk.node]! <= choices && this.#inReach(walk.node, walk.values),
    };
  }

  /**
   * Lower for a walk that is nearer, and of those, for one with more to spare. In a loop that can raise a sum without
   * end there is always enough to spare, so there it is what the sum still lacks that counts.
   */
  readonly cost = ({ node, values }: Walk): number => {
    let strain = 0;
    let lack = 0;
    for (const { terms, least, future, size } of this.#sums) {
      const now = sumIn(terms, values) - least;
      if (future[node] === Infinity) lack += Math.max(0, -now) / size;
      else strain += 1 / (1 + (now + future[node]!) / size);
    }
    return this.distances[node]! + 2 * lack + strain / (1 + this.#sums.length);
  };

  /**
   * Proves that the case cannot be met, by trying every way that the bounds leave open, with the tests ignored and
   * only the case's own counters kept. That is few ways just where the bounds are too close to call.
   */
  rulesOut(): boolean {
    const { nodes, slots } = this.#graph;
    const measures: Measure[] = [...new Set(this.#goal.needs.flatMap(({ weights }) => [...weights.keys()]))];
    if (measures.length === 0 || measures.some(({ text }) => text !== undefined)) return false;
    const steps = new Map(
      measures.flatMap((measure, index) =>
        [...this.#gains.stepsOf(measure)].map(([node, step]) => [node, { index, ...step }] as const),
      ),
    );
    const values: Value[] = slots.map(({ initial }) => initial);
    const meets = ({ weights, least }: Inequality) => sumIn(termsOf(weights), values) >= least - TOLERANCE;
    const tried = new Set<string>();
    const work = [{ node: 0, counts: measures.map(({ slot }) => +values[slot]!) }];
    for (let state = work.pop(); state; state = work.pop()) {
      const { node, counts } = state;
      for (let index = 0; index < counts.length; index++) values[measures[index]!.slot] = counts[index]!;
      if (this.distances[node] === Infinity || !this.#inReach(node, values)) continue;
      if (node === this.#goal.node && this.#goal.needs.every(meets)) return false;
      if (this.#graph.previous[node]!.length > 1) {
        this.#budget.spend(4);
        if (tried.size === tried.add(`${node} ${counts.join()}`).size) continue;
      }
      const step = steps.get(node);
      if (step && step.low !== step.high) return false;
      const after = step ? counts.slice() : counts;
      if (step) after[step.index]! += step.low;
      for (const to of nodes[node]!.next) work.push({ node: to, counts: after });
    }
    return true;
  }

  #inReach(node: number, values: readonly Value[]): boolean {
    this.#budget.spend(1 + (this.#sums.length >> 2));
    for (const { terms, least, future } of this.#sums)
      if (!(sumIn(terms, values) + future[node]! >= least - TOLERANCE)) return false;
    return true;
  }
}
