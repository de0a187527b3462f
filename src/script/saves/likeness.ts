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
/** Another number or speaker is a less likely correction than other letters are. */
const COUNTERPART = 0.55;

/** From 0, if `now` is no corrected `old`, up to 0.9 for the least change. */
export function typo(old: Node, now: Node): number {
  if (!now.text) return 0;
  if (old.text === undefined) {
    const length = old.print >> 20;
    if (length < 4 || Math.abs(Math.min(now.text.length, 1023) - length) > 3) return 0;
    const changed = printOf(now.text, length) ^ old.print;
    return (changed & 1023) === 0 || changed >> 10 === 0 ? 0.6 : 0;
  }
  // While its speaker's name was misspelt, the line was narration that began with it.
  if (now.spoken && old.text.endsWith(now.text) && /^\S+\s*$/.test(old.text.slice(0, -now.text.length)))
    return 0.8;
  const [short, long] = [plain(old.text), plain(now.text)].sort((a, b) => a.length - b.length) as [
    string,
    string,
  ];
  const { length } = long;
  const allowed = Math.min(12, length >> 1, Math.max(2, length >> 2));
  let edits = length - short.length <= allowed ? distance(short, long) : Infinity;
  // Two letters the wrong way round are one slip.
  if (edits === 2 && [...short].sort().join("") === [...long].sort().join("")) edits = 1;
  if (edits <= allowed) return isCounterpart(old, now) ? COUNTERPART : 0.9 - (0.2 * edits) / (allowed + 1);
  if (short.length < 6 || short.length * 2 < length) return 0;
  let same = 0;
  while (same < short.length && short[same] === long[same]) same++;
  const oneWord =
    long.endsWith(short.slice(same)) && !/\S\s+\S/.test(long.substr(same, length - short.length));
  return oneWord && length - short.length < 8 ? 0.6 : long.includes(short.slice(0, -1)) ? REWORDED : 0;
}

/** Capitals and the forms of a sign, such as … for three dots, are no difference. */
const plain = (text: string) => text.normalize("NFKC").toLowerCase();

/** Whether two passages differ only in a number or a speaker. */
export function isCounterpart(old: Node, now: Node): boolean {
  return old.text?.replace(/\d+/g, "0") === now.text?.replace(/\d+/g, "0");
}

/** Whether `now` is as like one of the `others` as like `old`. Among "Day 3" and "Day 4", "Day 5" corrects neither. */
export function isOneOfSeries(old: Node, now: Node, others: readonly Node[]): boolean {
  return others.some((other) => other.key !== old.key && typo(other, now) >= typo(old, now));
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
