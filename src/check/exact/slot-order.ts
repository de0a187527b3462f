import { expressionsOfAction } from "../graph/actions.ts";
import type { Graph } from "../graph/graph.ts";
import { isCompound, partsOf, slotsIn } from "../graph/terms.ts";

/**
 * The tracked slots, ordered so that those that are tested or set together stand together. Flags that are compared
 * in pairs take a diagram of linear size in that order, and of exponential size with the pairs apart.
 */
export function orderSlots(graph: Graph): number[] {
  const { tracked } = graph.tracking;
  const distinct = new Map<string, number[]>();
  for (const slots of groupsIn(graph)) {
    const group = [...new Set(slots)].filter((slot) => tracked.has(slot));
    if (group.length > 1) distinct.set(group.join(), group);
  }
  const ties = graph.slots.map(() => 0);
  for (const group of distinct.values()) for (const slot of group) ties[slot]!++;
  // A score that every flag adds to says little about which flags belong together, so its groups come last.
  const ranked = [...distinct.values()]
    .map((group) => ({
      group,
      looseness: group.reduce((most, slot) => Math.max(most, ties[slot]!), group.length),
    }))
    .sort((a, b) => a.looseness - b.looseness || a.group.length - b.group.length);
  const chains = graph.slots.map((_, slot) => [slot]);
  for (const { group } of ranked) {
    for (let index = 1; index < group.length; index++) {
      const [left, right] = [group[index - 1]!, group[index]!];
      const [head, tail] = [chains[left]!, chains[right]!];
      if (head === tail) continue;
      if (2 * head.indexOf(left) < head.length - 1) head.reverse();
      if (2 * tail.indexOf(right) > tail.length - 1) tail.reverse();
      for (const slot of tail) {
        head.push(slot);
        chains[slot] = head;
      }
    }
  }
  // What is set last is on top, where changing it copies least.
  const written = graph.nodes.flatMap(({ action }) => (action && "slot" in action ? action.slot : []));
  const used = [...written, ...tracked].filter((slot) => tracked.has(slot));
  return [...new Set(used.map((slot) => chains[slot]!))].flat().reverse();
}

/** The slots of each expression, of each action with the test around it, and of each choice's options. */
function* groupsIn({ program, actions }: Graph): Generator<readonly number[]> {
  const open: { end: number; tested: readonly number[]; written: number[] }[] = [];
  const entered = new Map<number, (typeof open)[number]>();
  const blocks: number[][] = [];
  for (let address = 0; address < program.code.length; address++) {
    while (open.length > 0 && open.at(-1)!.end <= address) open.pop();
    if (entered.has(address)) open.push(entered.get(address)!);
    const instruction = program.code[address]!;
    for (const action of actions.at.get(address) ?? []) {
      const expressions = expressionsOfAction(action);
      for (const part of expressions.flatMap(partsOf).reverse()) if (isCompound(part)) yield slotsIn(part);
      const own = action.kind === "choice" ? [] : expressions.flatMap(slotsIn);
      if ("slot" in action) {
        own.push(action.slot);
        for (const block of open.slice(-2)) block.written.push(action.slot);
      }
      yield own;
      yield [...(open.at(-1)?.tested ?? []), ...own];
      if (!("end" in instruction) || instruction.op === "say") continue;
      open.push({ end: instruction.end, tested: own, written: [] });
      blocks.push(open.at(-1)!.written);
      if (instruction.op !== "select" || action.kind !== "choice") continue;
      instruction.options.forEach(({ to }, index) => {
        const end = instruction.options[index + 1]?.to ?? instruction.end;
        const body = { end, tested: slotsIn(action.offers[index]!.test), written: [] };
        if (to < end) entered.set(to, body);
        blocks.push(body.written);
      });
    }
  }
  yield* blocks;
}
