// The ways in which code can use a part of the engine without writing its name. A name that is computed could be any
// name, so what counts is what is done with it.
import type { ESTree } from "rolldown/utils";
import { childrenOf, type Node, nameOf, within } from "./syntax.ts";

/** With these, code can list members, see every use of one, or run code that is not in the bundle. */
const REFLECTION = /^(eval|Function|Reflect|Proxy|__proto__|[gs]etPrototypeOf|getOwnProperty\w+)$/;
/** These give a function its `this`. */
const BINDERS = /^(call|apply|bind)$/;
/** And so do these, in an argument after the function. */
const ITERATORS = /^(forEach|map|flatMap|filter|find\w*|some|every|from)$/;
/** These store a value as it is, and so do these operators. */
const STORERS = /^Object\.(assign|definePropert(y|ies))$/;
const STORING = /^(\|\||&&|\?\?)?=$/;

/** What is known of a bundle before it is walked. */
export interface Outline {
  /** The variables that hold an object or a list of the author's own. */
  readonly tables: ReadonlySet<string>;
  /** For each of the core's functions and methods that takes options, the places among its arguments. */
  readonly optionsAt: ReadonlyMap<string, readonly number[]>;
  /** The methods of the objects that the core hands out. They work only when called on such an object. */
  readonly methods: ReadonlySet<string>;
}

/** Finds out which kinds of thing an author's code might name only as it runs. */
export class ComputedNames {
  /** It reads or writes a member under a computed name. */
  looksUp = false;
  /** It passes options that are not written out. */
  #hidesOptions = false;
  /** It calls a member under a computed name. */
  #calls = false;
  /** It could give a method back to the object that it was taken from. */
  #rebinds = false;
  /** It takes a method that has options, without calling it there and then. */
  #detaches = false;
  readonly #callees = new Set<Node>();
  /** The names of the members that it calls. */
  readonly #calledNames = new Set<string>();
  /** The names of the members in which it may store something that was looked up. */
  readonly #storedNames = new Set<string>();

  constructor(readonly outline: Outline) {}

  /** Takes note of one node of the author's. A parent comes before its children. */
  note(node: Node): void {
    if (node.type === "AssignmentExpression" && STORING.test(node.operator))
      this.#noteStore(node.left, node.right);
    else if (node.type === "ForOfStatement") this.#noteStore(node.left, node);
    else if (node.type === "ClassExpression" || node.type === "ClassDeclaration") this.#noteFields(node);
    if (node.type === "Identifier") {
      if (REFLECTION.test(node.name)) this.#calls = this.looksUp = true;
      if (!this.outline.methods.has(node.name)) this.#noteUse(node);
    } else if (node.type === "ImportExpression") this.#calls = this.looksUp = true;
    else if (node.type === "CallExpression") this.#noteCall(unwrap(node.callee), node.arguments);
    else if (node.type === "TaggedTemplateExpression") this.#calls ||= this.#isLookUp(unwrap(node.tag));
    else if (node.type === "MemberExpression") {
      this.looksUp ||= this.#isLookUp(node);
      this.#noteMember(node);
    } else if (node.type === "ObjectPattern") {
      for (const one of node.properties) {
        this.looksUp ||= one.type === "Property" && one.computed && !isHarmless(one.key);
        this.#noteMember(one);
      }
    }
  }

  /** Whether a key of the walk in reach.ts might be used under a computed name. */
  mayUse(key: string): boolean {
    const [kind, name] = [key[0], key.slice(1)];
    if (this.#calls || (this.looksUp && this.#rebinds)) return /^[.(?@]/.test(key);
    if (kind === "?") return this.#hidesOptions || (this.#detaches && this.#rebinds);
    return this.looksUp && (kind === "." || (/^@[a-z]/.test(key) && !this.outline.methods.has(name)));
  }

  #noteCall(callee: Node, values: readonly Node[]): void {
    const name = writtenName(callee);
    const isSpread = (value: Node): boolean => value.type === "SpreadElement";
    this.#callees.add(callee);
    if (callee.type === "MemberExpression" && name) {
      this.#calledNames.add(name);
      this.#rebinds ||= this.#storedNames.has(name);
    }
    this.#calls ||= this.#isLookUp(callee);
    this.#rebinds ||= ITERATORS.test(name) && values.length > (name === "from" ? 2 : 1);
    for (const place of this.outline.optionsAt.get(name) ?? [])
      this.#hidesOptions ||= values.slice(0, place).some(isSpread) || !isWrittenOut(values[place]);
  }

  /** A method that is looked up and stored on its object can be called there, by whichever name it was given. */
  #noteStore(place: Node, value: Node): void {
    if (/Pattern$/.test(place.type)) for (const part of within(place)) this.#noteMemberStore(part);
    else if (!isMadeHere(value)) this.#noteMemberStore(place);
  }

  #noteMemberStore(place: Node): void {
    if (place.type === "MemberExpression")
      this.#noteStoredName(this.#isLookUp(place) ? undefined : writtenName(place));
  }

  /** A name that is not known could be any. */
  #noteStoredName(name: string | undefined): void {
    this.#rebinds ||= name === undefined || this.#calledNames.has(name);
    if (name) this.#storedNames.add(name);
  }

  /** In a class that extends one of the engine's, a field or a getter is such a store too. */
  #noteFields({ superClass, body }: ESTree.Class): void {
    for (const member of superClass ? body.body : []) {
      const isField = member.type === "PropertyDefinition" && !isMadeHere(member.value);
      if (isField || (member.type === "MethodDefinition" && member.kind === "get"))
        this.#noteStoredName(member.computed ? undefined : nameOf(member.key));
    }
  }

  #noteMember(node: Node): void {
    const name = writtenName(node);
    if (REFLECTION.test(name) || name === "constructor") this.#calls = this.looksUp = true;
    this.looksUp ||= node.type === "MemberExpression" && /^Object\.(values|entries)$/.test(pathOf(node));
    this.#rebinds ||= BINDERS.test(name) || (node.type === "MemberExpression" && STORERS.test(pathOf(node)));
    this.#noteUse(node);
  }

  /** What takes options, and is not called where it is named, may be called from anywhere. */
  #noteUse(node: Node): void {
    const name = writtenName(node);
    if (!this.outline.optionsAt.has(name) || this.#callees.has(node)) return;
    if (this.outline.methods.has(name)) this.#detaches = true;
    else this.#hidesOptions = true;
  }

  /** Whether a node is a member with a computed name, of something that may be the engine's. */
  #isLookUp(node: Node): boolean {
    if (node.type !== "MemberExpression" || !node.computed || isHarmless(node.property)) return false;
    const object = unwrap(node.object);
    return !/^(Array|Object)Expression$/.test(object.type) && !this.outline.tables.has(nameOf(object));
  }
}

function unwrap(node: Node): Node {
  return node.type === "ParenthesizedExpression" || node.type === "ChainExpression"
    ? unwrap(node.expression)
    : node;
}

/** The name of a variable, a member or a property, if it is written there. */
function writtenName(node: Node): string {
  if (node.type !== "MemberExpression" && node.type !== "Property") return nameOf(node);
  const key = node.type === "Property" ? node.key : node.property;
  return node.computed && key.type !== "Literal" ? "" : nameOf(key);
}

const pathOf = (node: Node & { object: Node }): string => `${nameOf(node.object)}.${writtenName(node)}`;

/** Whether a computed name is written out after all, or has a number in it, as none of the engine's does. */
function isHarmless(key: Node): boolean {
  const isNumeric = (node: Node): boolean => {
    if (node.type === "BinaryExpression") return node.operator !== "+" || childrenOf(node).some(isNumeric);
    if (node.type === "ParenthesizedExpression") return isNumeric(node.expression);
    return node.type === "Literal" ? typeof node.value === "number" : /^U\w+Expression$/.test(node.type);
  };
  return key.type === "Literal" || isNumeric(key);
}

/** Whether a value is plainly no method that was looked up. */
function isMadeHere(value: Node | null): boolean {
  if (value?.type === "ConditionalExpression") return [value.consequent, value.alternate].every(isMadeHere);
  return (
    !value || /Literal$|^(Array|ArrowFunction|Binary|Function|New|Object|Unary|Update)Ex/.test(value.type)
  );
}

/** Whether the name of every option in an argument can be read where it stands. */
function isWrittenOut(value: Node | null | undefined): boolean {
  if (!value || value.type === "Literal" || nameOf(value) === "undefined") return true;
  if (value.type === "ConditionalExpression") return [value.consequent, value.alternate].every(isWrittenOut);
  if (value.type === "ArrayExpression") return value.elements.every(isWrittenOut);
  if (value.type !== "ObjectExpression") return false;
  return value.properties.every((one) => !["", "__proto__"].includes(writtenName(one)));
}
