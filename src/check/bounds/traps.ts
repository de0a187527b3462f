import { closureOf } from "../graph/components.ts";
import { restingLoops, surelyEnding } from "../graph/endless.ts";
import type { Graph } from "../graph/graph.ts";
import type { Verdicts } from "../verdicts.ts";
import { clocksOf } from "./clocks.ts";
import type { RangeAnalysis } from "./range-analysis.ts";

/** The loops that no way leaves, and whether play surely cannot be caught anywhere else. */
export function trapsByBounds(
  graph: Graph,
  verdicts: Verdicts,
  ranges: RangeAnalysis,
): { loops: number[][]; all: boolean } {
  const { nodes, previous } = graph;
  const possible = (node: number) => verdicts.isPossible(node);
  const stops = [...nodes.keys()].filter((node) => nodes[node]!.stop && possible(node));
  const free = closureOf(stops, (node) => previous[node]!.filter(possible));
  const caught = [...nodes.keys()].filter((node) => possible(node) && !free.has(node));
  const loops = restingLoops(caught, (node) => nodes[node]!.next.filter(possible));
  const finite = new Set(clocksOf(graph, ranges).flatMap(({ steps }) => steps));
  const sure = surelyEnding(
    graph,
    (node) => free.has(node),
    (node) => finite.has(node),
  );
  const entered = loops.filter((loop) => loop.some((node) => verdicts.isReached(node)));
  return { loops: entered, all: entered.length === loops.length && sure.every(Boolean) };
}
