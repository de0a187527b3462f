import type { Fitting } from "../../novel/fitting.ts";
import type { Problem } from "../../script/compiler/problem.ts";
import { problemAt } from "../../script/compiler/problem.ts";
import type { Scope } from "../../script/expression.ts";
import { Fault } from "../../script/fault.ts";
import { type Instruction, type Program, type Prose, placeOf } from "../../script/program.ts";
import { spansOf, wordsOf } from "../../script/spans.ts";
import { EMPTY_STAGE, type Speaker, type Stage, type TextSpan, type TextStyle } from "../../script/stage.ts";
import type { Typeface } from "../../text/typeface.ts";
import { orFault } from "../graph/terms.ts";
import { afterCommand } from "./stages.ts";

/** Only the room that a speaker's name takes matters here. */
const SOMEONE: Speaker = { id: "", name: "M", color: null };
/** Wrapping leaves at most half of any two lines empty; the rest is a margin for rounding and kerning. */
const SURELY_USED = 0.45;
const FILLER = "あ";

/**
 * A warning for each passage that needs more than one box, and each option that is cut off, by the player's own layout.
 * Variables have their defaults, and of `{#if}` the longer side is taken. Classic text is meant to run over pages.
 */
export function overflowingText(
  program: Program,
  stages: ReadonlyMap<number, readonly Stage[]>,
  fitting: Fitting,
  font: Typeface,
): Problem[] {
  const scope: Scope = {
    variable: (index) => program.variables[index]!.initial,
    seen: () => false,
    reached: () => false,
    random: (_, high) => high,
  };
  const spansIn = (prose: Prose, style: TextStyle): TextSpan[] => {
    const spans = orFault(() => spansOf(prose, style, scope));
    return spans instanceof Fault ? [] : spans;
  };
  /** The longest text that the instructions from `from` up to `to` can show. */
  const longest = (from: number, to: number, start: Stage): TextSpan[] => {
    const spans: TextSpan[] = [];
    for (let at = from, stage = start; at < to; at++) {
      const instruction = program.code[at]!;
      if (instruction.op === "show" || (instruction.op === "say" && at > from)) break;
      if (instruction.op === "say" || instruction.op === "text")
        spans.push(...spansIn(instruction.text, stage.style));
      else if (instruction.op === "do") stage = afterCommand(stage, instruction);
      else if (instruction.op === "branch") {
        const yes = longest(at + 1, instruction.otherwise, stage);
        const no = longest(instruction.otherwise, instruction.end, stage);
        spans.push(...(wordsOf(yes).length >= wordsOf(no).length ? yes : no));
        at = instruction.end - 1;
      }
    }
    return spans;
  };
  const isShort = shortcut(fitting, font);
  const problems: Problem[] = [];
  let current: readonly Stage[] = [EMPTY_STAGE];
  program.code.forEach((instruction: Instruction, address) => {
    if (instruction.op === "select") {
      for (const { text, line, column } of instruction.options) {
        if (fitting.optionFits(spansIn(text, {}))) continue;
        const place = { ...placeOf(program, address), line, column };
        problems.push(
          problemAt(place, "text-overflow", "this option is too long for its button", "shorten it"),
        );
      }
    }
    if (instruction.op !== "say") return;
    current = stages.get(address) ?? current;
    const speaker = instruction.speaker === undefined ? null : SOMEONE;
    for (const stage of current) {
      const spans = longest(address, instruction.end ?? address + 1, stage);
      const count = isShort(spans, stage) ? 1 : fitting.screenfuls({ classic: false, speaker, stage, spans });
      if (count === 1) continue;
      const message = `this passage takes ${count} ${stage.mode === "adv" ? "text boxes" : "pages"}`;
      problems.push(
        problemAt(placeOf(program, address), "text-overflow", message, "split it into shorter lines"),
      );
      break;
    }
  });
  return problems;
}

/** A test that spares laying out most passages: plain text that is under half as wide as the room surely fits. */
function shortcut(fitting: Fitting, font: Typeface): (spans: readonly TextSpan[], stage: Stage) => boolean {
  const large = font.styled({ size: 100 });
  const widths = new Float32Array(0x10000).fill(-1);
  widths["\n".charCodeAt(0)] = Infinity;
  const widthOf = (text: string): number => {
    let width = 0;
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (widths[unit]! < 0)
        widths[unit] = large.measure(`|${text[at]}|`).width - large.measure("||").width + 1;
      width += widths[unit]!;
    }
    return width;
  };
  const rooms = new Map<Stage, number>();
  const roomOn = (stage: Stage): number => {
    const fits = (count: number) => {
      const spans = [{ type: "text" as const, text: FILLER.repeat(count), style: stage.style }];
      return fitting.screenfuls({ classic: false, speaker: SOMEONE, stage, spans }) === 1;
    };
    // Laying out a long text is dear, so the search starts small. It need only come within a sixteenth.
    let count = 0;
    for (let more = 8; more <= 4096 && fits(more); more *= 2) count = more;
    for (let step = count / 2, least = count / 16; step >= Math.max(1, least); step /= 2)
      if (fits(count + step)) count += step;
    return SURELY_USED * count * widthOf(FILLER);
  };
  return (spans, stage) => {
    if (!rooms.has(stage)) rooms.set(stage, roomOn(stage));
    let width = 0;
    for (const { text, ruby, style } of spans)
      width += ruby === undefined && style === stage.style ? widthOf(text) : Infinity;
    return width <= rooms.get(stage)!;
  };
}
