import { componentsOf } from "./components.ts";
import type { Graph } from "./graph.ts";

/**
 * The nodes from which play can surely be brought to a stop, whatever the slots hold. Only `possible` nodes are
 * counted on. A `finite` node can run only so many times, so no loop can depend on it for ever.
 */
export function surelyEnding(
  { nodes, previous }: Graph,
  possible: (node: number) => boolean,
  finite: (node: number) => boolean = () => false,
): Uint8Array {
  const limited = (number: number) => (nodes[number]!.option >= 0 && nodes[number]!.action) || finite(number);
  let assumed = new Uint8Array(nodes.length).fill(1);
  for (let count = nodes.length; ; ) {
    const sure = new Uint8Array(nodes.length);
    const holds = (number: number): boolean => {
      const { action, next } = nodes[number]!;
      if (!possible(number)) return true;
      if (limited(number)) return next.every((to) => assumed[to]);
      if (next.every((to) => sure[to])) return true;
      const always = action?.kind === "choice" ? action.offers : [];
      return always.some(({ test, fallback }, index) => test === true && !fallback && sure[next[index]!]);
    };
    const work = [...nodes.keys()];
    let found = 0;
    for (let number = work.pop(); number !== undefined; number = work.pop()) {
      if (sure[number] || !holds(number)) continue;
      sure[number] = 1;
      found++;
      for (const earlier of previous[number]!) work.push(earlier);
    }
    if (found === count) return sure;
    [assumed, count] = [sure, found];
  }
}

/** The loops that trapped play comes to rest in: the groups of `trapped` nodes that lead to no other. */
export function restingLoops(
  trapped: Iterable<number>,
  successors: (node: number) => readonly number[],
): number[][] {
  return componentsOf(trapped, successors).filter((group) => {
    const members = new Set(group);
    return group.every(
      (node) => successors(node).length > 0 && successors(node).every((to) => members.has(to)),
    );
  });
}
