import { Queue } from "../queue.ts";
import { ANYWHERE, type Guide } from "./guide.ts";
import { repliesOf, type Walk, type Walker, type Witness } from "./walker.ts";

/** How many walks may share one list of choices before further answers stop being tried side by side. */
const MAX_ABREAST = 256;

/**
 * The walk with the lowest choice numbers that the guide lets arrive. Walks that differ only in their seed, answers
 * or globals go abreast, so that none of those costs a higher number. It gives up on passing the numbers of `rival`.
 */
export function lowestRoute(
  walker: Walker,
  starts: readonly Walk[],
  guide: Guide,
  rival: readonly number[] = [],
): Walk | undefined {
  const tried = new Map<string, number>();
  const stack: { waiting: Walk[]; number: number; level: boolean }[] = [];
  const advance = (walks: Walk[], level: boolean): Walk | undefined => {
    const waiting: Walk[] = [];
    for (const [index, walk] of walks.entries()) {
      const outcome = walker.run(walk, guide);
      if (outcome === "arrived") return walk;
      if (outcome === "stopped") continue;
      const key = walker.keyOf(walk);
      if ((tried.get(key) ?? Infinity) <= walk.choices) continue;
      tried.set(key, walk.choices);
      if (walk.offered.length > 0) waiting.push(walk);
      else {
        for (const reply of walker.repliesTo(walk)) {
          const answered = walker.reply(walk, reply);
          if (!guide.admits(answered)) continue;
          if (walks.push(answered) - index + waiting.length > MAX_ABREAST + starts.length) break;
        }
      }
    }
    stack.push({ waiting, number: 0, level });
  };
  let found = advance([...starts], true);
  while (!found && stack.length > 0) {
    const top = stack.at(-1)!;
    const number = ++top.number;
    const theirs = top.level ? rival[stack.length - 1] : undefined;
    if (theirs !== undefined && number > theirs) break;
    const able = top.waiting.filter(({ offered }) => offered.length >= number);
    if (able.length === 0) stack.pop();
    else
      found = advance(able.map((walk) => walker.reply(walk, number)).filter(guide.admits), number === theirs);
  }
  return found;
}

/** Some walk that arrives, found by always going on with the one that has the lowest `cost`. */
export function anyRoute(
  walker: Walker,
  starts: readonly Walk[],
  guide: Guide,
  cost: (walk: Walk) => number,
): Walk | undefined {
  const tried = new Set<string>();
  const queue = new Queue<Walk>();
  for (let walks = starts; ; ) {
    for (const walk of walks) {
      const outcome = walker.run(walk, guide);
      if (outcome === "arrived") return walk;
      if (outcome === "stopped" || !guide.admits(walk)) continue;
      const key = walker.keyOf(walk);
      if (!tried.has(key)) queue.push(walk, cost(walk));
      tried.add(key);
    }
    if (queue.size === 0) return undefined;
    const best = queue.pop();
    walks = walker
      .repliesTo(best)
      .map((reply) => walker.reply(best, reply))
      .filter(guide.admits);
  }
}

/** Walks at the start with `count` seeds from `first` on, or just one if chance has no say. */
export function startsOf(walker: Walker, count: number, first = 1): Walk[] {
  return Array.from({ length: walker.chancy ? count : 1 }, (_, index) => walker.start(first + index));
}

/** The walk that a witness stands for, just after its last reply. */
export function resume(walker: Walker, witness: Witness): Walk {
  let walk = walker.start(witness.seed);
  for (const { reply } of repliesOf(witness)) {
    walker.run(walk, ANYWHERE);
    walk = walker.reply(walk, reply);
  }
  return walk;
}
