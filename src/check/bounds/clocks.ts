import { addTo } from "../../script/lists.ts";
import { componentsOf } from "../graph/components.ts";
import { type Graph, graphWith } from "../graph/graph.ts";
import { incrementOf } from "../graph/terms.ts";
import type { RangeAnalysis } from "./range-analysis.ts";

/** A counter, such as a day's number, that moves one way in a loop and only so far. */
export interface Clock {
  readonly loop: Graph["components"][number];
  /** The nodes that move it. */
  readonly steps: readonly number[];
  /** How often they can run, all told. It may be infinite, if the counter starts from anywhere. */
  readonly ticks: number;
}

/** How many nodes unrolling may add. */
const MAX_ADDED = 30_000;

export function clocksOf(graph: Graph, ranges: RangeAnalysis): Clock[] {
  return graph.components
    .filter(({ loops }) => loops)
    .flatMap((loop) => {
      const writes = new Map<number, { node: number; step: number; low: number; high: number }[]>();
      for (let node = loop.first; node <= loop.last; node++) {
        const { action } = graph.nodes[node]!;
        if (!action || !("slot" in action) || !ranges.at[node]) continue;
        const step = (action.kind === "set" && incrementOf(action.slot, action.value)) || 0;
        addTo(writes, action.slot, { ...ranges.at[node]![action.slot]!, node, step });
      }
      return [...writes].flatMap(([slot, all]) => {
        if (!graph.tracking.tracked.has(slot) || !all.every(({ step }) => step * all[0]!.step > 0)) return [];
        const bounded = all.filter(({ step, low, high }) => Number.isFinite(step > 0 ? high : low));
        const ticks = bounded.reduce(
          (most, { step, low, high }) => Math.max(most, 1 + (high - low) / Math.abs(step)),
          0,
        );
        return bounded.length > 0
          ? { loop, steps: bounded.map(({ node }) => node), ticks: Math.floor(ticks) }
          : [];
      });
    });
}

/**
 * The graph with a copy of each calendar's loop for each of its days, or undefined if it has none. Bounds then see how
 * much sixty days can gain, where a loop can gain without end. The last copy still loops, so no route is lost.
 * `copies` are the numbers that each old node has in it.
 */
export function unrolled(
  graph: Graph,
  ranges: RangeAnalysis,
): { graph: Graph; copies: Map<number, number[]> } | undefined {
  const nodes = graph.nodes.map((node, original) => ({ ...node, original }));
  const done = new Set<Clock["loop"]>();
  for (const { loop, steps, ticks } of clocksOf(graph, ranges)) {
    const { first, last } = loop;
    const members = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    const inside = (node: number) => first <= node && node <= last;
    const ticking = new Set(steps);
    const onward = (node: number) => (ticking.has(node) ? [] : graph.nodes[node]!.next.filter(inside));
    const fits = nodes.length + ticks * members.length <= graph.nodes.length + MAX_ADDED;
    // A counter that most of the loop can go round without is no calendar.
    if (
      done.has(loop) ||
      !fits ||
      componentsOf(members, onward).some(({ length }) => 2 * length > members.length)
    )
      continue;
    done.add(loop);
    const base = nodes.length - first - members.length;
    const onDay = (day: number, node: number) =>
      day > 0 && inside(node) ? base + day * members.length + node : node;
    for (let day = 0; day <= ticks; day++) {
      for (const node of members) {
        const after = Math.min(ticks, day + +ticking.has(node));
        nodes[onDay(day, node)] = {
          ...graph.nodes[node]!,
          original: node,
          next: graph.nodes[node]!.next.map((to) => onDay(after, to)),
        };
      }
    }
  }
  if (done.size === 0) return undefined;
  const longer = graphWith(graph, nodes);
  const copies = new Map<number, number[]>();
  for (const [number, node] of longer.nodes.entries())
    addTo(copies, (node as (typeof nodes)[number]).original, number);
  return { graph: longer, copies };
}
