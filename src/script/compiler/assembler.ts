import type { Assignment } from "../commands/command.ts";
import { type Expression, evaluate, type Scope } from "../expression.ts";
import { Fault } from "../fault.ts";
import type { Do, Instruction, Layout, Prose } from "../program.ts";
import { Blocks } from "./blocks.ts";
import type { Call } from "./command-reader.ts";
import { Cursor, nameOf } from "./cursor.ts";
import { valueMeantBy } from "./habits.ts";
import { isClassic, type Site, type Source } from "./problem.ts";
import { type Cast, Symbols } from "./symbols.ts";

type Say = { -readonly [Key in keyof (Instruction & { op: "say" })]: (Instruction & { op: "say" })[Key] };

/** What the compiler is given besides text. */
export interface Surroundings {
  readonly transitions: readonly string[];
  readonly cast: Cast;
  /** The script that `#file_change` names, which is then compiled too. */
  include(name: string, from: string): Source | undefined;
}

const notConstant = (): never => {
  throw new Fault("bad-argument", "a default must be a constant");
};
const CONSTANTS_ONLY: Scope = {
  variable: notConstant,
  seen: notConstant,
  reached: notConstant,
  random: notConstant,
};

/** Builds a program's code, one instruction at a time, as the layouts read their lines. */
export class Assembler {
  readonly symbols = new Symbols();
  readonly blocks = new Blocks(this);
  readonly code: Instruction[] = [];
  readonly lines: number[] = [];
  readonly columns: number[] = [];
  readonly transitions: readonly string[];
  readonly cast: Cast;
  cursor = new Cursor("", "");
  layout: Layout = "story";
  /** Where each argument of the current command was written. */
  argumentSpans: Record<string, readonly [start: number, end: number]> = {};
  readonly #include: Surroundings["include"];
  readonly #scriptStarts = new Map<string, number>();
  /** What can be settled only when every label is known. */
  readonly #links: (() => void)[] = [];
  #start = 0;
  /** The `say` of the open `.story` passage, and one more for each time that it is taken up again. */
  #says: Say[] | null = null;

  constructor({ transitions, cast, include }: Surroundings) {
    this.transitions = transitions;
    this.cast = cast;
    this.#include = include;
  }

  /** The address of the next instruction. */
  get here(): number {
    return this.code.length;
  }

  get inPassage(): boolean {
    return this.#says !== null;
  }

  beginScript({ file, text }: Source): void {
    this.cursor = new Cursor(file, text);
    this.layout = isClassic(file) ? "classic" : "story";
    this.symbols.scenes.push({ script: this.#scriptStarts.size, label: null, start: this.here });
    this.#scriptStarts.set(file, this.here);
  }

  endScript(lastLine: number): void {
    this.blocks.closeAll();
    this.emit({ op: "end", cause: "file" }, { line: lastLine, column: 1 });
  }

  link(): void {
    for (const link of this.#links) link();
    this.symbols.finish();
  }

  /** What is emitted from now on was written at this offset. */
  moveTo(start: number): void {
    this.#start = start;
  }

  beginCommand(start: number): void {
    this.#start = start;
    this.argumentSpans = {};
  }

  commandSite(): Site {
    return this.cursor.site(this.#start);
  }

  siteOf(argument: string): Site {
    const span = this.argumentSpans[argument];
    return span ? this.cursor.site(...span) : this.commandSite();
  }

  emit(instruction: Instruction, place?: Pick<Site, "line" | "column">): void {
    this.code.push(instruction);
    this.lines.push(place ? place.line : this.cursor.line);
    this.columns.push(place ? place.column : this.cursor.columnOf(this.#start));
  }

  /** Emits what a command stands for. One with wrong arguments is a fault, but still opens or closes its block. */
  command({ command, args, mistake }: Call): void {
    if (mistake) {
      const fault = () =>
        this.emit({ op: "fault", code: mistake.code, message: mistake.message }, mistake.site);
      if (command.name === "else") this.blocks.otherwise(true);
      if (!["var", "global", "character"].includes(command.name) || this.layout === "classic") fault();
      if (command.name === "if" || command.name === "if_flag")
        this.blocks.openIf(false, command.brace ? "}" : "#end");
      else if (["select", "select3", "together", "end"].includes(command.name)) command.lower!({}, this);
    } else if (command.lower) {
      command.lower(args!, this);
    } else {
      if (command.endsPassage) this.endClassicPassage();
      this.emit({ op: "do", name: command.name, args: args as Do["args"] });
    }
  }

  label(label: string, site: Site): void {
    const script = this.#scriptStarts.size - 1;
    this.emit({ op: "label", scene: this.symbols.declareLabel({ script, label, start: this.here }, site) });
  }

  openPassage(speaker?: number, face?: string): void {
    const say: Say = speaker === undefined ? { op: "say", text: "" } : { op: "say", text: "", speaker };
    if (face !== undefined) say.face = face;
    if (this.#says) this.#says.push(say);
    else {
      this.#says = [say];
      this.blocks.enterPassage();
    }
    this.emit(say);
  }

  write(text: Prose): void {
    const say = this.#says?.at(-1);
    if (say && say === this.code.at(-1) && say.text === "") say.text = text;
    else if (text !== "") this.emit({ op: "text", text });
  }

  closePassage(): void {
    const says = this.#says!;
    this.blocks.closeAll();
    this.#says = null;
    const prompt = this.blocks.inPrompt;
    if (!prompt && says[0] === this.code.at(-1)) return;
    this.emit({ op: "show", close: prompt ? "prompt" : "wait" });
    for (const say of says) say.end = this.here;
  }

  endClassicPassage(close: "go" | "prompt" = "go"): void {
    if (this.layout === "classic") this.emit({ op: "show", close });
  }

  wait(): void {
    this.emit(this.inPassage ? { op: "do", name: "wait", args: {} } : { op: "show", close: "wait" });
  }

  halt(): void {
    if (!this.inPassage) this.wait();
    this.leavePassage({ op: "end", cause: "halt" });
  }

  /** Emits an instruction that a passage cannot stay open across, and gives its address. */
  leavePassage(instruction: Instruction): number {
    if (this.#says) this.emit({ op: "show", close: "wait" });
    const address = this.here;
    this.emit(instruction);
    if (this.#says) this.openPassage(this.#says[0]!.speaker);
    return address;
  }

  /** Jumps to or calls a label. With `file`, it is in that script, and may be left out. */
  goTo(op: "jump" | "call", label: string | undefined, file?: string): void {
    const script = file === undefined ? undefined : this.#include(file, this.cursor.file);
    if (file !== undefined && !script) {
      const missing = { code: "missing-file", message: `no script "${file}"` } as const;
      this.symbols.error({
        ...missing,
        site: this.siteOf("file"),
        hint: "put it in the story's folder, or in txt/",
      });
      this.emit({ op: "fault", ...missing }, this.siteOf("file"));
      return;
    }
    const site = this.siteOf("label");
    const address = this.leavePassage({ op: "fault", code: "unknown-label", message: `no label "${label}"` });
    this.#links.push(() => {
      const to =
        label === undefined
          ? this.#scriptStarts.get(script!.file)
          : this.symbols.scenes[this.symbols.findLabel(label, site, script) ?? -1]?.start;
      if (to !== undefined) this.code[address] = { op, to };
    });
  }

  seen(label: string, site: Site): Expression {
    const expression = { op: "seen" as const, scene: 0 };
    this.#links.push(() => {
      expression.scene = this.symbols.findLabel(label, site) ?? 0;
    });
    return expression;
  }

  declareVariable({ name, operator, value }: Assignment, global: boolean): void {
    const site = this.siteOf("assignment");
    try {
      if (operator !== "=") throw new Fault("bad-argument", `a declaration takes =, not ${operator}=`);
      this.symbols.declareVariable(name, evaluate(value, CONSTANTS_ONLY), global, site);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      const word =
        typeof value === "object" && value.op === "variable" && this.symbols.variables[value.variable]!;
      // A lone word is most likely text without its quotes, so it is not called an unknown variable as well.
      if (word) word.uses.pop();
      const hint =
        word && !word.declared
          ? `write ${valueMeantBy(word.name)}`
          : "declare it with a plain value, and then #set it";
      this.symbols.error({ code: fault.code, message: fault.message, site, hint });
      this.emit({ op: "fault", code: fault.code, message: fault.message }, site);
      this.symbols.implyVariable(name, 0);
    }
  }

  declareCharacter(args: {
    id: string;
    name: Expression;
    color?: string | undefined;
    sprites?: string | undefined;
  }): void {
    const { id, name, color = null, sprites } = args;
    const { byName, members } = this.cast;
    const known = byName.get(id) ?? -1;
    const index = members[known]?.id === id ? known : members.push({ id, sprites }) - 1;
    const earlier = this.symbols.characters[index];
    const character = { id, name, color };
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(character)) {
      const message = `the character "${id}" is already declared differently`;
      this.symbols.error({
        code: "bad-argument",
        message,
        site: this.siteOf("id"),
        hint: "give each an id of its own",
      });
    }
    this.symbols.characters[index] ??= character;
    byName.set(id, index);
    const written =
      typeof name === "string"
        ? name
        : this.cursor.plain.slice(...this.argumentSpans.name!).replace(/^"|"$/g, "");
    if (written && !byName.has(nameOf(written))) byName.set(nameOf(written), index);
  }
}
