import type { StoryEvent } from "../../script/events.ts";
import type { Value } from "../../script/expression.ts";
import { advance, type Step } from "../../script/machine.ts";
import { expressionsOf } from "../../script/operands.ts";
import type { Program } from "../../script/program.ts";
import { scratchMemory, startStory } from "../../script/state.ts";
import type { Graph } from "../graph/graph.ts";
import { repliesOf, type Witness } from "./walker.ts";

/** What to give `utsushi play` to go one way through a story. */
export interface Route {
  /** The options to take, counting from 1 among those on offer. */
  readonly choose: readonly number[];
  /** The replies to `#text_input` and `#game`, in turn. */
  readonly answer: readonly string[];
  /** Present if chance has a say on the way. */
  readonly seed?: number;
  /** Those that must differ from their defaults. `reached(NAME)` stands for an ending of an earlier playthrough. */
  readonly globals?: Readonly<Record<string, Value>>;
}

export function routeOf({ nodes, slots }: Graph, witness: Witness): Route {
  const choose: number[] = [];
  const answer: string[] = [];
  const globals: [string, Value][] = [];
  for (const { node, reply } of repliesOf(witness)) {
    const { action } = nodes[node]!;
    if (action?.kind !== "ask") choose.push(+reply);
    else if (action.from !== "memory") answer.push(`${reply}`);
    else if (reply !== slots[action.slot]!.initial) globals.push([slots[action.slot]!.name, reply]);
  }
  return {
    choose,
    answer,
    ...(witness.lucky && { seed: witness.seed }),
    ...(globals.length > 0 && { globals: Object.fromEntries(globals) }),
  };
}

/** Orders routes by the count of choices, and then by their numbers. */
export function byLength({ choose: a }: Route, { choose: b }: Route): number {
  const differs = a.findIndex((number, index) => number !== b[index]);
  return a.length - b.length || (differs < 0 ? 0 : a[differs]! - b[differs]!);
}

/** The program with each run of plain passages cut down to its first. They change nothing, and are most of a story. */
export function abridged(program: Program): Program {
  const code = [...program.code];
  const isPlain = (address: number) => {
    const one = program.code[address]!;
    return one.op === "say" && one.end === undefined && expressionsOf(program, one).length === 0;
  };
  for (let first = 0, end = 0; first < code.length; first = ++end) {
    while (isPlain(end)) end++;
    if (end > first + 1) code[first + 1] = { op: "skip", to: end };
  }
  return { ...program, code };
}

/**
 * Plays a route on the player's own machine, and gives the end, the fault or the unanswered question that it comes
 * to. With `stopWhenSpent` it gives null as soon as the last reply is taken. Undefined if a reply does not fit.
 */
export function replay(program: Program, route: Route, stopWhenSpent = false): StoryEvent | null | undefined {
  const given = Object.entries(route.globals ?? {});
  const memory = scratchMemory({
    globals: Object.fromEntries(given),
    endings: given.flatMap(([name]) => /^reached\((.*)\)$/s.exec(name)?.[1] ?? []),
  });
  const [choose, answer] = [route.choose.toReversed(), route.answer.toReversed()];
  const spent = () => choose.length + answer.length === 0;
  let step: Pick<Step, "after" | "memory"> = { after: startStory(program, route), memory };
  let reply: number | string | undefined;
  while (!(stopWhenSpent && spent())) {
    const taken: Step = advance(program, step.after, step.memory, reply);
    const { event } = taken;
    step = taken;
    reply = undefined;
    if (event.type === "end" || event.type === "fault")
      return spent() || event.type === "fault" ? event : undefined;
    if (event.type !== "choice" && event.type !== "input" && event.type !== "game") continue;
    if (spent()) return event;
    reply = event.type === "choice" ? choose.pop()! - 1 : answer.pop();
    if (reply === undefined || (event.type === "choice" && !event.options[+reply])) return undefined;
  }
  return null;
}
