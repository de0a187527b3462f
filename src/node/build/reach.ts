// Which parts of a bundle can ever run, judged by names alone. It errs only towards keeping: a use of a name, on any
// object, keeps every member of that name.
import type { ESTree } from "rolldown/utils";
import type { Feature } from "../../gfx/carried.ts";
import { ComputedNames } from "./computed-names.ts";
import { FEATURE_NEEDS, FOR_OUTSIDERS } from "./features.ts";
import { definitionsOf, outlineOf } from "./outline.ts";
import {
  childrenOf,
  type Edit,
  isCore,
  isEngine,
  type Node,
  nameOf,
  type Owner,
  variableOf,
} from "./syntax.ts";

/** The language and the DOM call these without naming them. */
const IMPLICIT = ["toString", "toJSON", "valueOf", "then", "next", "return", "throw", "handleEvent"];
/** In the engine, a variable of one of these names holds a browser's object and never one of its own. */
const FOREIGN = ["response", "file"];
/** Drawing options with much code behind them. In gfx, a branch on a variable of that name runs only if one is given. */
const COSTLY_OPTIONS = ["rotate", "remap", "flipX", "flipY"];
/** Properties of the engine's tables that are there for the compiler and the manual. */
const FOR_TOOLS = ["help", "example", "lower", "mistake"];

/**
 * Walks the code that can run, and notes what it uses as keys:
 *
 * | `name`   | a variable                                     | `@name`  | any mention from outside the core |
 * | `.name`  | a member that is read or written               | `@(name` | a call from outside the core      |
 * | `(name`  | a member that may be called on its object      | `?name`  | an option that may be given       |
 * | `+name`  | a feature                                      |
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
  /** Members that are called or bound. */
  readonly #called = new Set<Node>();
  /** The fields of a game's definition, such as `palette`, whose names are no use of the like members elsewhere. */
  readonly #declared = new Set<Node>();
  readonly #queue: Node[] = [];

  /** `features` are known to be needed. */
  constructor(
    program: ESTree.Program,
    readonly ownerOf: (node: Node) => Owner,
    features: readonly Feature[],
  ) {
    const definitions = definitionsOf(program);
    this.#computed = new ComputedNames(outlineOf(definitions, ownerOf));
    for (const feature of features) this.#meet(`+${feature}`);
    for (const name of IMPLICIT) this.#mention(name, "core", true);
    for (const { node, id, value } of definitions) {
      if (id && value?.type === "ClassExpression") this.#classes.set(value.body, variableOf(id));
      if (id && value && isInert(value)) this.#await(nameOf(id), value);
      else this.#queue.push(node);
    }
    while (this.#queue.length > 0) {
      for (let node = this.#queue.pop(); node; node = this.#queue.pop()) this.#visit(node);
      const hasOptional = this.#met.has("optional part");
      for (const key of [...this.#waiting.keys(), ...Object.values(FEATURE_NEEDS).flat()])
        if (this.#computed.mayUse(key) || (hasOptional && key[0] === "?")) this.#meet(key);
      for (const [feature, needs] of Object.entries(FEATURE_NEEDS))
        if ((hasOptional && needs.length > 0) || needs.some(this.has)) this.#meet(`+${feature}`);
    }
  }

  /** Removes the members that nothing can use, and settles the tests whose outcome is known. */
  get cuts(): Edit[] {
    const tests = [...this.#guards].filter(([, key]) => key[0] === "+" || !this.#met.has(key));
    return [
      ...[...this.#waiting.values()].flat().flatMap(cutOf),
      ...tests.map(([{ start, end }, key]) => ({ start, end, text: `${this.#met.has(key)}` })),
    ];
  }

  /** Whether a key was met. */
  readonly has = (key: string): boolean => this.#met.has(key);

  /** Whether anything outside the core might know a member's name. */
  isKnownOutside(name: string): boolean {
    return this.#computed.looksUp || this.#met.has(`@${name}`);
  }

  #visit(node: Node): void {
    const owner = this.ownerOf(node);
    if (node.type === "MemberExpression" && this.#guardOf(node, false)) return;
    this.nodes.push(node);
    if (owner === "author") this.#computed.note(node);
    else if (owner === "optional") this.#met.add("optional part");
    if (node.type === "Identifier") {
      this.#meet(node.name);
      if (owner === "author" && /^[A-Z]/.test(node.name)) this.#meet(`@${variableOf(node)}`);
    } else if (node.type === "MemberExpression" && !node.computed) this.#visitMember(node, owner);
    else if (node.type === "ClassBody" && isEngine(owner)) this.#visitClass(node);
    else if (!this.#visitBranch(node)) {
      this.#noteNames(node, owner);
      for (const child of childrenOf(node)) {
        const isForTools =
          owner === "optional" && node.type === "ObjectExpression" && FOR_TOOLS.includes(keyOf(child));
        if (isForTools) this.#await(`.${keyOf(child)}`, child);
        else this.#queue.push(child);
      }
    }
  }

  /** The key without which a test is false, if it is such a test. */
  #guardOf(test: Node, options: boolean): string | undefined {
    const isFeature = test.type === "MemberExpression" && variableOf(test.object) === "carried";
    const key = isFeature
      ? isEngine(this.ownerOf(test)) && `+${nameOf(test.property)}`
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
      const isBound = member.type === "PropertyDefinition" && member.value && isInert(member.value);
      if (
        !(isBound || member.type === "MethodDefinition") ||
        member.computed ||
        keyOf(member) === "constructor"
      ) {
        this.#queue.push(member);
        continue;
      }
      const name = keyOf(member);
      // Of any other kind of member, to read it is enough.
      const needsObject = "kind" in member && member.kind === "method" && !member.static && name[0] !== "#";
      const kind = forOutsiders?.includes(name) ? (needsObject ? "@(" : "@") : needsObject ? "(" : ".";
      this.#await(kind + name, member);
    }
  }

  #visitMember(node: ESTree.MemberExpression, owner: Owner): void {
    const name = nameOf(node.property);
    this.#queue.push(node.object);
    if (/^(call|apply|bind)$/.test(name)) this.#called.add(node.object);
    if (!isEngine(owner) || !FOREIGN.includes(nameOf(node.object)))
      this.#mention(name, owner, this.#called.has(node));
  }

  /** Names that are met in other ways than after a dot. */
  #noteNames(node: Node, owner: Owner): void {
    if (node.type === "CallExpression") {
      this.#called.add(node.callee);
      const [game] = node.arguments;
      if (variableOf(node.callee) === "defineGame" && game?.type === "ObjectExpression")
        for (const field of game.properties) this.#declared.add(field);
    } else if (node.type === "Literal" && owner !== "gfx") {
      if (typeof node.value !== "string") return;
      // The engine calls some of its own methods through a string, but none of those that it hands out.
      this.#mention(`${node.value}`, owner, !this.#computed.outline.methods.has(`${node.value}`));
    } else if (node.type === "CatchClause" && node.param) this.#mention("catch", owner, false);
    else if (node.type === "ObjectPattern")
      for (const one of node.properties) this.#mention(keyOf(one), owner, false);
    else if (!isCore(owner) && keyOf(node) && !this.#declared.has(node)) {
      this.#meet(`@${keyOf(node)}`);
      if (owner === "author") this.#meet(`?${keyOf(node)}`);
    }
  }

  /** The engine's code is known not to take a method from its object. An author's might. */
  #mention(name: string, owner: Owner, isCall: boolean): void {
    const calls = isCall || owner === "author";
    this.#meet(`.${name}`);
    if (calls) this.#meet(`(${name}`);
    if (isCore(owner)) return;
    this.#meet(`@${name}`);
    if (calls) this.#meet(`@(${name}`);
  }

  #meet(key: string): void {
    if (this.#met.has(key)) return;
    this.#met.add(key);
    const woken = this.#waiting.get(key);
    if (!woken) return;
    this.#queue.push(...woken);
    this.#waiting.delete(key);
  }

  #await(key: string, node: Node): void {
    if (this.#met.has(key)) this.#queue.push(node);
    else if (!this.#waiting.get(key)?.push(node)) this.#waiting.set(key, [node]);
  }
}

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

/** The name that a property or a class's member defines. */
const keyOf = (node: Node): string => ("key" in node ? nameOf(node.key) : "");

/** What takes out a member that nothing uses. */
function cutOf(node: Node): Edit[] {
  const { start, end } = node;
  if (node.type === "Property") return [{ start, end, text: `${keyOf(node)}: 0` }];
  if (node.type !== "MethodDefinition" && node.type !== "PropertyDefinition") return [];
  if (node.key.type !== "PrivateIdentifier") return [{ start, end, text: "" }];
  // A branch that never runs may still name a private member, so its shell stays until the minifier sees to both.
  const { body } = node.value as { body: Node };
  return [{ start: body.start, end: body.end, text: "{}" }];
}
