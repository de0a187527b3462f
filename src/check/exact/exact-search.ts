import type { Value } from "../../script/expression.ts";
import { addTo } from "../../script/lists.ts";
import type { Budget } from "../budget.ts";
import { restingLoops, surelyEnding } from "../graph/endless.ts";
import type { Graph } from "../graph/graph.ts";
import { Worklist } from "../queue.ts";
import type { Guide } from "../routes/guide.ts";
import { DEFAULTS, NOTHING, type States } from "./diagrams.ts";
import { type Move, movesOf } from "./moves.ts";
import type { StateSpace } from "./state-space.ts";

/** Where a route should lead: some states of some nodes, or with `true` any of a node's. */
export type Goal = ReadonlyMap<number, States | true>;

interface Visit {
  readonly node: number;
  readonly states: States;
  readonly moves: readonly Move[];
}

/** What a visit costs besides its diagrams, since it is kept. */
const VISIT_COST = 40;

/** Follows all playthroughs at once, as sets of states, in order of the number of choices made. */
export class ExactSearch {
  /** The nodes that some state has come to. */
  readonly reached = new Set<number>();
  /** The nodes that had states waiting when the budget ran out. */
  readonly frontier: ReadonlySet<number>;
  readonly #graph: Graph;
  readonly #space: StateSpace;
  readonly #budget: Budget;
  /** By the number of choices made, and then by node. */
  readonly #layers: Map<number, Visit[]>[] = [];
  #waiting = new Map<number, States[]>([[0, [DEFAULTS]]]);
  #afterChoice = new Map<number, States[]>();

  /** Runs until no state is new, or the budget is spent. */
  constructor(graph: Graph, space: StateSpace) {
    this.#graph = graph;
    this.#space = space;
    this.#budget = space.budget;
    this.#budget.attempt(() => this.#run());
    this.frontier = new Set([...this.#waiting.keys(), ...this.#afterChoice.keys()]);
  }

  #run(): void {
    const { diagrams } = this.#space;
    const { nodes, previous } = this.#graph;
    // Every loop holds a node where ways meet, so old states need to be dropped only there.
    const known = new Map<number, States>();
    while (this.#waiting.size > 0) {
      const layer = new Map<number, Visit[]>();
      this.#layers.push(layer);
      const work = new Worklist(this.#waiting.keys());
      for (const node of work) {
        this.#budget.spend(VISIT_COST);
        this.reached.add(node);
        let states = diagrams.unionOf(this.#waiting.get(node)!);
        if (previous[node]!.length > 1) {
          const old = known.get(node) ?? NOTHING;
          states = diagrams.difference(states, old);
          known.set(node, diagrams.union(old, states));
        }
        const moves = states === NOTHING ? [] : movesOf(this.#graph, this.#space, node, states);
        const images = moves.map(({ from, change }) => diagrams.image(from, change));
        if (states !== NOTHING) addTo(layer, node, { node, states, moves });
        this.#waiting.delete(node);
        moves.forEach(({ to }, index) => {
          const waiting = nodes[to]!.option < 0 ? this.#waiting : this.#afterChoice;
          addTo(waiting, to, images[index]!);
          if (waiting === this.#waiting) work.add(to);
        });
      }
      [this.#waiting, this.#afterChoice] = [this.#afterChoice, this.#waiting];
    }
  }

  /** Admits just the states that are on a way to the goal with the fewest choices. Undefined if none was found. */
  shortestWays(goal: Goal): Guide | undefined {
    const { diagrams } = this.#space;
    const within = ({ node, states }: Visit): States => {
      const wanted = goal.get(node) ?? NOTHING;
      return wanted === true ? states : diagrams.intersection(states, wanted);
    };
    const goals = [...goal.keys()];
    const last = this.#layers.findIndex((layer) =>
      goals.some((node) => layer.get(node)?.some((visit) => within(visit) !== NOTHING)),
    );
    if (last < 0) return undefined;
    const { nodes, previous } = this.#graph;
    const useful: Map<number, States>[] = [];
    // Only what leads to the goal is looked at, so a story of many endings is not gone through for each.
    let choices: number[] = [];
    for (let depth = last; depth >= 0; depth--) {
      const [layer, here, work] = [
        this.#layers[depth]!,
        new Map<number, States>(),
        new Worklist(choices, -1),
      ];
      useful[depth] = here;
      choices = [];
      const add = (node: number, states: States) => {
        const old = here.get(node) ?? NOTHING;
        here.set(node, diagrams.union(old, states));
        if (here.get(node) === old) return;
        if (nodes[node]!.option >= 0) choices.push(previous[node]![0]!);
        else for (const earlier of previous[node]!) if (layer.has(earlier)) work.add(earlier);
      };
      if (depth === last)
        for (const visit of goals.flatMap((node) => layer.get(node) ?? [])) add(visit.node, within(visit));
      for (const node of work) {
        for (const { moves } of layer.get(node) ?? []) {
          this.#budget.spend(moves.length);
          for (const { from, change, to } of moves) {
            const target = useful[nodes[to]!.option < 0 ? depth : depth + 1]?.get(to);
            if (target) add(node, diagrams.preimage(from, change, target));
          }
        }
      }
    }
    return {
      arrived: (node, values) => this.#meets(goal, node, values),
      admits: ({ node, values, choices }) => this.#space.has(useful[choices]?.get(node) ?? NOTHING, values),
    };
  }

  /** The loops that play can be caught in, each with its states from which no route ends. */
  traps(): Goal[] {
    const { nodes, previous, components } = this.#graph;
    const { diagrams } = this.#space;
    if (!components.some(({ loops }) => loops)) return [];
    const finished = this.frontier.size === 0;
    const sure = surelyEnding(this.#graph, (node) => !finished || this.reached.has(node));
    const visited = new Map<number, States[]>();
    for (const { node, states } of this.#layers.flatMap((layer) => [...layer.values()].flat())) {
      if (!sure[node]) addTo(visited, node, states);
    }
    const trapped = new Map([...visited].map(([node, sets]) => [node, diagrams.unionOf(sets)]));
    // Whatever can leave the suspects is cleared, until none can. A state that was never followed counts as a way out.
    const onward = new Map<number, number[]>();
    const work = new Worklist(trapped.keys(), -1);
    for (const node of work) {
      const states = trapped.get(node);
      if (states === undefined) continue;
      this.#budget.spend(VISIT_COST);
      const moves = movesOf(this.#graph, this.#space, node, states);
      const leaving = moves.map(({ from, change, to }) =>
        diagrams.difference(from, diagrams.preimage(from, change, trapped.get(to) ?? NOTHING)),
      );
      const kept = diagrams.difference(states, diagrams.unionOf(leaving));
      onward.set(
        node,
        moves.filter(({ from }) => diagrams.intersection(from, kept) !== NOTHING).map(({ to }) => to),
      );
      if (kept === states) continue;
      if (kept === NOTHING || nodes[node]!.stop) trapped.delete(node);
      else trapped.set(node, kept);
      for (const earlier of previous[node]!) work.add(earlier);
    }
    const loops = restingLoops(trapped.keys(), (node) => onward.get(node)!);
    return loops.map((loop) => new Map(loop.map((node) => [node, trapped.get(node)!])));
  }

  #meets(goal: Goal, node: number, values: readonly Value[]): boolean {
    const wanted = goal.get(node);
    return wanted === true || (wanted !== undefined && this.#space.has(wanted, values));
  }
}
