import type { Expression, Value } from "../../script/expression.ts";
import { type Action, type Actions, expressionsOfAction } from "./actions.ts";
import {
  COMPARISONS,
  draws,
  greatestDivisor,
  incrementOf,
  isCompound,
  isLogical,
  partsOf,
  slotOf,
  slotsIn,
} from "./terms.ts";

/** The sorts of value that an expression may have, as bits. Truth values count as whole numbers. */
export const [WHOLE, FRACTION, TEXT] = [1, 2, 4];

const MAX_PERIOD = 100_000;

const sortOf = (value: Value) =>
  typeof value === "string" ? TEXT : Number.isInteger(+value) ? WHOLE : FRACTION;

/** Whether `slot = value`, done again and again, could soon outgrow the largest number or text. */
function multiplies(slot: number, value: Expression): boolean {
  const parts = partsOf(value);
  const mentions = parts.filter((part) => slotOf(part) === slot).length;
  return mentions > 1 || (mentions > 0 && parts.some((part) => isCompound(part) && /[*/]/.test(part.op)));
}

/** Which slots can steer a route or cause a fault, and how much of their values it takes to tell. */
export class Tracking {
  /** The slots that the searches follow. The others keep their defaults. */
  readonly tracked = new Set<number>();
  readonly #sorts: number[];
  /**
   * For a counter that moves one way, and is only compared with constants or taken by its remainder, as in `day % 7`:
   * where it stops mattering, and the period with which it repeats from there on. That is 0 if it needs none.
   */
  readonly #limits = new Map<number, { low: number; high: number; period: number }>();

  constructor({ slots, at }: Actions) {
    const actions = [...at.values()].flat();
    this.#sorts = slots.map(({ initial }) => sortOf(initial));
    const sets = actions.filter((action) => action.kind === "set");
    for (const action of actions) if (action.kind === "ask") this.#sorts[action.slot]! |= TEXT;
    for (let before = ""; before !== this.#sorts.join(); ) {
      before = this.#sorts.join();
      for (const { slot, value } of sets) this.#sorts[slot]! |= this.sortsOf(value);
    }
    const sources = slots.map((): Expression[] => []);
    for (const { slot, value } of sets) sources[slot]!.push(value);
    const steering = actions.flatMap((action) => this.#steeringIn(action));
    for (const expression of steering) for (const slot of slotsIn(expression)) this.tracked.add(slot);
    for (const slot of this.tracked)
      for (const from of sources[slot]!.flatMap(slotsIn)) this.tracked.add(from);
    this.#findLimits(actions, sources);
  }

  sortsOf(expression: Expression): number {
    if (typeof expression !== "object") return sortOf(expression);
    if (!isCompound(expression)) return this.#sorts[slotOf(expression)!]!;
    const { op, args } = expression;
    if (op === "join") return TEXT;
    if (op === "/") return WHOLE | FRACTION;
    if (op === "!" || op === "floor" || op === "random" || COMPARISONS.has(op)) return WHOLE;
    const sorts = args.map((operand) => this.sortsOf(operand));
    if (op === "+" && sorts.includes(TEXT)) return TEXT;
    const any = sorts.reduce((all, one) => all | one);
    return op === "+" || op === "&&" || op === "||" ? any : (any & ~TEXT) | WHOLE;
  }

  /** Whether evaluating it could be a `bad-value`, going by the sorts of its operands. */
  mayFail(expression: Expression): boolean {
    if (!isCompound(expression)) return false;
    const { op, args } = expression;
    if (args.some((operand) => this.mayFail(operand))) return true;
    // Constants were folded, unless that failed.
    if (op !== "random" && args.every((operand) => typeof operand !== "object")) return true;
    if (op === "+" || op === "join" || op === "==" || op === "!=" || isLogical(expression)) return false;
    const sorts = args.map((operand) => this.sortsOf(operand));
    if (sorts.some((sort) => sort & TEXT)) return !COMPARISONS.has(op) || sorts.some((sort) => sort !== TEXT);
    const [left, right] = args;
    if (op === "/" || op === "%") return typeof right === "object" || +right! === 0;
    if (op !== "random") return false;
    return typeof left === "object" || typeof right === "object" || Math.ceil(+left!) > Math.floor(+right!);
  }

  /** Whether an action could be a `bad-value`. */
  actionMayFail(action: Action): boolean {
    if (action.kind === "use" && action.form) return true;
    if (action.kind === "set" && this.tracked.has(action.slot) && multiplies(action.slot, action.value))
      return true;
    return expressionsOfAction(action).some((expression) => this.mayFail(expression));
  }

  /** Whether the searches need an action's values, and not just the count of its draws. */
  matters(action: Action): boolean {
    if (action.kind === "set" && this.tracked.has(action.slot)) return true;
    return (action.kind !== "set" && action.kind !== "use") || this.actionMayFail(action);
  }

  /** The value that stands for this one, and for all that no test can tell from it. */
  canonical(slot: number, value: Value): Value {
    const limit = this.#limits.get(slot);
    if (!limit || typeof value !== "number") return value;
    const edge = Math.min(Math.max(value, limit.low), limit.high);
    return limit.period > 0 ? edge + ((value - edge) % limit.period) : edge;
  }

  /** The expressions that pick a branch, may fail, or decide whether chance is drawn on. */
  #steeringIn(action: Action): Expression[] {
    if (action.kind === "test") return [action.test];
    if (action.kind === "use" && action.form) return [action.value];
    const tests = action.kind === "choice" ? action.offers.map(({ test }) => test) : [];
    const gatesDraw = (part: Expression) => isLogical(part) && draws(part.args[1] ?? 0);
    const others = expressionsOfAction(action).flatMap((one) =>
      draws(one) && partsOf(one).some(gatesDraw) ? one : this.#hazardsIn(one),
    );
    return [...tests, ...others];
  }

  /** What decides whether an expression fails. Of `100 * wins / games`, that is only whether `games` is 0. */
  #hazardsIn(expression: Expression): Expression[] {
    if (!isCompound(expression) || !this.mayFail(expression)) return [];
    const { op, args } = expression;
    const numeric = args.every((operand) => !(this.sortsOf(operand) & TEXT));
    if (isLogical(expression) || op === "random" || !(numeric || op === "join")) return [expression];
    const inner = args.flatMap((operand) => this.#hazardsIn(operand));
    return op === "/" || op === "%" ? [...inner, { op: "!", args: [args[1]!] }] : inner;
  }

  /** Notes the period of `counter % divisor`, if both are whole and it stays short. */
  #repeats(counter: Expression, divisor: Expression): boolean {
    const limit = this.#limits.get(slotOf(counter) ?? -1);
    if (
      !limit ||
      this.sortsOf(counter) !== WHOLE ||
      typeof divisor !== "number" ||
      !Number.isInteger(divisor)
    )
      return false;
    const [old, size] = [limit.period || 1, Math.abs(divisor) || 1];
    limit.period = (old * size) / greatestDivisor(old, size);
    return limit.period <= MAX_PERIOD;
  }

  #findLimits(actions: readonly Action[], sources: readonly (readonly Expression[])[]): void {
    const limits = this.#limits;
    for (const slot of this.tracked)
      if (!(this.#sorts[slot]! & TEXT)) limits.set(slot, { low: -1, high: 1, period: 0 });
    const compared = (slot: number, constant: number) => {
      const limit = limits.get(slot);
      if (!limit) return;
      limit.low = Math.min(limit.low, Math.ceil(constant) - 1);
      limit.high = Math.max(limit.high, Math.floor(constant) + 1);
    };
    const visit = (expression: Expression, truthOnly: boolean): void => {
      const slot = slotOf(expression);
      if (slot !== undefined && !truthOnly) limits.delete(slot);
      if (!isCompound(expression)) return;
      const { op, args } = expression;
      const constant = args.find((operand) => typeof operand === "number" || typeof operand === "boolean");
      const other = args.map(slotOf).find((one) => one !== undefined);
      if (COMPARISONS.has(op) && constant !== undefined && other !== undefined) compared(other, +constant);
      else if (op === "%" && this.#repeats(args[0]!, args[1]!)) return;
      else for (const operand of args) visit(operand, op === "!" || (truthOnly && isLogical(expression)));
    };
    for (const action of actions) {
      const counts = action.kind === "set" && incrementOf(action.slot, action.value) !== undefined;
      if (counts) continue;
      const tests = action.kind === "test" || action.kind === "choice";
      const exact =
        action.kind === "set" ? this.tracked.has(action.slot) : action.kind === "use" && action.form;
      if (exact) visit(expressionsOfAction(action)[0]!, false);
      else for (const one of this.#steeringIn(action)) visit(one, tests);
    }
    for (const [slot, limit] of limits) {
      const steps = sources[slot]!.map((value) => incrementOf(slot, value) ?? 0);
      if (steps.some((step) => step < 0)) limit.high = Infinity;
      if (steps.some((step) => step > 0)) limit.low = -Infinity;
    }
  }
}
