import { COMMANDS } from "../commands/index.ts";
import type { Assembler } from "./assembler.ts";
import { readCommand } from "./command-reader.ts";
import { LABEL, nameOf } from "./cursor.ts";
import { readOption } from "./options.ts";
import { readProse } from "./prose.ts";
import { openPassage } from "./speakers.ts";

const REST_OF_LABEL = /:?[ \t]*(?:$|##)/y;
const LONE_SIGN = /[/}][ \t]*(?:$|##)/y;
const DISGUISED_COMMAND = /＃([\w０-９Ａ-Ｚａ-ｚ＿]+)/g;
const STRAY_COMMAND = /＃([\w０-９Ａ-Ｚａ-ｚ＿]+)|(?<![\w\\{#])#(\w+)/g;

/** Compiles one line of the current script. */
export function readLine(out: Assembler, number: number, text: string): void {
  const { cursor, blocks } = out;
  let first = 0;
  let end = text.length;
  while (first < end && isSpace(text.charCodeAt(first))) first++;
  const classic = out.layout === "classic";
  if (first === end && (!classic || blocks.wantsOption)) return;
  while (end > first && isSpace(text.charCodeAt(end - 1))) end--;
  cursor.start(number, text);
  cursor.at = first;
  out.moveTo(first);
  const sign = text[first];
  if (sign === "#" && text[first + 1] === "#") return;
  if (sign === "*" && readLabel(out)) return;
  if ((sign === "/" || sign === "}") && (classic || blocks.inBraces) && cursor.take(LONE_SIGN)) {
    if (sign === "/") blocks.nextPart();
    else blocks.close("}");
  } else if (blocks.wantsOption || (sign === ">" && blocks.inSelect)) {
    readOption(out, end, !blocks.wantsOption);
  } else if (classic) {
    cursor.at = 0;
    if (text.includes("＃")) warnOfCommand(out, DISGUISED_COMMAND);
    readProse(out, out, text.length);
  } else if (sign === "#") {
    const call = readCommand(out, "line");
    if (call) out.command(call);
  } else {
    readPassage(out, end);
  }
}

function isSpace(code: number): boolean {
  return code === 0x20 || code === 0x09 || code === 0x3000 || code === 0xa0 || code === 0xfeff;
}

function readLabel(out: Assembler): boolean {
  const { cursor } = out;
  const start = cursor.at++;
  const name = cursor.take(LABEL);
  const site = cursor.site(start + 1);
  if (name === undefined || cursor.peek(REST_OF_LABEL) === undefined) {
    cursor.at = start;
    return false;
  }
  out.label(nameOf(name), site);
  return true;
}

function readPassage(out: Assembler, end: number): void {
  const { cursor } = out;
  const { text } = cursor;
  const sign = text[cursor.at];
  if (
    (sign === "＞" && out.blocks.inSelect) ||
    (sign === "＊" && /^\*[a-z][\w-]*:?$/i.test(cursor.plain.trim()))
  ) {
    const hint = `write a half-width ${sign === "＞" ? "> for an option" : "* for a label"}`;
    out.symbols.warn(
      "looks-like-command",
      "this line is shown as text",
      cursor.site(cursor.at, cursor.at + 1),
      hint,
    );
  } else if (text.includes("#") || text.includes("＃")) warnOfCommand(out, STRAY_COMMAND);
  // A full-width space is how Japanese indents a paragraph, so it stays.
  if (cursor.at > 0) {
    const indent = text.slice(0, cursor.at).indexOf("\u3000");
    if (indent >= 0) cursor.at = indent;
  }
  openPassage(out);
  readProse(out, out, Math.max(end, cursor.at));
  out.closePassage();
}

function warnOfCommand({ cursor, symbols }: Assembler, pattern: RegExp): void {
  for (const { 0: whole, 1: disguised, 2: plain, index } of cursor.text.matchAll(pattern)) {
    const name = nameOf(disguised ?? plain!).toLowerCase();
    if (!COMMANDS.has(name) || cursor.text[index - 1] === "{") continue;
    const hint = plain
      ? `write {#${name}} to run it in a passage, or \\# to show it`
      : "write a half-width #";
    const site = cursor.site(index, index + whole.length);
    symbols.warn("looks-like-command", `"${whole}" is shown as text, not run as a command`, site, hint);
    return;
  }
}
