// A minifier renames variables but no members, since it cannot know who else uses them. Of the core's own classes
// we do know.
import { readFileSync } from "node:fs";
import { enginePath } from "../engine.ts";
import type { Reach } from "./reach.ts";
import { type Edit, isCore, type Node, nameOf } from "./syntax.ts";

const LETTERS = [..."etnirsaoclufdhpmgvb_yxSCwTEDOkAjMNPFILRzBVHUWGKqJYXZQ$"];

/** The node that holds a member's name, if this node names one outright. */
function keyOf(node: Node): Node | undefined {
  if (!("computed" in node) || node.computed) return undefined;
  const key = node.type === "MemberExpression" ? node.property : "key" in node && node.key;
  return key && key.type === "Identifier" ? key : undefined;
}

/**
 * Gives short names to members of the core's classes. A name stays if the browser, a kernel or an interface has it
 * too, if it is in any string or plain object, which may be saved or sent, or if anything outside the core might know it.
 */
export function shortenMembers(reach: Reach): Edit[] {
  const kept = new Set(readFileSync(enginePath("node/build/foreign-names.txt"), "utf8").split("\n"));
  const own = new Set<string>();
  const uses = new Map<string, Node[]>();
  for (const node of reach.nodes) {
    const key = keyOf(node);
    const name = key && nameOf(key);
    if (node.type === "Literal") kept.add(`${node.value}`);
    else if (node.type === "TemplateElement") kept.add(node.value.raw);
    else if (node.type === "ObjectExpression")
      for (const one of node.properties) kept.add("key" in one ? nameOf(one.key) : "");
    if (!name) continue;
    if (/Definition$/.test(node.type) && isCore(reach.ownerOf(node))) own.add(name);
    if (!uses.get(name)?.push(node)) uses.set(name, [node]);
  }
  const free = [...LETTERS, ...LETTERS.flatMap((second) => LETTERS.map((first) => first + second))].filter(
    (name) => !uses.has(name) && !kept.has(name),
  );
  return [...own]
    .filter((name) => !kept.has(name) && !reach.isKnownOutside(name))
    .sort((a, b) => uses.get(b)!.length - uses.get(a)!.length)
    .flatMap((name, rank) =>
      uses.get(name)!.map((node) => {
        const { start, end } = keyOf(node)!;
        const isShorthand = node.type === "Property" && node.shorthand;
        return { start, end, text: isShorthand ? `${free[rank]}: ${name}` : free[rank]! };
      }),
    );
}
