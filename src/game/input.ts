import type { Json } from "../formats/parcel.ts";
import type { Point } from "../math/geometry.ts";
import type { HostMessage } from "./host.ts";

/**
 * All that can reach a game from outside; a replay is a list of these. A code is a `KeyboardEvent.code`, "PadA",
 * "Pointer" and so on, or "@name" for the button of that name itself. A point is in whole game pixels. A record
 * is one that was changed from outside, as by another tab.
 */
export type InputEvent =
  | readonly [type: "down" | "up", code: string]
  | readonly [type: "point", x: number, y: number]
  | readonly [type: "blur"]
  | readonly [type: "message", message: HostMessage]
  | readonly [type: "record", key: string, value?: Json];

/** The codes that each button answers to. */
export type Bindings<Button extends string = string> = Readonly<Record<Button, readonly string[]>>;

/** The pointer, in game pixels. It can lie outside the screen, and is at (−1, −1) until it first moves. */
export interface Pointer extends Point {
  /** The main button, or a finger. */
  readonly held: boolean;
  readonly pressed: boolean;
  readonly released: boolean;
  readonly moved: boolean;
}

/** The input of one tick. Exactly one tick sees each press and each release. */
export interface Input<Button extends string = string> {
  /** Whether any of the button's codes is down. */
  held(button: Button): boolean;
  /** Whether it went down in this tick. */
  pressed(button: Button): boolean;
  /** Whether it came up in this tick. */
  released(button: Button): boolean;
  /** −1, 0 or 1. */
  axis(negative: Button, positive: Button): number;
  /** Whether the game lost focus in this tick, which released everything. */
  readonly blurred: boolean;
  readonly pointer: Pointer;
  /** The raw events of this tick. */
  readonly events: readonly InputEvent[];
}

/** What lasts from tick to tick. */
export interface InputState {
  down: string[];
  x: number;
  y: number;
}

export const NO_EVENTS: readonly InputEvent[] = [];

interface ButtonState {
  held: boolean;
  pressed: boolean;
  released: boolean;
}

/** Turns a tick's events into the state of each button. What a game calls is bound, so it can be destructured. */
export class InputReader implements Input {
  blurred = false;
  readonly pointer = { x: 0, y: 0, held: false, pressed: false, released: false, moved: false };
  events = NO_EVENTS;
  readonly #buttons = new Map<string, ButtonState>();
  readonly #bound: [button: ButtonState, codes: readonly string[]][] = [[this.pointer, ["Pointer"]]];
  #state: InputState | undefined;

  constructor(bindings: Bindings) {
    for (const [name, codes] of Object.entries(bindings)) {
      const button = { held: false, pressed: false, released: false };
      this.#buttons.set(name, button);
      this.#bound.push([button, [...codes, `@${name}`]]);
    }
  }

  readonly held = (name: string): boolean => this.#button(name).held;
  readonly pressed = (name: string): boolean => this.#button(name).pressed;
  readonly released = (name: string): boolean => this.#button(name).released;
  readonly axis = (negative: string, positive: string): number => +this.held(positive) - +this.held(negative);

  /** Applies one tick's events to `state`. */
  apply(state: InputState, events: readonly InputEvent[]): void {
    const { pointer } = this;
    if (state !== this.#state) this.#compare(state);
    else if (events.length + this.events.length === 0) return;
    this.#state = state;
    this.events = events;
    this.blurred = pointer.moved = false;
    for (const bound of this.#bound) bound[0].pressed = bound[0].released = false;
    for (const event of events) {
      const type = event[0];
      if (type === "point") {
        pointer.moved ||= state.x !== event[1] || state.y !== event[2];
        state.x = event[1];
        state.y = event[2];
      } else if (type === "blur" || type === "down" || type === "up") this.#change(state, event);
    }
    pointer.x = state.x;
    pointer.y = state.y;
  }

  #change(state: InputState, [type, code]: InputEvent): void {
    this.blurred ||= type === "blur";
    state.down = state.down.filter((other) => type !== "blur" && other !== code);
    if (type === "down") state.down.push(code);
    this.#compare(state);
  }

  #compare({ down }: InputState): void {
    for (const [button, codes] of this.#bound) {
      const held = codes.some((code) => down.includes(code));
      if (held !== button.held) button[held ? "pressed" : "released"] = true;
      button.held = held;
    }
  }

  #button(name: string): ButtonState {
    const button = this.#buttons.get(name);
    if (button) return button;
    throw new TypeError(
      `there is no button "${name}"; the game declares: ${[...this.#buttons.keys()].join(", ")}`,
    );
  }
}

/** Holds events until a tick takes them. */
export class InputQueue {
  readonly #events: InputEvent[] = [];

  get length(): number {
    return this.#events.length;
  }

  push(event: InputEvent): void {
    if (event[0] === "point" && this.#events.at(-1)?.[0] === "point") this.#events.pop();
    this.#events.push(event);
  }

  /**
   * The events for one tick. What would undo a change in the same tick waits for the next, so a tap shorter
   * than a frame is seen as held, and a click is seen where it happened.
   */
  take(): readonly InputEvent[] {
    // The rest is apart because its closure would cost an allocation even on this path.
    return this.#events.length === 0 ? NO_EVENTS : this.#takeSome();
  }

  #takeSome(): InputEvent[] {
    const changed = new Set<string>();
    const waiting = this.#events.findIndex((event) => {
      if (event[0] === "point") return changed.has("Pointer");
      if (event[0] === "blur") return changed.size > 0;
      if (event[0] !== "down" && event[0] !== "up") return false;
      return changed.size === changed.add(event[1]).size;
    });
    return this.#events.splice(0, waiting < 0 ? Infinity : waiting);
  }
}
