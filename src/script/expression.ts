import { Fault } from "./fault.ts";
import { MAX_STRING_LENGTH } from "./limits.ts";

/** What a variable can hold. Numbers are always finite. */
export type Value = number | string | boolean;

/** An operator whose result follows from all of its operands. `join` shows its operands as one text. */
export type Operator =
  | ("+" | "-" | "*" | "/" | "%" | "negate" | "!")
  | ("==" | "!=" | "<" | "<=" | ">" | ">=")
  | ("min" | "max" | "floor" | "join");

/** A tree to evaluate. A constant stands for itself. */
export type Expression =
  | Value
  | { readonly op: "variable"; readonly variable: number }
  | { readonly op: "seen"; readonly scene: number }
  | { readonly op: "reached"; readonly ending: string }
  /** Operands run from left to right. `&&` and `||` stop early, and give the last operand that they ran. */
  | { readonly op: Operator | "&&" | "||" | "random"; readonly args: readonly Expression[] };

/** What an expression can ask about. */
export interface Scope {
  /** The value of the variable at this place in `Program.variables`. */
  variable(index: number): Value;
  /** Whether this playthrough has entered the scene at this place in `Program.scenes`. */
  seen(scene: number): boolean;
  /** Whether any playthrough has come to this ending. */
  reached(ending: string): boolean;
  /** Gets whole numbers with `low <= high`. */
  random(low: number, high: number): number;
}

/** The value of an expression. A test passes unless it is `false`, 0 or "". Throws a `bad-value` Fault. */
export function evaluate(expression: Expression, scope: Scope): Value {
  if (typeof expression !== "object") return expression;
  switch (expression.op) {
    case "variable":
      return scope.variable(expression.variable);
    case "seen":
      return scope.seen(expression.scene);
    case "reached":
      return scope.reached(expression.ending);
    case "&&":
      return evaluate(expression.args[0]!, scope) && evaluate(expression.args[1]!, scope);
    case "||":
      return evaluate(expression.args[0]!, scope) || evaluate(expression.args[1]!, scope);
  }
  const values = expression.args.map((operand) => evaluate(operand, scope));
  return expression.op === "random"
    ? scope.random(...randomRange(values[0]!, values[1]!))
    : applyOperator(expression.op, values);
}

/** The least and greatest results of `random(low, high)`. Throws a `bad-value` Fault if there are none. */
export function randomRange(low: Value, high: Value): [number, number] {
  const first = Math.ceil(numeric(low, "random"));
  const last = Math.floor(numeric(high, "random"));
  if (first > last) throw new Fault("bad-value", `random(${low}, ${high}) has no whole number to pick from`);
  finite(last - first);
  return [first, last];
}

/** One operator on values. `true` and `false` count as 1 and 0. Throws a `bad-value` Fault. */
export function applyOperator(op: Operator, values: readonly Value[]): Value {
  const left = values[0]!;
  const right = values[1]!;
  const textual = typeof left === "string" || typeof right === "string";
  switch (op) {
    case "join":
      return join(values);
    case "+":
      return textual ? join(values) : finite(+left + +right);
    case "-":
      return finite(numeric(left, op) - numeric(right, op));
    case "*":
      return finite(numeric(left, op) * numeric(right, op));
    case "/":
      return finite(numeric(left, op) / divisor(right, op));
    case "%":
      return finite(numeric(left, op) % divisor(right, op));
    case "negate":
      return finite(-numeric(left, "-"));
    case "floor":
      return Math.floor(numeric(left, op));
    case "min":
    case "max":
      return Math[op](...values.map((value) => numeric(value, op)));
    case "!":
      return !left;
    case "==":
    case "!=":
      return (textual ? left === right : +left === +right) === (op === "==");
  }
  if (textual && typeof left !== typeof right) {
    throw new Fault("bad-value", `"${op}" cannot compare ${quote(left)} with ${quote(right)}: one is text`);
  }
  if (op === "<") return left < right;
  if (op === ">") return left > right;
  return op === "<=" ? left <= right : left >= right;
}

/** A value as the player reads it. Rounding hides binary noise, so 0.1 + 0.2 shows as 0.3. */
export function showValue(value: Value): string {
  return String(typeof value === "number" && !Number.isInteger(value) ? +value.toPrecision(15) : value);
}

function join(values: readonly Value[]): string {
  let text = "";
  for (const value of values) {
    text += showValue(value);
    if (text.length > MAX_STRING_LENGTH) {
      throw new Fault("bad-value", "this text is longer than the limit of a million characters");
    }
  }
  return text;
}

function numeric(value: Value, op: string): number {
  if (typeof value !== "string") return +value;
  throw new Fault("bad-value", `"${op}" needs a number, but got the text ${quote(value)}`);
}

function divisor(value: Value, op: string): number {
  const number = numeric(value, op);
  if (number === 0) throw new Fault("bad-value", "division by zero");
  return number;
}

/** Adding 0 turns −0, which JSON would lose, into 0. */
function finite(value: number): number {
  if (!Number.isFinite(value)) throw new Fault("bad-value", "this number is too large");
  return value + 0;
}

function quote(value: Value): string {
  return JSON.stringify(typeof value === "string" ? value.slice(0, 40) : value);
}
