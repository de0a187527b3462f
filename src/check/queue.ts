import TinyQueue from "tinyqueue";

/** The lowest priority comes out first, and of equal ones the oldest. */
export class Queue<Item> {
  readonly #heap = new TinyQueue<{ item: Item; priority: number; age: number }>(
    [],
    (a, b) => a.priority - b.priority || a.age - b.age,
  );
  #pushed = 0;

  get size(): number {
    return this.#heap.length;
  }

  push(item: Item, priority: number): void {
    this.#heap.push({ item, priority, age: this.#pushed++ });
  }

  pop(): Item {
    return this.#heap.pop()!.item;
  }
}

/** The nodes of a graph that await work, each at most once, lowest number first or, with -1, highest first. */
export class Worklist {
  readonly #heap: TinyQueue<number>;
  readonly #waiting: Set<number>;

  constructor(nodes: Iterable<number>, direction: 1 | -1 = 1) {
    this.#waiting = new Set(nodes);
    this.#heap = new TinyQueue([...this.#waiting], (a, b) => direction * (a - b));
  }

  add(node: number): void {
    if (this.#waiting.has(node)) return;
    this.#waiting.add(node);
    this.#heap.push(node);
  }

  *[Symbol.iterator](): Generator<number> {
    for (let node = this.#heap.pop(); node !== undefined; node = this.#heap.pop()) {
      this.#waiting.delete(node);
      yield node;
    }
  }
}
