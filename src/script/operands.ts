import type { FileKind } from "./commands/command.ts";
import { stageCommand } from "./commands/index.ts";
import type { Expression } from "./expression.ts";
import { type Instruction, type Program, type Prose, successors } from "./program.ts";
import type { Stage } from "./stage.ts";
import type { StoryState } from "./state.ts";

/** A file as the script names it, and what it is used as. */
export interface StoryFile {
  readonly file: string;
  readonly kind: FileKind;
}

/** The files that an instruction needs. */
export function filesOf(instruction: Instruction): StoryFile[] {
  if (instruction.op === "game") return [{ file: instruction.file, kind: "game" }];
  if (instruction.op === "say" && instruction.face) return [{ file: instruction.face, kind: "picture" }];
  if (instruction.op !== "do") return [];
  const { parameters } = stageCommand(instruction);
  return Object.entries(instruction.args).flatMap(([name, value]) => {
    const form = parameters[name]!;
    const file = `${value}`;
    if (form.type !== "file" || (form.or === "stop" ? file === "stop" : form.or && isColor(file))) return [];
    return [{ file, kind: form.kind }];
  });
}

/** The files that it takes to show a stage and play its sound, each once. */
export function filesOnStage(stage: Stage): StoryFile[] {
  const as = (kind: FileKind, files: (string | null)[]) =>
    [...new Set(files)].flatMap((file) => (file === null || isColor(file) ? [] : [{ file, kind }]));
  const parts = [...stage.figures, ...Object.values(stage.surfaces).flat()];
  return [
    ...as("picture", [stage.background, ...parts.map((part) => part.file)]),
    ...as("music", [stage.music.file, stage.ambient.file]),
    ...as("sound", [stage.loop]),
  ];
}

/** Up to `count` files that play may need within `steps` instructions, down every branch, nearest first. */
export function filesAhead(
  program: Program,
  state: StoryState,
  { count = 8, steps = 400 } = {},
): StoryFile[] {
  const found = new Map<string, StoryFile>();
  const queue = new Set([state.at]);
  let calls = state.calls.length;
  let left = steps;
  for (const address of queue) {
    if (left-- <= 0 || found.size >= count) break;
    const instruction = program.code[address]!;
    for (const use of filesOf(instruction)) found.set(`${use.kind} ${use.file}`, use);
    for (const next of successors(program, address)) queue.add(next);
    if (instruction.op === "return" && calls > 0) queue.add(state.calls[--calls]! + 1);
  }
  return [...found.values()].slice(0, count);
}

/**
 * The expressions that an instruction evaluates, in order, leaving out constants. For a `select` it is none:
 * which of its options' tests and texts run depends on the state.
 */
export function expressionsOf(program: Program, instruction: Instruction): Expression[] {
  const all = (): Expression[] => {
    switch (instruction.op) {
      case "say":
        return [
          program.characters[instruction.speaker ?? -1]?.name ?? "",
          ...expressionsIn(instruction.text),
        ];
      case "text":
        return expressionsIn(instruction.text);
      case "do":
        return Object.values(instruction.args);
      case "set":
        return [instruction.value];
      case "branch":
        return [instruction.test];
      case "input":
        return [instruction.prompt ?? ""];
      default:
        return [];
    }
  };
  return all().filter((expression) => typeof expression === "object");
}

/** The expressions that showing some prose evaluates, in order. An option's `{#if}` becomes `&&` and `||`. */
export function expressionsIn(prose: Prose): Expression[] {
  if (typeof prose === "string") return [];
  const joined = (pieces: Prose): Expression => ({ op: "join", args: [" ", ...expressionsIn(pieces)] });
  return prose.flatMap((piece): Expression[] => {
    if (typeof piece === "string") return [];
    if ("value" in piece) return [piece.value];
    if ("ruby" in piece) return [piece.base, piece.ruby];
    if ("emphasis" in piece) return Object.values(piece.emphasis.args);
    return [{ op: "||", args: [{ op: "&&", args: [piece.test, joined(piece.yes)] }, joined(piece.no)] }];
  });
}

function isColor(name: string): boolean {
  return /^#[\da-f]{6}$/.test(name);
}
