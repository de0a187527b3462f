import type { Assembler } from "../compiler/assembler.ts";
import type { Cue } from "../events.ts";
import type { Expression, Value } from "../expression.ts";
import type { Stage } from "../stage.ts";

/** What a file is used as. */
export type FileKind = "picture" | "sound" | "music" | "text" | "game" | "script";

/** The form of an argument. These are descriptions only: the compiler holds the code that reads them. */
export type Form =
  | {
      readonly type: "number";
      readonly min: number;
      readonly max: number;
      readonly whole: boolean;
      readonly unit?: string;
    }
  | { readonly type: "keyword"; readonly words: readonly string[] }
  /** `or` is what may stand in place of a file. */
  | { readonly type: "file"; readonly kind: FileKind; readonly or?: "stop" | "color" }
  /** A variable that the command declares. With `numbered`, 3 means that prefix and 3. */
  | { readonly type: "variable"; readonly initial: Value; readonly numbered?: string }
  | { readonly type: "name" | "label" | "text" | "pattern" | "rest" | "color" | "place" | "boolean" }
  | { readonly type: "transition" | "expression" | "assignment" | "condition" };

/** An argument of a command. `Type` is what the command's meaning is given for it. */
export type Parameter<Type = unknown> = Form & {
  readonly optional?: true;
  /** It can only be given as `name=value`. */
  readonly named?: true;
  /** Never set: it carries the type. */
  readonly value?: Type;
};

type Arguments<Parameters> = {
  readonly [Name in keyof Parameters]: Parameters[Name] extends Parameter<infer Type> ? Type : never;
};

/** Everything about one command. The compiler, the machine, the checker and the reference all read this. */
export interface Command<Parameters = Readonly<Record<string, Parameter>>> {
  readonly name: string;
  readonly alias?: string;
  /** In the order that they are written. */
  readonly parameters: Parameters;
  readonly help: string;
  readonly example: string;
  /** A classic command whose original argument form is not known, so that this one is our own. */
  readonly ownForm?: true;
  /** It opens a block with `{`. */
  readonly brace?: true;
  /** In classic text, the passage before it ends here. */
  readonly endsPassage?: true;
  /** It changes only the look of text, so it may stand in an option. */
  readonly emphasis?: true;
  /** It starts or ends a group of changes that happen at once. */
  readonly group?: "open" | "close";
  /** What is wrong with these arguments taken together, if anything. */
  mistake?(args: Arguments<Parameters>): string | undefined;
  /** The meaning of a command that steers the story: the instructions that it stands for. */
  lower?(args: Arguments<Parameters>, out: Assembler): void;
  /** The meaning of any other: its lasting effect... */
  stage?(stage: Stage, args: Arguments<Parameters>): Stage;
  /** ...and its passing one. `from` is the stage before the change. */
  cue?(args: Arguments<Parameters>, from: Stage): Cue | undefined;
}

/** Infers the types of a command's arguments from its parameters. */
export function command<Parameters extends Record<string, Parameter>>(
  definition: Command<Parameters>,
): Command {
  return definition as unknown as Command;
}

/** `name = value`, `name += value` or `name -= value`. */
export interface Assignment {
  readonly name: string;
  readonly operator: "=" | "+" | "-";
  readonly value: Expression;
}

export const whole = (min: number, max: number): Parameter<number> => ({
  type: "number",
  min,
  max,
  whole: true,
});
export const milliseconds: Parameter<number> = {
  type: "number",
  min: 0,
  max: 86_400_000,
  whole: false,
  unit: "milliseconds",
};
export const coordinate = whole(-1_000_000, 1_000_000);
export const keyword = <Word extends string>(...words: Word[]): Parameter<Word> => ({
  type: "keyword",
  words,
});
export const file = (kind: FileKind, or?: "stop" | "color"): Parameter<string> => ({
  type: "file",
  kind,
  or,
});
export const name: Parameter<string> = { type: "name" };
export const label: Parameter<string> = { type: "label" };
export const color: Parameter<string> = { type: "color" };
/** Text that may hold `{expressions}`: `lower` gets it unevaluated, `stage` and `cue` as a string. */
export const text: Parameter<Expression> = { type: "text" };

export function optional<Type>(parameter: Parameter<Type>): Parameter<Type | undefined> {
  return { ...parameter, optional: true };
}

export function named<Type>(parameter: Parameter<Type>): Parameter<Type | undefined> {
  return { ...parameter, optional: true, named: true };
}
