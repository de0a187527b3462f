import type { Expression } from "../../script/expression.ts";
import { offerConditions } from "../graph/actions.ts";
import type { Graph } from "../graph/graph.ts";
import { draws, slotsIn } from "../graph/terms.ts";
import { Worklist } from "../queue.ts";

/** Something that is so whenever a node starts: `value` passes as a test, or it is what the slot `held` holds. */
export interface Fact {
  readonly value: Expression;
  readonly held?: number;
}

/** Only the latest are kept, which are those nearest to the node. */
const MAX_FACTS = 96;

/** For each node, the tests and assignments that every way to it passes, with none of their slots changed since. */
export function factsOf(
  { nodes }: Graph,
  possible: (node: number) => boolean,
): (readonly Fact[] | undefined)[] {
  const learnt = nodes.map(({ action, stuck }): Fact[] => {
    if (action?.kind === "test") return [{ value: action.test }, { value: { op: "!", args: [action.test] } }];
    if (action?.kind === "choice") {
      return offerConditions(action)
        .slice(0, stuck < 0 ? -1 : undefined)
        .map((value) => ({ value }));
    }
    if (action?.kind !== "set" || draws(action.value)) return [];
    const sources = slotsIn(action.value);
    return sources.length === 0 || sources.includes(action.slot)
      ? []
      : [{ value: action.value, held: action.slot }];
  });
  const facts: (readonly Fact[] | undefined)[] = [[]];
  const work = new Worklist([0]);
  for (const node of work) {
    const { action, next, failure } = nodes[node]!;
    const written = action && "slot" in action ? action.slot : -1;
    const spoilt = ({ value, held }: Fact) => held === written || slotsIn(value).includes(written);
    const kept = written < 0 ? facts[node]! : facts[node]!.filter((fact) => !spoilt(fact));
    next.forEach((to, edge) => {
      if (!possible(to)) return;
      const fact = to === failure ? undefined : learnt[node]![edge];
      const after =
        fact && fact.value !== true && !kept.includes(fact) ? [...kept.slice(-MAX_FACTS), fact] : kept;
      const old = facts[to];
      const common = old?.filter((one) => after.includes(one)) ?? after;
      if (common.length === old?.length) return;
      facts[to] = common;
      work.add(to);
    });
  }
  return facts;
}
