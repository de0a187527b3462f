// What the passes over a bundle need to know about its syntax tree.
import type { ESTree } from "rolldown/utils";

export type Node = ESTree.Node;

/**
 * Whose code a node is: the author's, with their packages; that of a package that only the engine uses; an optional
 * entry point's; or the core's, of which gfx is told apart.
 */
export type Owner = "author" | "library" | "optional" | "core" | "gfx";

export const isCore = (owner: Owner): boolean => owner === "core" || owner === "gfx";

export const isEngine = (owner: Owner): boolean => isCore(owner) || owner === "optional";

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === "string";

export function nameOf(key: Node): string {
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" ? key.name : key.type === "Literal" ? `${key.value}` : "";
}

/** A variable's name as its module wrote it. The bundler numbers those that clash. */
export const variableOf = (node: Node): string => nameOf(node).replace(/\$\d+$/, "");

/** The nodes in a node, less a key that is only a name. */
export function childrenOf(node: Node): Node[] {
  const isFixed = "computed" in node && !node.computed;
  const children: Node[] = [];
  for (const field in node) {
    const value: unknown = node[field as keyof Node];
    if (typeof value !== "object" || (isFixed && (field === "key" || field === "property"))) continue;
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const child of value) if (child) children.push(child);
  }
  return children;
}

/** A node and all that is in it. */
export function within(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Text that takes the place of a span of the bundle. */
export interface Edit extends Span {
  readonly text: string;
}
