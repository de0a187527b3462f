// Which parts of a bundle can ever run, judged by names alone. It errs only towards keeping: any mention of a name,
// on any object or in any string, keeps every method of that name.
import type { ESTree } from "rolldown/utils";

type Node = ESTree.Node;

/** Whose code a node is. Only the engine's is ever cut. */
export type Owner = "author" | "engine" | "gfx";

/** The language and the DOM call these without naming them. */
const IMPLICIT = ["toString", "toJSON", "valueOf", "then", "next", "return", "throw", "handleEvent"];
/** In the engine, a variable of one of these names holds a browser's object and never one of its own. */
const FOREIGN = ["response", "file"];
/** Drawing options with much code behind them. In gfx, a branch on a variable of that name runs only if one is given. */
const COSTLY_OPTIONS = ["rotate", "remap", "flipX", "flipY"];

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === "string";

function nameOf(key: Node): string {
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" ? key.name : key.type === "Literal" ? `${key.value}` : "";
}

/** Whether making this value runs nothing. */
function isInert(value: Node): boolean {
  if (value.type !== "ClassExpression") return /Function/.test(value.type);
  return value.body.body.every(
    (member) => member.type === "MethodDefinition" || ("static" in member && !member.static),
  );
}

/**
 * Walks the code that can run. Keys tell uses apart: `name` is a variable, `.name` a member that is read or written,
 * `(name` one that may be called, and `?name` an option that may be given.
 */
class Walk {
  /** Code that is walked once its key is met. */
  readonly waiting = new Map<string, Node[]>();
  /** The tests of the branches that wait for an option. */
  readonly tests = new Map<Node, Node>();
  readonly #met = new Set<string>();
  /** Pieces of text from which an author might be putting a name together. */
  readonly #pieces = new Set<string>();
  /** Members that are only compared or assigned to, and so are not being used as methods. */
  readonly #operands = new Set<Node>();
  readonly #queue: Node[] = [];

  constructor(
    program: ESTree.Program,
    readonly ownerOf: (node: Node) => Owner,
    data: string,
  ) {
    this.#mentionQuoted(data);
    for (const name of IMPLICIT) this.#mention(name, "engine");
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
      const pieces = [...this.#pieces].filter((piece) => /^\w{3,}$/.test(piece));
      for (const key of this.waiting.keys()) {
        if (/^[.(?]/.test(key) && pieces.some((piece) => key.includes(piece))) this.#meet(key);
      }
    }
  }

  #visit(node: Node): void {
    if (node.type === "Identifier") this.#meet(node.name);
    else if (node.type === "MemberExpression" && !node.computed) this.#visitMember(node);
    else if (node.type === "ClassBody" && this.ownerOf(node) !== "author") {
      for (const member of node.body) {
        if (member.type !== "MethodDefinition" || member.kind === "constructor" || member.computed)
          this.#queue.push(member);
        else this.#await(`${member.kind === "method" ? "(" : "."}${nameOf(member.key)}`, member);
      }
    } else if (
      (node.type === "IfStatement" || node.type === "ConditionalExpression") &&
      node.test.type === "Identifier" &&
      COSTLY_OPTIONS.includes(node.test.name) &&
      this.ownerOf(node) === "gfx"
    ) {
      this.tests.set(node.consequent, node.test);
      this.#await(`?${node.test.name}`, node.consequent);
      if (node.alternate) this.#queue.push(node.alternate);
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

  #visitMember(node: ESTree.MemberExpression): void {
    const [owner, name] = [this.ownerOf(node), nameOf(node.property)];
    this.#queue.push(node.object);
    if (owner !== "author" && FOREIGN.includes(nameOf(node.object))) return;
    if (owner === "gfx" && this.#operands.has(node)) this.#meet(`.${name}`);
    else this.#mention(name, owner);
  }

  /** Names that are met in other ways than after a dot. */
  #noteNames(node: Node): void {
    if (node.type === "Literal") {
      this.#mention(`${node.value}`, this.ownerOf(node));
      this.#mentionQuoted(`${node.value}`);
    } else if (node.type === "TemplateElement") {
      this.#mention(node.value.raw, this.ownerOf(node));
      this.#mentionQuoted(node.value.raw);
      if (this.ownerOf(node) === "author") this.#pieces.add(node.value.raw);
    } else if (node.type === "BinaryExpression") {
      this.#operands.add(node.left).add(node.right);
      if (node.operator !== "+" || this.ownerOf(node) !== "author") return;
      for (const side of [node.left, node.right])
        if (side.type === "Literal") this.#pieces.add(`${side.value}`);
    } else if (node.type === "AssignmentExpression") this.#operands.add(node.left);
    else if (node.type === "PropertyDefinition" || node.type === "MethodDefinition") {
      if (this.ownerOf(node) !== "gfx") this.#meet(`?${nameOf(node.key)}`);
    } else if (node.type === "ObjectPattern" || node.type === "ObjectExpression") {
      const owner = this.ownerOf(node);
      for (const name of node.properties.flatMap((one) => ("key" in one ? nameOf(one.key) : []))) {
        if (node.type === "ObjectPattern" || owner === "author") this.#mention(name, owner);
        else if (owner !== "gfx") this.#meet(`?${name}`);
      }
    }
  }

  /** JSON can hold a name too. */
  #mentionQuoted(text: string): void {
    for (const [, name] of text.matchAll(/"([a-z]\w*)(?=")/g)) this.#mention(name!, "author");
  }

  #mention(name: string, owner: Owner): void {
    for (const use of owner === "gfx" ? ".(" : ".(?") this.#meet(use + name);
  }

  #meet(key: string): void {
    this.#met.add(key);
    this.#queue.push(...(this.waiting.get(key) ?? []));
    this.waiting.delete(key);
  }

  #await(key: string, node: Node): void {
    if (this.#met.has(key)) this.#queue.push(node);
    else this.waiting.set(key, [...(this.waiting.get(key) ?? []), node]);
  }
}

/**
 * The engine's methods that nothing can call, and the tests of its branches that nothing can take. `data` is the JSON
 * of the assets.
 */
export function findUnreachable(
  program: ESTree.Program,
  ownerOf: (node: Node) => Owner,
  data: string,
): { methods: Node[]; tests: Node[] } {
  const { waiting, tests } = new Walk(program, ownerOf, data);
  const unreached = [...waiting.values()].flat();
  return {
    methods: unreached.filter((node) => node.type === "MethodDefinition"),
    tests: unreached.flatMap((node) => tests.get(node) ?? []),
  };
}
