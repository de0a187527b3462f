import { type Expression, evaluate, type Scope, type Value } from "../../script/expression.ts";
import { Fault } from "../../script/fault.ts";

/** An expression with operands. */
export type Compound = Extract<Expression, { args: unknown }>;

/** Each comparison, and the one that holds when it does not. */
export const OPPOSITE: Readonly<Record<string, string>> = {
  "<": ">=",
  ">": "<=",
  "<=": ">",
  ">=": "<",
  "==": "!=",
  "!=": "==",
};
export const COMPARISONS: ReadonlySet<string> = new Set(Object.keys(OPPOSITE));

export function isCompound(expression: Expression): expression is Compound {
  return typeof expression === "object" && "args" in expression;
}

/** The slot that an expression is, if it is nothing more. */
export function slotOf(expression: Expression): number | undefined {
  return typeof expression === "object" && expression.op === "variable" ? expression.variable : undefined;
}

export const read = (variable: number): Expression => ({ op: "variable", variable });

/** An expression and all that it is made of, outermost first. */
export function partsOf(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts) if (isCompound(part)) for (const operand of part.args) parts.push(operand);
  return parts;
}

const summaries = new WeakMap<Compound, { slots: readonly number[]; draws: boolean }>();

function summaryOf(expression: Compound) {
  let summary = summaries.get(expression);
  if (!summary) {
    const { op, args } = expression;
    summary = { slots: [...new Set(args.flatMap(slotsIn))], draws: op === "random" || args.some(draws) };
    summaries.set(expression, summary);
  }
  return summary;
}

/** The slots that an expression reads, each once, from left to right. */
export function slotsIn(expression: Expression): readonly number[] {
  if (isCompound(expression)) return summaryOf(expression).slots;
  const slot = slotOf(expression);
  return slot === undefined ? [] : [slot];
}

/** Whether an expression may call `random`. */
export function draws(expression: Expression): boolean {
  return isCompound(expression) && summaryOf(expression).draws;
}

const unused = (): never => {
  throw new Error("this was turned into a slot, or ruled out, before evaluation");
};

/** A scope for expressions in which `seen` and `reached` have become slots. */
export function scopeOf(variable: Scope["variable"], random: Scope["random"] = unused): Scope {
  return { variable, random, seen: unused, reached: unused };
}

/** What `work` gives, or the Fault that it throws. */
export function orFault<Result>(work: () => Result): Result | Fault {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

/** The value of an expression that draws nothing, where every slot that it reads holds `value`. */
export function valueWith(expression: Expression, value: Value): Value | Fault {
  return orFault(() =>
    evaluate(
      expression,
      scopeOf(() => value),
    ),
  );
}

/** The constant that `slot = expression` adds to the slot, if that is what it does. */
export function incrementOf(slot: number, expression: Expression): number | undefined {
  if (!isCompound(expression) || (expression.op !== "+" && expression.op !== "-")) return undefined;
  const [left, right] = expression.args;
  if (slotOf(left!) === slot && typeof right === "number") return expression.op === "+" ? right : -right;
  return expression.op === "+" && slotOf(right!) === slot && typeof left === "number" ? left : undefined;
}

/** Whether an expression only hands its operands' truth, or one of them, on. */
export function isLogical(expression: Expression): expression is Compound & { op: "&&" | "||" | "!" } {
  return (
    isCompound(expression) && (expression.op === "&&" || expression.op === "||" || expression.op === "!")
  );
}

export const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));
