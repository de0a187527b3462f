import type { Expression, Value } from "../../script/expression.ts";
import { addTo } from "../../script/lists.ts";
import type { Budget } from "../budget.ts";
import { closureOf } from "../graph/components.ts";
import type { Graph } from "../graph/graph.ts";
import { greatestDivisor, isCompound, slotOf, slotsIn } from "../graph/terms.ts";
import type { Measure, Weights } from "./inequalities.ts";
import { between, hasNumbers, mayBe, type Range, type Ranges, rangeOf, soleValue } from "./range.ts";
import type { RangeAnalysis } from "./range-analysis.ts";

/** How many numbers the remembered totals may come to. */
const MAX_KEPT = 4_000_000;

interface Lattice {
  readonly stride: number;
  readonly samples: ArrayLike<number>;
}

function keyOf(weights: Weights): string {
  return [...weights]
    .map(([{ slot, text }, weight]) => `${slot} ${weight} ${JSON.stringify(text)}`)
    .sort()
    .join();
}

/** A measure with its weight. A list of these is quicker to add up than a map. */
export type Term = Measure & { readonly weight: number };

export function termsOf(weights: Weights): Term[] {
  return [...weights].map(([{ slot, text }, weight]) => ({ slot, text, weight }));
}

/** A weighted sum in a state. */
export function sumIn(terms: readonly Term[], values: readonly Value[]): number {
  let sum = 0;
  for (const { slot, text, weight } of terms)
    sum += weight * +(text === undefined ? values[slot]! : values[slot] === text);
  return sum;
}

/** The range of a measure, given that of its slot. */
export function rangeOfMeasure({ text }: Measure, range: Range): Range {
  return text === undefined ? range : between(+(soleValue(range) === text), +mayBe(range, text));
}

/**
 * The most that a weighted sum of counters can gain along the graph, whichever way the tests go. It takes one pass,
 * however many combinations the counters have.
 */
export class Gains {
  readonly #graph: Graph;
  readonly #ranges: RangeAnalysis;
  readonly #budget: Budget;
  readonly #writers = new Map<number, number[]>();
  readonly #steps = new Map<Measure, Map<number, Range>>();
  readonly #lattices = new Map<string, Lattice>();
  readonly #totals = new Map<string, Float64Array>();
  /** How often each node can run in one playthrough. */
  readonly #runs: Float64Array;
  readonly #initial: readonly Value[];

  constructor(graph: Graph, ranges: RangeAnalysis, budget: Budget) {
    this.#graph = graph;
    this.#ranges = ranges;
    this.#budget = budget;
    this.#initial = graph.slots.map(({ initial }) => initial);
    this.#runs = new Float64Array(graph.nodes.length);
    for (const { first, last, loops } of graph.components) {
      for (let node = first; node <= last; node++) {
        const { action, option } = graph.nodes[node]!;
        const inflow = (sum: number, from: number) =>
          sum + (from < first || from >= node ? Infinity : this.#runs[from]!);
        this.#runs[node] = !loops || (action && option >= 0) ? 1 : graph.previous[node]!.reduce(inflow, 0);
        if (!action || !("slot" in action) || !ranges.at[node]) continue;
        addTo(this.#writers, action.slot, node);
      }
    }
  }

  /** A weighted sum before play starts. */
  atStart(weights: Weights): number {
    return sumIn(termsOf(weights), this.#initial);
  }

  /** By how much each node that writes a measure can change it. */
  stepsOf(measure: Measure): ReadonlyMap<number, Range> {
    if (this.#steps.has(measure)) return this.#steps.get(measure)!;
    const steps = new Map<number, Range>();
    for (const node of this.#writers.get(measure.slot) ?? []) {
      const { action } = this.#graph.nodes[node]!;
      const ranges = this.#ranges.at[node]!;
      if (action?.kind === "set" && measure.text === undefined)
        steps.set(node, stepOf(action.value, measure.slot, ranges));
      else if (action && "slot" in action) {
        const [now, before] = [this.#ranges.written(action, ranges), ranges[measure.slot]!];
        steps.set(node, less(rangeOfMeasure(measure, now), rangeOfMeasure(measure, before)));
      }
    }
    this.#steps.set(measure, steps);
    return steps;
  }

  /** The most that a sum can be when a node starts. */
  most(weights: Weights, node: number): number {
    return this.#totalsOf(weights)[node]!;
  }

  /** What some `others` come to on a way to `goal` that makes a sum its most. Across a loop that is only a guess. */
  bestWay(weights: Weights, goal: number, others: readonly Weights[]): number[] {
    const { previous } = this.#graph;
    const totals = this.#totalsOf(weights);
    const gains = this.#gainsOf(weights);
    const passed = new Uint8Array(totals.length);
    let length = 0;
    for (let node = goal; node > 0; passed[node] = 1, length++) {
      const earlier = previous[node]!;
      let best = 0;
      for (const from of earlier) {
        if (from >= node || !this.#ranges.at[from]) continue;
        if (best === 0 || totals[from]! + gains[from]! > totals[best]! + gains[best]!) best = from;
      }
      node = best;
    }
    const changes = new Map<Measure, number>();
    for (const measure of new Set(others.flatMap((other) => [...other.keys()]))) {
      let change = 0;
      const rising = (weights.get(measure) ?? 0) > 0;
      this.stepsOf(measure).forEach(({ low, high }, node) => {
        if (passed[node]) change += rising ? high : low;
      });
      changes.set(measure, change);
    }
    this.#budget.spend(length >> 2);
    return others.map((other) =>
      [...other].reduce(
        (sum, [measure, weight]) => sum + weight * changes.get(measure)!,
        this.atStart(other),
      ),
    );
  }

  /** At each node a sum differs from its sample there by a multiple of `stride`. A stride of 1 or 0 says nothing. */
  latticeOf(weights: Weights): Lattice {
    const key = keyOf(weights);
    if (!this.#lattices.has(key)) this.#lattices.set(key, this.#findLattice(weights));
    return this.#lattices.get(key)!;
  }

  #findLattice(weights: Weights): Lattice {
    const none = { stride: 1, samples: [] };
    const exact = ([measure, weight]: [Measure, number]) =>
      [...this.stepsOf(measure).values()].every(
        ({ low, high }) => low === high && Number.isInteger(low) && Number.isInteger(weight),
      );
    if (![...weights].every(exact) || !Number.isInteger(this.atStart(weights))) return none;
    const gains = this.#gainsOf(weights);
    const samples = new Float64Array(gains.length).fill(Number.NaN);
    samples[0] = this.atStart(weights);
    let stride = 0;
    for (const node of closureOf([0], (from) =>
      this.#ranges.at[from] ? this.#graph.nodes[from]!.next : [],
    )) {
      for (const to of this.#ranges.at[node] ? this.#graph.nodes[node]!.next : []) {
        const after = samples[node]! + gains[node]!;
        if (Number.isNaN(samples[to])) samples[to] = after;
        stride = greatestDivisor(stride, Math.abs(after - samples[to]!));
      }
      if (stride === 1) return none;
    }
    return { stride, samples };
  }

  #totalsOf(weights: Weights): Float64Array {
    const key = keyOf(weights);
    if (!this.#totals.has(key)) {
      if (this.#totals.size * this.#runs.length > MAX_KEPT) this.#totals.clear();
      this.#totals.set(key, this.#forward(weights));
    }
    return this.#totals.get(key)!;
  }

  /** For each node, the most that a sum can still gain on the way to `goal`, or to any stop; −∞ where there is no way. */
  toward(weights: Weights, goal?: number): Float64Array {
    const { nodes, components } = this.#graph;
    const gains = this.#gainsOf(weights);
    const future = new Float64Array(nodes.length).fill(-Infinity);
    for (let index = components.length - 1; index >= 0; index--) {
      const { first, last, loops } = components[index]!;
      const arrived = goal === undefined ? nodes[first]!.stop !== undefined : first <= goal && goal <= last;
      let best = arrived ? 0 : -Infinity;
      for (let node = first; last < (goal ?? Infinity) && node <= last; node++) {
        if (this.#ranges.at[node]) for (const to of nodes[node]!.next) best = Math.max(best, future[to]!);
      }
      if (best === -Infinity) continue;
      if (loops) future.fill(best + this.#loopGain(gains, first, last), first, last + 1);
      else future[first] = arrived ? 0 : best + gains[first]!;
    }
    return future;
  }

  #forward(weights: Weights): Float64Array {
    const { nodes, components } = this.#graph;
    const gains = this.#gainsOf(weights);
    const totals = new Float64Array(nodes.length).fill(-Infinity);
    totals[0] = this.atStart(weights);
    for (const { first, last, loops } of components) {
      let best = -Infinity;
      for (let node = first; node <= last; node++) best = Math.max(best, totals[node]!);
      if (best === -Infinity) continue;
      if (loops) totals.fill(best + this.#loopGain(gains, first, last), first, last + 1);
      const after = totals[first]! + (loops ? 0 : gains[first]!);
      for (let node = first; node <= last; node++) {
        if (this.#ranges.at[node])
          for (const to of nodes[node]!.next) totals[to] = Math.max(totals[to]!, after);
      }
    }
    return totals;
  }

  #gainsOf(weights: Weights): Float64Array {
    const gains = new Float64Array(this.#runs.length);
    this.#budget.spend(1 + (gains.length >> 3));
    for (const [measure, weight] of weights) {
      this.stepsOf(measure).forEach((step, node) => {
        if (hasNumbers(step)) gains[node]! += weight * (weight > 0 ? step.high : step.low);
      });
    }
    return gains;
  }

  #loopGain(gains: Float64Array, first: number, last: number): number {
    let sum = 0;
    for (let node = first; node <= last; node++)
      if (gains[node]! > 0) sum += gains[node]! * this.#runs[node]!;
    return sum;
  }
}

const less = (a: Range, b: Range) => between(a.low - b.high, a.high - b.low);

/** The range of `value - slot`. It is exact for `n + 2`, and close for `min(n + 2, 100)`. */
function stepOf(value: Expression, slot: number, ranges: Ranges): Range {
  if (slotOf(value) === slot) return between(0, 0);
  if (isCompound(value) && slotsIn(value).includes(slot)) {
    const { op, args } = value;
    if (op === "min" || op === "max") {
      const steps = args.map((operand) => stepOf(operand, slot, ranges));
      return between(Math[op](...steps.map(({ low }) => low)), Math[op](...steps.map(({ high }) => high)));
    }
    if (op === "+" || op === "-") {
      const [own, other] = op === "+" && !slotsIn(args[0]!).includes(slot) ? args.toReversed() : args;
      const [step, added] = [stepOf(own!, slot, ranges), rangeOf(other!, ranges)];
      return less(step, op === "-" ? added : between(-added.high, -added.low));
    }
  }
  return less(rangeOf(value, ranges), ranges[slot]!);
}
