import type { Command, Parameter } from "../commands/command.ts";
import { COMMANDS } from "../commands/index.ts";
import {
  COMMAND_END,
  describeForm,
  readForm,
  type Setting,
  takeWord,
  wordsOfForm,
} from "./argument-forms.ts";
import type { Assembler } from "./assembler.ts";
import { Mistake, NAME, nameOf } from "./cursor.ts";
import { ARGUMENT_HABITS, COMMAND_HABITS, cureFor } from "./habits.ts";
import { unmatchedBrace } from "./template.ts";

/** A command as written. `args` is null if they were wrong, which has been reported. */
export interface Call {
  readonly command: Command;
  readonly args: Record<string, unknown> | null;
  readonly mistake?: Mistake;
}

export const COMMAND_NAME = /\/?\w+/y;
const PARAMETERS = new Map(
  [...COMMANDS.values()].map((command) => [command, Object.entries(command.parameters)]),
);
/** Other names that an argument may be given by. */
const NICKNAMES: Readonly<Record<string, string>> = { fadeMs: "ms", with: "transition" };

/** How a command is written, such as `#show id, file[, place]`. */
export function usageOf(command: Command): string {
  const parts = Object.entries(command.parameters).map(([name, form], index) => {
    const shown = { assignment: "name = value", condition: "if condition" }[form.type as string] ?? name;
    const part = `${index > 0 ? ", " : " "}${shown}${form.named ? "=…" : ""}`;
    return form.optional ? `[${part}]` : part;
  });
  return `#${command.name}${parts.join("").replace(/^\[ /, " [")}${command.brace ? " {" : ""}`;
}

/** Reads the command whose `#` is at the cursor, reporting what is wrong. An unknown one gives undefined. */
export function readCommand(out: Assembler, setting: Setting): Call | undefined {
  const { cursor } = out;
  const start = cursor.at++;
  out.beginCommand(start);
  const name = cursor.take(COMMAND_NAME, cursor.text) ?? cursor.take(COMMAND_NAME) ?? "";
  const nameEnd = cursor.at;
  const command = COMMANDS.get(name.toLowerCase());
  try {
    if (setting === "brace" && !cursor.plain.includes("}", nameEnd)) throw unmatchedBrace(out, start - 1);
    if (!command) throw unknownCommand(out, start, name, setting);
    const args = readArguments(out, command, setting);
    const complaint = command.mistake?.(args);
    if (complaint) throw new Mistake("bad-argument", complaint, cursor.site(start));
    return { command, args };
  } catch (mistake) {
    if (!(mistake instanceof Mistake)) throw mistake;
    out.symbols.error(mistake);
    cursor.at = nameEnd;
    // A declaration that went wrong still names its variable; without that, each use would be an error too.
    const declared = /^(var|global)$/i.test(name) && cursor.take(/[ \t]+/y) && cursor.take(NAME);
    if (declared) out.symbols.implyVariable(nameOf(declared), 0);
    if (setting === "brace") cursor.take(/[^}]*/y);
    else if (command) cursor.take(setting === "loose" ? /[^#;]*/y : /.*/sy, cursor.text);
    return command && { command, args: null, mistake };
  } finally {
    if (setting === "brace") cursor.take(/[ \t]*\}/y);
  }
}

function unknownCommand(out: Assembler, start: number, name: string, setting: Setting): Mistake {
  const { cursor } = out;
  const written = name || (cursor.take(NAME) ?? "");
  const nearest = out.symbols.nearest(written, COMMANDS.keys());
  const meant = COMMAND_HABITS.get(name.toLowerCase()) ?? (written.length > 1 && nearest && `#${nearest}`);
  let hint = `${setting === "line" ? "a comment starts with ##; " : ""}to show a #, write \\#`;
  if (meant) hint = `did you mean "${meant}"?`;
  else if (!written && COMMANDS.has(cursor.peek(/[ \t]+[a-z_\d]+/y)?.trim() ?? ""))
    hint = "remove the space after the #, or for a comment write ##";
  return new Mistake("unknown-command", `no command "#${written}"`, cursor.site(start), hint);
}

function readArguments(out: Assembler, command: Command, setting: Setting): Record<string, unknown> {
  const { cursor } = out;
  const loose = setting === "loose";
  const parameters = PARAMETERS.get(command)!;
  const args: Record<string, unknown> = {};
  let next = 0;
  for (let count = 0; count < parameters.length; count++) {
    const end = cursor.at;
    const parted = cursor.take(/[ \t]*,[ \t]*|[ \t]+/y) !== undefined || count === 0;
    const taken = parted ? readArgument(out, command, args, next, setting) : undefined;
    if (taken === undefined) {
      cursor.at = end;
      break;
    }
    next = taken;
  }
  const end = cursor.at;
  const missing = parameters.find(([name, form]) => !form.optional && !(name in args));
  const opened = command.brace && cursor.take(/[ \t]*\{/y);
  if (missing || (!loose && cursor.peek(COMMAND_END[setting]) === undefined)) {
    cursor.at = end;
    throw misfit(out, command, missing ? [missing] : parameters.slice(next), setting, missing !== undefined);
  }
  if (command.brace && !opened) {
    throw new Mistake(
      "syntax",
      `#${command.name} needs a "{" on its line`,
      cursor.site(end),
      usageOf(command),
    );
  }
  return args;
}

/** Reads one argument into `args`, and gives the index of the next positional parameter; undefined if none fits. */
function readArgument(
  out: Assembler,
  command: Command,
  args: Record<string, unknown>,
  next: number,
  setting: Setting,
): number | undefined {
  const { cursor } = out;
  const parameters = PARAMETERS.get(command)!;
  const start = cursor.at;
  const fits = (name: string, form: Parameter): boolean => {
    const from = cursor.at;
    // A colour starts with the same sign as the next classic command, and stored text may start with anything.
    const anyStart =
      form.type === "color" || form.type === "rest" || (form.type === "file" && form.or === "color");
    const ends = COMMAND_END[setting === "loose" && anyStart ? "line" : setting];
    const value = cursor.peek(ends) === undefined ? readForm(form, out, setting) : undefined;
    const complete = setting === "loose" || cursor.peek(/[ \t,{}]|##|$/y) !== undefined;
    if (value !== undefined && complete) {
      args[name] = value;
      out.argumentSpans[name] = [from, cursor.at];
    } else cursor.at = from;
    return name in args;
  };
  const key = cursor
    .take(/\w+[ \t]*=[ \t]*/y)
    ?.replace(/[ \t=]/g, "")
    .toLowerCase();
  const byName =
    key &&
    parameters.find(([name, form]) => {
      const free = form.optional && form.type !== "rest" && form.type !== "condition";
      return free && (name.toLowerCase() === key || NICKNAMES[name] === key);
    });
  if (byName) {
    if (byName[0] in args) throw new Mistake("bad-argument", `${key} is given twice`, cursor.site(start));
    if (!fits(...byName)) throw misfit(out, command, [byName], setting, true);
    return next;
  }
  cursor.at = start;
  for (let index = next; index < parameters.length; index++) {
    const [name, form] = parameters[index]!;
    if (form.named || name in args) continue;
    if (fits(name, form)) return index + 1;
    if (!form.optional) return;
    if (setting === "loose" && form.type === "transition" && looksLikeTransition(out)) {
      throw misfit(out, command, [[name, form]], setting, true);
    }
  }
}

/** Prose may follow `#g_change`; a word in capitals, or one that ends the line, was meant as its argument. */
function looksLikeTransition({ cursor }: Assembler): boolean {
  return (
    cursor.peek(/[A-Z][A-Z_\d]{2,}(?!\w)|[A-Za-z]\w*[ \t]*(?:$|##)|[a-z]\w*[ \t]*[#;,]/y, cursor.text) !==
    undefined
  );
}

/** The complaint about the argument at the cursor, which is none of `candidates`. */
function misfit(
  out: Assembler,
  command: Command,
  candidates: readonly [string, Parameter][],
  setting: Setting,
  required: boolean,
): Mistake {
  const { cursor } = out;
  cursor.take(/[ \t]*,?[ \t]*/y);
  const start = cursor.at;
  const word =
    cursor.peek(COMMAND_END[setting]) === undefined
      ? (cursor.take(/"[^"]*"/y) ?? takeWord(out, setting))
      : "";
  const shown = word.startsWith('"') ? word : `"${word}"`;
  const forms = candidates.map(([, form]) => form).filter((form) => required || !form.named);
  const wanted = forms.map((form) => describeForm(form, out.transitions)).join(", or ");
  let message = `#${command.name} needs ${wanted} here${word ? `, not ${shown}` : ""}`;
  if (!required && !word) message = `#${command.name} has a comma with nothing after it`;
  else if (!wanted || (!required && word.includes("="))) {
    const quotable = PARAMETERS.get(command)!.some(([, { type }]) => type === "text" || type === "file");
    const advice = quotable ? "; put text that holds spaces or commas in quotes" : "";
    message = `#${command.name} takes no argument ${shown}${advice}`;
  }
  const words = forms.flatMap((form) => wordsOfForm(form, out));
  const nearest =
    word.length > 2 && out.symbols.nearest(ARGUMENT_HABITS.get(word.toLowerCase()) ?? word, words);
  const cure = setting === "line" && cureFor(cursor.plain.trimStart());
  return new Mistake(
    "bad-argument",
    message,
    cursor.site(start),
    cure || (nearest ? `did you mean "${nearest}"?` : modelOf(command)),
  );
}

/** A hint that shows the command rightly written. With several arguments, an example says more than their names. */
function modelOf(command: Command): string {
  const { length } = PARAMETERS.get(command)!;
  const example =
    length > 1 && command.example.split("\n").find((line) => line.startsWith(`#${command.name} `));
  return example ? `for example: ${example}` : `write ${usageOf(command)}${length === 0 ? " alone" : ""}`;
}
