import { successors } from "../script/program.ts";
import { closureOf } from "./graph/components.ts";
import type { Graph } from "./graph/graph.ts";
import type { Verdicts } from "./verdicts.ts";

/** Whether play can come to a part of a story: true, false, or null where the search could not tell. */
export interface Coverage {
  instruction(address: number): boolean | null;
  /** `index` counts from 0 among all the options of the choice at `address`. */
  option(address: number, index: number): boolean | null;
}

const ANSWERS = [false, null, true] as const;

export function coverageOf({ program, nodes }: Graph, verdicts: Verdicts): Coverage {
  const instructions = new Uint8Array(program.code.length);
  const options = new Map<string, number>();
  nodes.forEach(({ first, address, option }, node) => {
    const answer = +verdicts.isPossible(node) + +verdicts.isReached(node);
    for (let at = Math.max(0, first); at <= address; at++)
      instructions[at] = Math.max(instructions[at]!, answer);
    if (option >= 0)
      options.set(`${address} ${option}`, Math.max(options.get(`${address} ${option}`) ?? 0, answer));
  });
  // Past the edge of the graph, anything that is linked to the start may yet happen.
  const unbounded = nodes.some(({ stop }, node) => stop === "unknown" && verdicts.isPossible(node));
  const linked = closureOf(unbounded ? [0] : [], (address) => successors(program, address));
  return {
    instruction: (address) => ANSWERS[instructions[address] || +linked.has(address)]!,
    option: (address, index) => ANSWERS[options.get(`${address} ${index}`) || +linked.has(address)]!,
  };
}
