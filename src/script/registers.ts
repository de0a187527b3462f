import { Random } from "../math/random.ts";
import type { Scope, Value } from "./expression.ts";
import { hasMark } from "./marks.ts";
import type { Program } from "./program.ts";
import { type Memory, type StoryState, writableGlobals } from "./state.ts";

type OpenState = { -readonly [Key in keyof StoryState]: StoryState[Key] };

/** Each step makes two copies, and naming the fields is quicker than spreading them. */
function copyOf(state: StoryState): OpenState {
  return {
    at: state.at,
    calls: state.calls,
    variables: state.variables,
    seen: state.seen,
    once: state.once,
    random: state.random,
    stage: state.stage,
    lead: state.lead,
    voice: state.voice,
    asking: state.asking,
    together: state.together,
    savePoint: state.savePoint,
    silentSteps: state.silentSteps,
  };
}

/** A state that the machine may change, and the scope of its expressions. The original is never touched. */
export class Registers implements Scope {
  readonly program: Program;
  readonly state: OpenState;
  memory: Memory;
  /** While a passage is shown again, globals have had its changes already. */
  readonly #repeating: boolean;
  /** The variables, once copied: one copy serves every write up to the next snapshot. */
  #written: Value[] | null = null;
  /** The globals likewise. A snapshot does not hold them, so one copy serves throughout. */
  #globals: Record<string, Value> | null = null;

  constructor(program: Program, state: StoryState, memory: Memory, repeating: boolean) {
    this.program = program;
    this.state = copyOf(state);
    this.memory = memory;
    this.#repeating = repeating;
  }

  /** The state as it is now, fit to come back to. */
  snapshot(): StoryState {
    this.#written = null;
    const copy = copyOf(this.state);
    copy.silentSteps = 0;
    return copy;
  }

  variable(index: number): Value {
    const { name, global, initial } = this.program.variables[index]!;
    if (!global) return this.state.variables[index]!;
    return Object.hasOwn(this.memory.globals, name) ? this.memory.globals[name]! : initial;
  }

  assign(index: number, value: Value): void {
    const { name, global } = this.program.variables[index]!;
    if (!global) {
      this.#written ??= this.state.variables.slice();
      this.#written[index] = value;
      this.state.variables = this.#written;
    } else if (!this.#repeating && this.memory.globals[name] !== value) {
      this.#globals ??= writableGlobals(this.memory);
      // Plain assignment would not make a property of `__proto__`.
      if (Object.hasOwn(this.#globals, name)) this.#globals[name] = value;
      else
        Object.defineProperty(this.#globals, name, {
          value,
          writable: true,
          enumerable: true,
          configurable: true,
        });
      this.memory = { ...this.memory, globals: this.#globals };
    }
  }

  seen(scene: number): boolean {
    return hasMark(this.state.seen, scene);
  }

  reached(ending: string): boolean {
    return this.memory.endings.includes(ending);
  }

  random(low: number, high: number): number {
    const generator = new Random(this.state.random);
    const value = generator.int(low, high);
    this.state.random = generator.state;
    return value;
  }
}
