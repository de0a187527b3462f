import type { Expression } from "../expression.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Do, Option } from "../program.ts";
import type { Assembler } from "./assembler.ts";
import type { Site } from "./problem.ts";

type Closer = "#end" | "}";

interface Block {
  readonly kind: "if" | "select" | "select3" | "together";
  readonly closer: Closer;
  readonly site: Site;
  /** Instructions that learn where the block ends when it closes. */
  readonly heads: { end: number }[];
  readonly skips: { to: number }[];
  /** The test whose failure has nowhere to go yet. */
  branch?: { otherwise: number } | undefined;
  readonly options: (Omit<Option, "to"> & { to: number })[];
  /** How many bodies have started. */
  bodies: number;
  /** An inner block that was closed by a line indented like this one, and so may be the one that lacks its end. */
  suspect?: string;
}

/** The blocks that are open, and the jumps that join their branches. */
export class Blocks {
  readonly #out: Assembler;
  readonly #open: Block[] = [];
  /** Blocks below this depth lie outside the passage being read, which cannot touch them. */
  #floor = 0;
  #onceMarks = 0;

  constructor(out: Assembler) {
    this.#out = out;
  }

  get #top(): Block | undefined {
    return this.#open.length > this.#floor ? this.#open.at(-1) : undefined;
  }

  /** Whether a `>` line is an option here. */
  get inSelect(): boolean {
    return this.#top?.kind === "select";
  }

  /** Whether a lone `/` or `}` is structure here. */
  get inBraces(): boolean {
    return this.#top?.closer === "}";
  }

  /** Whether the next line is one of `#select3`'s options. */
  get wantsOption(): boolean {
    return this.#top?.kind === "select3" && this.#top.bodies === 0;
  }

  /** Whether a passage here would be a choice's prompt. */
  get inPrompt(): boolean {
    const lowest = Math.max(0, this.#open.length - MAX_NESTING);
    let depth = this.#open.length - 1;
    while (depth > lowest && this.#open[depth]!.kind === "if") depth--;
    return depth >= 0 && this.#open[depth]!.kind === "select" && this.#open[depth]!.bodies === 0;
  }

  openIf(test: Expression, closer: Closer): void {
    this.#test(this.#push("if", closer), test);
  }

  /** `#else`, or `#else if`. */
  otherwise(test?: Expression): void {
    const block = this.#top;
    if (block?.kind !== "if" || block.closer !== "#end") this.#misplaced("#else", "#if");
    else this.#otherwise(block, test, "this #if already has its #else");
  }

  openSelect(): void {
    this.#out.endClassicPassage();
    this.#push("select", "#end");
  }

  openSelect3(): void {
    this.#startChoice(this.#push("select3", "}"));
  }

  openTogether(args: object): void {
    this.#push("together", "#end");
    this.#out.emit({ op: "do", name: "together", args: args as Do["args"] });
  }

  /** Adds an option to the innermost choice. In a `#select`, its body starts here. */
  option(option: Omit<Option, "to" | "once">, once: boolean): void {
    const block = this.#top!;
    if (block.kind === "select" && block.bodies === 0) this.#startChoice(block);
    block.options.push({ to: 0, ...option, ...(once && { once: this.#onceMarks++ }) });
    if (block.kind === "select") this.#startBody(block);
  }

  /** A lone `/`. */
  nextPart(): void {
    const block = this.#top;
    if (block?.closer !== "}") this.#misplaced("/", "#select3 { or #if_flag {", "to show it, write \\/");
    else if (block.kind === "if") this.#otherwise(block, undefined, "#if_flag has only two parts");
    else this.#startBody(block);
  }

  close(closer: Closer): void {
    const block = this.#top;
    if (block?.closer !== closer) {
      this.#misplaced(closer, closer === "}" ? "#select3 { or #if_flag {" : "#if, #select or #together");
      return;
    }
    const { options, bodies } = block;
    const { line, column } = this.#out.commandSite();
    const outer = this.#open.at(-2);
    if (outer && column < block.site.column)
      outer.suspect ??= `the ${closer} on line ${line} closes the #${block.kind} on line ${block.site.line}`;
    if (block.kind === "select3" && (options.length !== 3 || bodies !== 3)) {
      const message = `#select3 needs three options and three bodies, and has ${options.length} and ${bodies}`;
      this.#syntax(message, block.site, 'write a line for each option, then a lone "/" before each body');
    }
    this.#pop();
  }

  /** Keeps a passage's own blocks apart from those around it. */
  enterPassage(): void {
    this.#floor = this.#open.length;
  }

  /** At the end of a passage or of a script: whatever was opened in it must have been closed. */
  closeAll(): void {
    // A complaint about each of so many would bury the one about their depth.
    const tooDeep = this.#open.length > MAX_NESTING;
    for (let block = this.#top; block; block = this.#top) {
      const name = block.kind === "if" && block.closer === "}" ? "if_flag" : block.kind;
      const closer = this.#out.inPassage ? "{#end} in the same passage" : `a line with ${block.closer}`;
      if (!tooDeep)
        this.#syntax(
          `this #${name} is never closed`,
          block.site,
          `${block.suspect ? `${block.suspect}; ` : ""}add ${closer}`,
        );
      this.#pop();
    }
    this.#floor = 0;
  }

  #push(kind: Block["kind"], closer: Closer): Block {
    const site = this.#out.commandSite();
    if (this.#open.length === MAX_NESTING) {
      this.#syntax(
        `blocks are nested over ${MAX_NESTING} deep`,
        site,
        "move the inner ones under a label, and #call it",
      );
    }
    if (this.#out.inPassage && (kind === "select" || closer === "}")) {
      this.#syntax("this block cannot start inside a passage", site, "put the command on a line of its own");
    }
    const block: Block = { kind, closer, site, heads: [], skips: [], options: [], bodies: 0 };
    this.#open.push(block);
    return block;
  }

  #pop(): void {
    const block = this.#open.pop()!;
    const out = this.#out;
    if (block.kind === "together") out.emit({ op: "do", name: "end", args: {} });
    if (block.kind === "select" && block.bodies === 0) this.#startChoice(block);
    if (block.branch) block.branch.otherwise = out.here;
    for (const head of block.heads) head.end = out.here;
    for (const skip of block.skips) skip.to = out.here;
    for (const option of block.options.slice(block.bodies)) option.to = out.here;
  }

  #test(block: Block, test: Expression): void {
    const branch = { op: "branch" as const, test, otherwise: 0, end: 0 };
    this.#out.emit(branch);
    block.heads.push(branch);
    block.branch = branch;
  }

  #otherwise(block: Block, test: Expression | undefined, complaint: string): void {
    if (!block.branch) {
      this.#syntax(complaint, this.#out.commandSite(), `close it with ${block.closer}`);
      return;
    }
    this.#skipToEnd(block);
    block.branch.otherwise = this.#out.here;
    block.branch = undefined;
    if (test !== undefined) this.#test(block, test);
  }

  #startChoice(block: Block): void {
    if (block.kind === "select") this.#out.endClassicPassage("prompt");
    const select = { op: "select" as const, options: block.options, end: 0 };
    this.#out.emit(select, block.site);
    block.heads.push(select);
  }

  #startBody(block: Block): void {
    if (block.bodies > 0) this.#skipToEnd(block);
    const option = block.options[block.bodies++];
    if (option) option.to = this.#out.here;
  }

  #skipToEnd(block: Block): void {
    const skip = { op: "skip" as const, to: 0 };
    this.#out.emit(skip);
    block.skips.push(skip);
  }

  #misplaced(what: string, opener: string, otherwise = "remove it, or open a block before it"): void {
    const inner = this.#top;
    const hint = inner
      ? `the block on line ${inner.site.line} is still open, and ends with ${inner.closer}`
      : otherwise;
    this.#syntax(`this ${what} belongs to no ${opener}`, this.#out.commandSite(), hint);
  }

  #syntax(message: string, site: Site, hint: string): void {
    this.#out.symbols.error({ code: "syntax", message, site, hint });
  }
}
