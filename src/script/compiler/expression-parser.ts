import type { Expression } from "../expression.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Assembler } from "./assembler.ts";
import { type Cursor, LABEL, Mistake, NAME, nameOf } from "./cursor.ts";
import { EXPRESSION_HABITS, valueMeantBy } from "./habits.ts";

type Op = Extract<Expression, { args: unknown }>["op"];

/** Loosest first. */
const LEVELS: readonly (readonly Op[])[] = [
  ["||"],
  ["&&"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"],
];
const LEVEL_OF = new Map(LEVELS.flatMap((level, index) => level.map((op) => [op as string, index] as const)));
const BINARY = /\|\||&&|[=!]==?|[<>]=?|[-+*/%≦≧≤≥≠×÷]/y;
const SPELLINGS: Readonly<Record<string, Op>> = {
  "===": "==",
  "!==": "!=",
  "≦": "<=",
  "≤": "<=",
  "≧": ">=",
  "≥": ">=",
  "≠": "!=",
  "×": "*",
  "÷": "/",
};
/** A name may start with a digit, so `2nd` is not a number. */
const NUMBER = /(?:\d+(?:\.\d+)?|\.\d+)(?![\w.])/y;
const ARITY = new Map([
  ["random", [2, 2]],
  ["min", [1, Infinity]],
  ["max", [1, Infinity]],
  ["floor", [1, 1]],
]);
const FUNCTIONS = [...ARITY.keys(), "seen", "reached"];
/** Trees are walked by recursion, so their size is bounded. */
const MAX_TERMS = 1000;

/** Reads the longest expression that starts at the cursor, and stops just after it. */
export function readExpression(out: Assembler): Expression {
  return new Parser(out).expression(0);
}

/** The complaint about whatever follows an expression in place of its end. */
export function strayAfterExpression(cursor: Cursor): Mistake {
  cursor.skipSpaces();
  const start = cursor.at;
  const stray = cursor.take(NAME) ?? cursor.take(/=[<>]|./uy) ?? "";
  const message = stray ? `"${stray}" does not belong in this expression` : "this expression stops short";
  const hint =
    EXPRESSION_HABITS.get(stray.toLowerCase()) ?? "put text in quotes, and an operator between two values";
  return new Mistake("syntax", message, cursor.site(start), hint);
}

/** Reads a quoted string, if one starts here. Its inside is kept as written, but for escapes. */
export function readString(cursor: Cursor): string | undefined {
  const quote = cursor.plain[cursor.at];
  if (quote !== '"' && quote !== "'") return;
  const end = cursor.closingQuote();
  if (end < 0) throw unclosedQuote(cursor);
  const inside = cursor.text.slice(cursor.at + 1, end);
  cursor.at = end + 1;
  return inside.replace(/\\([n\\"'“”‘’{}#])/g, (_, escaped: string) => (escaped === "n" ? "\n" : escaped));
}

export function unclosedQuote(cursor: Cursor): Mistake {
  const site = cursor.site(cursor.at, cursor.at + 1);
  return new Mistake("syntax", "this quote is never closed", site, "end the text with a matching quote");
}

class Parser {
  readonly #out: Assembler;
  readonly #cursor: Cursor;
  #depth = 0;
  #terms = 0;

  constructor(out: Assembler) {
    this.#out = out;
    this.#cursor = out.cursor;
  }

  expression(loosest: number): Expression {
    const cursor = this.#cursor;
    let left = this.#term();
    for (;;) {
      const end = cursor.at;
      cursor.skipSpaces();
      const sign = cursor.take(BINARY) ?? "";
      const op = SPELLINGS[sign] ?? (sign as Op);
      const level = LEVEL_OF.get(op) ?? -1;
      if (level < loosest) {
        cursor.at = end;
        return left;
      }
      left = { op, args: [left, this.expression(level + 1)] };
    }
  }

  #term(): Expression {
    const cursor = this.#cursor;
    cursor.skipSpaces();
    const start = cursor.at;
    if (++this.#terms > MAX_TERMS)
      throw this.#syntax(`an expression may have at most ${MAX_TERMS} terms`, start);
    const sign = cursor.take(/[-+!(]/y);
    if (sign === "(") return this.#list(start, false)[0]!;
    if (sign) {
      const operand = this.#term();
      if (sign === "!") return { op: "!", args: [operand] };
      if (typeof operand === "number") return sign === "-" ? 0 - operand : operand;
      return sign === "-" ? { op: "negate", args: [operand] } : { op: "-", args: [operand, 0] };
    }
    const number = cursor.take(NUMBER);
    if (number !== undefined) {
      if (!Number.isFinite(+number))
        throw new Mistake("bad-value", "this number is too large", cursor.site(start));
      return +number;
    }
    const string = readString(cursor);
    if (string !== undefined) return string;
    const word = cursor.take(NAME);
    if (word === undefined || /^\d+$/.test(word)) {
      throw this.#syntax("a value is missing here", start, "give a number, a variable or text in quotes");
    }
    const keyword = word.toLowerCase();
    if (keyword === "true" || keyword === "false") return keyword === "true";
    const end = cursor.at;
    if (cursor.take(FUNCTIONS.includes(keyword) ? /[ \t]*\(/y : /\(/y))
      return this.#call(keyword, start, end);
    // These may be names, but no name is followed by another.
    if ((keyword === "not" || keyword === "if") && cursor.peek(/[ \t]+[\p{L}(]/uy)) {
      cursor.at = start;
      throw strayAfterExpression(cursor);
    }
    const variable = this.#out.symbols.useVariable(nameOf(word), cursor.site(start), () =>
      this.#otherReading(start, end),
    );
    return { op: "variable", variable };
  }

  /** What else a word may have been meant as, if it turns out to be no variable. */
  #otherReading(start: number, end: number): string | undefined {
    const { plain } = this.#cursor;
    const word = plain.slice(start, end);
    const around = `${plain[start - 1]}${plain[end]}`;
    if (around === "[]") return "write \\[ to show a bracket";
    if (around === "{}")
      return /^[biw]$/.test(word) ? `write {#${word}} for the command` : "write \\{ to show a brace";
    if (/=[ \t]?$/.test(plain.slice(Math.max(0, start - 2), start))) return `write ${valueMeantBy(word)}`;
  }

  #call(name: string, start: number, end: number): Expression {
    const cursor = this.#cursor;
    if (name === "seen" || name === "reached") return this.#lookUp(name);
    const [least = 0, most] = ARITY.get(name) ?? [];
    if (most === undefined) {
      const nearest = this.#out.symbols.nearest(name, FUNCTIONS);
      const hint = nearest ? `did you mean "${nearest}"?` : `the functions are ${FUNCTIONS.join(", ")}`;
      throw new Mistake("syntax", `no function "${name}"`, cursor.site(start, end), hint);
    }
    const args = this.#list(start, true);
    if (args.length < least || args.length > most) {
      const message = `${name}() takes ${least} ${least === 1 ? "value" : "values"}, not ${args.length}`;
      throw new Mistake("bad-argument", message, cursor.site(start));
    }
    return { op: name as Op, args };
  }

  #lookUp(name: "seen" | "reached"): Expression {
    const cursor = this.#cursor;
    cursor.take(/[ \t]*\*?/y);
    const start = cursor.at;
    const written = readString(cursor) ?? cursor.take(LABEL);
    const site = cursor.site(start);
    if (written === undefined || !cursor.take(/[ \t]*\)/y)) {
      throw this.#syntax(`${name}() takes the name of ${name === "seen" ? "a label" : "an ending"}`, start);
    }
    const target = nameOf(written);
    if (name === "seen") return this.#out.seen(target, site);
    this.#out.symbols.useEnding(target, site);
    return { op: "reached", ending: target };
  }

  /** Reads up to and past the closing parenthesis. */
  #list(start: number, commas: boolean): Expression[] {
    const cursor = this.#cursor;
    if (++this.#depth > MAX_NESTING)
      throw this.#syntax(`parentheses are nested over ${MAX_NESTING} deep`, start);
    const items = [this.expression(0)];
    while (commas && cursor.take(/[ \t]*[,、]/y)) items.push(this.expression(0));
    if (!cursor.take(/[ \t]*\)/y)) {
      if (cursor.peek(/[ \t]*($|[}\]#])/y) === undefined) throw strayAfterExpression(cursor);
      throw this.#syntax('this "(" is never closed', start, 'add a ")"');
    }
    this.#depth--;
    return items;
  }

  #syntax(message: string, start: number, hint?: string): Mistake {
    return new Mistake("syntax", message, this.#cursor.site(start, start + 1), hint);
  }
}
