import { type Command, InvalidArgumentError } from "commander";
import { didYouMean } from "../formats/nearest-name.ts";
import { outcomesOf } from "../node/story/games.ts";
import { assertPlayable, openStory } from "../node/story/open.ts";
import { playText, type Question } from "../node/story/playthrough.ts";
import { Terminal } from "../node/story/terminal.ts";
import { formatProblem, printable } from "../script/compiler/problem.ts";
import type { Value } from "../script/expression.ts";
import { advance } from "../script/machine.ts";
import type { Program } from "../script/program.ts";
import { type Memory, scratchMemory, startStory } from "../script/state.ts";
import { anyNumber, wholeNumber } from "./arguments.ts";

interface Options {
  choose?: number[];
  answer?: string[];
  seed: number;
  global?: string[];
  stopAfter?: number;
  at?: string;
  save?: string;
  load?: string;
  json?: true;
}

/** How many of the script's lesser problems are shown before it plays. */
const MAX_WARNINGS = 20;

/** `utsushi play`: a story's text, in a terminal or as JSON lines. */
export function define(command: Command): void {
  const gather = (value: string, earlier: string[] = []) => [...earlier, value];
  command
    .argument("[story]", "a story's folder, or a script", ".")
    .option("--choose <numbers>", "the options to take, such as 1,3, counting among those offered", choices)
    .option("--answer <text>", "the reply to the next #text_input or #game; may be repeated", gather)
    .option("--seed <number>", "the seed of random()", anyNumber, 1)
    .option("--global <name=value>", "a global's value at the start; may be repeated", gather)
    .option("--stop-after <count>", "stop on this passage", wholeNumber)
    .option("--at <label>", "start at a label")
    .option("--save <file>", "save where play stops")
    .option("--load <file>", "go on from a save")
    .option("--json", "print one JSON object a line, and never ask")
    .action((path: string, options: Options) => play(command, path, options));
}

async function play(command: Command, path: string, options: Options): Promise<void> {
  const misuse = (message: string): never => command.error(`error: ${message}`, { exitCode: 2 });
  if (options.load !== undefined && options.at !== undefined) misuse("give --load or --at, not both");
  const story = await openStory(path);
  const { program } = story;
  assertPlayable(story);
  for (const problem of story.problems.slice(0, MAX_WARNINGS)) {
    console.error(formatProblem({ ...problem, severity: "warning" }, story.sources));
  }
  const memory = memoryOf(program, options.global ?? [], misuse);
  const { step, moved } =
    options.load === undefined
      ? { step: advance(program, startStory(program, options), memory), moved: false }
      : (await import("../node/story/save-file.ts")).loadSaveFile(options.load, program, memory);

  const terminal = new Terminal(options.json === true);
  const chosen = (options.choose ?? []).values();
  const answers = (options.answer ?? []).values();
  let games: ReadonlyMap<string, readonly string[]> | undefined;
  /** The story so far is shown before the complaint. */
  const refuse = (message: string) => terminal.close().then(() => misuse(message));
  const reply = async (question: Question) => {
    const given = (question.type === "choice" ? chosen : answers).next().value;
    if (question.type === "choice" && typeof given === "number" && given > question.options.length) {
      const offered = question.options.map(({ text }, index) => `${index + 1} ${JSON.stringify(text)}`);
      await refuse(`--choose ${given} is out of range: this choice offers ${offered.join(", ")}`);
    }
    const ask = () => (options.json ? null : terminal.ask(question));
    let answer = given ?? (await ask());
    if (question.type !== "game" || answer === null) return answer;
    games ??= (await outcomesOf(story.folder, story.files)).outcomes;
    const outcomes = games.get(question.file) ?? [];
    for (; answer !== null && outcomes.length > 0 && !outcomes.includes(`${answer}`); answer = await ask()) {
      const listed = outcomes.map((outcome) => JSON.stringify(outcome)).join(", ");
      const complaint = printable(
        `${JSON.stringify(answer)} is no outcome of ${question.file}, which has ${listed}`,
      );
      if (given !== undefined) await refuse(`--answer ${complaint}`);
      console.error(complaint);
    }
    return answer;
  };
  try {
    if (moved) terminal.report({ type: "notice", code: "save-moved" });
    const last = await playText(
      story,
      step,
      { reply, report: (line) => terminal.report(line) },
      options.stopAfter,
    );
    if (options.save !== undefined) {
      const { saveStory } = await import("../script/saves/save.ts");
      const { writeSaveFile } = await import("../node/story/save-file.ts");
      writeSaveFile(options.save, saveStory(program, last ?? startStory(program, options)));
    }
  } finally {
    await terminal.close();
  }
}

/** `reached(NAME)=true` stands for an ending that an earlier playthrough came to. */
function memoryOf(program: Program, settings: readonly string[], misuse: (message: string) => never): Memory {
  const globals = new Map<string, Value>();
  const endings: string[] = [];
  for (const setting of settings) {
    const [, written, text] =
      /^([^=]+)=(.*)$/s.exec(setting) ?? misuse(`--global takes NAME=VALUE, not "${setting}"`);
    const name = written!.trim().normalize("NFKC");
    const ending = program.endings.find((one) => name === `reached(${one.name})`);
    const known = program.variables.filter((variable) => variable.global);
    const variable = known.find((one) => one.name === name);
    if (variable) globals.set(name, globalValue(text!, typeof variable.initial === "string"));
    else if (!ending)
      misuse(
        `the story has no #global "${name}"${didYouMean(
          name,
          known.map((one) => one.name),
        )}`,
      );
    else if (globalValue(text!, false)) endings.push(ending.name);
  }
  return scratchMemory({ globals: Object.fromEntries(globals), endings });
}

/** Text in double quotes is always text; so is anything given for a global whose default is text. */
function globalValue(text: string, textual: boolean): Value {
  if (/^"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-f]{4})*"$/u.test(text)) return JSON.parse(text);
  if (textual) return text;
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return text.trim() !== "" && Number.isFinite(+text) ? +text + 0 : text;
}

function choices(list: string, earlier: number[] = []): number[] {
  const words = list
    .normalize("NFKC")
    .split(/[,、\s]+/)
    .filter(Boolean);
  if (words.some((word) => !/^0*[1-9]\d*$/.test(word))) {
    throw new InvalidArgumentError("Options count from 1, as in --choose 1,3.");
  }
  return [...earlier, ...words.map(Number)];
}
