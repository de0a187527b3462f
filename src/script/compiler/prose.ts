import type { Expression } from "../expression.ts";
import type { Piece, Prose } from "../program.ts";
import type { Setting } from "./argument-forms.ts";
import type { Assembler } from "./assembler.ts";
import { type Call, COMMAND_NAME, readCommand } from "./command-reader.ts";
import { Mistake } from "./cursor.ts";
import { readEscape, readInsertion } from "./template.ts";

/** Where the parts of a line go. */
export interface ProseSink {
  write(text: Prose): void;
  command(call: Call): void;
}

const SPECIAL = { story: /[\\{《｜]/g, classic: /[\\{《｜#;\t]/g };
const READING = /《[^《》{#]+》/y;
const KANJI = /[\p{Script=Han}々〆〇ヶ\p{Variation_Selector}]/u;

/** Reads text from the cursor up to `end`, with its escapes, ruby, `{…}` and, in classic text, bare commands. */
export function readProse(out: Assembler, sink: ProseSink, end: number): void {
  const { cursor } = out;
  const { text } = cursor;
  const special = SPECIAL[out.layout];
  special.lastIndex = cursor.at;
  if (!special.test(text)) {
    sink.write(text.slice(cursor.at, end));
    return;
  }
  const pieces = new Pieces();
  let start = cursor.at;
  const flush = () => {
    out.moveTo(start);
    sink.write(pieces.take());
  };
  const command = (setting: Setting) => {
    flush();
    const from = cursor.at;
    const call = readCommand(out, setting);
    if (call) sink.command(call);
    // One space parts a command from the text: a full-width one only if the command is spaced that way.
    const space = text[cursor.at];
    const parts = space === " " || (space === "\u3000" && text.slice(from, cursor.at).includes(space));
    if (setting === "loose" && parts) cursor.at++;
    start = cursor.at;
  };
  while (cursor.at < end) {
    special.lastIndex = cursor.at;
    const next = special.test(text) ? Math.min(special.lastIndex - 1, end) : end;
    pieces.add(text.slice(cursor.at, next));
    cursor.at = next;
    if (next === end) break;
    const sign = text[next]!;
    if (sign === "\\") pieces.add(readEscape(out));
    else if (sign === "{" && cursor.plain[next + 1] === "#") {
      cursor.at++;
      command("brace");
    } else if (sign === "{") insert(out, pieces);
    else if (sign === "#" && text[next + 1] === "#") break;
    else if (sign === "#" && startsCommand(text, next + 1)) command("loose");
    else {
      const reading = sign === "《" && cursor.peek(READING, text);
      if (reading && pieces.ruby(reading.slice(1, -1))) cursor.at += reading.length - 1;
      else if (sign === "｜") pieces.bar();
      else if (sign !== "\t") pieces.add(sign === ";" ? "\n" : sign);
      cursor.at++;
    }
  }
  flush();
}

function startsCommand(text: string, at: number): boolean {
  COMMAND_NAME.lastIndex = at;
  return COMMAND_NAME.test(text);
}

function insert(out: Assembler, pieces: Pieces): void {
  try {
    pieces.value(readInsertion(out));
  } catch (mistake) {
    if (!(mistake instanceof Mistake)) throw mistake;
    out.symbols.error(mistake);
  }
}

/** The text read since the last command. */
class Pieces {
  #done: Piece[] = [];
  #text = "";
  /** The index of a `｜` that may yet turn out to start a base. */
  #bar = -1;

  add(text: string): void {
    this.#text += text;
  }

  value(value: Expression): void {
    this.#push({ value });
  }

  bar(): void {
    this.#push("｜");
    this.#bar = this.#done.length - 1;
  }

  /** Puts a reading over the base before it, if there is one. */
  ruby(ruby: string): boolean {
    if (this.#bar >= 0) {
      const parts = this.#done
        .slice(this.#bar + 1)
        .map((piece) => (typeof piece === "object" && "value" in piece ? piece.value : `${piece}`));
      if (parts.length === 0 && this.#text === "") return false;
      this.#done.length = this.#bar;
      this.#done.push({
        base: parts.length > 0 ? { op: "join", args: [...parts, this.#text] } : this.#text,
        ruby,
      });
      this.#text = "";
      this.#bar = -1;
      return true;
    }
    const text = this.#text;
    let start = text.length;
    while (start > 0) {
      const size = (text.charCodeAt(start - 1) & 0xfc00) === 0xdc00 ? 2 : 1;
      if (!KANJI.test(text.slice(start - size, start))) break;
      start -= size;
    }
    if (!/\P{Variation_Selector}/u.test(text.slice(start))) {
      this.#push("");
      return false;
    }
    this.#text = text.slice(0, start);
    this.#push({ base: text.slice(start), ruby });
    return true;
  }

  take(): Prose {
    const merged: Piece[] = [];
    for (const piece of [...this.#done, this.#text]) {
      const last = merged.at(-1);
      if (typeof piece === "string" && typeof last === "string") merged[merged.length - 1] = last + piece;
      else if (piece !== "") merged.push(piece);
    }
    this.#done = [];
    this.#text = "";
    this.#bar = -1;
    const first = merged[0] ?? "";
    return merged.length <= 1 && typeof first === "string" ? first : merged;
  }

  #push(piece: Piece): void {
    this.#done.push(this.#text, piece);
    this.#text = "";
  }
}
