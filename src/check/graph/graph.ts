import type { Program } from "../../script/program.ts";
import { Worklist } from "../queue.ts";
import { type Actions, actionsOf, expressionsOfAction, type Slot } from "./actions.ts";
import { Answers } from "./answers.ts";
import { componentsOf } from "./components.ts";
import { slotsIn } from "./terms.ts";
import { Tracking } from "./tracking.ts";
import { type Node, type Room, unfold } from "./unfolding.ts";

/** All that the searches know about a story before they start. */
export interface Graph {
  readonly program: Program;
  readonly actions: Actions;
  readonly slots: readonly Slot[];
  readonly tracking: Tracking;
  readonly answers: Answers;
  /** Play starts at 0. An edge leads to a higher number unless it closes a loop. */
  readonly nodes: readonly Node[];
  readonly previous: readonly (readonly number[])[];
  /** The runs of nodes that can reach each other. A node on no loop is a run of its own. */
  readonly components: readonly { readonly first: number; readonly last: number; readonly loops: boolean }[];
  /** By node, and then as in `next`: the slots that nothing reads after that edge. They go back to their defaults. */
  readonly dying: readonly (readonly (readonly number[])[])[];
}

/** `outcomes` are those of each `#game`, by the name that the script gives its file. */
export function graphOf(
  program: Program,
  outcomes: ReadonlyMap<string, readonly string[]>,
  room: Room,
): Graph {
  const actions = actionsOf(program);
  const tracking = new Tracking(actions);
  return graphWith(
    { program, actions, tracking, answers: new Answers(actions, tracking, outcomes) },
    unfold(program, actions, tracking, room),
  );
}

/** The graph of some nodes, which it renumbers. Those that the first does not lead to are left out. */
export function graphWith(
  { program, actions, tracking, answers }: Pick<Graph, "program" | "actions" | "tracking" | "answers">,
  unsorted: readonly Node[],
): Graph {
  const groups = componentsOf([0], (node) => unsorted[node]!.next);
  const order = groups.flat();
  const numbers = new Int32Array(unsorted.length);
  for (const [number, old] of order.entries()) numbers[old] = number;
  const nodes = order.map((old) => unsorted[old]!);
  const previous = nodes.map((): number[] => []);
  nodes.forEach((node, number) => {
    node.next = node.next.map((old) => numbers[old]!);
    node.stuck = numbers[node.stuck] ?? -1;
    node.failure = numbers[node.failure] ?? -1;
    for (const next of node.next) previous[next]!.push(number);
  });
  const components = groups.map((group) => {
    const first = numbers[group[0]!]!;
    return {
      first,
      last: first + group.length - 1,
      loops: group.length > 1 || previous[first]!.includes(first),
    };
  });
  const dying = dyingSlots(nodes, previous, tracking);
  return { program, actions, slots: actions.slots, tracking, answers, nodes, previous, components, dying };
}

const NONE: readonly number[] = [];

/** Liveness, with a set of slots as the bits of a bigint. */
function dyingSlots(nodes: readonly Node[], previous: Graph["previous"], tracking: Tracking): Graph["dying"] {
  const slots = [...tracking.tracked];
  const bits = new Map(slots.map((slot, index) => [slot, 1n << BigInt(index)]));
  const written = nodes.map(({ action }) => (action && "slot" in action && bits.get(action.slot)) || 0n);
  const reads = nodes.map(({ action }) => {
    const read = action ? expressionsOfAction(action).flatMap(slotsIn) : NONE;
    return read.reduce((all, slot) => all | (bits.get(slot) ?? 0n), 0n);
  });
  const live = nodes.map(() => 0n);
  const work = new Worklist(nodes.keys(), -1);
  for (const number of work) {
    let after = 0n;
    for (const next of nodes[number]!.next) after |= live[next]!;
    const before = (after & ~written[number]!) | reads[number]!;
    if (before === live[number]) continue;
    live[number] = before;
    for (const earlier of previous[number]!) work.add(earlier);
  }
  const lists = new Map<bigint, number[]>();
  return nodes.map(({ next }, number) =>
    next.map((to) => {
      const dead = nodes[to]!.stop ? 0n : (live[number]! | written[number]!) & ~live[to]!;
      if (dead === 0n) return NONE;
      if (!lists.has(dead)) {
        const digits = dead.toString(2);
        lists.set(
          dead,
          [...digits.matchAll(/1/g)].map(({ index }) => slots[digits.length - 1 - index]!),
        );
      }
      return lists.get(dead)!;
    }),
  );
}

/** The fewest choices on any way from each node to one of `goals`, through the nodes that are `open`. */
export function distancesTo(
  graph: Graph,
  goals: readonly number[],
  open: (node: number) => boolean,
): Float64Array {
  const distances = new Float64Array(graph.nodes.length).fill(Infinity);
  for (let layer = [...goals], distance = 0; layer.length > 0; distance++) {
    const further: number[] = [];
    for (const node of layer) {
      if (distances[node]! <= distance || !open(node)) continue;
      distances[node] = distance;
      for (const earlier of graph.previous[node]!)
        (graph.nodes[node]!.option < 0 ? layer : further).push(earlier);
    }
    layer = further;
  }
  return distances;
}
