// Proves that a loop can always be left, though its counters rise and fall without end, as a purse does in a shop.
// Each counter's values are cut into the few cells that the loop's tests tell apart. That makes a small game: the
// player picks options, answers and luck, and an opponent settles all that a cell leaves open.
import type { Expression } from "../../script/expression.ts";
import { addTo } from "../../script/lists.ts";
import type { Budget } from "../budget.ts";
import { type Action, offerConditions } from "../graph/actions.ts";
import type { Graph } from "../graph/graph.ts";
import { COMPARISONS, draws, isCompound, partsOf, read, slotOf, slotsIn } from "../graph/terms.ts";
import { FRACTION, WHOLE } from "../graph/tracking.ts";
import { isAlwaysWon, type Move, type Position } from "./fair-game.ts";
import {
  ANY_TEXT,
  between,
  hasNumbers,
  mayTest,
  only,
  overlap,
  type Range,
  type Ranges,
  rangeOf,
} from "./range.ts";
import type { RangeAnalysis } from "./range-analysis.ts";

/** How many of the lowest results of a draw are tried, besides its highest. */
const LUCKS = 6;

/** Whether play can be brought out of some nodes of a loop, whatever it holds there. False is only "not proved". */
export function canBeLeft(graph: Graph, ranges: RangeAnalysis, loop: ReadonlySet<number>, budget: Budget) {
  for (const slots of slotsToFollow(graph, loop)) {
    if (isAlwaysWon(new Board(graph, ranges, loop, slots, budget).positions, budget)) return true;
  }
  return false;
}

/** What must hold for play to take each of a node's edges. */
function conditionsOf({ nodes }: Graph, node: number): Expression[] {
  const { action } = nodes[node]!;
  if (action?.kind === "test") return [action.test, { op: "!", args: [action.test] }];
  return action?.kind === "choice" ? offerConditions(action) : [];
}

/**
 * Ever more slots, since each multiplies the game: those that guard the ways out, then those that guard the changes
 * to them, and at last all that the loop tests.
 */
function* slotsToFollow(graph: Graph, loop: ReadonlySet<number>): Generator<number[]> {
  const { nodes, previous } = graph;
  const earlier = (node: number) => previous[node]!.filter((from) => from < node && loop.has(from));
  /** The last node that lies on every way to each, within one turn of the loop. */
  const dominators = new Map<number, number>();
  const meet = (a: number, b: number): number => {
    while (a !== b) [a, b] = a > b ? [dominators.get(a)!, b] : [a, dominators.get(b)!];
    return a;
  };
  for (const node of loop) dominators.set(node, earlier(node).reduce(meet, earlier(node)[0] ?? -1));
  const slots = new Set<number>();
  const follow = (expression: Expression = true) => {
    for (const slot of slotsIn(expression)) slots.add(slot);
  };
  const guarded = new Set([-1]);
  const followEdge = (from: number, to: number) =>
    follow(conditionsOf(graph, from)[nodes[from]!.next.indexOf(to)]);
  const followGuards = (last: number) => {
    for (let node = last; !guarded.has(node); node = dominators.get(node)!) {
      guarded.add(node);
      if (earlier(node).length === 1) followEdge(earlier(node)[0]!, node);
    }
  };
  for (const node of loop) {
    for (const to of nodes[node]!.next.filter((one) => !loop.has(one))) {
      followEdge(node, to);
      followGuards(node);
    }
  }
  let tried: number[];
  do {
    tried = [...slots];
    yield tried;
    for (const node of loop) {
      const { action } = nodes[node]!;
      if (!action || !("slot" in action) || !tried.includes(action.slot)) continue;
      if (action.kind === "set") follow(action.value);
      followGuards(node);
    }
  } while (slots.size > tried.length);
  for (const node of loop) for (const test of conditionsOf(graph, node)) follow(test);
  if (slots.size > tried.length) yield [...slots];
}

/** The positions that play can come to in a loop: each is a node, and a cell for each slot that is followed. */
class Board {
  readonly positions: Position[] = [];
  readonly #graph: Graph;
  readonly #ranges: RangeAnalysis;
  readonly #loop: ReadonlySet<number>;
  readonly #slots: readonly number[];
  readonly #budget: Budget;
  /** By slot: the whole numbers at which a cell starts, in order. */
  readonly #cuts = new Map<number, number[]>();
  readonly #known = new Map<string, Position & { node: number; cells: readonly Range[] }>();

  constructor(
    graph: Graph,
    ranges: RangeAnalysis,
    loop: ReadonlySet<number>,
    slots: number[],
    budget: Budget,
  ) {
    this.#graph = graph;
    this.#ranges = ranges;
    this.#loop = loop;
    this.#slots = slots;
    this.#budget = budget;
    this.#findCuts();
    const entries = new Set([...loop].flatMap((node) => graph.previous[node]!));
    for (const node of entries) {
      if (!loop.has(node) && ranges.at[node]) this.#outcomes(node, ranges.after(node, ranges.at[node]));
    }
    for (const position of this.#known.values()) {
      const held = [...ranges.at[position.node]!];
      for (const [index, slot] of slots.entries()) held[slot] = overlap(held[slot]!, position.cells[index]!);
      position.moves = this.#movesAt(position.node, held);
      this.positions.push(position);
    }
  }

  #findCuts(): void {
    for (const slot of this.#slots) this.#cuts.set(slot, [0, 1]);
    for (const node of this.#loop) {
      for (const part of conditionsOf(this.#graph, node).flatMap(partsOf)) {
        if (!isCompound(part) || !COMPARISONS.has(part.op)) continue;
        for (const side of [0, 1]) {
          const { low, high } = rangeOf(part.args[1 - side]!, this.#ranges.at[node]!);
          const ends = [Math.ceil(low), Math.floor(high) + 1].filter(Number.isSafeInteger);
          addTo(this.#cuts, slotOf(part.args[side]!) ?? -1, ...ends);
        }
      }
    }
    for (const [slot, cuts] of this.#cuts) {
      const whole = slot >= 0 && !(this.#graph.tracking.sortsOf(read(slot)) & FRACTION);
      this.#cuts.set(slot, whole ? [...new Set(cuts)].sort((a, b) => a - b) : []);
    }
  }

  /** The cells that a range touches. */
  #cellsOf(slot: number, range: Range): Range[] {
    const cuts = this.#cuts.get(slot)!;
    const numbers = [-Infinity, ...cuts].map((low, index) => between(low, (cuts[index] ?? Infinity) - 1));
    const texts = range.texts?.map(only) ?? [ANY_TEXT];
    return [...numbers.filter((cell) => hasNumbers(overlap(cell, range))), ...texts];
  }

  /** The positions that lie along some edges of a node. An edge that leaves the loop has none. */
  #outcomes(node: number, edges: readonly (Ranges | undefined)[]): Position[] {
    return this.#graph.nodes[node]!.next.flatMap((to, edge) => {
      const held = edges[edge];
      if (!held || !this.#loop.has(to)) return [];
      let all: Range[][] = [[]];
      for (const slot of this.#slots) {
        const cells = this.#cellsOf(slot, overlap(held[slot]!, this.#ranges.at[to]![slot]!));
        this.#budget.spend(all.length * cells.length * this.#slots.length);
        all = all.flatMap((some) => cells.map((cell) => [...some, cell]));
      }
      return all.map((cells) => {
        const key = JSON.stringify([to, cells]);
        if (!this.#known.has(key)) this.#known.set(key, { node: to, cells, moves: [] });
        return this.#known.get(key)!;
      });
    });
  }

  /** The first leaves everything to the opponent, so that every position of real play is on the board. */
  #movesAt(node: number, held: Ranges): Move[] {
    const { answers, nodes } = this.#graph;
    const { action } = nodes[node]!;
    this.#budget.spend(1 + (held.length >> 3));
    const edges = this.#ranges.after(node, held);
    const moves = [this.#move(node, held, action, edges)];
    if (action?.kind === "choice") {
      offerConditions(action).forEach((test, option) => {
        const taken = edges.map((one, edge) => (edge === option ? one : undefined));
        if (!mayTest(rangeOf(test, held), false)) moves.push({ to: this.#outcomes(node, taken) });
      });
    } else if (action?.kind === "ask") {
      for (const value of answers.valuesOf(action))
        moves.push({ to: this.#outcomes(node, [held.with(action.slot, only(value))]) });
    } else if (action && draws(action.kind === "test" ? action.test : action.value)) {
      for (const luck of [...Array(LUCKS).keys(), Infinity]) {
        const lucky =
          action.kind === "test"
            ? { ...action, test: withLuck(action.test, luck) }
            : { ...action, value: withLuck(action.value, luck) };
        moves.push(this.#move(node, held, lucky, this.#ranges.after(node, held, lucky)));
      }
    }
    return moves;
  }

  #move(node: number, held: Ranges, action: Action | undefined, edges: (Ranges | undefined)[]): Move {
    const to = this.#outcomes(node, edges);
    if (action?.kind !== "set" || !this.#slots.includes(action.slot)) return { to };
    const { slot, value } = action;
    if (this.#graph.tracking.sortsOf(read(slot)) !== WHOLE) return { to };
    return { to, step: { slot, from: held[slot]!, by: changeBy(value, slot, held) } };
  }
}

/** The expression with each draw between constants settled, `luck` above its lowest result or at its highest. */
function withLuck(expression: Expression, luck: number): Expression {
  if (!isCompound(expression)) return expression;
  const args = expression.args.map((operand) => withLuck(operand, luck));
  const [low, high] = args;
  return expression.op === "random" && typeof low === "number" && typeof high === "number"
    ? Math.min(Math.ceil(low) + luck, Math.floor(high))
    : { op: expression.op, args };
}

/** The range of a number less a slot. Where the number is made from the slot, that is narrower than their ranges tell. */
function changeBy(value: Expression, slot: number, held: Ranges): Range {
  if (slotOf(value) === slot) return only(0);
  const { op, args } = isCompound(value) && slotsIn(value).includes(slot) ? value : { op: null, args: [] };
  if (op !== "+" && op !== "-" && op !== "min" && op !== "max")
    return rangeOf({ op: "-", args: [value, read(slot)] }, held);
  const carrier = op === "+" ? args.findIndex((one) => slotsIn(one).includes(slot)) : 0;
  const parts = args.map((one, index) =>
    index === carrier || op === "min" || op === "max" ? changeBy(one, slot, held) : rangeOf(one, held),
  );
  return rangeOf({ op, args: parts.map((_, index) => read(index)) }, parts);
}
