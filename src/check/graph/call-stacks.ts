import { addTo } from "../../script/lists.ts";
import { type Program, successors } from "../../script/program.ts";
import { closureOf } from "./components.ts";

/** The calls that have yet to return. Equal stacks are one object. */
export interface Stack {
  readonly depth: number;
  /** The innermost call, where it led, and the stack below it. Absent where no `#return` can ever run. */
  readonly top?: { readonly call: number; readonly target: number; readonly below: Stack };
  /** How often recursion began, or took a different turn from the time before. */
  readonly turns: number;
}

/** Hands out a program's call stacks. */
export class CallStacks {
  readonly empty: Stack = { depth: 0, turns: 0 };
  readonly #pushed = new Map<Stack, Map<number, Stack>>();
  readonly #abandoned: Stack[] = [];
  /** The addresses from which a `#return` can be reached. */
  readonly #returning: ReadonlySet<number>;

  constructor(program: Program) {
    const { code } = program;
    const before = new Map<number, number[]>();
    const returns: number[] = [];
    for (
      let address = code.some(({ op }) => op === "call") ? 0 : code.length;
      address < code.length;
      address++
    ) {
      const { op } = code[address]!;
      if (op === "return") returns.push(address);
      for (const next of op === "call" ? [address + 1] : successors(program, address)) {
        addTo(before, next, address);
      }
    }
    this.#returning = closureOf(returns, (address) => before.get(address) ?? []);
  }

  /** The stack after the call at `call` to `target`. Of a call that never returns, only the depth is kept. */
  push(below: Stack, call: number, target: number): Stack {
    const depth = below.depth + 1;
    if (!this.#returning.has(target)) {
      this.#abandoned[depth] ??= { depth, turns: depth > 1 ? 1 : 0 };
      return this.#abandoned[depth];
    }
    const pushed = this.#pushed.get(below) ?? new Map<number, Stack>();
    this.#pushed.set(below, pushed);
    if (!pushed.has(call)) {
      let last = below.top;
      while (last && last.target !== target) last = last.below.top;
      const turned = last !== undefined && (last.call !== call || last.below.top?.call !== below.top?.call);
      pushed.set(call, { depth, top: { call, target, below }, turns: below.turns + (turned ? 1 : 0) });
    }
    return pushed.get(call)!;
  }
}
