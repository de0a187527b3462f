import type { Graph } from "./graph/graph.ts";

const [OPEN, REACHED, RULED_OUT] = [0, 1, 2];

/** What has been proved of each node: that play can come there, that it cannot, or neither as yet. */
export class Verdicts {
  readonly #graph: Graph;
  readonly #states: Uint8Array;
  /** The nodes that were reached, with their call stacks left out. */
  readonly #places = new Set<string>();

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#states = new Uint8Array(graph.nodes.length);
  }

  isReached(node: number): boolean {
    return this.#states[node] === REACHED;
  }

  isPossible(node: number): boolean {
    return this.#states[node] !== RULED_OUT;
  }

  /** Whether it is undecided, and its lines were not reached under another call either. */
  isWanted(node: number): boolean {
    return this.#states[node] === OPEN && !this.#places.has(this.#placeOf(node));
  }

  /** Marks a node as reached, and all that must follow it. */
  reach(first: number): void {
    for (let node = first; this.#states[node] === OPEN; ) {
      this.#states[node] = REACHED;
      this.#places.add(this.#placeOf(node));
      const { next } = this.#graph.nodes[node]!;
      if (next.length === 1) node = next[0]!;
    }
  }

  /** Marks a node as out of reach, and all that only it leads to. */
  ruleOut(first: number): void {
    const { nodes, previous } = this.#graph;
    const work = [first];
    for (const node of work) {
      if (this.#states[node] !== OPEN) continue;
      this.#states[node] = RULED_OUT;
      for (const to of nodes[node]!.next)
        if (!previous[to]!.some((from) => this.isPossible(from))) work.push(to);
    }
  }

  #placeOf(node: number): string {
    const { first, address, option, stop, action } = this.#graph.nodes[node]!;
    return `${first} ${address} ${option} ${stop} ${action?.kind}`;
  }
}
