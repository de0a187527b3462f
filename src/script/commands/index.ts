import { evaluate, type Scope, type Value } from "../expression.ts";
import { Fault } from "../fault.ts";
import type { Do } from "../program.ts";
import { CLASSIC_COMMANDS } from "./classic.ts";
import type { Command, Form } from "./command.ts";
import { EMPHASIS_COMMANDS } from "./emphasis.ts";
import { FLOW_COMMANDS } from "./flow.ts";
import { SCENERY_COMMANDS } from "./scenery.ts";

/** Every command, by topic. */
export const COMMAND_TOPICS: Readonly<Record<string, readonly Command[]>> = {
  "Declarations and flow": FLOW_COMMANDS,
  "Pictures and sound": SCENERY_COMMANDS,
  Emphasis: EMPHASIS_COMMANDS,
  "Classic commands": CLASSIC_COMMANDS,
};

/** Every command, by its name and its short name, in lower case and without the `#`. */
export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.values(COMMAND_TOPICS)
    .flat()
    .flatMap((command) => [command.name, command.alias ?? []].flat().map((name) => [name, command] as const)),
);

/** The command that a `do` instruction runs. */
export function stageCommand({ name }: Do): Command {
  return COMMANDS.get(name)!;
}

/** The values of an instruction's arguments. Throws a `bad-value` Fault if a computed one does not fit. */
export function argumentsOf(instruction: Do, scope: Scope): Record<string, Value> {
  const values: Record<string, Value> = {};
  for (const name in instruction.args) {
    const expression = instruction.args[name]!;
    const value = evaluate(expression, scope);
    values[name] = value;
    if (typeof expression !== "object") continue;
    const form = stageCommand(instruction).parameters[name]!;
    if (form.type === "number" && !fitsNumber(form, value)) {
      const wanted = describeNumber(form);
      throw new Fault(
        "bad-value",
        `#${instruction.name} needs ${wanted} for ${name}, but got ${JSON.stringify(value)}`,
      );
    }
  }
  return values;
}

type NumberForm = Extract<Form, { type: "number" }>;

export function fitsNumber({ min, max, whole }: NumberForm, value: Value): boolean {
  return typeof value === "number" && value >= min && value <= max && (!whole || Number.isInteger(value));
}

export function describeNumber({ min, max, whole, unit }: NumberForm): string {
  return `a ${whole ? "whole " : ""}number${unit ? ` of ${unit}` : ""} from ${min} to ${max}`;
}
