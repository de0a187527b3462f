// A function or a class is named after its variable, and a game may read that, as in `enemy.constructor.name`. The
// bundler renames variables that clash, and the minifier all of them.
import type { Reach } from "./reach.ts";
import { childrenOf, type Node, nameOf, type Span, variableOf, within } from "./syntax.ts";

/** The variable that gives a function or a class its name, if this node declares or assigns one. */
function namerOf(node: Node): Node | undefined {
  const isNameless = (value: Node | null): boolean =>
    !!value && /Function|Class/.test(value.type) && !("id" in value && value.id);
  if (/Function|Class/.test(node.type)) return ("id" in node && node.id) || undefined;
  if (node.type === "VariableDeclarator") return isNameless(node.init) ? node.id : undefined;
  const isAssignment = node.type === "AssignmentExpression" || node.type === "AssignmentPattern";
  return isAssignment && isNameless(node.right) ? node.left : undefined;
}

/** The variables of the author's that must keep their names. There are none unless a name might be read. */
export function namesToKeep(reach: Reach, statements: readonly Node[]): string[] {
  if (!reach.has("@name")) return [];
  const own = statements.filter((node) => reach.ownerOf(node) === "author").flatMap(within);
  return own
    .flatMap((node) => namerOf(node) ?? [])
    .map(nameOf)
    .filter(Boolean);
}

/** Code that gives back their names to what a statement at the top of a bundle declares. */
function restoreNames(statement: Node): string[] {
  const declared = statement.type === "VariableDeclaration" ? childrenOf(statement) : [statement];
  return declared.flatMap((node) => {
    const variable = namerOf(node);
    const name = variable ? variableOf(variable).replace(/.*_default$/, "default") : "";
    if (!variable || name === nameOf(variable)) return [];
    return `Object.defineProperty(${nameOf(variable)}, "name", { value: "${name}" });`;
  });
}

/** A module's statements, with each function and class named as the author wrote it from the moment that it exists. */
export function withOwnNames(statements: readonly Node[], textOf: (span: Span) => string): string[] {
  const isHoisted = (node: Node): boolean => node.type === "FunctionDeclaration";
  return [
    ...statements.filter(isHoisted).flatMap(restoreNames),
    ...statements.flatMap((node) => [textOf(node), ...(isHoisted(node) ? [] : restoreNames(node))]),
  ];
}
