import { firstPassing } from "../lists.ts";
import { align, MAX_CELLS, type Pair } from "./alignment.ts";
import { WORDED_NEIGHBOURS } from "./excerpt.ts";
import { isCounterpart, isOneOfSeries, likeness, overlap, PASSAGE, REWORDED, typo } from "./likeness.ts";
import { countKeys, flatten, isPassage, type Node } from "./outline.ts";

/** What an old node has become. Where `sure` is false, this is only the best guess. */
export interface Match {
  readonly now: Node;
  readonly sure: boolean;
}

/** What an agreeing neighbour adds to a pair's weight. A line belongs more with the one that it follows. */
const NEIGHBOUR = [0.35, 0.25] as const;
/** Each round after the first picks up lines that were moved. */
const ROUNDS = 6;
const NEARBY = 12;

/** Pairs the nodes of a scene's old outline with those of its present one, branch by branch. */
export class NodeMatching {
  readonly matches = new Map<Node, Match>();
  readonly #taken = new Set<Node>();

  readonly #isCommon: (key: number) => boolean;

  /**
   * `now` is what the root holds at present. With `unchanged`, positions alone are enough. `isCommon` says
   * whether other scenes have a line too.
   */
  constructor(root: Node, now: readonly Node[], unchanged: boolean, isCommon: (key: number) => boolean) {
    this.#isCommon = isCommon;
    if (unchanged) this.#byPosition(root, now);
    else {
      const all = now.flatMap((node) => flatten(node));
      this.#children(root, now, true);
      this.#acrossBranches(flatten(root).slice(1), all);
      this.#doubtStockLines();
    }
  }

  isNew(node: Node): boolean {
    return !this.#taken.has(node);
  }

  #pair(old: Node, now: Node, sure: boolean): void {
    this.matches.set(old, { now, sure });
    this.#taken.add(now);
  }

  #byPosition(parent: Node, now: readonly Node[]): void {
    for (const old of parent.children) {
      const same = now[old.index];
      if (same?.kind !== old.kind) continue;
      this.#pair(old, same, true);
      this.#byPosition(old, same.children);
    }
  }

  #children(parent: Node, now: readonly Node[], parentSure: boolean): void {
    const old = parent.children;
    const [were, are] = [countKeys(old), countKeys(now)];
    const change = (key: number) => (are.get(key) ?? 0) - (were.get(key) ?? 0);
    const single = (node: Node) =>
      are.get(node.key) === 1 && (parent.partial ? !node.repeated : were.get(node.key) === 1);
    const [oldSides, newSides] = [neighbours(old), neighbours(now)];
    const agreeing = (a: Node, b: Node) => agreement(oldSides.get(a)!, newSides.get(b)!);
    const inSeries = (a: Node, b: Node) => {
      if (a.key === b.key || !isPassage(a)) return false;
      const at = firstPassing(old, ({ index }) => index >= a.index);
      return isOneOfSeries(a, b, old.slice(Math.max(0, at - WORDED_NEIGHBOURS), at + WORDED_NEIGHBOURS + 1));
    };
    const weigh = (a: Node, b: Node, moved: boolean) => {
      const edited =
        a.key !== b.key &&
        a.kind === b.kind &&
        !single(a) &&
        (!were.has(b.key) || (change(a.key) < 0 && change(b.key) > 0));
      const weight = likeness(a, b, edited);
      if (weight === 0 || (moved && inSeries(a, b))) return 0;
      const [x, y] = [oldSides.get(a)!, newSides.get(b)!];
      const bonus = (x[0] === y[0] ? NEIGHBOUR[0] : 0) + (x[1] === y[1] ? NEIGHBOUR[1] : 0);
      return Math.round(weight + bonus * Math.min(weight, PASSAGE));
    };
    const isSure = ({ old: a, now: b, margin }: Pair, moved: boolean, inOrder: Map<number, number>) => {
      if (a.key === b.key && single(a)) return true;
      if (a.kind === "branch") return margin > 0 && (a.key === b.key || !a.print || typo(a, b) > 0);
      if (a.key !== b.key && isPassage(a) && typo(a, b) === REWORDED) return false;
      if (isCounterpart(a, b) && inSeries(a, b)) return false;
      const [x, y] = [oldSides.get(a)!, newSides.get(b)!];
      // A twin that has moved up against it could as well be on its other side.
      if ([0, 1].some((side) => y[side] === b.key && x[side] !== a.key && change(x[side]!) === 0))
        return false;
      const run = runLength(old, a);
      if (
        a.key === b.key &&
        (change(a.key) !== 0 || (run > 0 && inOrder.get(a.key) !== were.get(a.key))) &&
        run !== runLength(now, b)
      )
        return false;
      // Neighbours settle a tie only if no twin has come or gone, and they are not common lines themselves.
      const vouched =
        agreeing(a, b) === 2 || [0, 1].some((side) => x[side] === y[side] && (were.get(x[side]!) ?? 1) === 1);
      const doubt = change(a.key) === 0 && vouched ? 0 : 0.95 * Math.min(PASSAGE, likeness(a, b, true));
      const recognisable = a.key !== b.key && (isPassage(a) ? !a.repeated : overlap(a, b) > 0.5);
      return margin > doubt && (!moved || recognisable || agreeing(a, b) > 0);
    };
    const singles = new Map(now.filter(single).map((node) => [node.key, node]));
    const twinless = (node: Node) => single(node) && singles.has(node.key);
    let [left, right] = [old, now];
    for (let round = 0; round < ROUNDS && left.length > 0 && right.length > 0; round++) {
      if (round > 0 && (parent.partial || left.length * right.length > MAX_CELLS)) break;
      const pairs = align(left, right, (a, b) => weigh(a, b, round > 0));
      const inOrder = countKeys(pairs.map((pair) => pair.old));
      for (const pair of pairs) {
        if (!twinless(pair.old) || pair.old.key === pair.now.key)
          this.#pair(pair.old, pair.now, isSure(pair, round > 0, inOrder));
      }
      for (const node of left) {
        const same = twinless(node) && !this.matches.has(node) && singles.get(node.key);
        if (same && this.isNew(same)) this.#pair(node, same, true);
      }
      left = left.filter((node) => !this.matches.has(node));
      right = right.filter((node) => this.isNew(node));
      if (pairs.length === 0) break;
    }
    for (const node of old) {
      const match = this.matches.get(node);
      if (match && !parentSure) this.matches.set(node, { ...match, sure: false });
      if (match && node.children.length > 0)
        this.#children(node, match.now.children, parentSure && match.sure);
    }
  }

  /** Lines that were put into a new block, or taken out of one, and those whose block was only a guess. */
  #acrossBranches(old: readonly Node[], now: readonly Node[]): void {
    const singles = new Map(now.filter((node) => !node.repeated).map((node) => [node.key, node]));
    const counts = countKeys(now);
    for (const node of old) {
      const same = !node.repeated && counts.get(node.key) === 1 && singles.get(node.key);
      if (!same || same.kind === "filler" || same.kind === "exit" || this.matches.get(node)?.sure) continue;
      if (same.kind === "branch" || same.kind === "command" ? !this.isNew(same) : false) continue;
      if (isPassage(node) && this.#isCommon(node.key)) continue;
      this.#pair(node, same, true);
      if (node.children.length > 0) this.#children(node, same.children, true);
    }
    const lost = old.filter((node) => isPassage(node) && !this.matches.has(node) && !node.parent!.partial);
    const found = now.filter((node) => isPassage(node) && this.isNew(node));
    if (lost.length * found.length > MAX_CELLS) return;
    const weigh = (a: Node, b: Node) => (a.key === b.key && this.#wrappedOrUnwrapped(a, b) ? 1 : 0);
    for (const pair of align(lost, found, weigh))
      this.#pair(pair.old, pair.now, pair.margin > 0 && this.#inPlace(pair));
  }

  /** A line that the story often uses may have been corrected here and written afresh nearby. */
  #doubtStockLines(): void {
    for (const [old, { now }] of this.matches) {
      if (!old.text || !isPassage(old) || old.key !== now.key) continue;
      const siblings = now.parent!.children;
      const variants = siblings
        .slice(Math.max(0, now.index - NEARBY), now.index + NEARBY)
        .filter(
          (one) => isPassage(one) && this.isNew(one) && typo(old, one) > REWORDED && !isCounterpart(old, one),
        );
      if (variants.length === 0 || !(old.repeated || now.repeated || this.#isCommon(old.key))) continue;
      const [oldSides, newSides] = [neighbours(old.parent!.children), neighbours(siblings)];
      const suits = (one: Node) => agreement(oldSides.get(old)!, newSides.get(one)!);
      const best = variants.reduce((a, b) => (suits(b) > suits(a) ? b : a));
      if (suits(now) < 2 || suits(best) === 2) this.#pair(old, suits(best) > suits(now) ? best : now, false);
    }
  }

  /** Whether a block has come or gone around a line, with the line otherwise in the branch that it was in. */
  #wrappedOrUnwrapped(old: Node, now: Node): boolean {
    const [from, to] = [
      this.#outermost(old, (node) => !this.matches.has(node)),
      this.#outermost(now, (node) => this.isNew(node)),
    ];
    const sameBranch = from.parent!.parent
      ? this.matches.get(from.parent!)?.now === to.parent
      : !to.parent!.parent;
    return sameBranch && (from !== old) !== (to !== now) && from.kind !== "branch" && to.kind !== "branch";
  }

  #inPlace({ old, now }: Pair): boolean {
    const [from, to] = [
      this.#outermost(old, (node) => !this.matches.has(node)),
      this.#outermost(now, (node) => this.isNew(node)),
    ];
    const kept = from.parent!.children.findLast(
      (node) => node.index < from.index && this.matches.get(node)?.now.parent === to.parent,
    );
    const keptNow = to.parent!.children.findLast((node) => node.index < to.index && !this.isNew(node));
    return (kept && this.matches.get(kept)!.now) === keptNow;
  }

  /** The highest ancestor below the root that is reached through such nodes alone; at worst, the node itself. */
  #outermost(node: Node, such: (node: Node) => boolean): Node {
    let top = node;
    while (top.parent!.parent && such(top.parent!)) top = top.parent!;
    return top;
  }
}

/** How many equal nodes stand in a row with this one, up to a few. */
function runLength(nodes: readonly Node[], node: Node): number {
  const middle = nodes[node.index] === node ? node.index : nodes.indexOf(node);
  let length = 0;
  for (const step of [-1, 1]) {
    for (
      let at = middle + step;
      length < 32 && (nodes[at]?.key === node.key || nodes[at]?.kind === "filler");
      at += step
    ) {
      if (nodes[at]!.key === node.key) length++;
    }
  }
  return length;
}

function agreement(a: readonly [number, number], b: readonly [number, number]): number {
  return Number(a[0] === b[0]) + Number(a[1] === b[1]);
}

/** The keys on either side of each node, passing over line breaks and waits. */
function neighbours(nodes: readonly Node[]): Map<Node, [number, number]> {
  const sides = new Map(nodes.map((node): [Node, [number, number]] => [node, [-1, -1]]));
  for (const [side, list] of [nodes, nodes.toReversed()].entries()) {
    let last = -1;
    for (const node of list) {
      sides.get(node)![side] = last;
      if (node.kind !== "filler") last = node.key;
    }
  }
  return sides;
}
