import type { Budget } from "../budget.ts";
import type { Graph } from "../graph/graph.ts";
import { byLength, routeOf } from "../routes/replay.ts";
import { anyRoute, lowestRoute, resume, startsOf } from "../routes/route-search.ts";
import { type Walk, Walker, type Witness } from "../routes/walker.ts";
import type { Verdicts } from "../verdicts.ts";
import { type Case, Cases } from "./cases.ts";
import { unrolled } from "./clocks.ts";
import { Compass } from "./compass.ts";
import { leaningsOf, playAtRandom, playLeaning } from "./playouts.ts";
import { RangeAnalysis } from "./range-analysis.ts";

const PLAYS = 24;
const SEEDS = 8;
/** A slot that is written in no more places than this is taken for a flag. */
const MAX_SETTERS = 6;
/** How many of a goal's cases are searched. */
const MAX_CASES = 24;
/** How many times a route is sought again with one choice fewer. */
const MAX_SHORTENINGS = 12;
/** How many tries' worth of steps one may take, when few goals are left. */
const MAX_SHARE = 8;
/** The steps of one try: so many, and so many more for each node of the graph. */
const [TRY_STEPS, TRY_STEPS_PER_NODE] = [100_000, 40];

/**
 * Decides stories whose counters have too many combinations to hold. It closes in from both sides: bounds prove what
 * cannot be reached, and playthroughs that the same bounds steer prove what can.
 */
export class BoundedSearch {
  readonly #graph: Graph;
  readonly #verdicts: Verdicts;
  readonly ranges: RangeAnalysis;
  readonly #budget: Budget;
  readonly #cases: Cases;
  readonly #walker: Walker;
  readonly #trySteps: number;

  constructor(graph: Graph, verdicts: Verdicts, ranges: RangeAnalysis, budget: Budget) {
    this.#graph = graph;
    this.#verdicts = verdicts;
    this.ranges = ranges;
    this.#budget = budget;
    this.#cases = new Cases(graph, ranges, budget);
    this.#walker = new Walker(graph, budget, false, (node) => verdicts.reach(node));
    this.#trySteps = TRY_STEPS + TRY_STEPS_PER_NODE * graph.nodes.length;
  }

  /** Settles all the nodes that it can. */
  decide(): void {
    const { nodes, previous } = this.#graph;
    const verdicts = this.#verdicts;
    for (const node of nodes.keys()) if (!this.ranges.at[node]) verdicts.ruleOut(node);
    for (let play = 0; play < PLAYS; play++) this.#try(() => playAtRandom(this.#walker, play));
    const forks = [...nodes.keys()].filter((node) =>
      previous[node]!.some((from) => nodes[from]!.next.length > 1),
    );
    const open = function* (order: readonly number[]) {
      for (const node of order) if (verdicts.isWanted(node)) yield node;
    };
    for (const node of open(forks))
      if (this.#try(() => this.#cases.of(node).next().done, 2)) verdicts.ruleOut(node);
    for (const weights of leaningsOf(this.#graph, this.#cases.gains)) {
      if (!open(forks).next().done) this.#try(() => playLeaning(this.#walker, this.#cases.gains, weights));
    }
    if (!open(forks).next().done) this.#try(() => this.#ruleOutByCalendar(open(forks)), MAX_SHARE * 4);
    // A route to a late goal passes many earlier ones, so those go first.
    for (const node of open(forks.toReversed())) {
      const [first] = this.#casesOf(node, 1).cases;
      if (first) this.#try(() => this.#seek(this.#compass(first), startsOf(this.#walker, SEEDS)), 1 / 4);
    }
    const share = Math.min(MAX_SHARE, this.#budget.left / this.#trySteps / (4 * [...open(forks)].length));
    for (const node of open(forks)) this.#persist(node, Math.max(1, share));
  }

  /** The best route to any of some nodes that can be found, and whether it is surely the shortest and lowest. */
  routeTo(goals: readonly number[]): { witness: Witness | undefined; lowest: boolean } {
    const walker = this.#walker;
    let best: Witness | undefined;
    const offer = (found: Witness | undefined) => {
      if (found && (!best || byLength(routeOf(this.#graph, found), routeOf(this.#graph, best)) < 0))
        best = found;
    };
    for (const node of goals) offer(walker.witnesses.get(node));
    let lowest = !walker.chancy;
    for (const node of goals.filter((one) => this.#verdicts.isPossible(one))) {
      const { cases, all } = this.#casesOf(node, MAX_CASES);
      lowest &&= all;
      for (const one of cases) {
        const compass = this.#try(() => this.#compass(one));
        const least = compass?.distances[0] ?? Infinity;
        lowest &&= compass !== undefined;
        if (!compass || least > (best?.choices ?? Number.MAX_VALUE)) continue;
        // Null is a search that ended and found nothing; undefined is one that was cut off.
        const within = (choices: number) => {
          const rival = best?.choices === least ? routeOf(this.#graph, best).choose : [];
          return this.#try(
            () => lowestRoute(walker, startsOf(walker, SEEDS), compass.guide(choices), rival) ?? null,
          );
        };
        let found: Walk | null | undefined = within(least);
        if (found !== undefined && (found !== null || best?.choices === least)) {
          offer(found ?? undefined);
          continue;
        }
        if (best?.choices !== least) offer(this.#try(() => this.#seek(compass, startsOf(walker, SEEDS))));
        for (let limit = best?.choices ?? 0, tries = 0; limit > least && tries < MAX_SHORTENINGS; tries++) {
          found = within(limit);
          if (!found) break;
          offer(found);
          limit = found.choices - 1;
        }
        lowest &&= found === null && best !== undefined;
      }
    }
    return { witness: best, lowest };
  }

  /** Rules out what the days of a story's calendars are too few for. */
  #ruleOutByCalendar(nodes: Iterable<number>): void {
    const { graph, copies } = unrolled(this.#graph, this.ranges) ?? {};
    if (!graph) return;
    const cases = new Cases(graph, new RangeAnalysis(graph, this.#budget), this.#budget);
    for (const node of nodes)
      if ((copies!.get(node) ?? []).every((copy) => cases.of(copy).next().done)) this.#verdicts.ruleOut(node);
  }

  #try<Result>(work: () => Result, share = 1): Result | undefined {
    return this.#budget.attempt(work, share * this.#trySteps);
  }

  #compass(goal: Case): Compass {
    return new Compass(this.#graph, this.#cases.gains, this.#budget, goal, (node) =>
      this.#verdicts.isPossible(node),
    );
  }

  #seek(compass: Compass, starts: readonly Walk[]): Walk | undefined {
    return anyRoute(this.#walker, starts, compass.guide(), compass.cost);
  }

  #casesOf(node: number, count: number, share = 1): { cases: Case[]; all: boolean } {
    const cases: Case[] = [];
    const gather = () => {
      for (const one of this.#cases.of(node)) if (cases.push(one) >= count) return false;
      return true;
    };
    return { cases, all: this.#try(gather, share) ?? false };
  }

  /** Tries each case in turn: to rule it out, or to meet it, going on from a route that came near. */
  #persist(node: number, share: number): void {
    const { cases, all } = this.#casesOf(node, MAX_CASES, share);
    let ruledOut = all;
    for (const one of cases) {
      const compass = this.#try(() => this.#compass(one));
      if (compass && this.#try(() => compass.rulesOut(), share)) continue;
      ruledOut = false;
      for (const witness of compass ? this.#waypoints(one) : []) {
        if (this.#try(() => this.#seek(compass!, [resume(this.#walker, witness)]), 1 / 2)) return;
      }
      if (compass && this.#try(() => this.#seek(compass, startsOf(this.#walker, SEEDS)), share)) return;
    }
    if (ruledOut) this.#verdicts.ruleOut(node);
  }

  /** Routes that lead toward a case: one that came nearest, ones from ever further back, and ones that set a flag of it. */
  #waypoints({ node: goal, needs }: Case): Witness[] {
    const { previous } = this.#graph;
    const found: Witness[] = [];
    let due = 1;
    let passed = 0;
    for (
      let node: number | undefined = goal;
      node !== undefined;
      node = previous[node]!.find((from) => from < node!)
    ) {
      const witness = this.#walker.witnesses.get(node);
      if (!witness || ++passed < due) continue;
      found.push(witness);
      due *= 8;
    }
    const setters = needs
      .flatMap(({ weights }) =>
        [...weights.keys()].map((measure) => [...this.#cases.gains.stepsOf(measure).keys()]),
      )
      .filter((writers) => writers.length <= MAX_SETTERS)
      .flat();
    return [
      ...found,
      ...setters.slice(-MAX_SETTERS).flatMap((node) => this.#walker.witnesses.get(node) ?? []),
    ];
  }
}
