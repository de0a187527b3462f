import { scramble } from "../../math/noise.ts";
import type { Expression } from "../expression.ts";
import type { Instruction, Program, Prose } from "../program.ts";

/** A `branch` is one option of a `choice` or one arm of an `if`; a scene's root is a branch too. */
export type Kind =
  "passage" | "prompt" | "question" | "choice" | "if" | "branch" | "call" | "exit" | "command" | "filler";

/** A scene is outlined as a tree of these, with no addresses in its keys, so that two versions can be compared. */
export interface Node {
  readonly kind: Kind;
  /** Equal for things that read the same. */
  key: number;
  /** The words, where they are known. */
  text?: string;
  /** It has a speaker; known in the present program only. */
  spoken?: boolean;
  /** What is kept of the words where they are not: see `printOf`. */
  print: number;
  readonly children: Node[];
  parent: Node | null;
  /** Its position among its parent's children, counting those that a save left out. */
  index: number;
  /** Some of its children were left out. */
  partial: boolean;
  /** Its key occurs again in the scene. */
  repeated: boolean;
  /** Its code, in the present program only. */
  at: number;
  end: number;
  once?: number;
}

/** A scene of the present program. */
export interface Outline {
  readonly root: Node;
  /** In source order, the root first. */
  readonly nodes: readonly Node[];
  /** Changes with any edit. */
  readonly digest: number;
}

export function hash(text: string, seed = 0x811c9dc5): number {
  let bits = seed;
  for (let index = 0; index < text.length; index++)
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  return scramble(bits) >>> 0;
}

export function combine(a: number, b: number): number {
  return scramble(Math.imul(a, 31) + scramble(b)) >>> 0;
}

/** A text's length, and ten bits for each of its ends. One typo leaves an end intact. */
export function printOf(text: string, length = Math.min(text.length, 1023)): number {
  const part = Math.max(1, Math.min(12, Math.floor(length / 2) - 1));
  return (length << 20) | ((hash(text.slice(0, part)) & 1023) << 10) | (hash(text.slice(-part)) & 1023);
}

export function addNode(parent: Node | null, kind: Kind, key: number, at = 0, end = at): Node {
  const index = parent?.children.length ?? 0;
  const node: Node = {
    kind,
    key,
    print: 0,
    children: [],
    parent,
    index,
    partial: false,
    repeated: false,
    at,
    end,
  };
  parent?.children.push(node);
  return node;
}

/** A node and all below it, in source order. */
export function flatten(node: Node, into: Node[] = []): Node[] {
  into.push(node);
  for (const child of node.children) flatten(child, into);
  return into;
}

/** How often each key occurs. */
export function countKeys(nodes: readonly Node[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { key } of nodes) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

export function isPassage({ kind }: Node): boolean {
  return kind === "passage" || kind === "prompt";
}

/** The address just past a scene. */
export function sceneEnd({ scenes, code }: Program, scene: number): number {
  return scenes[scene + 1]?.start ?? code.length;
}

const outlines = new WeakMap<Program, Outline[]>();

/** Outlines are made as they are needed, and kept. */
export function outlineOf(program: Program, scene: number): Outline {
  if (!outlines.has(program)) outlines.set(program, []);
  const cache = outlines.get(program)!;
  cache[scene] ??= new Outliner(program, sceneEnd(program, scene)).outline(program.scenes[scene]!.start);
  return cache[scene];
}

class Outliner {
  readonly #program: Program;
  /** A label may stand inside a block, so a block may reach past its scene. */
  readonly #limit: number;

  constructor(program: Program, limit: number) {
    this.#program = program;
    this.#limit = limit;
  }

  outline(start: number): Outline {
    const root = addNode(null, "branch", 0, start, this.#limit);
    this.#fill(root);
    const nodes = flatten(root);
    const counts = countKeys(nodes);
    let digest = 0;
    for (const node of nodes) {
      node.repeated = counts.get(node.key)! > 1;
      digest = combine(digest, node.key + node.children.length);
    }
    return { root, nodes, digest };
  }

  #fill(branch: Node): void {
    const end = Math.min(branch.end, this.#limit);
    for (let at = branch.at; at < end; ) {
      const instruction = this.#program.code[at]!;
      const unwritten =
        instruction.op === "label" || (instruction.op === "skip" && at === branch.end - 1 && branch.parent);
      at = unwritten ? at + 1 : this.#add(branch, instruction, at).end;
    }
  }

  #add(parent: Node, instruction: Instruction, at: number): Node {
    const { code, characters, variables, scenes } = this.#program;
    const leaf = (kind: Kind, name: string) => addNode(parent, kind, hash(`${kind} ${name}`), at, at + 1);
    const worded = (kind: Kind, text: string, who: string, end = at + 1) =>
      word(addNode(parent, kind, hash(text, hash(who)), at, end), text);
    switch (instruction.op) {
      case "say": {
        const end = instruction.end ?? at + 1;
        const last = code[end - 1]!;
        let text = "";
        for (const part of code.slice(at, end))
          if (part.op === "say" || part.op === "text") text += this.#prose(part.text);
        const kind = last.op === "show" && last.close === "prompt" ? "prompt" : "passage";
        if (text === "") return addNode(parent, "command", hash("inline"), at, end);
        const node = worded(kind, text, characters[instruction.speaker ?? -1]?.id ?? "", end);
        node.spoken = instruction.speaker !== undefined;
        return node;
      }
      case "text": {
        const text = this.#prose(instruction.text).trim();
        return text === "" ? leaf("filler", "space") : worded("passage", text, "");
      }
      case "show":
        return leaf("filler", instruction.close);
      case "select": {
        const choice = addNode(parent, "choice", 0, at, instruction.end);
        instruction.options.forEach(({ text, test = "", to, once }, index) => {
          const words = this.#prose(text);
          const end = instruction.options[index + 1]?.to ?? instruction.end;
          const branch = word(
            addNode(choice, "branch", hash(`>${words}${this.#expression(test)}`), to, end),
            words,
          );
          if (once !== undefined) branch.once = once;
        });
        return this.#finish(choice);
      }
      case "branch":
        return this.#finish(this.#arms(addNode(parent, "if", 0, at, instruction.end)));
      case "input":
      case "game": {
        const asked =
          instruction.op === "game" ? instruction.file : this.#expression(instruction.prompt ?? "");
        return leaf("question", `${variables[instruction.variable]!.name} ${asked}`);
      }
      case "call":
        return leaf(
          "call",
          `${scenes[(code[instruction.to] as Instruction & { op: "label" }).scene]!.label}`,
        );
      case "jump":
      case "skip":
      case "return":
      case "end":
        return leaf("exit", instruction.op);
      case "set":
        return leaf(
          "command",
          `${variables[instruction.variable]!.name}=${this.#expression(instruction.value)}`,
        );
      case "do":
        return leaf(
          "command",
          `${instruction.name} ${Object.values(instruction.args).map((one) => this.#expression(one))}`,
        );
      default:
        return leaf("command", instruction.op);
    }
  }

  /** Each `#else if` is an arm of the one block, so that adding one leaves the others where they were. */
  #arms(block: Node): Node {
    const { lines, columns } = this.#program;
    for (let at = block.at; at < Math.min(block.end, this.#limit); ) {
      const head = this.#program.code[at]!;
      // An `#if` that fills an `#else` has the same code as an `#else if`, but starts at a place of its own.
      const continues = at === block.at || (lines[at] === lines[at - 1] && columns[at] === columns[at - 1]);
      const tested = head.op === "branch" && continues;
      const end = tested ? head.otherwise : block.end;
      addNode(
        block,
        "branch",
        hash(tested ? `if ${this.#expression(head.test)}` : "else"),
        tested ? at + 1 : at,
        end,
      );
      at = end;
    }
    return block;
  }

  /** A block's key stands for all that it holds, in whatever order its branches come. */
  #finish(block: Node): Node {
    block.key = hash(block.kind);
    for (const branch of block.children) {
      this.#fill(branch);
      block.key =
        (block.key + branch.children.reduce((key, child) => combine(key, child.key), branch.key)) >>> 0;
    }
    return block;
  }

  #prose(prose: Prose): string {
    if (typeof prose === "string") return prose;
    let text = "";
    for (const piece of prose) {
      if (typeof piece === "string") text += piece;
      else if ("value" in piece) text += `{${this.#expression(piece.value)}}`;
      else if ("base" in piece) text += this.#expression(piece.base);
      else if ("test" in piece) text += this.#prose(piece.yes) + this.#prose(piece.no);
    }
    return text;
  }

  #expression(expression: Expression): string {
    if (typeof expression !== "object") return `${expression}`;
    if (expression.op === "variable") return this.#program.variables[expression.variable]!.name;
    if (expression.op === "seen") return "seen";
    if (expression.op === "reached") return expression.ending;
    return `${expression.op}(${expression.args.map((operand) => this.#expression(operand))})`;
  }
}

function word(node: Node, text: string): Node {
  node.text = text;
  node.print = printOf(text);
  return node;
}
