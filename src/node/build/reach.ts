// Which parts of a bundle can ever run, judged by names alone. It errs only towards keeping: any mention of a name,
// on any object or in any string, keeps every method of that name.
import type { ESTree } from "rolldown/utils";
import type { Feature } from "../../gfx/carried.ts";
import { ComputedNames } from "./computed-names.ts";
import { FEATURE_NEEDS, FOR_OUTSIDERS } from "./features.ts";
import { childrenOf, type Edit, isCore, type Node, nameOf, type Owner, variableOf } from "./syntax.ts";

/** The language and the DOM call these without naming them. */
const IMPLICIT = ["toString", "toJSON", "valueOf", "then", "next", "return", "throw", "handleEvent"];
/** In the engine, a variable of one of these names holds a browser's object and never one of its own. */
const FOREIGN = ["response", "file"];
/** Drawing options with much code behind them. In gfx, a branch on a variable of that name runs only if one is given. */
const COSTLY_OPTIONS = ["rotate", "remap", "flipX", "flipY"];

/** Whether making this value runs nothing. */
function isInert(value: Node): boolean {
  if (value.type !== "ClassExpression") return /Function/.test(value.type);
  return value.body.body.every(
    (member) => member.type === "MethodDefinition" || ("static" in member && !member.static),
  );
}

/** The first operand of a row of `&&`. */
function firstOf(test: Node): Node {
  return test.type === "LogicalExpression" && test.operator === "&&" ? firstOf(test.left) : test;
}

/**
 * Walks the code that can run. Keys tell uses apart: `name` is a variable, `.name` a member that is read or written,
 * `(name` one that may be called, `?name` an option that may be given, `@name` any mention from outside the core, and
 * `+name` a feature.
 */
export class Reach {
  /** Every node that can run. */
  readonly nodes: Node[] = [];
  readonly #computed: ComputedNames;
  /** Code that is walked once its key is met. */
  readonly #waiting = new Map<string, Node[]>();
  /** The tests that are false unless their key is met. */
  readonly #guards = new Map<Node, string>();
  /** The name of the class that each body belongs to. */
  readonly #classes = new Map<Node, string>();
  readonly #met = new Set<string>();
  /** Members that are only compared or assigned to, and so are not being used as methods. */
  readonly #operands = new Set<Node>();
  readonly #queue: Node[] = [];

  /** `data` is the JSON of the assets; `features` are known to be needed. */
  constructor(
    program: ESTree.Program,
    readonly ownerOf: (node: Node) => Owner,
    data: string,
    features: readonly Feature[],
  ) {
    const tables = new Set<string>();
    this.#computed = new ComputedNames(tables);
    this.#mentionQuoted(data, "author");
    for (const feature of features) this.#meet(`+${feature}`);
    for (const name of IMPLICIT) this.#mention(name, "core");
    for (const statement of program.body) {
      for (const node of statement.type === "VariableDeclaration" ? statement.declarations : [statement]) {
        const value =
          node.type === "VariableDeclarator" ? node.init : node.type === "FunctionDeclaration" && node;
        const id = value && "id" in node && node.id;
        if (id && /^(Object|Array)Expression$/.test(value.type)) tables.add(nameOf(id));
        if (id && value.type === "ClassExpression") this.#classes.set(value.body, variableOf(id));
        if (id && nameOf(id) && isInert(value)) this.#await(nameOf(id), value);
        else this.#queue.push(node);
      }
    }
    // A local variable of the same name could hold anything.
    for (const name of shadowed(program, ownerOf)) tables.delete(name);
    while (this.#queue.length > 0) {
      for (let node = this.#queue.pop(); node; node = this.#queue.pop()) this.#visit(node);
      const mayBeMade = this.#computed.matcher();
      const keys = [...this.#waiting.keys(), ...Object.values(FEATURE_NEEDS).flat()];
      for (const key of keys) if (/^[.(?@]/.test(key) && mayBeMade(key.slice(1))) this.#meet(key);
      for (const [feature, needs] of Object.entries(FEATURE_NEEDS))
        if (this.#met.has("optional part") || needs.some((key) => this.#met.has(key)))
          this.#meet(`+${feature}`);
    }
  }

  /** Removes the methods that nothing can call, and settles the tests whose outcome is known. */
  get cuts(): Edit[] {
    const methods = [...this.#waiting.values()]
      .flat()
      .filter((node): node is ESTree.MethodDefinition => node.type === "MethodDefinition");
    const tests = [...this.#guards].filter(([, key]) => key[0] === "+" || !this.#met.has(key));
    return [
      // A branch that never runs may still name a private method, so its shell stays until the minifier sees to both.
      ...methods.map(({ start, end, key, value }) =>
        key.type === "PrivateIdentifier"
          ? { start: value.body!.start, end, text: "{}" }
          : { start, end, text: "" },
      ),
      ...tests.map(([{ start, end }, key]) => ({ start, end, text: `${this.#met.has(key)}` })),
    ];
  }

  /** Whether a key was met. */
  readonly has = (key: string): boolean => this.#met.has(key);

  /** Gives a test of whether anything outside the core might know a member's name. */
  outsiders(): (name: string) => boolean {
    const mayBeMade = this.#computed.matcher();
    return (name) => this.#met.has(`@${name}`) || mayBeMade(name);
  }

  #visit(node: Node): void {
    const owner = this.ownerOf(node);
    if (this.#guardOf(node, false)) return;
    this.nodes.push(node);
    if (owner === "author") this.#computed.note(node);
    else if (owner === "optional") this.#met.add("optional part");
    if (node.type === "Identifier") {
      this.#meet(node.name);
      if (owner === "author" && /^[A-Z]/.test(node.name)) this.#meet(`@${variableOf(node)}`);
    } else if (node.type === "MemberExpression" && !node.computed) this.#visitMember(node, owner);
    else if (node.type === "ClassBody" && owner !== "author") this.#visitClass(node);
    else if (!this.#visitBranch(node)) {
      this.#noteNames(node, owner);
      for (const child of childrenOf(node)) this.#queue.push(child);
    }
  }

  /** The key without which a test is false, if it is such a test. */
  #guardOf(test: Node, options: boolean): string | undefined {
    const isFeature = test.type === "MemberExpression" && variableOf(test.object) === "carried";
    const key = isFeature
      ? isCore(this.ownerOf(test)) && `+${nameOf(test.property)}`
      : options &&
        COSTLY_OPTIONS.includes(nameOf(test)) &&
        this.ownerOf(test) === "gfx" &&
        `?${nameOf(test)}`;
    if (key) this.#guards.set(test, key);
    return key || undefined;
  }

  #visitBranch(node: Node): boolean {
    const isIf = node.type === "IfStatement" || node.type === "ConditionalExpression";
    const test = isIf ? node.test : node;
    const first = firstOf(test);
    const key = first !== node && this.#guardOf(first, isIf);
    if (!key) return false;
    if (test.type === "LogicalExpression") for (const side of childrenOf(test)) this.#await(key, side);
    if (isIf) this.#await(key, node.consequent);
    if (isIf && node.alternate) this.#queue.push(node.alternate);
    return true;
  }

  #visitClass(body: ESTree.ClassBody): void {
    const forOutsiders = isCore(this.ownerOf(body)) ? FOR_OUTSIDERS[this.#classes.get(body) ?? ""] : [];
    for (const member of body.body) {
      if (member.type !== "MethodDefinition" || member.kind === "constructor" || member.computed) {
        this.#queue.push(member);
        continue;
      }
      const name = nameOf(member.key);
      this.#await((forOutsiders?.includes(name) ? "@" : member.kind === "method" ? "(" : ".") + name, member);
    }
  }

  #visitMember(node: ESTree.MemberExpression, owner: Owner): void {
    const name = nameOf(node.property);
    this.#queue.push(node.object);
    if (owner !== "author" && FOREIGN.includes(nameOf(node.object))) return;
    if (owner === "gfx" && this.#operands.has(node)) this.#meet(`.${name}`);
    else this.#mention(name, owner);
  }

  /** Names that are met in other ways than after a dot. */
  #noteNames(node: Node, owner: Owner): void {
    if (node.type === "Literal" || node.type === "TemplateElement") {
      const text = node.type === "Literal" ? `${node.value}` : node.value.raw;
      this.#mention(text, owner);
      this.#mentionQuoted(text, owner);
    } else if (node.type === "BinaryExpression") this.#operands.add(node.left).add(node.right);
    else if (node.type === "AssignmentExpression") this.#operands.add(node.left);
    else if (node.type === "PropertyDefinition" || node.type === "MethodDefinition")
      this.#define(nameOf(node.key), owner);
    else if (node.type === "ObjectPattern" || node.type === "ObjectExpression") {
      for (const name of node.properties.flatMap((one) => ("key" in one ? nameOf(one.key) : []))) {
        if (node.type === "ObjectPattern" || owner === "author") this.#mention(name, owner);
        else this.#define(name, owner);
      }
    }
  }

  /** JSON can hold a name too. */
  #mentionQuoted(text: string, owner: Owner): void {
    for (const [, name] of text.matchAll(/"([a-z]\w*)(?=")/g)) this.#mention(name!, owner);
  }

  #mention(name: string, owner: Owner): void {
    this.#meet(`.${name}`);
    this.#meet(`(${name}`);
    this.#define(name, owner);
  }

  #define(name: string, owner: Owner): void {
    if (owner !== "gfx") this.#meet(`?${name}`);
    if (!isCore(owner)) this.#meet(`@${name}`);
  }

  #meet(key: string): void {
    if (this.#met.has(key)) return;
    this.#met.add(key);
    this.#queue.push(...(this.#waiting.get(key) ?? []));
    this.#waiting.delete(key);
  }

  #await(key: string, node: Node): void {
    if (this.#met.has(key)) this.#queue.push(node);
    else this.#waiting.set(key, [...(this.#waiting.get(key) ?? []), node]);
  }
}

/** The names that the author's code binds or assigns anywhere but in a declaration at the top. */
function shadowed(program: ESTree.Program, ownerOf: (node: Node) => Owner): string[] {
  const inside = (node: Node): Node[] => [node, ...childrenOf(node).flatMap(inside)];
  const boundBy = (node: Node): Node[] => {
    if ("params" in node && Array.isArray(node.params)) return node.params as Node[];
    if (node.type === "AssignmentExpression") return node.left.type === "Identifier" ? [node.left] : [];
    return node.type === "VariableDeclarator" ? [node.id] : [];
  };
  return program.body
    .filter((statement) => ownerOf(statement) === "author")
    .flatMap((top): Node[] =>
      top.type === "VariableDeclaration" ? top.declarations.flatMap(({ init }) => init ?? []) : [top],
    )
    .flatMap(inside)
    .flatMap(boundBy)
    .flatMap(inside)
    .map(nameOf);
}
