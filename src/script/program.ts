import type { Expression, Value } from "./expression.ts";
import type { ErrorCode } from "./fault.ts";
import { firstPassing } from "./lists.ts";

/** How a script lays out its text: `.story` or classic `.txt`. */
export type Layout = "story" | "classic";

/**
 * A compiled story: plain data that survives JSON. An *address* is an index into `code`; play starts at 0.
 * Each script's code is contiguous, in source order, and closes with an `end` instruction.
 */
export interface Program {
  /** The `id` of utsushi.json, if it gives one. Saves carry it. */
  readonly id: string | null;
  /** The entry comes first. Names are relative to the story's folder, with forward slashes. */
  readonly scripts: readonly { readonly file: string; readonly layout: Layout }[];
  readonly code: readonly Instruction[];
  /** The source line and column of each instruction, from 1, in code points. */
  readonly lines: readonly number[];
  readonly columns: readonly number[];
  /** In order of address. */
  readonly scenes: readonly Scene[];
  readonly variables: readonly Variable[];
  readonly characters: readonly Character[];
  /** One for each name, in source order. */
  readonly endings: readonly Ending[];
}

/** The code from a label, or from a script's start (`label` is null), up to the next scene. */
export interface Scene {
  readonly script: number;
  readonly label: string | null;
  readonly start: number;
}

/** A variable and its default. A global one lives in `Memory`, not in the state. */
export interface Variable {
  readonly name: string;
  readonly initial: Value;
  readonly global: boolean;
}

/** A declared speaker. */
export interface Character {
  readonly id: string;
  readonly name: Expression;
  readonly color: string | null;
}

/** An ending, for the list of endings. `title` is null where the script gives none. */
export interface Ending {
  readonly name: string;
  readonly title: string | null;
}

/** Text to show. A lone string is the common case. */
export type Prose = string | readonly Piece[];

/** Part of a line of text. The last two kinds occur only in options; passages use instructions for them. */
export type Piece =
  | string
  | { readonly value: Expression }
  | { readonly base: Expression; readonly ruby: Expression }
  | { readonly emphasis: Do }
  | { readonly test: Expression; readonly yes: readonly Piece[]; readonly no: readonly Piece[] };

/** One option of a choice. Its body runs from `to` up to the next option's. */
export interface Option {
  readonly text: Prose;
  readonly to: number;
  readonly line: number;
  readonly column: number;
  readonly test?: Expression;
  /** `[once]`: the option's number among the story's once-marks. */
  readonly once?: number;
  /** `[else]`: offered only when no other kind of option is. */
  readonly fallback?: true;
}

/**
 * The indices of the options on offer. They are tested from the top, and the `[else]` ones only if no other passes.
 * The order matters, since a test may draw on chance or fail.
 */
export function offeredAmong<One extends Pick<Option, "fallback">>(
  options: readonly One[],
  passes: (option: One) => Value,
): number[] {
  const offered: number[] = [];
  for (const fallback of [undefined, true]) {
    for (let index = 0; index < options.length; index++)
      if (options[index]!.fallback === fallback && passes(options[index]!)) offered.push(index);
    if (offered.length > 0) break;
  }
  return offered;
}

/** Runs a command that changes only the stage. */
export interface Do {
  readonly op: "do";
  readonly name: string;
  readonly args: Readonly<Record<string, Expression>>;
}

/** One step of a story. Unless it says otherwise, the next address follows. */
export type Instruction =
  /**
   * Opens a `.story` passage. Without `end` that is the whole passage, and it waits. With `end` the passage
   * goes on, through any instructions, to the `show` just before that address. `face` is a picture.
   */
  | {
      readonly op: "say";
      readonly text: Prose;
      readonly speaker?: number;
      readonly face?: string;
      readonly end?: number;
    }
  /** Adds to the open passage, or opens a classic one. */
  | { readonly op: "text"; readonly text: Prose }
  /** Closes the passage: it waits, goes straight on, or stays up as the prompt of the coming choice. */
  | { readonly op: "show"; readonly close: "wait" | "go" | "prompt" }
  | Do
  /** Marks a scene as seen. */
  | { readonly op: "label"; readonly scene: number }
  | { readonly op: "savePoint" }
  | { readonly op: "set"; readonly variable: number; readonly value: Expression }
  /** Goes to `otherwise` if the test fails. The whole block stops short of `end`. */
  | { readonly op: "branch"; readonly test: Expression; readonly otherwise: number; readonly end: number }
  /** `skip` is a jump that the author did not write: from the end of a branch to the end of its block. */
  | { readonly op: "jump" | "skip" | "call"; readonly to: number }
  | { readonly op: "return" }
  | { readonly op: "select"; readonly options: readonly Option[]; readonly end: number }
  | { readonly op: "input"; readonly variable: number; readonly prompt?: Expression }
  | { readonly op: "game"; readonly variable: number; readonly file: string }
  /** `ending` is an index into `endings`. Running off a script's end is a fault inside a call. */
  | { readonly op: "end"; readonly cause: "halt" | "file" }
  | { readonly op: "end"; readonly cause: "ending"; readonly ending: number }
  /** Stands where the script has an error that the compiler has reported. */
  | { readonly op: "fault"; readonly code: ErrorCode; readonly message: string };

/** A position in a script. Lines and columns count from 1, in code points. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** The index of the scene that holds an address. */
export function sceneAt({ scenes }: Program, address: number): number {
  return Math.max(0, firstPassing(scenes, ({ start }) => start > address) - 1);
}

/** Where an instruction was written. */
export function placeOf(program: Program, address: number): Place {
  const { file } = program.scripts[program.scenes[sceneAt(program, address)]!.script]!;
  return { file, line: program.lines[address]!, column: program.columns[address]! };
}

/** The addresses that may run next, whatever the variables hold. A call gives its target and its return. */
export function successors(program: Program, address: number): readonly number[] {
  const instruction = program.code[address]!;
  switch (instruction.op) {
    case "branch":
      return [address + 1, instruction.otherwise];
    case "jump":
    case "skip":
      return [instruction.to];
    case "call":
      return [instruction.to, address + 1];
    case "select":
      return instruction.options.map((option) => option.to);
    case "return":
    case "end":
    case "fault":
      return [];
    default:
      return [address + 1];
  }
}
