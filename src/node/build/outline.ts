// What the walk over a bundle must know of all of it beforehand.
import type { ESTree } from "rolldown/utils";
import type { Outline } from "./computed-names.ts";
import { FOR_OUTSIDERS } from "./features.ts";
import { isCore, type Node, nameOf, type Owner, variableOf, within } from "./syntax.ts";

/** A statement at the top of a bundle, or one of its declarators. If it names a value, both are given. */
export interface Definition {
  readonly node: Node;
  readonly id?: Node;
  readonly value?: Node;
}

export function definitionsOf(program: ESTree.Program): Definition[] {
  return program.body
    .flatMap((top): Node[] => (top.type === "VariableDeclaration" ? top.declarations : [top]))
    .map((node) => {
      if (node.type === "FunctionDeclaration") return { node, id: node.id!, value: node };
      const isNamed = node.type === "VariableDeclarator" && node.init && node.id.type === "Identifier";
      return isNamed ? { node, id: node.id, value: node.init! } : { node };
    });
}

export function outlineOf(definitions: readonly Definition[], ownerOf: (node: Node) => Owner): Outline {
  const tables = new Set<string>();
  const methods = new Set<string>();
  const optionsAt = new Map<string, number[]>();
  const noteOptions = (name: string, value: Node): void => {
    const place = parametersOf(value).findIndex(isOptions);
    if (place >= 0) optionsAt.set(name, [...(optionsAt.get(name) ?? []), place]);
  };
  for (const { id, value } of definitions) {
    if (!id || !value) continue;
    if (/^(Object|Array)Expression$/.test(value.type) && ownerOf(value) === "author") tables.add(nameOf(id));
    if (!isCore(ownerOf(value))) continue;
    noteOptions(nameOf(id), value);
    if (value.type !== "ClassExpression") continue;
    const isHandedOut = ownerOf(value) === "gfx" || Object.hasOwn(FOR_OUTSIDERS, variableOf(id));
    for (const member of value.body.body) {
      if (!isHandedOut || !("value" in member) || !member.value) continue;
      if ("kind" in member && member.kind === "method" && !member.static) methods.add(nameOf(member.key));
      noteOptions(nameOf(member.key), member.value);
    }
  }
  // A local variable of the same name could hold anything.
  const own = definitions.filter(({ node }) => ownerOf(node) === "author");
  for (const name of own.flatMap(({ node, value }) => boundIn(value ?? node))) tables.delete(name);
  return { tables, methods, optionsAt };
}

/** Whether a parameter is called `options`, or is taken apart and may be left out. */
function isOptions(parameter: Node): boolean {
  if (parameter.type !== "AssignmentPattern") return nameOf(parameter) === "options";
  return parameter.left.type === "ObjectPattern" || isOptions(parameter.left);
}

const parametersOf = (node: Node): Node[] =>
  "params" in node && Array.isArray(node.params) ? (node.params as Node[]) : [];

/** The names that code binds or assigns. */
function boundIn(code: Node): string[] {
  const boundBy = (node: Node): Node[] => {
    if (node.type === "CatchClause") return node.param ? [node.param] : [];
    if (node.type === "VariableDeclarator") return [node.id];
    const assigns = node.type === "AssignmentExpression" || node.type === "ForOfStatement";
    return assigns && node.left.type !== "MemberExpression" ? [node.left] : parametersOf(node);
  };
  return within(code).flatMap(boundBy).flatMap(within).map(nameOf);
}
