import { argumentsOf, stageCommand } from "../../script/commands/index.ts";
import type { Do } from "../../script/program.ts";
import { EMPTY_STAGE, type Stage } from "../../script/stage.ts";
import type { Graph } from "../graph/graph.ts";
import { scopeOf } from "../graph/terms.ts";
import type { Verdicts } from "../verdicts.ts";

/** How many ways of setting text are followed to one place. */
const MAX_STAGES = 8;
const NO_SLOTS = scopeOf(() => 0);

/** The stage after a command. One with a computed argument is passed over. */
export function afterCommand(stage: Stage, instruction: Do): Stage {
  if (Object.values(instruction.args).some((value) => typeof value === "object")) return stage;
  return stageCommand(instruction).stage?.(stage, argumentsOf(instruction, NO_SLOTS)) ?? stage;
}

/** The modes, type sizes and text areas that may be in force at each `say`. Equal stages are one object. */
export function stagesOf({ program, nodes }: Graph, verdicts: Verdicts): Map<number, Stage[]> {
  const known = new Map<string, Stage>();
  const reduced = ({ mode, style: { size, area, bold, italic } }: Stage): Stage => {
    const key = JSON.stringify([mode, size, area, bold, italic]);
    if (!known.has(key))
      known.set(key, {
        ...EMPTY_STAGE,
        mode,
        style: JSON.parse(JSON.stringify({ size, area, bold, italic })),
      });
    return known.get(key)!;
  };
  const atSays = new Map<number, Stage[]>();
  const atNodes = new Map<number, Stage[]>();
  const add = (lists: Map<number, Stage[]>, key: number, stage: Stage): boolean => {
    const list = lists.get(key) ?? [];
    if (list.includes(stage) || list.length >= MAX_STAGES) return false;
    lists.set(key, [...list, stage]);
    return true;
  };
  const work = [{ node: 0, stage: reduced(EMPTY_STAGE), inPassageUpTo: 0 }];
  for (let { node, stage, inPassageUpTo } of work) {
    const { first, address, next } = nodes[node]!;
    for (let at = Math.max(0, first); at <= address; at++) {
      const instruction = program.code[at]!;
      if (instruction.op === "say") {
        add(atSays, at, stage);
        inPassageUpTo = instruction.end ?? 0;
      } else if (instruction.op === "show") inPassageUpTo = 0;
      else if (instruction.op === "do") {
        const after = afterCommand(stage, instruction);
        stage = reduced(at < inPassageUpTo ? { ...after, style: stage.style } : after);
      }
    }
    for (const to of next)
      if (verdicts.isPossible(to) && add(atNodes, to, stage)) work.push({ node: to, stage, inPassageUpTo });
  }
  return atSays;
}
