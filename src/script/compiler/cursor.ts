import type { ErrorCode } from "../fault.ts";
import type { Site } from "./problem.ts";

/** A name: letters, digits and `_`, with the marks that some scripts spell letters with. */
export const NAME = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/uy;
/** A label may hold `-` too. */
export const LABEL = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]*/uy;

const DISGUISED = /[\uff01-\uff5e\u3000\u00a0\u2212\u2018\u2019\u201c\u201d\u201e]/g;
const PLAIN: Readonly<Record<string, string>> = {
  "\u3000": " ",
  "\u00a0": " ",
  "−": "-",
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "„": '"',
};

/** The form in which names are compared. */
export function nameOf(written: string): string {
  return /^\w*$/.test(written) ? written : written.normalize("NFKC");
}

/** Thrown to give up on one command or one `{…}`. It is no Error, because a stack trace is slow and unwanted. */
export class Mistake {
  readonly code: ErrorCode;
  readonly message: string;
  readonly site: Site;
  readonly hint: string | undefined;

  constructor(code: ErrorCode, message: string, site: Site, hint?: string) {
    this.code = code;
    this.message = message;
    this.site = site;
    this.hint = hint;
  }
}

/** A position in one line of a script. */
export class Cursor {
  readonly file: string;
  /** From 1. */
  line = 0;
  /** The line as written. */
  text = "";
  at = 0;
  #plain: string | null = null;
  readonly #astral: boolean;
  /** The last offset that was turned into a column, so that a long line is counted once. */
  #counted = 0;
  #pairs = 0;

  constructor(file: string, source: string) {
    this.file = file;
    this.#astral = /[\udc00-\udfff]/.test(source);
  }

  start(line: number, text: string): void {
    this.line = line;
    this.text = text;
    this.at = this.#counted = this.#pairs = 0;
    this.#plain = null;
  }

  /** The line with full-width signs and curly quotes made plain. Offsets are the same as in `text`. */
  get plain(): string {
    this.#plain ??= this.text.replace(
      DISGUISED,
      (c) => PLAIN[c] ?? String.fromCharCode(c.charCodeAt(0) - 0xfee0),
    );
    return this.#plain;
  }

  /** What a sticky pattern matches here, in the plain line unless another is given. */
  peek(pattern: RegExp, line = this.plain): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.test(line) ? line.slice(this.at, pattern.lastIndex) : undefined;
  }

  /** Like `peek`, and moves past it. */
  take(pattern: RegExp, line = this.plain): string | undefined {
    const found = this.peek(pattern, line);
    this.at += found?.length ?? 0;
    return found;
  }

  skipSpaces(): void {
    const { plain } = this;
    while (plain[this.at] === " " || plain[this.at] === "\t") this.at++;
  }

  columnOf(offset: number): number {
    if (!this.#astral) return offset + 1;
    const isTrail = (index: number) => ((this.text.charCodeAt(index) & 0xfc00) === 0xdc00 ? 1 : 0);
    while (this.#counted < offset) this.#pairs += isTrail(this.#counted++);
    while (this.#counted > offset) this.#pairs -= isTrail(--this.#counted);
    return offset + 1 - this.#pairs;
  }

  site(start: number, end = this.at): Site {
    const column = this.columnOf(start);
    return { file: this.file, line: this.line, column, length: Math.max(1, this.columnOf(end) - column) };
  }

  /** The offset of the quote that closes the one here, or −1. Curly quotes may nest, and `\` hides a quote. */
  closingQuote(): number {
    const { text, plain } = this;
    const quote = plain[this.at];
    const german = text[this.at] === "„";
    let depth = 0;
    let fallback = -1;
    for (let index = this.at + 1; index < text.length; index++) {
      const written = text[index];
      if (written === "\\") index++;
      else if (plain[index] !== quote || (written === "’" && /\p{L}/u.test(text[index + 1] ?? ""))) continue;
      else if (!german && (written === "“" || written === "‘")) {
        depth++;
        fallback = index;
      } else if (depth > 0 && (written === "”" || written === "’")) depth--;
      else return index;
    }
    return fallback;
  }
}
