import { fitsNumber } from "../../script/commands/index.ts";
import type { Expression, Value } from "../../script/expression.ts";
import { Fault } from "../../script/fault.ts";
import type { Action } from "../graph/actions.ts";
import type { Graph } from "../graph/graph.ts";
import { draws, slotsIn, valueWith } from "../graph/terms.ts";
import { type Change, NOTHING, type States } from "./diagrams.ts";
import { FAILED, type Outcomes, type StateSpace } from "./state-space.ts";

/** Some states of one node go to another, and are changed on the way. */
export interface Move {
  readonly from: States;
  readonly change: Change;
  readonly to: number;
}

/** Everything that can happen next to a set of states at a node. */
export function movesOf(graph: Graph, space: StateSpace, number: number, set: States): Move[] {
  const { tracking, answers } = graph;
  const { action, next, stuck, failure } = graph.nodes[number]!;
  const moves: Move[] = [];
  const go = (edge: number, from: States = NOTHING, slot?: number, write?: (old: Value) => Value) => {
    if (from === NOTHING || edge < 0) return;
    moves.push({ from, change: space.change(graph.dying[number]![edge]!, slot, write), to: next[edge]! });
  };
  const fail = (from: States | undefined) => go(next.indexOf(failure), from);
  const store = (slot: number, value: Value, from: States) => {
    if (!tracking.tracked.has(slot)) return go(0, from);
    const kept = tracking.canonical(slot, value);
    answers.remember(slot, kept);
    go(0, from, slot, () => kept);
  };
  if (!action || !tracking.matters(action)) go(next.length > 0 ? 0 : -1, set);
  else if (action.kind === "ask")
    for (const value of answers.valuesOf(action)) store(action.slot, value, set);
  else if (action.kind === "test") {
    const outcomes = space.outcomes(action.test, set, true);
    go(0, outcomes.get(true));
    go(1, outcomes.get(false));
    fail(outcomes.get(FAILED));
  } else if (action.kind === "choice") {
    const { offered, none, failed } = offersIn(space, action, set, graph, stuck >= 0);
    for (const [index, states] of offered.entries()) go(index, states);
    go(next.indexOf(stuck), none);
    fail(failed);
  } else if (
    action.kind === "set" &&
    failure < 0 &&
    readsOnlyItself(action) &&
    staysSound(graph, space, action, set)
  ) {
    const { slot, value } = action;
    go(0, set, slot, (old) => tracking.canonical(slot, valueWith(value, old) as Value));
  } else {
    for (const [value, from] of space.outcomes(action.value, set)) {
      if (value === FAILED || (action.kind === "use" && action.form && !fitsNumber(action.form, value)))
        fail(from);
      else if (action.kind === "set") store(action.slot, value, from);
      else go(0, from);
    }
  }
  return moves;
}

/** Such a step, as `n += 1` is, changes one level in place, with no need to take the set apart. */
function readsOnlyItself({ slot, value }: Action & { kind: "set" }): boolean {
  return typeof value === "object" && !draws(value) && slotsIn(value).every((read) => read === slot);
}

function staysSound(
  graph: Graph,
  space: StateSpace,
  { slot, value }: Action & { kind: "set" },
  set: States,
): boolean {
  if (graph.slots[slot]!.global) return false;
  return space.valuesOf(set, slot).every((old) => !(valueWith(value, old) instanceof Fault));
}

/**
 * `offeredAmong` for a whole set at once: the states in which each option is on offer, those in which none is, and those
 * in which a `bad-value` comes first.
 */
function offersIn(
  space: StateSpace,
  { offers }: Action & { kind: "choice" },
  set: States,
  graph: Graph,
  mayStick: boolean,
) {
  const { diagrams } = space;
  const offered = offers.map(() => NOTHING);
  const failures: States[] = [];
  const survivors = (outcomes: Outcomes): States => {
    failures.push(outcomes.get(FAILED) ?? NOTHING);
    return diagrams.union(outcomes.get(true) ?? NOTHING, outcomes.get(false) ?? NOTHING);
  };
  const shown = (states: States, text: Expression) =>
    graph.tracking.mayFail(text) ? survivors(space.outcomes(text, states, true)) : states;
  const needsNone = mayStick || offers.some(({ fallback }) => fallback);
  let none = set;
  for (const fallback of [undefined, true]) {
    const among = none;
    const group = [...offers.keys()].filter((index) => offers[index]!.fallback === fallback);
    let sound = among;
    for (const index of group) {
      const { test, texts } = offers[index]!;
      const outcomes = space.outcomes(test, sound, true);
      const [passed, refused] = [outcomes.get(true) ?? NOTHING, outcomes.get(false) ?? NOTHING];
      failures.push(outcomes.get(FAILED) ?? NOTHING);
      offered[index] = texts.reduce(shown, passed);
      if (outcomes.has(FAILED) || offered[index] !== passed) sound = diagrams.union(offered[index], refused);
      none = needsNone ? diagrams.intersection(none, refused) : NOTHING;
    }
    if (sound !== among)
      for (const index of group) offered[index] = diagrams.intersection(offered[index]!, sound);
  }
  return { offered, none, failed: diagrams.unionOf(failures) };
}
