import { BoundedSearch } from "./bounds/bounded-search.ts";
import { RangeAnalysis } from "./bounds/range-analysis.ts";
import { trapsByBounds } from "./bounds/traps.ts";
import { Budget } from "./budget.ts";
import { ExactSearch, type Goal } from "./exact/exact-search.ts";
import { StateSpace } from "./exact/state-space.ts";
import { closureOf } from "./graph/components.ts";
import type { Graph } from "./graph/graph.ts";
import { byLength, type Route, routeOf } from "./routes/replay.ts";
import { lowestRoute, startsOf } from "./routes/route-search.ts";
import { Walker, type Witness } from "./routes/walker.ts";
import { Verdicts } from "./verdicts.ts";

/** The steps that each part of the search may take. */
export interface Effort {
  /** A first run of the exact search, which is enough for most stories. */
  readonly exact: number;
  readonly bounded: number;
  /** The exact search again, for what the bounds left open. */
  readonly exactAgain: number;
}

export const FULL_EFFORT: Effort = { exact: 6_000_000, bounded: 16_000_000, exactAgain: 36_000_000 };
/** For a check after each save. */
export const QUICK_EFFORT: Effort = { exact: 600_000, bounded: 600_000, exactAgain: 0 };

/** The share of the nodes that the first exact search must have come to, for a second to be worth its time. */
const MIN_PROGRESS = 0.2;
/** Diagrams are walked by recursion, one level for each tracked slot that is set. */
const MAX_LEVELS = 2500;
/** The steps for trying seeds on one route, and how many seeds go abreast in a story of a hundred nodes. */
const [SEED_STEPS, SEEDS_ABREAST] = [3_000_000, 512];

/** Decides which nodes of a graph play can reach, and finds routes to them. */
export class Prover {
  readonly verdicts: Verdicts;
  /** The loops that play can be caught in, and whether that is all of them. */
  traps: { goals: readonly Goal[]; all: boolean } = { goals: [], all: false };
  readonly #graph: Graph;
  readonly #effort: Effort;
  #exact: { search: ExactSearch; budget: Budget; walker: Walker; whole: boolean } | undefined;
  #bounded: { search: BoundedSearch | undefined; budget: Budget } | undefined;
  #mayTryAgain = false;

  constructor(graph: Graph, effort: Effort) {
    this.#graph = graph;
    this.#effort = effort;
    this.verdicts = new Verdicts(graph);
    this.#searchExactly(effort.exact);
    if (this.complete) return;
    // A search that used up its steps on a small part of the story would not get through it with more.
    const progress = (this.#exact?.search.reached.size ?? 0) / graph.nodes.length;
    this.#mayTryAgain = !this.#exact?.whole && progress > MIN_PROGRESS;
    const bounded = this.#boundedSearch();
    bounded?.decide();
    if (bounded && !this.traps.all) {
      const loops = trapsByBounds(graph, this.verdicts, bounded.ranges, new Budget(effort.bounded / 4));
      const known = (loop: number[]) => this.traps.goals.some((goal) => loop.some((node) => goal.has(node)));
      const goals = loops.loops
        .filter((loop) => !known(loop))
        .map((loop): Goal => new Map(loop.map((node) => [node, true])));
      this.traps = { goals: [...this.traps.goals, ...goals], all: loops.all };
    }
    if (!this.complete) this.#tryAgain();
  }

  /** Whether nothing was left undecided. */
  get complete(): boolean {
    const undecided = (node: number) =>
      this.verdicts.isWanted(node) ||
      (this.#graph.nodes[node]!.stop === "unknown" && this.verdicts.isPossible(node));
    return this.traps.all && !this.#graph.nodes.some((_, node) => undecided(node));
  }

  /** The route to a goal with the fewest choices and then the lowest numbers, or the best that could be found. */
  routeTo(goal: Goal): Route | undefined {
    const exact = this.#exactRoute(goal);
    if (exact && this.#exact!.whole) return routeOf(this.#graph, exact);
    const nodes = [...goal].flatMap(([node, states]) => (states === true ? node : []));
    const search = nodes.length > 0 ? this.#boundedSearch() : undefined;
    // Each route has steps of its own, so that a hard one takes none from the next.
    if (search) this.#bounded!.budget.left = this.#effort.bounded / 8;
    const { witness, lowest } = exact ? { witness: undefined, lowest: true } : (search?.routeTo(nodes) ?? {});
    const again = !lowest && nodes.length > 0 && this.#tryAgain() ? this.#exactRoute(goal) : undefined;
    const found = [again, exact, witness].filter((one) => one !== undefined);
    return found.map((one) => routeOf(this.#graph, one)).sort(byLength)[0];
  }

  #boundedSearch(): BoundedSearch | undefined {
    if (!this.#bounded) {
      const budget = new Budget(this.#effort.bounded);
      const ranges = budget.attempt(() => new RangeAnalysis(this.#graph, budget));
      this.#bounded = {
        search: ranges && new BoundedSearch(this.#graph, this.verdicts, ranges, budget),
        budget,
      };
    }
    return this.#bounded.search;
  }

  #tryAgain(): boolean {
    if (!this.#mayTryAgain) return false;
    this.#mayTryAgain = false;
    this.#searchExactly(this.#effort.exactAgain);
    return true;
  }

  /** Each run may store globals that a later playthrough starts with, so it is run until no value is new. */
  #searchExactly(steps: number): void {
    const graph = this.#graph;
    const { answers, nodes, tracking, slots } = graph;
    if (steps === 0 || mostAlive(graph) > MAX_LEVELS) return;
    const budget = new Budget(steps);
    const space = new StateSpace(graph, budget);
    let search: ExactSearch | undefined;
    let settled = false;
    for (let cut = false; !cut && !settled; ) {
      const remembered = answers.remembered;
      const latest = new ExactSearch(graph, space);
      for (const node of latest.reached) this.verdicts.reach(node);
      cut = latest.frontier.size > 0;
      settled = !cut && answers.remembered === remembered;
      if (!cut || !search) search = latest;
    }
    const { frontier, reached } = search!;
    const remembers = [...tracking.tracked].some((slot) => slots[slot]!.global);
    if (answers.exhaustive && (settled || !remembers)) {
      const ahead = closureOf(frontier, (node) => nodes[node]!.next);
      for (const node of nodes.keys())
        if (!reached.has(node) && !ahead.has(node)) this.verdicts.ruleOut(node);
    }
    budget.left = settled ? steps : steps / 8;
    const goals = answers.exhaustive ? budget.attempt(() => search!.traps()) : undefined;
    const all = settled && goals !== undefined;
    if (all || (goals && !this.traps.all && this.#exact === undefined)) this.traps = { goals, all };
    else if (this.traps.goals.some((goal) => [...goal.values()].some((states) => states !== true))) return;
    budget.left = steps;
    this.#exact = { search: search!, budget, walker: new Walker(graph, new Budget(0), true), whole: settled };
  }

  #exactRoute(goal: Goal): Witness | undefined {
    if (!this.#exact) return undefined;
    const { search, budget, walker } = this.#exact;
    budget.left = Math.max(budget.left, this.#effort.exact);
    const guide = budget.attempt(() => search.shortestWays(goal));
    if (!guide) return undefined;
    const size = this.#graph.nodes.length;
    const abreast = Math.ceil(Math.max(16, (SEEDS_ABREAST * 100) / Math.max(100, size)));
    walker.budget.left = Math.min(SEED_STEPS, this.#effort.bounded) + size * (this.#graph.slots.length + 100);
    return walker.budget.attempt(() => {
      for (let first = 1; ; first += abreast) {
        const found = lowestRoute(walker, startsOf(walker, abreast, first), guide);
        if (found || !walker.chancy) return found;
      }
    });
  }
}

/** About how many slots hold a value at once, at the most. */
function mostAlive({ nodes, dying }: Graph): number {
  const alive = new Set<number>();
  let most = 0;
  nodes.forEach(({ action }, node) => {
    if (action && "slot" in action) most = Math.max(most, alive.add(action.slot).size);
    for (const slot of dying[node]![0] ?? [])
      if (dying[node]!.every((dead) => dead.includes(slot))) alive.delete(slot);
  });
  return most;
}
