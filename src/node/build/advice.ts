// The engine's errors read "cause; what to do". A built page is read by players, who can do nothing about a game's
// code, so it keeps the cause alone. `dev`, and `render` with the replay that the page offers, give all of it.
import type { Reach } from "./reach.ts";
import { type Edit, isCore, type Node, nameOf } from "./syntax.ts";

/** Errors that only an author can mend. */
const MISTAKES = /^(Type|Range)Error$/;

/** Cuts the advice from the core's errors, unless a game might catch them, and so tell the difference. */
export function dropAdvice(reach: Reach): Edit[] {
  if (reach.has("@catch")) return [];
  return reach.nodes.flatMap((node) =>
    node.type === "NewExpression" && MISTAKES.test(nameOf(node.callee)) && isCore(reach.ownerOf(node))
      ? node.arguments.slice(0, 1).flatMap(causeOf)
      : [],
  );
}

function causeOf(message: Node): Edit[] {
  const isTemplate = message.type === "TemplateLiteral";
  const pieces = isTemplate
    ? message.quasis.map(({ start, value }) => ({ start, text: value.raw }))
    : [{ start: message.start, text: (message.type === "Literal" && message.raw) || "" }];
  const last = pieces.find(({ text }) => text.includes("; "));
  return last ? [{ start: last.start + last.text.indexOf("; "), end: message.end - 1, text: "" }] : [];
}
