import type { Expression } from "../../script/expression.ts";
import { addTo } from "../../script/lists.ts";
import type { Budget } from "../budget.ts";
import { type Action, expressionsOfAction, offerConditions } from "../graph/actions.ts";
import type { Graph } from "../graph/graph.ts";
import { COMPARISONS, isCompound, isLogical, OPPOSITE, partsOf, slotOf, slotsIn } from "../graph/terms.ts";
import { FRACTION } from "../graph/tracking.ts";
import { Worklist } from "../queue.ts";
import {
  ANY_TEXT,
  between,
  falsy,
  hasNumbers,
  hasTexts,
  hull,
  mayBeRefused,
  mayTest,
  NO_VALUE,
  only,
  overlap,
  type Range,
  type Ranges,
  rangeOf,
  soleValue,
} from "./range.ts";

/** How often a loop may grow a range before it jumps to the next constant that the slot is tested against, and to no end. */
const [PATIENCE, LAST_STRAW] = [2, 12];

/** The comparison that holds with its sides swapped. */
const MIRRORED: Readonly<Record<string, string>> = { "<": ">", ">": "<", "<=": ">=", ">=": "<=" };

/** The range of every slot as each node starts. A node that has none cannot be reached. */
export class RangeAnalysis {
  at: (Ranges | undefined)[] = [];
  readonly #graph: Graph;
  readonly #budget: Budget;
  /** By slot: the numbers near those that it is tested against, in order. */
  readonly #landmarks = new Map<number, number[]>();
  /** What each global may hold when a playthrough starts. */
  #memory: Ranges;

  constructor(graph: Graph, budget: Budget) {
    this.#graph = graph;
    this.#budget = budget;
    for (const part of [...graph.actions.at.values()].flat().flatMap(expressionsOfAction).flatMap(partsOf)) {
      const constant = isCompound(part)
        ? part.args.find((operand) => typeof operand === "number")
        : undefined;
      if (constant === undefined || !isCompound(part) || !/[<>=]|min|max/.test(part.op)) continue;
      for (const slot of slotsIn(part)) {
        addTo(this.#landmarks, slot, constant - 1, constant, constant + 1);
      }
    }
    for (const marks of this.#landmarks.values()) marks.sort((a, b) => a - b);
    const defaults = graph.slots.map(({ initial }) => only(initial));
    this.#memory = defaults;
    for (let round = 0, settled = false; !settled; round++) {
      this.#spread(defaults);
      const stored = [...this.#memory];
      graph.nodes.forEach(({ action }, node) => {
        if (!this.at[node] || !action || !("slot" in action) || !graph.slots[action.slot]!.global) return;
        stored[action.slot] = hull(stored[action.slot]!, this.written(action, this.at[node]));
      });
      const memory = this.#merge(this.#memory, stored, round > PATIENCE ? LAST_STRAW + 1 : 0);
      settled = memory === this.#memory;
      this.#memory = memory;
    }
  }

  /** The range of what an action stores. */
  written(action: Extract<Action, { slot: number }>, ranges: Ranges): Range {
    if (action.kind === "set") return rangeOf(action.value, ranges);
    if (action.from === "memory") return this.#memory[action.slot]!;
    const { answers } = this.#graph;
    return answers.isOpen(action) ? ANY_TEXT : answers.valuesOf(action).map(only).reduce(hull);
  }

  #spread(defaults: Ranges): void {
    this.at = [defaults];
    const growths = new Map<number, number>();
    const work = new Worklist([0]);
    for (const node of work) {
      this.after(node, this.at[node]!).forEach((ranges, edge) => {
        const to = this.#graph.nodes[node]!.next[edge]!;
        const old = this.at[to];
        if (!ranges) return;
        this.#budget.spend(1 + (ranges.length >> 3));
        const growth = to <= node ? (growths.get(to) ?? 0) + 1 : 0;
        this.at[to] = old ? this.#merge(old, ranges, growth) : ranges;
        if (this.at[to] === old) return;
        if (growth > 0) growths.set(to, growth);
        work.add(to);
      });
    }
  }

  /** Gives `old` itself if it holds `other` already. */
  #merge(old: Ranges, other: Ranges, growth: number): Ranges {
    let merged: Range[] | undefined;
    for (let slot = 0; slot < old.length; slot++) {
      const before = old[slot]!;
      let range = hull(before, other[slot]!);
      if (range === before) continue;
      if (growth > PATIENCE && hasNumbers(before) && range.high - range.low > 1) {
        const marks = growth > LAST_STRAW ? [] : (this.#landmarks.get(slot) ?? []);
        const { low, high, texts } = range;
        range = {
          low: low < before.low ? (marks.findLast((mark) => mark <= low) ?? -Infinity) : low,
          high: high > before.high ? (marks.find((mark) => mark >= high) ?? Infinity) : high,
          texts,
        };
      } else if (growth > 2 * LAST_STRAW && hasNumbers(before))
        range = hull(range, between(range.low - 1, range.high + 1));
      merged ??= [...old];
      merged[slot] = range;
    }
    return merged ?? old;
  }

  /** The ranges along each of a node's edges, if it were to do `action`. */
  after(node: number, ranges: Ranges, action = this.#graph.nodes[node]!.action): (Ranges | undefined)[] {
    const { tracking } = this.#graph;
    const { next, stuck, failure } = this.#graph.nodes[node]!;
    if (!action) return next.map(() => ranges);
    let fails = false;
    const note = () => {
      fails = true;
    };
    for (const expression of failure < 0 ? [] : expressionsOfAction(action))
      this.#probe(expression, ranges, note);
    let edges: (Ranges | undefined)[] = [ranges];
    if (action.kind === "test")
      edges = [true, false].map((truth) => this.#assume(action.test, truth, ranges));
    else if (action.kind === "choice") {
      edges = offerConditions(action).map((test) => this.#assume(test, true, ranges));
      if (stuck < 0) edges.pop();
    } else if (action.kind !== "use" && tracking.tracked.has(action.slot)) {
      edges = [ranges.with(action.slot, this.written(action, ranges))];
    }
    if (failure < 0) return edges;
    if ("value" in action) {
      fails ||= mayBeRefused(
        action,
        rangeOf(action.value, ranges),
        !(tracking.sortsOf(action.value) & FRACTION),
      );
    }
    return [...edges, fails ? ranges : undefined];
  }

  /** The right side of `n != 0 && 6 / n > 1` is judged only where it runs. */
  #probe(expression: Expression, ranges: Ranges | undefined, onFault: () => void): void {
    if (!ranges) return;
    if (!isLogical(expression)) return void rangeOf(expression, ranges, onFault);
    const [left, right] = expression.args;
    this.#probe(left!, ranges, onFault);
    if (right !== undefined) this.#probe(right, this.#assume(left!, expression.op === "&&", ranges), onFault);
  }

  /** The ranges where a test comes out as `truth`; undefined if it never does. */
  #assume(test: Expression, truth: boolean, ranges: Ranges | undefined): Ranges | undefined {
    if (!ranges) return undefined;
    this.#budget.spend(1 + (ranges.length >> 4));
    if (isLogical(test)) {
      const [left, right] = test.args as [Expression, Expression];
      if (test.op === "!") return this.#assume(left, !truth, ranges);
      if (truth === (test.op === "&&")) return this.#assume(right, truth, this.#assume(left, truth, ranges));
      const [first, second] = [this.#assume(left, truth, ranges), this.#assume(right, truth, ranges)];
      return first && second ? this.#merge(first, second, 0) : (first ?? second);
    }
    if (!mayTest(rangeOf(test, ranges), truth)) return undefined;
    const slot = slotOf(test);
    if (slot !== undefined) {
      return truth ? this.#narrow(ranges, slot, "!=", only(0)) : ranges.with(slot, falsy(ranges[slot]!));
    }
    if (!isCompound(test) || !COMPARISONS.has(test.op)) return ranges;
    const op = truth ? test.op : OPPOSITE[test.op]!;
    const [left, right] = test.args as [Expression, Expression];
    const narrowed = this.#narrow(ranges, slotOf(left), op, rangeOf(right, ranges));
    return narrowed && this.#narrow(narrowed, slotOf(right), MIRRORED[op] ?? op, rangeOf(left, ranges));
  }

  /** Keeps the values of a slot for which `slot op other` can hold. */
  #narrow(ranges: Ranges, slot: number | undefined, op: string, other: Range): Ranges | undefined {
    if (slot === undefined) return ranges;
    const old = ranges[slot]!;
    const whole = !(this.#graph.tracking.sortsOf({ op: "variable", variable: slot }) & FRACTION);
    let { low, high, texts } = op === "==" ? overlap(old, other) : old;
    if (op === "!=") {
      const excluded = soleValue(other);
      if (whole && low === excluded) low++;
      if (whole && high === excluded) high--;
      texts &&= texts.filter((text) => text !== excluded);
    } else if (op[0] === "<")
      high = Math.min(high, whole && op === "<" ? Math.ceil(other.high) - 1 : other.high);
    else if (op[0] === ">") low = Math.max(low, whole && op === ">" ? Math.floor(other.low) + 1 : other.low);
    const range = { ...(low <= high ? { low, high } : NO_VALUE), texts };
    return hasNumbers(range) || hasTexts(range) ? ranges.with(slot, range) : undefined;
  }
}
