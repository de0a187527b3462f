import { once } from "node:events";
import { createInterface, type Interface } from "node:readline";
import { styleText } from "node:util";
import { printable } from "../../script/compiler/problem.ts";
import { choiceReport, type Question, type Report } from "./playthrough.ts";

/** Output is gathered into writes of about this many characters. */
const BATCH = 1 << 16;

/** Tells a story on standard output, as JSON lines or as prose, and asks its questions on standard input. */
export class Terminal {
  readonly #json: boolean;
  #pending = "";
  #input: { lines: Interface; next: AsyncIterator<string> } | undefined;
  /** The question that is being reported has been shown already, to ask it. */
  #asked = false;

  constructor(json: boolean) {
    this.#json = json;
  }

  report(report: Report): Promise<void> | undefined {
    if (!this.#asked) this.#pending += this.#json ? `${JSON.stringify(report)}\n` : prose(report);
    this.#asked = false;
    return this.#pending.length > BATCH ? this.flush() : undefined;
  }

  /** Asks until the reply fits. Null at the end of input, or if the reader quits. */
  async ask(question: Question): Promise<number | string | null> {
    this.#asked = true;
    const unanswered: Report =
      question.type === "choice" ? choiceReport(question, null) : { ...question, answer: null };
    this.#pending += prose(unanswered);
    await this.flush();
    const count = question.type === "choice" ? question.options.length : 0;
    for (;;) {
      const line = await this.#readLine(count > 0 ? `1-${count}, or q to quit> ` : "> ");
      if (line === null || count === 0) return line;
      const word = line.normalize("NFKC").trim();
      if (/^q(uit)?$/i.test(word)) return null;
      if (/^\d+$/.test(word) && +word >= 1 && +word <= count) return +word;
    }
  }

  async flush(): Promise<void> {
    const text = this.#pending;
    this.#pending = "";
    if (text !== "" && !process.stdout.write(text)) await once(process.stdout, "drain");
  }

  async close(): Promise<void> {
    this.#input?.lines.close();
    await this.flush();
  }

  async #readLine(prompt: string): Promise<string | null> {
    if (!this.#input) {
      const lines = createInterface({ input: process.stdin, output: process.stdout });
      // Ctrl-C stops the story like the end of input, so that --save still happens.
      lines.on("SIGINT", () => lines.close());
      this.#input = { lines, next: lines[Symbol.asyncIterator]() };
    }
    if (process.stdin.isTTY) {
      this.#input.lines.setPrompt(prompt);
      this.#input.lines.prompt();
    }
    const { value, done } = await this.#input.next.next();
    this.#pending += process.stdin.isTTY || done ? "\n" : `> ${printable(value)}\n\n`;
    return done ? null : value;
  }
}

function prose(report: Report): string {
  const styled = (style: "bold" | "dim", text: string) =>
    process.stdout.isTTY ? styleText(style, printable(text)) : printable(text);
  const said = (speaker: string | null | undefined, text: string) =>
    `${speaker ? styled("bold", text.startsWith("「") ? speaker : `${speaker}: `) : ""}${printable(text)}\n`;
  const replied = (reply: string | number | null) =>
    reply === null ? "" : `${styled("dim", `> ${reply}`)}\n\n`;
  switch (report.type) {
    case "text":
      return said(report.speaker, report.text.replace(/^\n/, ""));
    case "choice": {
      const options = report.options.map(
        (option, index) => `  ${styled("bold", `${index + 1}.`)} ${printable(option)}\n`,
      );
      return `\n${report.prompt === null ? "" : said(report.speaker, report.prompt)}${options.join("")}${replied(report.chosen)}`;
    }
    case "input":
      return `\n${said(null, report.prompt ?? "Type your answer.")}${replied(report.answer)}`;
    case "game":
      return `\n${styled("dim", `[The game ${report.file} is played here. Type its outcome.]`)}\n${replied(report.answer)}`;
    case "card":
      return `\n${styled("bold", `=== ${report.text} ===`)}\n\n`;
    case "debug":
      return `${styled("dim", `[${report.text}]`)}\n`;
    case "notice":
      return `${styled("dim", "[The story has changed since this save, so it may go on from a place nearby.]")}\n`;
    case "end":
      return `\n${styled("bold", report.ending === null ? "The end" : `The end: ${report.title ?? report.ending}`)}\n`;
  }
}
