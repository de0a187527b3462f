import { MAX_NESTING } from "../limits.ts";
import { addNode, flatten, type Kind, type Node, type Outline } from "./outline.ts";
import { damaged, type Excerpt } from "./schema.ts";

const LETTERS: Readonly<Record<Kind, string>> = {
  passage: "p",
  prompt: "r",
  question: "q",
  choice: "s",
  if: "i",
  branch: "b",
  call: "c",
  exit: "x",
  command: "d",
  filler: "f",
};
const KINDS = new Map(Object.entries(LETTERS).map(([kind, letter]) => [letter, kind as Kind]));
const HOLDERS: readonly Kind[] = ["choice", "if", "branch"];
/** Stands for children that were left out; its key is how many. */
const GAP = "_";
const CLOSE = ")";
/** Longer texts are known by their prints alone. */
const MAX_TEXT = 1000;
/** A typo in a neighbour must not be taken for one in the passage itself, so their words are kept too. */
export const WORDED_NEIGHBOURS = 3;

/**
 * The part of an outline that lies within `reach` nodes of any in `focus`, as plain data, and the number that
 * each kept node has in it. `shape` has a letter for each node, in capitals if it is repeated.
 */
export function takeExcerpt(outline: Outline, focus: ReadonlySet<Node>, reach: number) {
  const kept = new Set<Node>();
  const worded = new Set<Node>();
  const keep = (node: Node | null | undefined) => {
    for (let one = node; one && !kept.has(one); one = one.parent) kept.add(one);
  };
  keep(outline.root);
  let covered = 0;
  outline.nodes.forEach((node, index) => {
    if (reach === Infinity) kept.add(node);
    if (!focus.has(node)) return;
    const end = Math.min(index + reach + 1, outline.nodes.length);
    for (covered = Math.max(covered, index - reach); covered < end; covered++) keep(outline.nodes[covered]);
    for (let one: Node | null = node; one; one = one.parent) worded.add(one);
    const siblings = node.parent?.children ?? [];
    for (const near of siblings.slice(
      Math.max(0, node.index - WORDED_NEIGHBOURS),
      node.index + WORDED_NEIGHBOURS + 1,
    ))
      worded.add(near);
    for (const option of node.children.slice(0, reach)) worded.add(option);
  });
  const excerpt: Excerpt = { digest: outline.digest, shape: "", keys: [], prints: [], texts: [] };
  const numbers = new Map<Node, number>();
  const put = (letter: string, key: number, print: number) => {
    excerpt.shape += letter;
    excerpt.keys.push(key);
    excerpt.prints.push(print);
  };
  const write = (node: Node): void => {
    if (worded.has(node) && node.text && node.text.length <= MAX_TEXT)
      excerpt.texts.push([numbers.size, node.text]);
    numbers.set(node, numbers.size);
    put(node.repeated ? LETTERS[node.kind].toUpperCase() : LETTERS[node.kind], node.key, node.print);
    if (!HOLDERS.includes(node.kind)) return;
    let next = 0;
    for (const child of node.children.filter((one) => kept.has(one))) {
      if (child.index > next) put(GAP, child.index - next, 0);
      write(child);
      next = child.index + 1;
    }
    if (next < node.children.length) put(GAP, node.children.length - next, 0);
    excerpt.shape += CLOSE;
  };
  write(outline.root);
  return { excerpt, numbers };
}

/** The nodes of an excerpt, by their numbers. Throws an InputError if it is not a tree. */
export function readExcerpt({ shape, keys, prints, texts }: Excerpt): Node[] {
  const top = addNode(null, "branch", 0);
  const open = [{ node: top, next: 0 }];
  let position = 0;
  for (const letter of shape) {
    const parent = open.at(-1)!;
    const kind = KINDS.get(letter.toLowerCase());
    if (letter === CLOSE && open.length > 1) open.pop();
    else if (position >= keys.length || open.length > 2 * MAX_NESTING + 3)
      throw damaged("an outline is cut short");
    else if (letter === GAP) {
      parent.next += keys[position++]!;
      parent.node.partial = true;
    } else if (kind) {
      const node = addNode(parent.node, kind, keys[position]!);
      node.print = prints[position++] ?? 0;
      node.index = parent.next++;
      node.repeated = letter !== LETTERS[kind];
      if (HOLDERS.includes(kind)) open.push({ node, next: 0 });
    } else throw damaged("an outline holds an unknown letter");
  }
  const [root, stray] = top.children;
  if (root?.kind !== "branch" || stray || open.length > 1) throw damaged("an outline is not whole");
  root.parent = null;
  const nodes = flatten(root);
  for (const [number, text] of texts) if (nodes[number]) nodes[number].text = text.slice(0, MAX_TEXT);
  return nodes;
}
