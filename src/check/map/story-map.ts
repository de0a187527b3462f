import type { Compilation } from "../../script/compiler/compile.ts";
import { writtenAt } from "../../script/compiler/problem.ts";
import { type Place, type Program, type Prose, placeOf } from "../../script/program.ts";
import type { Analysis } from "../analysis.ts";
import { isWritten } from "../unreachable.ts";

/** True, false, or null where the search could not tell. */
export type Reach = boolean | null;

/** A scene, a choice, an ending, or another place where play stops. */
export interface Box {
  readonly kind: "scene" | "choice" | "ending" | "stop";
  readonly title: string;
  /** A scene's first words, a choice's options, or an ending's title. */
  readonly rows: { readonly text: string; readonly reach: Reach }[];
  readonly place: Place;
  readonly reach: Reach;
  /** The codes of the errors on routes through it. */
  readonly faults: string[];
}

/** A way from one box to another, by their indices. A `call` comes back. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly label: string;
  readonly call: boolean;
  readonly reach: Reach;
}

/** A story as boxes and links. The first box is where it starts. */
export interface StoryMap {
  readonly boxes: readonly Box[];
  readonly links: readonly Link[];
}

type Exit = Omit<Link, "from">;

/** The map of a story. Conditions show on the links that depend on them. */
export function mapOf(
  { program, sources }: Pick<Compilation, "program" | "sources">,
  analysis: Analysis,
): StoryMap {
  const { code } = program;
  const { coverage } = analysis;
  const { boxes, starts } = boxesOf(program, analysis);
  const conditionAt = (address: number): string =>
    writtenAt(sources, placeOf(program, address), 200).replace(/^[{#＃]+(else\s+)?|\s*(##|[{}]).*$/gi, "");
  const into = (address: number, call = false): Exit[] => {
    const to = starts.get(address);
    if (to === undefined) return exits[address] ?? [];
    // One box stands for an ending wherever it is written, so it may be reachable though this line is not.
    return [{ to, label: "", call, reach: coverage.instruction(address) }];
  };
  /** The boxes that can come next from each address. Only jumps lead back, and those to a box, so one pass will do. */
  const exits: Exit[][] = new Array(code.length);
  const exitsFrom = (address: number): Exit[] => {
    const one = code[address]!;
    if (one.op === "end" || one.op === "return" || one.op === "select") return [];
    if (one.op === "fault") return one.code === "unknown-label" ? [] : into(address + 1);
    if (one.op === "jump" || one.op === "skip") return into(one.to);
    if (one.op === "call") return joined([...into(one.to, true), ...into(address + 1)]);
    if (one.op !== "branch") return into(address + 1);
    const [yes, no] = [into(address + 1), into(one.otherwise)];
    if (yes === no) return yes;
    const labelled = (own: Exit[], other: Exit[], label: string) =>
      own.map((exit) => (exit.label || other.some(({ to }) => to === exit.to) ? exit : { ...exit, label }));
    const parts = yes.some((exit) => !exit.call && !no.some(({ to }) => to === exit.to));
    return joined([...labelled(yes, no, conditionAt(address)), ...labelled(no, yes, parts ? "else" : "")]);
  };
  for (let address = code.length - 1; address >= 0; address--) {
    const found = exitsFrom(address);
    const lost = coverage.instruction(address) === false && found.some(({ reach }) => reach !== false);
    exits[address] = lost ? found.map((exit) => ({ ...exit, reach: false })) : found;
  }
  const links = [...starts].flatMap(([address, from]): Link[] => {
    const one = code[address];
    if (one?.op !== "select")
      return (one ? exits[address]! : into(-1 - address)).map((exit) => ({ ...exit, from }));
    const ways = one.options.map(({ to }, index) =>
      into(to).map((exit) => ({
        ...exit,
        option: index + 1,
        reach: coverage.option(address, index) !== false && exit.reach,
      })),
    );
    return joined(ways.flat()).map((exit) => {
      const same = ways.flat().filter(({ to, call }) => to === exit.to && call === exit.call);
      const numbers = same.length === ways.length ? "" : same.map(({ option }) => option).join(", ");
      const label = same.every((other) => other.label === exit.label) ? exit.label : "";
      return {
        to: exit.to,
        call: exit.call,
        reach: exit.reach,
        from,
        label: [numbers, label].filter(Boolean).join(": "),
      };
    });
  });
  return { boxes, links };
}

/** One exit for each target. It keeps a label only if all agree on it, and is as reachable as the best of them. */
function joined(exits: readonly Exit[]): Exit[] {
  const byTarget = new Map<number, Exit>();
  for (const exit of exits) {
    const key = 2 * exit.to + +exit.call;
    const old = byTarget.get(key) ?? exit;
    byTarget.set(key, {
      ...exit,
      label: old.label === exit.label ? old.label : "",
      reach: old.reach === false ? exit.reach : old.reach,
    });
  }
  return [...byTarget.values()];
}

/** The boxes, and the one that starts at each address. The head of a script with no label is kept at −1 − its address. */
function boxesOf(program: Program, { coverage, endings, problems }: Analysis) {
  const boxes: Box[] = [];
  const starts = new Map<number, number>();
  const add = (
    address: number,
    kind: Box["kind"],
    title: string,
    rows: Box["rows"] = [],
    reach = coverage.instruction(address),
  ) => boxes.push({ kind, title, rows, place: placeOf(program, address), reach, faults: [] }) - 1;
  const shared = new Map<number, number>();
  program.scenes.forEach(({ label, start, script }, index) => {
    const end = program.scenes[index + 1]?.start ?? program.code.length;
    const body = program.code.slice(start, end);
    if (label === null && !body.some(isWritten) && (start > 0 || start === end)) return;
    const opening = body.find((one) => (one.op === "say" || one.op === "text") && isWritten(one));
    const rows =
      opening && "text" in opening ? [{ text: plainText(opening.text, program), reach: true }] : [];
    const scene = add(start, "scene", label ?? program.scripts[script]!.file, rows);
    const opensBox = label === null && (body[0]!.op === "select" || body[0]!.op === "end");
    starts.set(opensBox ? -1 - start : start, scene);
    body.forEach((one, offset) => {
      const address = start + offset;
      if (one.op === "select") {
        const options = one.options.map(({ text }, option) => ({
          text: `${option + 1}  ${plainText(text, program)}`,
          reach: coverage.option(address, option),
        }));
        starts.set(address, add(address, "choice", promptAt(program, address), options));
      } else if ("ending" in one) {
        const { name, title } = program.endings[one.ending]!;
        const subtitle = title === null ? [] : [{ text: title, reach: true }];
        if (!shared.has(one.ending))
          shared.set(one.ending, add(address, "ending", name, subtitle, endings[one.ending]!.reachable));
        starts.set(address, shared.get(one.ending)!);
      } else if (one.op === "end" && (one.cause === "halt" || coverage.instruction(address))) {
        starts.set(address, add(address, "stop", one.cause === "halt" ? "halt" : "end of script"));
      }
    });
  });
  for (const { code, severity, file, line } of problems) {
    const box =
      severity === "error" &&
      boxes.findLast(
        (one) =>
          one.kind !== "ending" &&
          one.place.file === file &&
          one.place.line <= line &&
          (one.kind === "scene" || one.place.line === line),
      );
    if (box && !box.faults.includes(code)) box.faults.push(code);
  }
  return { boxes, starts };
}

function promptAt(program: Program, select: number): string {
  const before = program.code[select - 1];
  if (before?.op !== "show" || before.close !== "prompt") return "";
  for (let at = select - 2; at >= 0 && program.code[at]!.op !== "show"; at--) {
    const one = program.code[at]!;
    if (one.op === "say") return plainText(one.text, program);
  }
  return "";
}

/** Prose as one line, with `{name}` where a value goes. */
function plainText(prose: Prose, program: Program): string {
  const pieces = typeof prose === "string" ? [prose] : prose;
  const words = pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    if ("test" in piece) return plainText(piece.yes, program);
    const value = "value" in piece ? piece.value : "base" in piece ? piece.base : "";
    if (typeof value !== "object") return `${value}`;
    return `{${value.op === "variable" ? program.variables[value.variable]!.name : "…"}}`;
  });
  return words.join("").replace(/\s+/g, " ").trim();
}
