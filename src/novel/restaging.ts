// A saved stage is what the old script set up. This brings it into line with a script that has been edited since.
import { stageCommand } from "../script/commands/index.ts";
import { filesOnStage, type StoryFile } from "../script/operands.ts";
import { type Program, sceneAt, successors } from "../script/program.ts";
import { EMPTY_STAGE, type Figure, type Stage } from "../script/stage.ts";
import type { StoryState } from "../script/state.ts";
import { storyFiles } from "./files.ts";
import type { StoryData } from "./story-data.ts";

const PARTS = ["background", "surfaces", "mode", "box", "brightness", "music", "ambient", "loop"] as const;
const FIGURE_PARTS = ["file", "place", "z", "flip"] as const;

/**
 * The addresses on a way from `start` up to `goal`, whatever the conditions; undefined if there is none. It tries
 * first branches first, and not the shortest way, so that adding lines never changes it.
 */
function wayBetween(program: Program, start: number, goal: number): number[] | undefined {
  const cameFrom = new Int32Array(program.code.length).fill(-1);
  const pending = [start, start];
  while (pending.length > 0 && cameFrom[goal]! < 0) {
    const from = pending.pop()!;
    const at = pending.pop()!;
    if (cameFrom[at] !== -1) continue;
    cameFrom[at] = from;
    const next = program.code[at]!.op === "call" ? [at + 1] : successors(program, at);
    for (let index = next.length - 1; index >= 0; index--) pending.push(next[index]!, at);
  }
  if (cameFrom[goal]! < 0) return;
  const way: number[] = [];
  for (let at = goal; at !== start; at = cameFrom[at]!) way.push(cameFrom[at]!);
  return way.reverse();
}

/** The stage that a script sets up on one way to a state's place, through each of its calls. */
export function plannedStage(program: Program, { calls, at }: StoryState): Stage {
  let stage = EMPTY_STAGE;
  let start = 0;
  for (const goal of [...calls, at]) {
    const way =
      wayBetween(program, start, goal) ??
      wayBetween(program, program.scenes[sceneAt(program, goal)]!.start, goal);
    for (const address of way ?? []) {
      const one = program.code[address]!;
      if (one.op === "do" && Object.values(one.args).every((value) => typeof value !== "object"))
        stage = stageCommand(one).stage?.(stage, one.args) ?? stage;
    }
    const call = program.code[goal];
    if (call?.op === "call") start = call.to;
  }
  return stage;
}

/** The values in some plain data, in the order of their keys. */
function valuesIn(data: unknown): unknown[] {
  if (typeof data !== "object" || data === null) return [data];
  return Object.entries(data)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, value]) => valuesIn(value));
}

/** The files on a stage that the story does not have. */
export function lostFiles(story: StoryData, stage: Stage): StoryFile[] {
  return filesOnStage(stage).filter(({ file }) => !storyFiles(story).has(file));
}

/**
 * A restored state, with the present script's choice for each part of its stage that names a file which the story
 * no longer uses. Given `oldPlan`, so too for each part that stands as the old script planned it.
 */
export function restage(story: StoryData, state: StoryState, oldPlan?: Stage): StoryState {
  const { stage } = state;
  const lost = new Set<unknown>(lostFiles(story, stage).map(({ file }) => file));
  if (!oldPlan && lost.size === 0) return state;
  const plan = plannedStage(story.program, state);
  const choose = <Part>(partOf: (stage: Stage) => Part): Part => {
    const values = valuesIn(partOf(stage));
    const asPlanned = oldPlan && `${values}` === `${valuesIn(partOf(oldPlan))}`;
    return partOf(asPlanned || values.some((value) => lost.has(value)) ? plan : stage);
  };
  const figures = [...new Set([...stage.figures, ...plan.figures].map(({ id }) => id))].flatMap((id) => {
    const figureOf = ({ figures }: Stage) => figures.find((figure) => figure.id === id);
    const [own, planned] = [figureOf(stage), figureOf(plan)];
    if (!own || !planned) return choose((one) => figureOf(one) !== undefined) ? (own ?? planned)! : [];
    const parts = FIGURE_PARTS.map((part) => [part, choose((one) => figureOf(one)?.[part])]);
    return { id, ...Object.fromEntries(parts) } as Figure;
  });
  const restaged: Stage = {
    ...stage,
    ...Object.fromEntries(PARTS.map((part) => [part, choose((one) => one[part])])),
    figures: figures.sort((a, b) => a.z - b.z),
  };
  return { ...state, stage: restaged.mode === stage.mode ? restaged : { ...restaged, page: [] } };
}
