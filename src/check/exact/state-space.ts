import { applyOperator, type Expression, randomRange, type Value } from "../../script/expression.ts";
import { Fault } from "../../script/fault.ts";
import { addTo } from "../../script/lists.ts";
import type { Budget } from "../budget.ts";
import type { Graph } from "../graph/graph.ts";
import { type Compound, draws, isCompound, orFault, slotsIn, valueWith } from "../graph/terms.ts";
import { type Change, Diagrams, NOTHING, type States } from "./diagrams.ts";
import { orderSlots } from "./slot-order.ts";

/** Stands for any `bad-value`. */
export const FAILED = null;
export type Result = Value | typeof FAILED;
/** For each result, the states that can give it. With chance, a state may be in several. */
export type Outcomes = Map<Result, States>;

/** What it costs to evaluate something, in steps of a diagram, and to keep one more value. */
const [EVALUATION_COST, VALUE_COST] = [8, 64];

/** Sets of a story's states, and the player's own evaluator lifted to them. */
export class StateSpace {
  readonly diagrams: Diagrams;
  readonly budget: Budget;
  /** The slot at each level. */
  readonly #order: readonly number[];
  readonly #levels: number[] = [];
  /** By slot: the values met so far, the default first, and the place of each. */
  readonly #values: Value[][];
  readonly #numbers: Map<Value, number>[];

  constructor(graph: Graph, budget: Budget) {
    this.budget = budget;
    this.diagrams = new Diagrams(budget);
    this.#order = orderSlots(graph);
    for (const [level, slot] of this.#order.entries()) this.#levels[slot] = level;
    this.#values = graph.slots.map(({ initial }) => [initial]);
    this.#numbers = graph.slots.map(({ initial }) => new Map([[initial, 0]]));
  }

  /** Whether a set has the state in which the slots hold these values. */
  has(set: States, values: readonly Value[]): boolean {
    if (set === NOTHING) return false;
    const numbers = this.#order.map((slot) => this.#numbers[slot]!.get(values[slot]!) ?? -1);
    return this.diagrams.has(set, numbers);
  }

  /** The change that resets the `dying` slots, and gives `slot` the value that `write` makes of its old one. */
  change(dying: readonly number[], slot?: number, write?: (old: Value) => Value): Change {
    const steps = dying.map((dead): Change[number] => ({ level: this.#levels[dead]!, to: () => 0 }));
    if (slot !== undefined && write && !dying.includes(slot)) {
      steps.push(this.#step(slot, (old) => this.#numberOf(slot, write(this.#values[slot]![old]!))));
    }
    return steps.sort((a, b) => a.level - b.level);
  }

  /** The values that a slot has in a set. */
  valuesOf(set: States, slot: number): Value[] {
    return [...this.diagrams.valuesAt(set, this.#levels[slot]!)].map(
      (number) => this.#values[slot]![number]!,
    );
  }

  /** What an expression gives in each state of a set. With `truth`, only whether it passes as a test. */
  outcomes(expression: Expression, set: States, truth = false): Outcomes {
    const parts = new Map<Result, States[]>();
    const add = (result: Value | Fault | typeof FAILED, states: States) => {
      this.budget.spend(EVALUATION_COST);
      const key = resultOf(result, truth);
      addTo(parts, key, states);
    };
    const slots = slotsIn(expression);
    if (set === NOTHING) return new Map();
    if (slots.length === 1 && !draws(expression)) return this.#split(expression, slots[0]!, set, truth);
    if (isCompound(expression)) this.#operate(expression, set, truth, add);
    else add(expression as Value, set);
    return new Map([...parts].map(([result, sets]) => [result, this.diagrams.unionOf(sets)]));
  }

  #operate(
    { op, args }: Compound,
    set: States,
    truth: boolean,
    add: (result: Result | Fault, states: States) => void,
  ) {
    if (op === "&&" || op === "||") {
      for (const [left, states] of this.outcomes(args[0]!, set, truth)) {
        if (left === FAILED || !left === (op === "&&")) add(left, states);
        else for (const [right, rest] of this.outcomes(args[1]!, states, truth)) add(right, rest);
      }
      return;
    }
    const visit = (values: readonly Value[], states: States): void => {
      if (values.length < args.length) {
        for (const [value, part] of this.outcomes(args[values.length]!, states, op === "!")) {
          if (value === FAILED) add(FAILED, part);
          else visit([...values, value], part);
        }
      } else if (op === "random") {
        const range = orFault(() => randomRange(values[0]!, values[1]!));
        if (range instanceof Fault) add(range, states);
        else {
          this.budget.spend(VALUE_COST * (range[1] - range[0]));
          for (let draw = 0; draw <= range[1] - range[0]; draw++) add(range[0] + draw, states);
        }
      } else
        add(
          orFault(() => applyOperator(op, values)),
          states,
        );
    };
    // A long list of operands is taken in pairs, so that their values do not multiply.
    if (args.length > 2)
      this.#operate({ op, args: [{ op, args: args.slice(0, -1) }, args.at(-1)!] }, set, truth, add);
    else visit([], set);
  }

  /** An expression of one slot is evaluated once for each value, and the set is cut along that level. */
  #split(expression: Expression, slot: number, set: States, truth: boolean): Outcomes {
    const level = this.#levels[slot];
    // A slot that is not tracked keeps its default.
    if (level === undefined)
      return new Map([[resultOf(valueWith(expression, this.#values[slot]![0]!), truth), set]]);
    const results = new Map<number, Result>();
    for (const number of this.diagrams.valuesAt(set, level)) {
      this.budget.spend(EVALUATION_COST);
      results.set(number, resultOf(valueWith(expression, this.#values[slot]![number]!), truth));
    }
    const distinct = [...new Set(results.values())];
    const part = (result: Result) =>
      this.diagrams.image(set, [{ level, to: (number) => (results.get(number) === result ? number : -1) }]);
    return new Map(distinct.map((result) => [result, distinct.length === 1 ? set : part(result)]));
  }

  #step(slot: number, to: (old: number) => number): Change[number] {
    const known = new Map<number, number>();
    return {
      level: this.#levels[slot]!,
      to: (old) => {
        if (!known.has(old)) {
          this.budget.spend(EVALUATION_COST);
          known.set(old, to(old));
        }
        return known.get(old)!;
      },
    };
  }

  #numberOf(slot: number, value: Value): number {
    const numbers = this.#numbers[slot]!;
    if (!numbers.has(value)) {
      this.budget.spend(VALUE_COST + (typeof value === "string" ? value.length : 0));
      numbers.set(value, this.#values[slot]!.push(value) - 1);
    }
    return numbers.get(value)!;
  }
}

function resultOf(result: Result | Fault, truth: boolean): Result {
  if (result instanceof Fault || result === FAILED) return FAILED;
  return truth ? Boolean(result) : result;
}
