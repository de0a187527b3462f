import type { Expression } from "../expression.ts";
import {
  type Assignment,
  type Command,
  color,
  command,
  file,
  label,
  name,
  named,
  optional,
  type Parameter,
  text,
} from "./command.ts";

const assignment: Parameter<Assignment> = { type: "assignment" };

/** Declarations, and the commands that steer a story. */
export const FLOW_COMMANDS: readonly Command[] = [
  command({
    name: "character",
    parameters: { id: name, name: text, color: optional(color), sprites: named<string>({ type: "pattern" }) },
    help:
      "Declares a speaker, for lines such as `Noa: …`. The name may hold `{variables}`. With `sprites`, " +
      "`Noa (glad): …` changes her picture to the file that has `glad` for the `*`.",
    example: '#character noa, "Noa", #9fd8ff, sprites=noa-*.png',
    lower: (args, out) => out.declareCharacter(args),
  }),
  command({
    name: "var",
    parameters: { assignment },
    help: "Declares a variable with a constant default. It may stand anywhere, and does nothing when passed.",
    example: "#var coins = 3",
    lower: ({ assignment }, out) => out.declareVariable(assignment, false),
  }),
  command({
    name: "global",
    parameters: { assignment },
    help: "Declares a variable that outlives the playthrough. Loading and rollback leave it alone.",
    example: "#global crossings = 0",
    lower: ({ assignment }, out) => out.declareVariable(assignment, true),
  }),
  command({
    name: "set",
    parameters: { assignment },
    help: "Changes a declared variable, with `=`, `+=` or `-=`.",
    example: "#set coins -= 1",
    lower({ assignment: { name, operator, value } }, out) {
      const variable = out.symbols.useVariable(name, out.siteOf("assignment"));
      const old = { op: "variable", variable } as const;
      out.emit({
        op: "set",
        variable,
        value: operator === "=" ? value : { op: operator, args: [old, value] },
      });
    },
  }),
  command({
    name: "if",
    parameters: { condition: { type: "expression" } as Parameter<Expression> },
    help: "Runs what follows, up to `#else` or `#end`, if the condition holds. It works inside a passage too.",
    example: "#if coins > 0\n\tYou pay.\n#else\n\tYou swim.\n#end",
    lower: ({ condition }, out) => out.blocks.openIf(condition, "#end"),
  }),
  command({
    name: "else",
    parameters: { condition: optional<Expression>({ type: "condition" }) },
    help: "Starts the part of an `#if` that runs when no earlier part did.",
    example: "#if coins > 2\n\tA cabin.\n#else if coins > 0\n\tA bench.\n#end",
    lower: ({ condition }, out) => out.blocks.otherwise(condition),
  }),
  command({
    name: "end",
    parameters: {},
    help: "Closes an `#if`, a `#select` or a `#together`.",
    example: "#if coins == 0\n\tEmpty pockets.\n#end",
    group: "close",
    lower: (_, out) => out.blocks.close("#end"),
  }),
  command({
    name: "select",
    parameters: {},
    help:
      "A choice. Each `>` line is an option, and the lines after it are its body. `[condition]` offers it only " +
      "if that holds, `[once]` until it is taken, and `[else]` when nothing else is on offer. A passage before " +
      "the first option is the prompt.",
    example:
      "#select\n\tWhich way?\n\t> [coins > 0] Take the ferry\n\t\t#jump pier\n\t> [once] Look around\n#end",
    lower: (_, out) => out.blocks.openSelect(),
  }),
  command({
    name: "call",
    parameters: { label },
    help: "Goes to a label, and comes back here at `#return`.",
    example: "#call pier",
    lower: ({ label }, out) => out.goTo("call", label),
  }),
  command({
    name: "return",
    parameters: {},
    help: "Goes back to the last `#call`.",
    example: "#return",
    lower: (_, out) => out.leavePassage({ op: "return" }),
  }),
  command({
    name: "game",
    parameters: { file: file("game"), variable: { type: "variable", initial: "" } as Parameter<number> },
    help: "Runs a `defineGame` module, and stores the one of its `outcomes` that it ends with.",
    example: "#game rowing.ts, race",
    lower: ({ file, variable }, out) => out.leavePassage({ op: "game", file, variable }),
  }),
  command({
    name: "ending",
    parameters: { name: label, title: optional(text) },
    help: "Records an ending, and ends the story.",
    example: '#ending ashore, "The Far Bank"',
    mistake: ({ title }) =>
      typeof title === "object"
        ? "an ending's title is listed outside the story, so it cannot hold {…}"
        : undefined,
    lower({ name, title }, out) {
      const ending = out.symbols.declareEnding(name, title === undefined ? null : `${title}`);
      out.leavePassage({ op: "end", cause: "ending", ending });
    },
  }),
];
