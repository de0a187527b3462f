import type { Expression } from "../expression.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Do, Piece, Prose } from "../program.ts";
import type { Assembler } from "./assembler.ts";
import type { Call } from "./command-reader.ts";
import { Mistake } from "./cursor.ts";
import { readExpression, strayAfterExpression } from "./expression-parser.ts";
import { type ProseSink, readProse } from "./prose.ts";

/** Reads an option, up to `end`. With `arrow` the cursor is on its `>`, and conditions may follow that. */
export function readOption(out: Assembler, end: number, arrow: boolean): void {
  const { cursor } = out;
  const start = cursor.at;
  let test: Expression | undefined;
  let once = false;
  let fallback = false;
  if (arrow) cursor.at++;
  for (let count = 0; arrow && count < MAX_NESTING && cursor.take(/[ \t]*\[/y); count++) {
    if (cursor.take(/[ \t]*once[ \t]*\]/iy)) once = true;
    else if (cursor.take(/[ \t]*else[ \t]*\]/iy)) fallback = true;
    else test = test === undefined ? readCondition(out) : { op: "&&", args: [test, readCondition(out)] };
  }
  cursor.skipSpaces();
  const label = new Label(out);
  readProse(out, label, Math.max(end, cursor.at));
  const site = cursor.site(start, end);
  const text = label.finish();
  if (text === "") {
    const hint = "to start it with a bracket, write \\[";
    out.symbols.error({ code: "syntax", message: "this option has no text", site, hint });
  }
  out.moveTo(start);
  const { line, column } = site;
  out.blocks.option(
    { text, line, column, ...(test !== undefined && { test }), ...(fallback && { fallback }) },
    once,
  );
}

function readCondition(out: Assembler): Expression {
  const { cursor } = out;
  try {
    const test = readExpression(out);
    if (!cursor.take(/[ \t]*\]/y)) throw strayAfterExpression(cursor);
    return test;
  } catch (mistake) {
    if (!(mistake instanceof Mistake)) throw mistake;
    out.symbols.error({
      ...mistake,
      message: `${mistake.message}; a condition ends with ], and \\[ shows a bracket`,
    });
    cursor.take(/[^\]]*\]/y);
    return true;
  }
}

/** An option's text. All options show at once, so it may hold only emphasis and `{#if}`. */
class Label implements ProseSink {
  readonly #out: Assembler;
  readonly #pieces: Piece[] = [];
  #into = this.#pieces;
  /** For each open `{#if}`: where it stands, and its part for `{#else}` until that starts. */
  readonly #open: { outer: Piece[]; no: Piece[] | null }[] = [];
  #tests = 0;

  constructor(out: Assembler) {
    this.#out = out;
  }

  write(text: Prose): void {
    for (const piece of typeof text === "string" ? [text] : text) if (piece !== "") this.#into.push(piece);
  }

  command({ command, args }: Call): void {
    const top = this.#open.at(-1);
    const test = args ? (args.condition as Expression | undefined) : true;
    if (command.emphasis) {
      if (args) this.#into.push({ emphasis: { op: "do", name: command.name, args: args as Do["args"] } });
    } else if (command.name === "if" && this.#tests < MAX_NESTING) {
      this.#open.push({ outer: this.#into, no: this.#test(test!) });
    } else if (command.name === "else" && top?.no && this.#tests < MAX_NESTING) {
      this.#into = top.no;
      top.no = test === undefined ? null : this.#test(test);
    } else if (command.name === "end" && top) {
      this.#into = this.#open.pop()!.outer;
    } else {
      this.#syntax(`#${command.name} cannot stand here, in an option's text`, "put it in the option's body");
    }
  }

  finish(): Prose {
    if (this.#open.length > 0) this.#syntax("an {#if} in this option is never closed", "add {#end}");
    const pieces = this.#pieces;
    const last = pieces.at(-1);
    if (typeof last === "string") pieces[pieces.length - 1] = last.trimEnd();
    return pieces.every((piece) => typeof piece === "string") ? pieces.join("") : pieces;
  }

  #test(test: Expression): Piece[] {
    const piece = { test, yes: [], no: [] };
    this.#into.push(piece);
    this.#into = piece.yes;
    this.#tests++;
    return piece.no;
  }

  #syntax(message: string, hint: string): void {
    this.#out.symbols.error({ code: "syntax", message, site: this.#out.commandSite(), hint });
  }
}
