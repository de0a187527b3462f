import { addTo } from "../../script/lists.ts";
import { closureOf } from "../graph/components.ts";
import { restingLoops, surelyEnding } from "../graph/endless.ts";
import type { Graph } from "../graph/graph.ts";
import { incrementOf } from "../graph/terms.ts";
import type { Verdicts } from "../verdicts.ts";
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
  const finite = boundedSteps(graph, ranges);
  const sure = surelyEnding(
    graph,
    (node) => free.has(node),
    (node) => finite.has(node),
  );
  const entered = loops.filter((loop) => loop.some((node) => verdicts.isReached(node)));
  return { loops: entered, all: entered.length === loops.length && sure.every(Boolean) };
}

/** The steps of counters, such as a day's number, that move one way in their loop and only so far. */
function boundedSteps(graph: Graph, ranges: RangeAnalysis): Set<number> {
  const finite = new Set<number>();
  for (const { first, last } of graph.components.filter(({ loops }) => loops)) {
    const writes = new Map<number, { node: number; step: number }[]>();
    for (let node = first; node <= last; node++) {
      const { action } = graph.nodes[node]!;
      if (!action || !("slot" in action) || !ranges.at[node]) continue;
      const step = (action.kind === "set" && incrementOf(action.slot, action.value)) || 0;
      addTo(writes, action.slot, { node, step });
    }
    for (const [slot, all] of writes) {
      if (!graph.tracking.tracked.has(slot) || !all.every(({ step }) => step * all[0]!.step > 0)) continue;
      for (const { node, step } of all) {
        const { low, high } = ranges.at[node]![slot]!;
        if (Number.isFinite(step > 0 ? high : low)) finite.add(node);
      }
    }
  }
  return finite;
}
