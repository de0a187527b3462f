import { MAX_CALLS } from "../../script/limits.ts";
import { type Program, successors } from "../../script/program.ts";
import { Queue } from "../queue.ts";
import { type Action, type Actions, expressionsOfAction } from "./actions.ts";
import { CallStacks, type Stack } from "./call-stacks.ts";
import { draws } from "./terms.ts";
import type { Tracking } from "./tracking.ts";

/** Why play goes no further. `error` was reported by the compiler. Past `unknown`, the graph was too large to build. */
export type Stop = "ending" | "halt" | "file" | "error" | "dead-end" | "bad-value" | "unknown";

/** One position with one call stack. */
export interface Node {
  /** It stands for the instructions from `first` to `address`. Only the last has a say in the route. */
  first: number;
  address: number;
  action: Action | undefined;
  /** After a test: where it passes, then where it fails. After a choice: its options. Then `stuck` and `failure`. */
  next: number[];
  /** Where a choice goes if it has nothing to offer, and where a `bad-value` goes; -1 if that cannot happen. */
  stuck: number;
  failure: number;
  /** Which option of the choice at `address` this is the taking of, or -1. */
  option: number;
  stop: Stop | undefined;
}

/** How many positions may be added under calls that recur, and under those that recur in no one pattern. */
export interface Room {
  readonly recurring: number;
  readonly branching: number;
}

const MAX_NODES = 400_000;
const SHALLOW = 4;

/** The graph of every position and call stack that play might come to, whatever the slots hold. It starts at 0. */
export function unfold(program: Program, actions: Actions, tracking: Tracking, room: Room): Node[] {
  return new Unfolding(program, actions, tracking, room).nodes;
}

/** Lowest first: shallow recursion, which is the usual kind; then that which keeps to one pattern, as a runaway does. */
function urgencyOf({ depth, turns }: Stack): number {
  if (turns === 0) return Math.min(depth, SHALLOW);
  return turns > 2 && depth > SHALLOW ? MAX_CALLS + depth : depth;
}

class Unfolding {
  readonly nodes: Node[] = [];
  readonly #program: Program;
  readonly #actions = new Map<number, Action[]>();
  readonly #tracking: Tracking;
  readonly #stacks: CallStacks;
  readonly #targets = new Set<number>();
  readonly #known = new Map<Stack, Map<number, number>>();
  readonly #waiting = new Queue<{ node: Node; stack: Stack }>();

  constructor(program: Program, { slots, at }: Actions, tracking: Tracking, room: Room) {
    this.#program = program;
    this.#tracking = tracking;
    this.#stacks = new CallStacks(program);
    for (const [address, actions] of at) {
      const kept = actions.filter((one) => tracking.matters(one) || expressionsOfAction(one).some(draws));
      if (kept.length > 0) this.#actions.set(address, kept);
    }
    program.code.forEach(({ op }, address) => {
      if (op !== "say" && op !== "text")
        for (const to of successors(program, address)) if (to !== address + 1) this.#targets.add(to);
    });
    let last = this.#add(-1);
    for (const slot of tracking.tracked) {
      if (slots[slot]!.global) last = this.#chain(last, { kind: "ask", slot, from: "memory" });
    }
    last.next.push(this.#enter(0, this.#stacks.empty));
    let { recurring, branching } = room;
    while (this.#waiting.size > 0) {
      const { node, stack } = this.#waiting.pop();
      const full = stack.turns > 2 ? --branching < 0 : stack.turns > 0 && --recurring < 0;
      if (full || this.nodes.length > MAX_NODES) node.stop = "unknown";
      else this.#expand(node, stack);
    }
  }

  #add(address: number, stop?: Stop): Node {
    const node = {
      first: address,
      address,
      action: undefined,
      next: [],
      stuck: -1,
      failure: -1,
      option: -1,
      stop,
    };
    this.nodes.push(node);
    return node;
  }

  /** Adds a successor to a node, at the same address. */
  #follow(node: Node, stop?: Stop): Node {
    node.next.push(this.nodes.length);
    return this.#add(node.address, stop);
  }

  /** Gives a node an action that leads straight on, and gives the node that it leads to. */
  #chain(node: Node, action: Action): Node {
    const after = this.#follow(node);
    this.#act(node, action);
    return after;
  }

  #act(node: Node, action: Action): void {
    node.action = action;
    if (!this.#tracking.actionMayFail(action)) return;
    node.failure = this.nodes.length;
    this.#follow(node, "bad-value");
  }

  #enter(address: number, stack: Stack): number {
    const known = this.#known.get(stack) ?? new Map<number, number>();
    this.#known.set(stack, known);
    if (!known.has(address)) {
      known.set(address, this.nodes.length);
      this.#waiting.push({ node: this.#add(address), stack }, urgencyOf(stack));
    }
    return known.get(address)!;
  }

  #expand(start: Node, stack: Stack): void {
    const { code } = this.#program;
    const plain = (at: number) => !this.#actions.has(at) && !STEERING.has(code[at]!.op);
    while (plain(start.address) && !this.#targets.has(start.address + 1)) start.address++;
    const { address } = start;
    const instruction = code[address]!;
    const actions = this.#actions.get(address) ?? [];
    const steps = instruction.op === "end" ? actions : actions.slice(0, -1);
    const action = actions[steps.length];
    let node = start;
    for (const step of steps) node = this.#chain(node, step);
    const go = (to: number, within = stack) => node.next.push(this.#enter(to, within));
    if (instruction.op === "end")
      node.stop = instruction.cause === "file" && stack.depth > 0 ? "dead-end" : instruction.cause;
    else if (instruction.op === "fault") node.stop = "error";
    else if (instruction.op === "return") {
      if (stack.top) go(stack.top.call + 1, stack.top.below);
      else node.stop = "dead-end";
    } else if (instruction.op === "call") {
      if (stack.depth < MAX_CALLS) go(instruction.to, this.#stacks.push(stack, address, instruction.to));
      else node.stop = "dead-end";
    } else if (action?.kind === "choice") this.#offer(node, action, stack);
    else for (const to of successors(this.#program, address)) go(to);
    if (action) this.#act(node, action);
  }

  #offer(node: Node, { offers }: Action & { kind: "choice" }, stack: Stack): void {
    successors(this.#program, node.address).forEach((to, index) => {
      const taken = this.#follow(node);
      const { once } = offers[index]!;
      taken.option = index;
      if (once !== undefined) taken.action = { kind: "set", slot: once, value: true };
      taken.next.push(this.#enter(to, stack));
    });
    if (offers.some(({ test }) => test === true)) return;
    node.stuck = this.nodes.length;
    this.#follow(node, "dead-end");
  }
}

const STEERING: ReadonlySet<string> = new Set(["jump", "skip", "call", "return", "end", "fault"]);
