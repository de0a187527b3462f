import type { Expression } from "../expression.ts";
import type { Assembler } from "./assembler.ts";
import { Mistake } from "./cursor.ts";
import { readExpression, strayAfterExpression } from "./expression-parser.ts";

const SPECIAL = { story: "\\{}#*《》｜>:：「[]", classic: "\\{}#*《》｜>;/" };

/** Reads the backslash at the cursor: with the special character after it, or else as itself. */
export function readEscape({ cursor, layout }: Assembler, alsoSpecial = ""): string {
  const next = cursor.text[++cursor.at];
  const breaks = next === "n" && layout === "story";
  if (next === undefined || !(breaks || SPECIAL[layout].includes(next) || alsoSpecial.includes(next)))
    return "\\";
  cursor.at++;
  return breaks ? "\n" : next;
}

/** The complaint about a `{` at `start` that nothing closes. */
export function unmatchedBrace({ cursor }: Assembler, start: number): Mistake {
  const message = 'this "{" is never closed; to show a brace, write \\{';
  return new Mistake("syntax", message, cursor.site(start, start + 1), 'or add a "}"');
}

/** Reads the `{expression}` at the cursor. After a Mistake the cursor is past the `}`, if there is one. */
export function readInsertion(out: Assembler): Expression {
  const { cursor } = out;
  const start = cursor.at++;
  const close = cursor.plain.indexOf("}", start);
  if (close < 0) {
    cursor.at = cursor.text.length;
    throw unmatchedBrace(out, start);
  }
  try {
    const value = readExpression(out);
    if (!cursor.take(/[ \t]*\}/y)) throw strayAfterExpression(cursor);
    return value;
  } catch (mistake) {
    if (!(mistake instanceof Mistake)) throw mistake;
    cursor.at = close + 1;
    const tag = /^\{(\/\w+)\}$/.exec(cursor.plain.slice(start, cursor.at))?.[1];
    throw new Mistake(
      mistake.code,
      `${mistake.message}; to show a brace, write \\{`,
      mistake.site,
      tag ? `did you mean "{#${tag}}"?` : mistake.hint,
    );
  }
}

/** Reads an argument's text, with its escapes and `{expressions}`, for as long as `goesOn` holds. */
export function readTemplate(out: Assembler, goesOn: () => boolean): Expression {
  const { cursor } = out;
  const parts: Expression[] = [];
  let text = "";
  while (cursor.at < cursor.text.length && goesOn()) {
    const character = cursor.text[cursor.at];
    if (character === "\\") text += readEscape(out, "\"'“”‘’,");
    else if (character !== "{") text += cursor.text[cursor.at++];
    else {
      parts.push(text, readInsertion(out));
      text = "";
    }
  }
  return parts.length === 0 ? text : { op: "join", args: [...parts, text].filter((part) => part !== "") };
}
