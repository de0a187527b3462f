import type { Budget } from "../budget.ts";
import { closureOf } from "../graph/components.ts";
import { restingLoops, surelyEnding } from "../graph/endless.ts";
import type { Graph } from "../graph/graph.ts";
import type { Verdicts } from "../verdicts.ts";
import { clocksOf } from "./clocks.ts";
import { canBeLeft } from "./escapes.ts";
import type { RangeAnalysis } from "./range-analysis.ts";

/** The loops that no way leaves, and whether play surely cannot be caught anywhere else. */
export function trapsByBounds(
  graph: Graph,
  verdicts: Verdicts,
  ranges: RangeAnalysis,
  budget: Budget,
): { loops: number[][]; all: boolean } {
  const { nodes, previous } = graph;
  const possible = (node: number) => verdicts.isPossible(node);
  const stops = [...nodes.keys()].filter((node) => nodes[node]!.stop && possible(node));
  const free = closureOf(stops, (node) => previous[node]!.filter(possible));
  const caught = [...nodes.keys()].filter((node) => possible(node) && !free.has(node));
  const loops = restingLoops(caught, (node) => nodes[node]!.next.filter(possible));
  const finite = new Set(clocksOf(graph, ranges).flatMap(({ steps }) => steps));
  const findSure = () =>
    surelyEnding(
      graph,
      (node) => free.has(node),
      (node) => finite.has(node),
    );
  const plainlySure = findSure();
  for (const { first, last } of graph.components.filter(({ loops }) => loops)) {
    const members = [...Array(last - first + 1).keys()]
      .map((index) => first + index)
      .filter((node) => free.has(node));
    if (members.every((node) => plainlySure[node])) continue;
    if (budget.attempt(() => canBeLeft(graph, ranges, new Set(members), budget), budget.left / 2))
      for (const node of members) finite.add(node);
  }
  const entered = loops.filter((loop) => loop.some((node) => verdicts.isReached(node)));
  return { loops: entered, all: entered.length === loops.length && findSure().every(Boolean) };
}
