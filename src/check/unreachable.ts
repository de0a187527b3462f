import type { Problem } from "../script/compiler/problem.ts";
import { problemAt } from "../script/compiler/problem.ts";
import type { Expression } from "../script/expression.ts";
import { type Instruction, type Place, placeOf } from "../script/program.ts";
import type { Coverage } from "./coverage.ts";
import type { Graph } from "./graph/graph.ts";
import { isCompound, partsOf, slotOf } from "./graph/terms.ts";
import { TEXT } from "./graph/tracking.ts";

/** Whether an instruction stands for something that the author wrote and a player could miss. */
export function isWritten(instruction: Instruction): boolean {
  if (instruction.op === "say") return instruction.text !== "";
  if (instruction.op === "text")
    return typeof instruction.text !== "string" || instruction.text.trim() !== "";
  return (
    instruction.op !== "skip" &&
    instruction.op !== "show" &&
    !(instruction.op === "end" && instruction.cause === "file")
  );
}

/** A warning at the first line of each stretch, option and ending that no route comes to. `lost` are such endings. */
export function unreachableParts(graph: Graph, coverage: Coverage, lost: ReadonlySet<number>): Problem[] {
  const { program } = graph;
  const warnings = new Map<string, Problem>();
  const warn = (place: Place, message: string, hint: string) =>
    warnings.set(`${place.file}:${place.line}`, problemAt(place, "unreachable", message, hint));
  const aimedAt = new Set(
    program.code.flatMap((one) => (one.op === "jump" || one.op === "call" ? one.to : [])),
  );
  /** Where the body of each unreachable option ends, by where it starts. Its option's warning covers it. */
  const bodies = new Map<number, number>();
  let coveredUpTo = 0;
  let inStretch = false;
  let lastReached: Place | undefined;
  program.code.forEach((instruction, address) => {
    coveredUpTo = Math.max(coveredUpTo, bodies.get(address) ?? 0);
    const place = () => placeOf(program, address);
    if (coverage.instruction(address) !== false) {
      inStretch = false;
      if (address + 1 < program.code.length && coverage.instruction(address + 1) === false)
        lastReached = place();
      if (instruction.op !== "select") return;
      instruction.options.forEach(({ to, line, column, fallback }, index) => {
        if (coverage.option(address, index) !== false) return;
        const hint = fallback ? "another option is always on offer" : "its condition holds on no route";
        warn({ ...place(), line, column }, "this option is never offered", hint);
        bodies.set(to, instruction.options[index + 1]?.to ?? instruction.end);
      });
      return;
    }
    if ("ending" in instruction && lost.has(instruction.ending)) {
      const message = `no route reaches the ending "${program.endings[instruction.ending]!.name}"`;
      const blocked =
        coverage.instruction(address - 1) && /^(end|jump|return)$/.test(program.code[address - 1]!.op);
      warn(
        place(),
        message,
        blocked
          ? `no route gets past line ${lastReached?.line}`
          : "no choices meet all the conditions on the way here",
      );
    } else if (!inStretch && address >= coveredUpTo && isWritten(instruction)) {
      const label = instruction.op === "label" && program.scenes[instruction.scene]!.label;
      const before = program.code[address - 1];
      let hint = `no route gets past line ${lastReached?.line}`;
      if (label)
        hint = aimedAt.has(address)
          ? "no route takes a #jump or #call to it"
          : `nothing jumps to it; add #jump ${label} somewhere`;
      else if (lastReached?.file !== place().file) hint = "nothing leads into this script here";
      else if (before?.op === "branch" && comparesTextWithNumber(before.test, graph))
        hint = "text, such as what a player types, never equals a number; compare it with one in quotes";
      else if (before?.op === "branch" || before?.op === "skip")
        hint = "on every route, the condition before it goes the other way";
      warn(place(), label ? `no route reaches the scene "${label}"` : "no route reaches this line", hint);
    }
    if (instruction.op === "end" && instruction.cause === "file") inStretch = false;
    else inStretch ||= address >= coveredUpTo && isWritten(instruction);
  });
  return [...warnings.values()];
}

function comparesTextWithNumber(test: Expression, { tracking }: Graph): boolean {
  const isTyped = (side: Expression) => slotOf(side) !== undefined && tracking.sortsOf(side) === TEXT;
  return partsOf(test).some(
    (part) =>
      isCompound(part) &&
      part.op === "==" &&
      part.args.some(isTyped) &&
      part.args.some((side) => typeof side === "number"),
  );
}
