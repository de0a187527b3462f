import type { Form } from "../../script/commands/command.ts";
import { stageCommand } from "../../script/commands/index.ts";
import type { Expression, Value } from "../../script/expression.ts";
import { Fault } from "../../script/fault.ts";
import { expressionsIn, expressionsOf } from "../../script/operands.ts";
import type { Instruction, Option, Program } from "../../script/program.ts";
import { draws, isCompound, read, slotsIn, valueWith } from "./terms.ts";

/** One thing that a story remembers: a variable, a seen scene, a reached ending or a taken `[once]` option. */
export interface Slot {
  /** For a global, the name that `play --global` takes. */
  readonly name: string;
  readonly initial: Value;
  readonly global: boolean;
}

/** An option, with its `[once]` folded into its test. */
export interface Offer {
  readonly test: Expression;
  /** What its text evaluates. */
  readonly texts: readonly Expression[];
  readonly fallback: Option["fallback"];
  /** The slot that taking it sets. */
  readonly once: number | undefined;
}

/** What an instruction does to the slots. Its expressions read nothing but slots and chance. */
export type Action =
  | { readonly kind: "set"; readonly slot: number; readonly value: Expression }
  /** The value is only shown or handed to a command, which may need a number of some `form`. */
  | { readonly kind: "use"; readonly value: Expression; readonly form?: Extract<Form, { type: "number" }> }
  | { readonly kind: "test"; readonly test: Expression }
  /** The slot takes a value from outside. `file` is that of a `#game`. */
  | {
      readonly kind: "ask";
      readonly slot: number;
      readonly from: "text" | "game" | "memory";
      readonly file?: string;
    }
  | { readonly kind: "choice"; readonly offers: readonly Offer[] };

/** A program as the searches see it. */
export interface Actions {
  /** The program's variables come first, in their order. */
  readonly slots: readonly Slot[];
  /** By address, in the order that they happen. Most addresses have none. */
  readonly at: ReadonlyMap<number, readonly Action[]>;
}

/** The expressions that an action may evaluate. */
export function expressionsOfAction(action: Action): Expression[] {
  if (action.kind === "choice") return action.offers.flatMap(({ test, texts }) => [test, ...texts]);
  return action.kind === "ask" ? [] : [action.kind === "test" ? action.test : action.value];
}

/** What must hold for a choice to offer each of its options, and last, for it to offer none: `offeredAmong` as tests. */
export function offerConditions({ offers }: Action & { kind: "choice" }): Expression[] {
  const noneOf = (some: typeof offers): Expression =>
    some.length > 1
      ? { op: "&&", args: [noneOf(some.slice(0, some.length >> 1)), noneOf(some.slice(some.length >> 1))] }
      : { op: "!", args: [some[0]?.test ?? false] };
  const nothingElse = noneOf(offers.filter(({ fallback }) => !fallback));
  const options = offers.map(
    ({ test, fallback }): Expression => (fallback ? { op: "&&", args: [nothingElse, test] } : test),
  );
  return [...options, noneOf(offers)];
}

/** Restates each instruction as actions on slots. */
export function actionsOf(program: Program): Actions {
  const slots: Slot[] = [...program.variables];
  const marks = new Map<string, number>();
  const mark = (name: string, global = false): number => {
    if (!marks.has(name)) marks.set(name, slots.push({ name, initial: false, global }) - 1);
    return marks.get(name)!;
  };
  const lower = (expression: Expression): Expression => {
    if (typeof expression !== "object") return expression;
    if (expression.op === "seen") return read(mark(`seen(${expression.scene})`));
    if (expression.op === "reached") return read(mark(`reached(${expression.ending})`, true));
    if (!isCompound(expression)) return expression;
    const lowered = { op: expression.op, args: expression.args.map(lower) };
    const value = slotsIn(lowered).length > 0 || draws(lowered) ? lowered : valueWith(lowered, 0);
    return value instanceof Fault ? lowered : value;
  };
  const offer = ({ test = true, text, fallback, once }: Option): Offer => {
    const slot = once === undefined ? undefined : mark(`once(${once})`);
    return {
      test: lower(slot === undefined ? test : { op: "&&", args: [{ op: "!", args: [read(slot)] }, test] }),
      texts: expressionsIn(text).map(lower),
      fallback,
      once: slot,
    };
  };
  const use = (value: Expression): Action => ({ kind: "use", value: lower(value) });
  const restate = (instruction: Instruction): Action[] => {
    switch (instruction.op) {
      case "set":
        return [{ kind: "set", slot: instruction.variable, value: lower(instruction.value) }];
      case "branch":
        return [{ kind: "test", test: lower(instruction.test) }];
      case "select":
        return [{ kind: "choice", offers: instruction.options.map(offer) }];
      case "game":
        return [{ kind: "ask", slot: instruction.variable, from: "game", file: instruction.file }];
      case "input":
        return [
          ...expressionsOf(program, instruction).map(use),
          { kind: "ask", slot: instruction.variable, from: "text" },
        ];
      case "do":
        return Object.entries(instruction.args).flatMap(([name, value]): Action[] => {
          if (typeof value !== "object") return [];
          const form = stageCommand(instruction).parameters[name]!;
          return [form.type === "number" ? { kind: "use", value: lower(value), form } : use(value)];
        });
      default:
        return expressionsOf(program, instruction).map(use);
    }
  };
  const at = new Map<number, Action[]>();
  program.code.forEach((instruction, address) => {
    const actions = restate(instruction);
    if (actions.length > 0) at.set(address, actions);
  });
  // Only now is it known which labels and endings something asks about.
  program.code.forEach((instruction, address) => {
    let slot: number | undefined;
    if (instruction.op === "label") slot = marks.get(`seen(${instruction.scene})`);
    else if ("ending" in instruction)
      slot = marks.get(`reached(${program.endings[instruction.ending]!.name})`);
    if (slot !== undefined) at.set(address, [{ kind: "set", slot, value: true }]);
  });
  return { slots, at };
}
