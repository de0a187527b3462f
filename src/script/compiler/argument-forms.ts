import type { Assignment, Form } from "../commands/command.ts";
import { describeNumber, fitsNumber } from "../commands/index.ts";
import type { Expression } from "../expression.ts";
import type { Assembler } from "./assembler.ts";
import { LABEL, Mistake, NAME, nameOf } from "./cursor.ts";
import { readExpression, readString, strayAfterExpression, unclosedQuote } from "./expression-parser.ts";
import { readInsertion, readTemplate } from "./template.ts";

/** Where a command stands: on a `.story` line of its own, in `{#…}`, or loose in classic text. */
export type Setting = "line" | "brace" | "loose";

/** What ends a command in each setting. */
export const COMMAND_END: Readonly<Record<Setting, RegExp>> = {
  line: /[ \t]*(?:$|##)/y,
  brace: /[ \t]*(?:$|\})/y,
  loose: /[ \t]*(?:$|[#;])/y,
};
const WORD: Readonly<Record<Setting, RegExp>> = {
  line: /(?:[^ \t,#]+|#(?!#))+/y,
  brace: /[^ \t,}]+/y,
  // Text may follow a file's ending with no space between.
  loose: /[^ \t,#;]+?\.[a-z][a-z\d]{1,3}(?![\w./\\-])|[^ \t,#;]+/iy,
};
const COLORS = new Map(
  Object.entries({
    black: "000000",
    white: "ffffff",
    gray: "808080",
    grey: "808080",
    red: "ff0000",
    orange: "ffa500",
    yellow: "ffff00",
    green: "008000",
    cyan: "00ffff",
    blue: "0000ff",
    purple: "800080",
    magenta: "ff00ff",
    pink: "ffc0cb",
  }),
);
const PLACES = ["left", "center", "right"];
const MAX_NUMBERED = 255;

/** What an argument of this form is, to finish the phrase "expected …". */
export function describeForm(form: Form, transitions: readonly string[] = []): string {
  switch (form.type) {
    case "number":
      return describeNumber(form);
    case "keyword":
      return form.words.join(" or ");
    case "file": {
      const noun = { text: "a text file", game: "a game module", music: "a music file" }[form.kind as string];
      return `${noun ?? `a ${form.kind}`}${form.or ? ` or ${form.or === "stop" ? "stop" : "a colour"}` : ""}`;
    }
    case "variable":
      return form.numbered ? `a name, or a number from 0 to ${MAX_NUMBERED}` : "a variable's name";
    case "transition":
      return `a transition${transitions.length > 0 ? ` (${transitions.join(", ")})` : ""}`;
    default:
      return {
        name: "a name",
        label: "a name",
        text: "text",
        pattern: "a file name with a * in it",
        rest: "the rest of the line",
        color: "a colour such as #ffb0c0",
        place: "left, center, right or x:y",
        boolean: "true or false",
        expression: "an expression",
        assignment: "a name, then =, += or -=, then a value",
        condition: "if and an expression",
      }[form.type];
  }
}

/** The words that an argument of this form may be, for suggestions. */
export function wordsOfForm(form: Form, out: Assembler): readonly string[] {
  if (form.type === "keyword") return form.words;
  if (form.type === "transition") return [...out.transitions, "none"];
  if (form.type === "color") return [...COLORS.keys()];
  return form.type === "place" ? PLACES : form.type === "boolean" ? ["true", "false"] : [];
}

/** Reads one argument. Undefined means that what stands here is not of this form. */
export function readForm(form: Form, out: Assembler, setting: Setting): Expression | Assignment | undefined {
  const { cursor } = out;
  switch (form.type) {
    case "number": {
      if (cursor.text[cursor.at] === "{") {
        const computed = readInsertion(out);
        return typeof computed === "object" || fitsNumber(form, computed) ? computed : undefined;
      }
      const digits = cursor.take(/[-+]?\d+(?:\.\d+)?/y);
      return digits !== undefined && fitsNumber(form, +digits) ? +digits + 0 : undefined;
    }
    case "keyword":
    case "transition":
      return readKeyword(form, out);
    case "boolean": {
      const word = readKeyword(form, out);
      return word === undefined ? undefined : word === "true";
    }
    case "place":
      return (
        cursor.take(/-?\d{1,7}:-?\d{1,7}/y) ?? (cursor.take(/centre\b/iy) ? "center" : readKeyword(form, out))
      );
    case "color":
      return readColor(out);
    case "name":
    case "label": {
      if (form.type === "label") cursor.take(/\*/y);
      const name = readString(cursor) ?? cursor.take(form.type === "label" ? LABEL : NAME);
      return name ? nameOf(name) : undefined;
    }
    case "variable":
      return readVariable(form, out, setting);
    case "file":
      return readFile(form, out, setting);
    case "pattern": {
      const pattern = readFileName(out, setting);
      return pattern?.includes("*") ? pattern : undefined;
    }
    case "text":
      return readQuoted(out) ?? readTemplate(out, () => !endsWord(out, setting));
    case "rest":
      return readRest(out, setting);
    case "condition":
      return cursor.take(/if(?![\p{L}\p{N}_])/iuy) ? readWholeExpression(out, setting) : undefined;
    case "expression":
      return readWholeExpression(out, setting);
    case "assignment": {
      const name = cursor.take(NAME);
      const sign = cursor.take(/[ \t]*[-+]?=(?!=)/y)?.trim();
      if (!name || !sign || !isVariableName(name)) return;
      const operator = sign[0] as Assignment["operator"];
      return { name: nameOf(name), operator, value: readWholeExpression(out, setting) };
    }
  }
}

/** The characters from the cursor to the end of an argument, for messages. */
export function takeWord({ cursor }: Assembler, setting: Setting): string {
  const start = cursor.at;
  cursor.take(WORD[setting]);
  return cursor.text.slice(start, cursor.at);
}

function endsWord({ cursor }: Assembler, setting: Setting): boolean {
  return cursor.peek(/[ \t,]/y) !== undefined || cursor.peek(COMMAND_END[setting], cursor.text) !== undefined;
}

function isVariableName(name: string): boolean {
  return !/^(\d+|true|false)$/i.test(name);
}

/** In classic text an expression ends where it can go no further, and text follows. */
function readWholeExpression(out: Assembler, setting: Setting): Expression {
  const value = readExpression(out);
  const { cursor } = out;
  const stray =
    setting === "loose" ? cursor.peek(/[ \t]*[=&|]/y) : cursor.peek(COMMAND_END[setting]) === undefined;
  if (stray) throw strayAfterExpression(cursor);
  return value;
}

function readKeyword(form: Form, out: Assembler): string | undefined {
  const { cursor } = out;
  const word = (cursor.take(/\w+/y, cursor.text) ?? cursor.take(/\w+|"\w+"/y))
    ?.replaceAll('"', "")
    .toLowerCase();
  return wordsOfForm(form, out).find((candidate) => candidate.toLowerCase() === word);
}

function readColor({ cursor }: Assembler): string | undefined {
  const written =
    cursor
      .take(/"#?\w+"|#?\w+/y)
      ?.replaceAll('"', "")
      .toLowerCase() ?? "";
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/.test(written) ? written.slice(1) : COLORS.get(written);
  return digits && `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

function readVariable(
  form: Form & { type: "variable" },
  out: Assembler,
  setting: Setting,
): number | undefined {
  const { cursor } = out;
  const written = (setting === "loose" && cursor.take(/\d+/y)) || cursor.take(NAME);
  if (!written) return;
  const numbered = form.numbered && /^\d+$/.test(written) && +written <= MAX_NUMBERED;
  if (!numbered && !isVariableName(written)) return;
  return out.symbols.implyVariable(numbered ? `${form.numbered}${+written}` : nameOf(written), form.initial);
}

function readFile(form: Form & { type: "file" }, out: Assembler, setting: Setting): string | undefined {
  const { cursor } = out;
  const start = cursor.at;
  if (
    form.or === "stop" &&
    cursor.take(setting === "loose" ? /stop(?![\w./\\-])/iy : /stop(?![^ \t,}#])/iy)
  ) {
    return "stop";
  }
  const color = form.or === "color" ? readColor(out) : undefined;
  if (color && endsWord(out, setting)) return color;
  cursor.at = start;
  const file = readFileName(out, setting);
  if (!file) return;
  if (file.includes("{")) {
    const hint = "choose between fixed names with #if";
    throw new Mistake("bad-argument", "a file's name cannot be computed", cursor.site(start), hint);
  }
  if (form.kind !== "script") out.symbols.files.push({ file, kind: form.kind, site: cursor.site(start) });
  return file;
}

/** A backslash here parts folders, so `bg\night.png` holds no line break. */
function readFileName(out: Assembler, setting: Setting): string | undefined {
  const { cursor } = out;
  const start = cursor.at;
  return readString(cursor) === undefined
    ? takeWord(out, setting)
    : cursor.text.slice(start + 1, cursor.at - 1);
}

function readQuoted(out: Assembler): Expression | undefined {
  const { cursor } = out;
  const quote = cursor.peek(/["']/y);
  const end = quote ? cursor.closingQuote() : -1;
  if (end < 0 && quote === '"') throw unclosedQuote(cursor);
  if (end < 0) return;
  cursor.at++;
  // A quote inside {…} belongs to the expression, so the closing one is sought again after each.
  let close = end;
  const text = readTemplate(out, () => {
    if (cursor.at > close) close = cursor.plain.indexOf(quote!, cursor.at);
    return cursor.at < close;
  });
  if (close < 0) throw unclosedQuote(cursor);
  cursor.at++;
  return text;
}

function readRest(out: Assembler, setting: Setting): Expression {
  const { cursor } = out;
  const end = COMMAND_END[setting === "loose" ? "line" : setting];
  const start = cursor.at;
  if (cursor.peek(/"/y) && cursor.closingQuote() >= 0) {
    const quoted = readQuoted(out)!;
    if (cursor.peek(end) !== undefined) return quoted;
    cursor.at = start;
  }
  // A run of spaces is judged once, at its first.
  const inSpaces = () =>
    /[ \t]/.test(cursor.text[cursor.at - 1]!) && cursor.at > start && /[ \t]/.test(cursor.text[cursor.at]!);
  const text = readTemplate(out, () => inSpaces() || cursor.peek(end, cursor.text) === undefined);
  if (setting === "loose") cursor.skipSpaces();
  return text;
}
