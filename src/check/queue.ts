/** A binary heap: the lowest priority comes out first, and of equal ones the oldest. */
export class Queue<Item> {
  readonly #entries: { item: Item; priority: number; age: number }[] = [];
  #pushed = 0;

  get size(): number {
    return this.#entries.length;
  }

  push(item: Item, priority: number): void {
    const entries = this.#entries;
    let at = entries.push({ item, priority, age: this.#pushed++ }) - 1;
    while (at > 0 && this.#lift(at, (at - 1) >> 1)) at = (at - 1) >> 1;
  }

  pop(): Item {
    const entries = this.#entries;
    const { item } = entries[0]!;
    entries[0] = entries.at(-1)!;
    entries.pop();
    for (let child = 1; child < entries.length; child = 2 * child + 1) {
      if (child + 1 < entries.length && this.#precedes(child + 1, child)) child++;
      if (!this.#lift(child, (child - 1) >> 1)) break;
    }
    return item;
  }

  #precedes(first: number, second: number): boolean {
    const a = this.#entries[first]!;
    const b = this.#entries[second]!;
    return a.priority === b.priority ? a.age < b.age : a.priority < b.priority;
  }

  #lift(child: number, parent: number): boolean {
    if (!this.#precedes(child, parent)) return false;
    const entries = this.#entries;
    const lifted = entries[child]!;
    entries[child] = entries[parent]!;
    entries[parent] = lifted;
    return true;
  }
}

/** The nodes of a graph that await work, each at most once, lowest number first or, with -1, highest first. */
export class Worklist {
  readonly #queue = new Queue<number>();
  readonly #waiting = new Set<number>();
  readonly #direction: number;

  constructor(nodes: Iterable<number>, direction: 1 | -1 = 1) {
    this.#direction = direction;
    for (const node of nodes) this.add(node);
  }

  add(node: number): void {
    if (this.#waiting.has(node)) return;
    this.#waiting.add(node);
    this.#queue.push(node, this.#direction * node);
  }

  *[Symbol.iterator](): Generator<number> {
    while (this.#queue.size > 0) {
      const node = this.#queue.pop();
      this.#waiting.delete(node);
      yield node;
    }
  }
}
