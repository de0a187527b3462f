import type { Budget } from "../budget.ts";

// A set of states is a decision diagram: each node asks for the value at one level, as a small number, and has an
// edge for each answer that occurs. Equal diagrams are one node. A level that is not asked about holds 0, which is a
// slot's default, so slots that are unset or dead take no room.

/** A diagram's root. */
export type States = number;
export const NOTHING: States = 0;
/** The one state in which every level holds 0. */
export const DEFAULTS: States = 1;

/** What happens to some levels, in rising order: `to` gives the new value, or -1 to leave the state out. */
export type Change = readonly { readonly level: number; readonly to: (value: number) => number }[];

const BOTTOM = 0x7fffffff;
const [UNION, INTERSECTION, DIFFERENCE] = [1, 2, 3];
/** A node is its level, its count of edges, then a value and a child for each. */
const HEADER = 2;
/** A new node is dearer than a step that finds an old one, since it is kept. */
const NODE_COST = 4;

/** Holds diagrams, and does set algebra on them. Every step, and every node, is charged to the budget. */
export class Diagrams {
  readonly #budget: Budget;
  #heap = new Int32Array(1 << 10);
  #used = 4;
  #table = new Int32Array(1 << 8);
  #count = 0;
  /** Results that may be forgotten: an operation, its two operands, and what it gave. */
  #cache = new Int32Array(1 << 10);
  #operations = DIFFERENCE;
  /** The edges of the nodes that are being built, innermost last. */
  readonly #edges: number[] = [];
  #top = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
    this.#heap[NOTHING] = this.#heap[DEFAULTS] = BOTTOM;
  }

  union(a: States, b: States): States {
    return this.#combine(UNION, a, b);
  }

  /** Joining halves keeps many small sets from each being copied into one that grows. */
  unionOf(sets: readonly States[], from = 0, to = sets.length): States {
    if (to - from <= 1) return from < to ? sets[from]! : NOTHING;
    const middle = (from + to) >> 1;
    return this.union(this.unionOf(sets, from, middle), this.unionOf(sets, middle, to));
  }

  intersection(a: States, b: States): States {
    return this.#combine(INTERSECTION, a, b);
  }

  difference(a: States, b: States): States {
    return this.#combine(DIFFERENCE, a, b);
  }

  /** What a change makes of a set. */
  image(set: States, change: Change): States {
    return this.#image(set, change, 0, this.#newOperation(change));
  }

  /** The states of `set` that a change takes into `target`. */
  preimage(set: States, change: Change, target: States): States {
    return this.#preimage(set, target, change, 0, this.#newOperation(change));
  }

  /** The values that a level takes in a set. */
  valuesAt(set: States, level: number): Set<number> {
    const values = new Set<number>();
    const operation = ++this.#operations;
    const heap = this.#heap;
    const visit = (node: States): void => {
      if (heap[node]! > level) return void values.add(0);
      if (this.#recall(operation, node, 0) >= 0) return;
      this.#keep(operation, node, 0, 0);
      this.#budget.spend(heap[node + 1]!);
      for (let at = node + HEADER, end = at + 2 * heap[node + 1]!; at < end; at += 2) {
        if (heap[node] === level) values.add(heap[at]!);
        else visit(heap[at + 1]!);
      }
    };
    if (set !== NOTHING) visit(set);
    return values;
  }

  /** Whether a set has the state with these values, by level. */
  has(set: States, values: readonly number[]): boolean {
    let node = set;
    for (let level = 0; level < values.length && node !== NOTHING; level++) {
      node = this.#child(node, level, values[level]!);
    }
    return node === DEFAULTS;
  }

  #newOperation(change: Change): number {
    this.#operations += change.length + 1;
    return this.#operations - change.length;
  }

  #degree(node: States, level: number): number {
    return this.#heap[node] === level ? this.#heap[node + 1]! : 1;
  }

  #valueAt(node: States, level: number, edge: number): number {
    return this.#heap[node] === level ? this.#heap[node + HEADER + 2 * edge]! : 0;
  }

  #childAt(node: States, level: number, edge: number): States {
    return this.#heap[node] === level ? this.#heap[node + HEADER + 2 * edge + 1]! : node;
  }

  #child(node: States, level: number, value: number): States {
    for (let low = 0, high = this.#degree(node, level); low < high; ) {
      const middle = (low + high) >> 1;
      const found = this.#valueAt(node, level, middle);
      if (found === value) return this.#childAt(node, level, middle);
      if (found < value) low = middle + 1;
      else high = middle;
    }
    return NOTHING;
  }

  #combine(operation: number, a: States, b: States): States {
    if (a === b) return operation === DIFFERENCE ? NOTHING : a;
    if (a === NOTHING) return operation === UNION ? b : NOTHING;
    if (b === NOTHING) return operation === INTERSECTION ? NOTHING : a;
    const known = this.#recall(operation, a, b);
    if (known >= 0) return known;
    const level = Math.min(this.#heap[a]!, this.#heap[b]!);
    const countA = this.#degree(a, level);
    const countB = this.#degree(b, level);
    this.#budget.spend(Math.max(countA, countB));
    const base = this.#top;
    for (let i = 0, j = 0; i < countA || j < countB; ) {
      const valueA = i < countA ? this.#valueAt(a, level, i) : BOTTOM;
      const valueB = j < countB ? this.#valueAt(b, level, j) : BOTTOM;
      const childA = valueA <= valueB ? this.#childAt(a, level, i++) : NOTHING;
      const childB = valueB <= valueA ? this.#childAt(b, level, j++) : NOTHING;
      this.#edge(Math.min(valueA, valueB), this.#combine(operation, childA, childB));
    }
    return this.#keep(operation, a, b, this.#node(level, base));
  }

  #image(set: States, change: Change, done: number, operation: number): States {
    if (set === NOTHING || done === change.length) return set;
    const known = this.#recall(operation + done, set, 0);
    if (known >= 0) return known;
    const step = change[done]!;
    const level = Math.min(this.#heap[set]!, step.level);
    const changes = level === step.level;
    const count = this.#degree(set, level);
    this.#budget.spend(count);
    const base = this.#top;
    let sorted = true;
    for (let edge = 0, last = -1; edge < count; edge++) {
      const old = this.#valueAt(set, level, edge);
      const value = changes ? step.to(old) : old;
      if (value < 0) continue;
      sorted &&= value > last;
      last = value;
      this.#edge(
        value,
        this.#image(this.#childAt(set, level, edge), change, changes ? done + 1 : done, operation),
      );
    }
    if (!sorted) this.#sort(base);
    return this.#keep(operation + done, set, 0, this.#node(level, base));
  }

  #preimage(set: States, target: States, change: Change, done: number, operation: number): States {
    if (set === NOTHING || target === NOTHING || done === change.length)
      return this.intersection(set, target);
    const known = this.#recall(operation + done, set, target);
    if (known >= 0) return known;
    const step = change[done]!;
    const level = Math.min(this.#heap[set]!, this.#heap[target]!, step.level);
    const changes = level === step.level;
    const count = this.#degree(set, level);
    this.#budget.spend(count);
    const base = this.#top;
    for (let edge = 0; edge < count; edge++) {
      const value = this.#valueAt(set, level, edge);
      const wanted = this.#child(target, level, changes ? step.to(value) : value);
      const child = this.#childAt(set, level, edge);
      this.#edge(value, this.#preimage(child, wanted, change, changes ? done + 1 : done, operation));
    }
    return this.#keep(operation + done, set, target, this.#node(level, base));
  }

  #edge(value: number, child: States): void {
    if (child === NOTHING) return;
    this.#edges[this.#top++] = value;
    this.#edges[this.#top++] = child;
  }

  /** Puts the edges from `base` on in order of value, and joins those of one value. */
  #sort(base: number): void {
    const pairs: [value: number, child: States][] = [];
    for (let at = base; at < this.#top; at += 2) pairs.push([this.#edges[at]!, this.#edges[at + 1]!]);
    this.#budget.spend(2 * pairs.length);
    pairs.sort((a, b) => a[0] - b[0]);
    this.#top = base;
    for (let at = 0; at < pairs.length; ) {
      const [value, first] = pairs[at++]!;
      let child = first;
      while (pairs[at]?.[0] === value) child = this.union(child, pairs[at++]![1]);
      this.#edge(value, child);
    }
  }

  /** The node with the edges from `base` on, which it takes off the stack. */
  #node(level: number, base: number): States {
    const edges = this.#edges;
    const size = this.#top - base;
    this.#top = base;
    if (size === 0) return NOTHING;
    if (size === 2 && edges[base] === 0) return edges[base + 1]!;
    if (this.#used + HEADER + size > this.#heap.length) {
      const larger = new Int32Array(2 * (this.#heap.length + size));
      larger.set(this.#heap);
      this.#heap = larger;
    }
    const heap = this.#heap;
    const node = this.#used;
    heap[node] = level;
    heap[node + 1] = size >> 1;
    for (let at = 0; at < size; at++) heap[node + HEADER + at] = edges[base + at]!;
    const found = this.#intern(node);
    if (found !== node) return found;
    this.#used += HEADER + size;
    if (2 * ++this.#count > this.#table.length) this.#grow();
    this.#budget.spend(NODE_COST);
    return node;
  }

  #intern(node: States): States {
    const heap = this.#heap;
    const table = this.#table;
    const size = HEADER + 2 * heap[node + 1]!;
    let hash = 0;
    for (let at = 0; at < size; at++) hash = mix(hash, heap[node + at]!);
    for (; ; hash++) {
      const other = table[hash & (table.length - 1)]!;
      if (other === NOTHING) break;
      let same = 0;
      while (same < size && heap[other + same] === heap[node + same]) same++;
      if (same === size) return other;
    }
    table[hash & (table.length - 1)] = node;
    return node;
  }

  #grow(): void {
    const old = this.#table;
    this.#table = new Int32Array(4 * old.length);
    this.#cache = new Int32Array(Math.min(4 * this.#table.length, 1 << 20));
    for (const node of old) if (node !== NOTHING) this.#intern(node);
  }

  #line(operation: number, a: States, b: States): number {
    return (mix(mix(mix(0, operation), a), b) << 2) & (this.#cache.length - 1);
  }

  /** -1 if it is not remembered. */
  #recall(operation: number, a: States, b: States): States {
    const cache = this.#cache;
    const at = this.#line(operation, a, b);
    return cache[at] === operation && cache[at + 1] === a && cache[at + 2] === b ? cache[at + 3]! : -1;
  }

  #keep(operation: number, a: States, b: States, result: States): States {
    const cache = this.#cache;
    const at = this.#line(operation, a, b);
    cache[at] = operation;
    cache[at + 1] = a;
    cache[at + 2] = b;
    cache[at + 3] = result;
    return result;
  }
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}
