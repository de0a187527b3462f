// A bundler drops unused functions but never an unused method, and through its methods `Surface` reaches every shape
// and the built-in font. So this follows names from the page's entry, and cuts each of the engine's methods whose name
// is never met. The minifier then drops whatever only those used.
import type { Plugin } from "rolldown";
import { type ESTree, parseSync } from "rolldown/utils";
import { enginePath } from "../engine.ts";

type Node = ESTree.Node;
type Span = { readonly start: number; readonly end: number };

/** The language and the DOM call these without naming them. */
const IMPLICIT = ["toString", "toJSON", "valueOf", "then", "next", "return", "throw", "handleEvent"];
/** In the engine, a variable of one of these names holds a browser's object and never one of its own. */
const FOREIGN = new Set(["response", "file"]);

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === "string";

function nameOf(key: Node): string | undefined {
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" ? key.name : undefined;
}

/** Whether making this value runs nothing. */
function isInert(value: Node): boolean {
  if (value.type !== "ClassExpression") return /Function/.test(value.type);
  return value.body.body.every(
    (member) => member.type === "MethodDefinition" || ("static" in member && !member.static),
  );
}

/** Walks the code that can run. A variable is known by its name, and a member by a dot and its name. */
class Reach {
  /** Code that is walked once its name is met. */
  readonly waiting = new Map<string, Node[]>();
  readonly #met = new Set(IMPLICIT.map((name) => `.${name}`));
  /** Pieces of text from which an author might be putting a name together. */
  readonly #pieces = new Set<string>();
  readonly #queue: Node[] = [];

  constructor(
    program: ESTree.Program,
    readonly engine: readonly Span[],
  ) {
    for (const statement of program.body) {
      for (const node of statement.type === "VariableDeclaration" ? statement.declarations : [statement]) {
        const value =
          node.type === "VariableDeclarator" ? node.init : node.type === "FunctionDeclaration" && node;
        const name = value && isInert(value) && "id" in node && node.id && nameOf(node.id);
        if (name) this.#await(name, value);
        else this.#queue.push(node);
      }
    }
    while (this.#queue.length > 0) {
      for (let node = this.#queue.pop(); node; node = this.#queue.pop()) this.#visit(node);
      for (const name of this.waiting.keys()) if (this.#mayBeSpelt(name)) this.#meet(name);
    }
  }

  #visit(node: Node): void {
    if (node.type === "Identifier") this.#meet(node.name);
    else if (node.type === "Literal") this.#meet(`.${node.value}`);
    else if (node.type === "MemberExpression" && !node.computed) {
      const isForeign = FOREIGN.has(nameOf(node.object) ?? "") && this.#isEngine(node);
      if (!isForeign) this.#meet(`.${nameOf(node.property)}`);
      this.#queue.push(node.object);
    } else if (node.type === "ClassBody" && this.#isEngine(node)) {
      for (const member of node.body) {
        const isMethod =
          member.type === "MethodDefinition" && member.kind !== "constructor" && !member.computed;
        if (isMethod && nameOf(member.key)) this.#await(`.${nameOf(member.key)}`, member);
        else this.#queue.push(member);
      }
    } else {
      this.#noteNames(node);
      const fixedKey = "key" in node && "computed" in node && !node.computed;
      for (const [field, value] of Object.entries(node)) {
        if (field === "key" && fixedKey) continue;
        for (const child of Array.isArray(value) ? value : [value])
          if (isNode(child)) this.#queue.push(child);
      }
    }
  }

  /** Names that are met in other ways than after a dot. */
  #noteNames(node: Node): void {
    if (node.type === "TemplateElement") this.#meet(`.${node.value.cooked}`);
    const isOwn = /^(Object|Template|Binary)/.test(node.type) && !this.#isEngine(node);
    if (node.type === "ObjectPattern" || (node.type === "ObjectExpression" && isOwn)) {
      for (const one of node.properties) {
        if (one.type === "Property") this.#meet(`.${"value" in one.key ? one.key.value : nameOf(one.key)}`);
      }
    } else if (node.type === "TemplateElement" && isOwn) this.#pieces.add(node.value.raw);
    else if (node.type === "BinaryExpression" && node.operator === "+" && isOwn) {
      for (const side of [node.left, node.right])
        if (side.type === "Literal") this.#pieces.add(`${side.value}`);
    }
  }

  #mayBeSpelt(name: string): boolean {
    if (!name.startsWith(".")) return false;
    return [...this.#pieces].some((piece) => piece.length > 2 && name.includes(piece));
  }

  #meet(name: string): void {
    this.#met.add(name);
    this.#queue.push(...(this.waiting.get(name) ?? []));
    this.waiting.delete(name);
  }

  #await(name: string, node: Node): void {
    if (this.#met.has(name)) this.#queue.push(node);
    else this.waiting.set(name, [...(this.waiting.get(name) ?? []), node]);
  }

  #isEngine({ start }: Span): boolean {
    return this.engine.some((span) => span.start <= start && start < span.end);
  }
}

/** Cuts the engine's unused methods from a bundle. */
export const pruneMethods: Plugin = {
  name: "prune-methods",
  renderChunk(code, { modules }) {
    const engine = Object.entries(modules).flatMap(([id, module]) => {
      const start = id.startsWith(enginePath("")) && module.code ? code.indexOf(module.code) : -1;
      return start < 0 ? [] : [{ start, end: start + module.code!.length }];
    });
    const { waiting } = new Reach(parseSync("page.js", code).program, engine);
    const unused = [...waiting.values()].flat().filter((node) => node.type === "MethodDefinition");
    unused.sort((a, b) => a.start - b.start);
    const kept = [...unused, undefined].map((node, index) => code.slice(unused[index - 1]?.end, node?.start));
    return kept.join("");
  },
};
