import { addTo, firstPassing } from "../lists.ts";
import { combine, type Node } from "./outline.ts";

/** Two nodes taken for one. `margin` is how much worse the best alignment is that gives either another partner. */
export interface Pair {
  readonly old: Node;
  readonly now: Node;
  readonly margin: number;
}

type Weigh = (old: Node, now: Node) => number;

/** Larger problems are cut into pieces. */
export const MAX_CELLS = 500_000;
const PIECE = 60;
const CONTEXT = 40;
const RUN = 6;
const LONG = 4000;

/** The pairs of the heaviest alignment that keeps the order of both lists. */
export function align(old: readonly Node[], now: readonly Node[], weigh: Weigh): Pair[] {
  return old.length * now.length <= MAX_CELLS ? alignWhole(old, now, weigh) : alignPieces(old, now, weigh);
}

/**
 * A weighted longest common subsequence, run from both ends. The two tables give the best total through any
 * one pair, which is how a guess between equal lines is told from a certainty.
 */
function alignWhole(old: readonly Node[], now: readonly Node[], weigh: Weigh): Pair[] {
  const [rows, columns] = [old.length, now.length];
  const stride = columns + 1;
  const [weights, before, after] = [0, 0, 0].map(() => new Int32Array((rows + 1) * stride)) as [
    Int32Array,
    Int32Array,
    Int32Array,
  ];
  for (let row = 0; row < rows; row++) {
    for (let column = 0, cell = row * stride; column < columns; column++, cell++) {
      weights[cell] = weigh(old[row]!, now[column]!);
      before[cell + stride + 1] = Math.max(
        before[cell]! + weights[cell]!,
        before[cell + 1]!,
        before[cell + stride]!,
      );
    }
  }
  for (let row = rows - 1; row >= 0; row--) {
    for (let cell = row * stride + columns - 1; cell >= row * stride; cell--) {
      after[cell] = Math.max(
        after[cell + stride + 1]! + weights[cell]!,
        after[cell + 1]!,
        after[cell + stride]!,
      );
    }
  }
  const through = (cell: number) =>
    weights[cell] ? before[cell]! + weights[cell]! + after[cell + stride + 1]! : -Infinity;
  const pairs: Pair[] = [];
  for (let row = 0, column = 0; row < rows && column < columns; ) {
    const cell = row * stride + column;
    if (weights[cell] && after[cell] === weights[cell]! + after[cell + stride + 1]!) {
      let rival = -Infinity;
      for (let other = 0; other < columns; other++)
        if (other !== column) rival = Math.max(rival, through(row * stride + other));
      for (let other = 0; other < rows; other++)
        if (other !== row) rival = Math.max(rival, through(other * stride + column));
      pairs.push({ old: old[row++]!, now: now[column++]!, margin: after[0]! - rival });
    } else if (after[cell] === after[cell + 1]) column++;
    else row++;
  }
  return pairs;
}

/** Each piece of the old list is aligned with the stretch of the new one that its runs of keys point to. */
function alignPieces(old: readonly Node[], now: readonly Node[], weigh: Weigh): Pair[] {
  const runAt = (list: readonly Node[], index: number) => {
    let run = 0;
    for (let at = index; at < index + RUN; at++) run = combine(run, list[at]?.key ?? 0);
    return run;
  };
  const places = new Map<number, number[]>();
  now.forEach((_, index) => {
    const run = runAt(now, index);
    addTo(places, run, index);
  });
  const pairs: Pair[] = [];
  const taken = new Set<Node>();
  let drift = 0;
  for (let start = 0; start < old.length; start += PIECE) {
    const from = Math.max(0, start - CONTEXT);
    const piece = old.slice(from, start + PIECE + CONTEXT);
    const inPlace = () => piece.every(({ key, index }) => now[index + drift]?.key === key);
    const votes = new Map([[drift, 0.001]]);
    const settled = old.length > LONG && inPlace();
    let singular = false;
    piece.forEach((node, index) => {
      const found = places.get(runAt(old, from + index)) ?? [];
      singular ||= found.length === 1;
      if (settled) return;
      for (const place of nearest(found, node.index + drift)) {
        votes.set(place - node.index, (votes.get(place - node.index) ?? 0) + 1 / found.length);
      }
    });
    const last = drift;
    for (const [shift, weight] of votes) {
      const lead = weight - votes.get(drift)!;
      if (lead > 1e-9 || (lead > -1e-9 && Math.abs(shift - last) < Math.abs(drift - last))) drift = shift;
    }
    const first = Math.max(0, piece[0]!.index + drift - CONTEXT);
    const end = Math.max(first, piece.at(-1)!.index + drift + CONTEXT);
    const own = new Set(old.slice(start, start + PIECE));
    const untouched = (singular || old.length > LONG) && inPlace();
    const found = untouched
      ? piece.map((node) => ({ old: node, now: now[node.index + drift]!, margin: singular ? Infinity : 0 }))
      : alignWhole(piece, now.slice(first, Math.min(end, first + LONG)), weigh);
    for (const pair of found) {
      if (!own.has(pair.old) || taken.has(pair.now)) continue;
      taken.add(pair.now);
      pairs.push(pair);
    }
  }
  return pairs;
}

/** The few of some rising numbers that lie around `target`. */
function nearest(numbers: readonly number[], target: number): readonly number[] {
  const low = firstPassing(numbers, (number) => number >= target);
  return numbers.slice(Math.max(0, low - 16), low + 16);
}
