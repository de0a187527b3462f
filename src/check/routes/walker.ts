import { Random, type RandomState } from "../../math/random.ts";
import { fitsNumber } from "../../script/commands/index.ts";
import { type Expression, evaluate, type Value } from "../../script/expression.ts";
import { Fault } from "../../script/fault.ts";
import { offeredAmong } from "../../script/program.ts";
import type { Budget } from "../budget.ts";
import { type Action, expressionsOfAction } from "../graph/actions.ts";
import type { Graph } from "../graph/graph.ts";
import { draws, scopeOf } from "../graph/terms.ts";
import type { Guide } from "./guide.ts";

/** The replies given so far, last first. */
export interface Trail {
  /** The choice or the question. */
  readonly node: number;
  /** An option's number from 1, or the value. */
  readonly reply: Value;
  readonly before: Trail | undefined;
}

/** One playthrough, as far as it has come. */
export interface Walk {
  node: number;
  values: Value[];
  readonly seed: number;
  /** Undefined until something is drawn. */
  random: RandomState | undefined;
  /** Whether a draw has had a say in the route. */
  lucky: boolean;
  choices: number;
  trail: Trail | undefined;
  /** While it waits at a choice: the options on offer. */
  offered: readonly number[];
}

/** Enough to play a walk again. */
export type Witness = Pick<Walk, "seed" | "lucky" | "choices" | "trail">;

/** Plays single routes over the graph, which skips all that is only read or seen. */
export class Walker {
  readonly graph: Graph;
  readonly budget: Budget;
  /** For each node that a walk has come to, the first that did. */
  readonly witnesses = new Map<number, Witness>();
  /** Whether any draw can have a say in a route. */
  readonly chancy: boolean;
  readonly #decisive = new Set<Action>();
  readonly #tracked: readonly number[];
  readonly #forgets: boolean;
  readonly #onReach: ((node: number) => void) | undefined;
  #walk!: Walk;
  #action!: Action;
  readonly #scope = scopeOf(
    (slot) => this.#walk.values[slot]!,
    (low, high) => {
      const generator = new Random(this.#walk.random ?? this.#walk.seed);
      const value = generator.int(low, high);
      this.#walk.random = generator.state;
      this.#walk.lucky ||= this.#decisive.has(this.#action);
      this.budget.spend(4);
      return value;
    },
  );

  /** One that `forgets` puts dead slots back to their defaults, as the exact search does. */
  constructor(graph: Graph, budget: Budget, forgets: boolean, onReach?: (node: number) => void) {
    this.#onReach = onReach;
    this.#forgets = forgets;
    this.graph = graph;
    this.budget = budget;
    this.#tracked = [...graph.tracking.tracked];
    for (const action of [...graph.actions.at.values()].flat()) {
      if (expressionsOfAction(action).some(draws) && graph.tracking.matters(action))
        this.#decisive.add(action);
    }
    this.chancy = this.#decisive.size > 0;
  }

  start(seed: number): Walk {
    const values = this.graph.slots.map(({ initial }) => initial);
    this.budget.spend(1 + (values.length >> 4));
    return {
      node: 0,
      values,
      seed,
      random: undefined,
      lucky: false,
      choices: 0,
      trail: undefined,
      offered: [],
    };
  }

  /** Tells apart the walks that may fare differently from here on. */
  keyOf({ node, values, random, seed, offered }: Walk): string {
    this.budget.spend(2 + (this.#tracked.length >> 2));
    return JSON.stringify([
      node,
      this.chancy && [random ?? seed, offered],
      this.#tracked.map((slot) => values[slot]),
    ]);
  }

  /** Goes on until a reply is due, play stops, or the guide has seen enough. */
  run(walk: Walk, guide: Guide): "arrived" | "waiting" | "stopped" {
    for (;;) {
      this.budget.spend(1);
      const { node, seed, lucky, choices, trail } = walk;
      if (!this.witnesses.has(node)) {
        this.witnesses.set(node, { seed, lucky, choices, trail });
        this.#onReach?.(node);
      }
      if (guide.arrived(node, walk.values)) return "arrived";
      const { action, stop, next, failure } = this.graph.nodes[node]!;
      if (stop) return "stopped";
      if (action?.kind === "ask") return "waiting";
      try {
        const edge = action ? this.#perform(walk, action) : 0;
        if (edge === undefined) return "waiting";
        this.#cross(walk, edge);
        if (walk.node <= node && !guide.admits(walk)) return "stopped";
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        // A value that outgrew the limits was not foreseen, so there is no node for it. The walk is given up.
        if (failure < 0) return "stopped";
        this.#cross(walk, next.indexOf(failure));
      }
    }
  }

  /** The replies that a waiting walk can be given. */
  repliesTo({ node, offered }: Walk): readonly Value[] {
    const { action } = this.graph.nodes[node]!;
    if (action?.kind === "ask") return this.graph.answers.valuesOf(action);
    return offered.map((_, index) => index + 1);
  }

  /** A copy of a waiting walk that has been given a reply. */
  reply(walk: Walk, reply: Value): Walk {
    const { node, seed, random, lucky, choices } = walk;
    const { action } = this.graph.nodes[node]!;
    const trail = { node, reply, before: walk.trail };
    const copy = { node, values: walk.values.slice(), seed, random, lucky, choices, trail, offered: [] };
    this.budget.spend(2 + (copy.values.length >> 4));
    if (action?.kind === "ask") this.#store(copy, action.slot, reply);
    else copy.choices++;
    this.#cross(copy, action?.kind === "ask" ? 0 : walk.offered[+reply - 1]!);
    return copy;
  }

  /** The edge to take, or undefined to wait for a choice. */
  #perform(walk: Walk, action: Exclude<Action, { kind: "ask" }>): number | undefined {
    this.#walk = walk;
    this.#action = action;
    const value = (expression: Expression) => evaluate(expression, this.#scope);
    if (action.kind === "test") return value(action.test) ? 0 : 1;
    if (action.kind === "choice") {
      const { offers } = action;
      this.budget.spend(offers.length);
      walk.offered = offeredAmong(offers, ({ test }) => value(test));
      for (const index of walk.offered) offers[index]!.texts.forEach(value);
      return walk.offered.length === 0 ? offers.length : undefined;
    }
    const result = value(action.value);
    if (action.kind === "set") this.#store(walk, action.slot, result);
    else if (action.form && !fitsNumber(action.form, result)) return 1;
    return 0;
  }

  #store(walk: Walk, slot: number, value: Value): void {
    const { tracking, answers } = this.graph;
    if (!tracking.tracked.has(slot)) return;
    if (typeof value === "string") this.budget.spend(value.length >> 4);
    walk.values[slot] = tracking.canonical(slot, value);
    answers.remember(slot, walk.values[slot]);
  }

  #cross(walk: Walk, edge: number): void {
    const { dying, slots, nodes } = this.graph;
    if (this.#forgets) for (const slot of dying[walk.node]![edge]!) walk.values[slot] = slots[slot]!.initial;
    walk.node = nodes[walk.node]!.next[edge]!;
  }
}

/** A witness's replies, in the order that they were given. */
export function repliesOf({ trail }: Witness): Trail[] {
  const replies: Trail[] = [];
  for (let step = trail; step; step = step.before) replies.push(step);
  return replies.reverse();
}
