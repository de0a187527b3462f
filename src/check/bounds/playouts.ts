// Playthroughs with no goal. They are cheap, and reach most of a story before any line of it is sought on purpose.
import { Random } from "../../math/random.ts";
import type { Graph } from "../graph/graph.ts";
import { read } from "../graph/terms.ts";
import { TEXT } from "../graph/tracking.ts";
import { ANYWHERE } from "../routes/guide.ts";
import type { Walk, Walker } from "../routes/walker.ts";
import { type Gains, sumIn, termsOf } from "./gains.ts";
import type { Weights } from "./inequalities.ts";

const MAX_LEANINGS = 12;
/** Stands for the gain of a loop with no bound, so that what is in hand still counts beside it. */
const PLENTY = 1e6;

/** The first plays keep to one place in the list of options. Every other one starts from the latest globals. */
export function playAtRandom(walker: Walker, play: number): void {
  const random = new Random(play);
  const longest = 4 * walker.graph.nodes.length;
  let walk = walker.start(play + 1);
  for (let asked = 0; asked < longest && walker.run(walk, ANYWHERE) === "waiting"; asked++) {
    const replies = walker.repliesTo(walk);
    const steady = play < 4 && walk.offered.length > 0 ? replies[play % replies.length] : undefined;
    walk = walker.reply(
      walk,
      steady ?? (play % 2 === 1 && walk.choices === 0 ? replies.at(-1)! : random.pick(replies)),
    );
  }
}

/** The counters that are changed in the most places, each to be made as high and then as low as it can be. */
export function leaningsOf({ tracking }: Graph, gains: Gains): Weights[] {
  const counters = [...tracking.tracked]
    .filter((slot) => !(tracking.sortsOf(read(slot)) & TEXT))
    .map((slot) => ({ slot }))
    .sort((a, b) => gains.stepsOf(b).size - gains.stepsOf(a).size)
    .slice(0, MAX_LEANINGS);
  return [1, -1].flatMap((weight) => counters.map((measure) => new Map([[measure, weight]])));
}

/** Plays to make a sum its most, which meets tests of it that are too roundabout to be read as inequalities. */
export function playLeaning(walker: Walker, gains: Gains, weights: Weights): void {
  const future = gains.toward(weights);
  const terms = termsOf(weights);
  const worth = ({ node, values }: Walk) => sumIn(terms, values) + Math.min(future[node]!, PLENTY);
  for (let walks = [walker.start(1)], asked = 0; asked < walker.graph.nodes.length; asked++) {
    const waiting = walks.filter((walk) => walker.run(walk, ANYWHERE) === "waiting");
    if (waiting.length === 0) return;
    const best = waiting.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    walks = walker.repliesTo(best).map((reply) => walker.reply(best, reply));
  }
}
