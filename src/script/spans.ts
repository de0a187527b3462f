import { argumentsOf, stageCommand } from "./commands/index.ts";
import { evaluate, type Scope, showValue } from "./expression.ts";
import type { Prose } from "./program.ts";
import { EMPTY_STAGE, type TextSpan, type TextStyle } from "./stage.ts";

/** Prose with its values filled in. They are never parsed, so a player's name cannot become markup. */
export function spansOf(prose: Prose, style: TextStyle, scope: Scope): TextSpan[] {
  if (typeof prose === "string") return prose === "" ? [] : [{ type: "text", text: prose, style }];
  const spans: TextSpan[] = [];
  const add = (pieces: Exclude<Prose, string>): void => {
    for (const piece of pieces) {
      if (typeof piece === "string" || "value" in piece) {
        const text = typeof piece === "string" ? piece : showValue(evaluate(piece.value, scope));
        if (text !== "") spans.push({ type: "text", text, style });
      } else if ("ruby" in piece) {
        const text = showValue(evaluate(piece.base, scope));
        spans.push({ type: "text", text, ruby: showValue(evaluate(piece.ruby, scope)), style });
      } else if ("test" in piece) {
        add(evaluate(piece.test, scope) ? piece.yes : piece.no);
      } else {
        const args = argumentsOf(piece.emphasis, scope);
        style = stageCommand(piece.emphasis).stage!({ ...EMPTY_STAGE, style }, args).style;
      }
    }
  };
  add(prose);
  return spans;
}

/** The words of some spans, without readings. */
export function wordsOf(spans: readonly TextSpan[]): string {
  let words = "";
  for (const span of spans) words += span.text;
  return words;
}
