import type { Compilation } from "../script/compiler/compile.ts";
import type { Problem } from "../script/compiler/problem.ts";
import { problemAt } from "../script/compiler/problem.ts";
import type { StoryEvent } from "../script/events.ts";
import { addTo } from "../script/lists.ts";
import { type Program, placeOf } from "../script/program.ts";
import type { Stage } from "../script/stage.ts";
import { type Coverage, coverageOf } from "./coverage.ts";
import type { Goal } from "./exact/exact-search.ts";
import { type Graph, graphOf } from "./graph/graph.ts";
import { mended } from "./mending.ts";
import { type Effort, FULL_EFFORT, Prover } from "./prover.ts";
import { abridged, type Route, replay } from "./routes/replay.ts";
import { stagesOf } from "./text/stages.ts";
import { unreachableParts } from "./unreachable.ts";

/** An ending. `reachable` is null if the search could not tell. */
export interface EndingVerdict {
  readonly name: string;
  readonly reachable: boolean | null;
  /** A reachable ending lacks one only if it needs so much luck that no seed was found. */
  readonly route?: Route;
}

/** A problem, with the way to it if it lies on a route. */
export interface Finding extends Problem {
  readonly route?: Route;
}

/** What the search of a story's routes found. */
export interface Analysis {
  /** False if the search was cut short, so that there may be more to find. */
  readonly complete: boolean;
  readonly endings: readonly EndingVerdict[];
  readonly problems: readonly Finding[];
  readonly coverage: Coverage;
  /** The stages, as far as they shape text, that each `say` may start on. One that is never reached has none. */
  stages(): ReadonlyMap<number, readonly Stage[]>;
}

export interface AnalysisOptions {
  /** The `outcomes` of each `#game`, by its file as the script names it. A game that is absent may give any text. */
  readonly outcomes?: ReadonlyMap<string, readonly string[]>;
  readonly effort?: Effort;
}

const FALLS_OFF = "the story runs off the end of this script";

/** Searches all of a story's routes. Every route that it gives has been played through on the player's machine. */
export function analyseRoutes(
  { program: written, sources }: Pick<Compilation, "program" | "sources">,
  { outcomes = new Map(), effort = FULL_EFFORT }: AnalysisOptions = {},
): Analysis {
  const program = mended(written, sources);
  const graph = sufficientGraph(program, outcomes, effort);
  const prover = new Prover(graph, effort);
  const { verdicts } = prover;
  const problems = new Map<string, Finding>();
  const script = abridged(program);
  let misled = false;
  const report = (problem: Problem, route?: Route) => {
    const key = `${problem.file}:${problem.line}:${problem.column} ${problem.code}`;
    if (!problems.has(key)) problems.set(key, { ...problem, ...(route && { route }) });
  };
  /** The searches do not count steps as the machine does, so a route may yet meet its limit. That is then the finding. */
  const follow = (goal: Goal, expected: (event: StoryEvent | null) => boolean, stopWhenSpent = false) => {
    const route = prover.routeTo(goal);
    const event = route && replay(script, route, stopWhenSpent);
    if (!route || (event !== undefined && expected(event))) return { route, event, holds: true };
    if (event?.type === "fault") report(problemAt(event.place, event.code, event.message), route);
    misled = true;
    return { route: undefined, event, holds: false };
  };

  const routes = new Map<number, ReturnType<typeof follow>>();
  for (const nodes of stopsOf(graph)) {
    if (!nodes.some((node) => verdicts.isReached(node))) continue;
    const { stop, address } = graph.nodes[nodes[0]!]!;
    const instruction = program.code[address]!;
    const place = placeOf(program, address);
    const goal = new Map(nodes.map((node) => [node, true as const]));
    if ("ending" in instruction) {
      const { name } = program.endings[instruction.ending]!;
      routes.set(
        instruction.ending,
        follow(goal, (event) => event?.type === "end" && event.ending === name),
      );
    } else if (stop === "file") {
      const { route, holds } = follow(goal, (event) => event?.type === "end");
      if (holds)
        report(problemAt(place, "falls-off-end", FALLS_OFF, "finish with #ending, #halt or #jump"), route);
    } else if (stop === "dead-end" || stop === "bad-value") {
      const here = (event: StoryEvent | null) =>
        event?.type === "fault" && event.code === stop && event.place.line === place.line;
      const { route, event, holds } = follow(goal, here);
      const message =
        event?.type === "fault" ? event.message : `with rare luck, play stops here with a ${stop}`;
      if (holds) report(problemAt(place, stop, message), route);
    }
  }
  for (const goal of prover.traps.goals) {
    const { route, holds } = follow(goal, (event) => event === null, true);
    if (holds) report(endlessLoop(graph, goal), route);
  }

  const coverage = coverageOf(graph, verdicts);
  const endings = endingsOf(program, coverage).map((ending, index): EndingVerdict => {
    const { route, holds = true } = routes.get(index) ?? {};
    return holds ? { ...ending, ...(route && { route }) } : { ...ending, reachable: null };
  });
  const lost = new Set(endings.flatMap(({ reachable }, index) => (reachable === false ? index : [])));
  return {
    complete: prover.complete && !misled,
    endings,
    problems: [...problems.values(), ...unreachableParts(graph, coverage, lost)],
    coverage,
    stages: () => stagesOf(graph, verdicts),
  };
}

/** Recursion seldom goes deep, so a small graph is tried first, and kept if play cannot come to its edge. */
function sufficientGraph(
  program: Program,
  outcomes: ReadonlyMap<string, readonly string[]>,
  effort: Effort,
): Graph {
  const graph = graphOf(program, outcomes, { recurring: 200, branching: 100 });
  const edge = graph.nodes.flatMap(({ stop }, node) => (stop === "unknown" ? node : []));
  if (edge.length === 0) return graph;
  const { verdicts } = new Prover(graph, { exact: effort.exact / 4, bounded: 0, exactAgain: 0 });
  if (!edge.some((node) => verdicts.isPossible(node))) return graph;
  return graphOf(program, outcomes, { recurring: effort.bounded / 80, branching: effort.bounded / 1000 });
}

/** The nodes where play stops, in groups that are reported as one: an ending, or one fault of one instruction. */
function stopsOf({ nodes, program }: Graph): number[][] {
  const groups = new Map<string, number[]>();
  nodes.forEach(({ stop, address }, node) => {
    if (!stop || stop === "unknown") return;
    const instruction = program.code[address]!;
    const key = "ending" in instruction ? `${instruction.ending}` : `${stop} ${address}`;
    addTo(groups, key, node);
  });
  return [...groups.values()];
}

function endingsOf(program: Program, coverage: Coverage): EndingVerdict[] {
  const endings = program.endings.map(({ name }) => ({ name, reachable: false as boolean | null }));
  program.code.forEach((instruction, address) => {
    const ending = "ending" in instruction ? endings[instruction.ending]! : undefined;
    if (ending && !ending.reachable && coverage.instruction(address) !== false)
      ending.reachable = coverage.instruction(address);
  });
  return endings;
}

/** It is reported where play enters the loop. */
function endlessLoop({ nodes, program }: Graph, loop: Goal): Problem {
  const members = [...loop.keys()].sort((a, b) => a - b).map((node) => nodes[node]!);
  const asks = members.some(({ action }) => action?.kind === "choice" || action?.kind === "ask");
  const message = `an endless loop: from here no route ends${asks ? ", whatever the player does" : ""}`;
  return problemAt(
    placeOf(program, members[0]!.first),
    "endless-loop",
    message,
    "give it a way out, to an #ending or #halt",
  );
}
