import { distance } from "fastest-levenshtein";
import { countKeys, flatten, isPassage, type Node, printOf } from "./outline.ts";

/** What it is worth to pair two equal passages. Every other weight is relative to this. */
export const PASSAGE = 100;
const WORTH: Readonly<Record<Node["kind"], number>> = {
  passage: PASSAGE,
  prompt: PASSAGE,
  question: PASSAGE,
  call: PASSAGE,
  choice: 3 * PASSAGE,
  if: 2 * PASSAGE,
  branch: 2 * PASSAGE,
  exit: 40,
  command: 40,
  filler: 4,
};

/** What it is worth to take `old` and `now` for one thing, edited or not; 0 if they cannot be. */
export function likeness(old: Node, now: Node, mayBeEdited: boolean): number {
  if (old.kind !== now.kind && !(isPassage(old) && isPassage(now))) return 0;
  const worth = WORTH[old.kind];
  if (old.kind === "branch") {
    const shared = overlap(old, now);
    const head = old.key === now.key ? 1 : mayBeEdited ? typo(old, now) : 0;
    return head > 0 || (mayBeEdited && shared >= 0.5) ? Math.round(worth * head + PASSAGE * shared) : 0;
  }
  if (old.key === now.key) return worth;
  if (old.kind === "choice" || old.kind === "if") return Math.round(worth * 0.9 * blockLikeness(old, now));
  if (!mayBeEdited) return 0;
  // A call's key follows its label, which may have been renamed.
  return old.kind === "call" || old.kind === "question" ? worth / 2 : Math.round(worth * typo(old, now));
}

/** The likeness of a line to itself with words added or cut. That is more than a typo, so it is only a guess. */
export const REWORDED = 0.5;

/** From 0, if `now` is no corrected `old`, up to 0.9 for the least change. */
export function typo(old: Node, now: Node): number {
  if (!now.text) return 0;
  if (old.text === undefined) {
    const length = old.print >> 20;
    if (length < 4 || Math.abs(Math.min(now.text.length, 1023) - length) > 3) return 0;
    const changed = printOf(now.text, length) ^ old.print;
    return (changed & 1023) === 0 || changed >> 10 === 0 ? 0.6 : 0;
  }
  const length = Math.max(old.text.length, now.text.length);
  const allowed = Math.min(12, length >> 1, Math.max(2, length >> 2));
  const close = Math.abs(old.text.length - now.text.length) <= allowed;
  let edits = close ? distance(old.text, now.text) : Infinity;
  // Two letters the wrong way round are one slip.
  if (edits === 2 && [...old.text].sort().join("") === [...now.text].sort().join("")) edits = 1;
  if (edits <= allowed) return 0.9 - (0.2 * edits) / (allowed + 1);
  const [short, long] = old.text.length < length ? [old.text, now.text] : [now.text, old.text];
  return short.length >= 6 && short.length * 2 >= length && long.includes(short.slice(0, -1)) ? REWORDED : 0;
}

/** Whether two passages differ only in a number or a speaker. "Day 3" is seldom a correction of "Day 4". */
export function isCounterpart(old: Node, now: Node): boolean {
  return old.text?.replace(/\d+/g, "0") === now.text?.replace(/\d+/g, "0");
}

/** A block is known by its options or conditions as much as by all that they hold. */
function blockLikeness(old: Node, now: Node): number {
  const few = (block: Node) => block.children.slice(0, 64);
  const heads = few(old).filter((a) =>
    few(now).some((b) => a.key === b.key || (a.text && typo(a, b) > 0)),
  ).length;
  const score = heads / (few(old).length + few(now).length || 1) + overlap(old, now) / 2;
  return score < 0.15 ? 0 : Math.min(1, score);
}

const contents = new WeakMap<Node, { counts: Map<number, number>; size: number }>();

/** How much of what two nodes hold is the same, from 0 to 1. */
export function overlap(old: Node, now: Node): number {
  const [a, b] = [contentsOf(old), contentsOf(now)];
  const [small, large] = a.counts.size < b.counts.size ? [a, b] : [b, a];
  let shared = 0;
  for (const [key, count] of small.counts) shared += Math.min(count, large.counts.get(key) ?? 0);
  return (2 * shared) / (a.size + b.size || 1);
}

function contentsOf(node: Node) {
  let known = contents.get(node);
  if (!known) {
    const inside = flatten(node).filter(
      (one) => one !== node && !["filler", "choice", "if"].includes(one.kind),
    );
    known = { counts: countKeys(inside), size: inside.length };
    contents.set(node, known);
  }
  return known;
}
