// The ways in which an author can reach a member without writing its name.
import { type Node, nameOf } from "./syntax.ts";

/** With these, code can list members or see every use of one. */
const REFLECTION = /^(eval|Reflect|Proxy|__proto__|getPrototypeOf|getOwnProperty\w+)$/;

/** Gathers, from the author's code, what names it might be putting together. */
export class ComputedNames {
  /** Set once the code might call any member at all. Then nothing may be cut or renamed. */
  any = false;
  /** Text that is joined to other text. */
  readonly #joined = new Set<string>();
  readonly #literals = new Set<string>();
  #looksUp = false;
  #rebinds = false;

  /** `tables` are the variables that hold an object or a list of the author's own. */
  constructor(readonly tables: ReadonlySet<string>) {}

  /** Takes note of one node of the author's. */
  note(node: Node): void {
    if (node.type === "Literal" && typeof node.value === "string") this.#literals.add(node.value);
    else if (node.type === "TemplateElement") this.#joined.add(node.value.raw);
    else if (node.type === "BinaryExpression" && node.operator === "+") {
      for (const side of [node.left, node.right]) if (side.type === "Literal") this.#joined.add(nameOf(side));
    } else if (node.type === "Identifier") this.any ||= REFLECTION.test(node.name);
    else if (node.type === "CallExpression") this.any ||= this.#isLookUp(node.callee);
    else if (node.type === "Property") this.#looksUp ||= node.computed;
    else if (node.type === "MemberExpression") {
      const name = nameOf(node.property);
      this.#looksUp ||= this.#isLookUp(node);
      if (!node.computed || node.property.type === "Literal") {
        this.any ||= REFLECTION.test(name) || name === "constructor";
        // A method that is taken from its object needs one of these to get it back.
        this.#rebinds ||= /^(call|apply|bind)$/.test(name);
      }
      this.any ||= this.#looksUp && this.#rebinds;
    }
  }

  /** Gives a test of whether a name might be made of the pieces of text so far. */
  matcher(): (name: string) => boolean {
    const pieces = [...this.#joined, ...(this.#looksUp ? this.#literals : [])]
      .filter((piece) => /^\w{3,}$/.test(piece))
      .map((piece) => piece.toLowerCase());
    return (name) => this.any || pieces.some((piece) => name.toLowerCase().includes(piece));
  }

  /** Whether a node is a member with a computed name, of something that may be the engine's. */
  #isLookUp(node: Node): boolean {
    if (node.type === "ParenthesizedExpression" || node.type === "ChainExpression")
      return this.#isLookUp(node.expression);
    return (
      node.type === "MemberExpression" &&
      node.computed &&
      node.property.type !== "Literal" &&
      !(node.object.type === "Identifier" && this.tables.has(node.object.name))
    );
  }
}
