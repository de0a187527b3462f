import { didYouMean } from "../formats/nearest-name.ts";
import type { AudioLog } from "../game/audio.ts";
import { hashSession } from "../game/hash.ts";
import type { HostRequest } from "../game/host.ts";
import type { InputEvent } from "../game/input.ts";
import { replayTick, withChecks } from "../game/playback.ts";
import type { Replay } from "../game/replay.ts";
import type { Records, Session } from "../game/session.ts";
import type { Screen } from "../gfx/screen.ts";
import { explainError } from "./author-error.ts";

/** How many sounds and requests a run remembers, so that a long one stays the same size. */
const MOST_KEPT = 1000;

function keepLatest(list: unknown[]): void {
  if (list.length > MOST_KEPT) list.splice(0, list.length - MOST_KEPT);
}

/** A replay that is being played, and what messages call it. */
export interface Playback {
  readonly replay: Replay;
  readonly name: string;
}

/** A game that runs with no browser, as fast as it can. Input waits for the next `step`. */
export class Run<State = unknown, Button extends string = string, Assets = unknown, Stored = unknown> {
  readonly #session: Session;
  readonly #entry: string | undefined;
  readonly #playback: Playback | undefined;
  #arrival: Promise<unknown> | undefined;
  #drawn = false;

  /** @internal */
  constructor(session: Session, entry: string | undefined, playback: Playback | undefined) {
    this.#playback = playback;
    this.#session = session;
    this.#entry = entry;
  }

  /** The live state. A test may change it to set a scene. */
  get state(): State {
    return this.#session.world.state as State;
  }

  /** The frame of the last `step`, or the first frame if there was none. */
  get screen(): Screen {
    if (!this.#drawn) this.step(0);
    return this.#session.screen;
  }

  /** How many ticks have been run. */
  get tick(): number {
    return this.#session.world.tick;
  }

  /** How many ticks of the replay are still to be played: `step(run.replayLeft)` plays it out. */
  get replayLeft(): number {
    return Math.max(0, (this.#playback?.replay.ticks ?? 0) - this.tick);
  }

  /** The game's assets, loaded. */
  get assets(): Assets {
    return this.#session.stock.assets as Assets;
  }

  /** The game's `stored` values. */
  get stored(): Stored {
    return this.#session.world.stored as Stored;
  }

  /** Whether the game has called `end`. */
  get ended(): boolean {
    return this.#session.world.ended;
  }

  /** What the game gave to `end`, or null. */
  get outcome(): string | null {
    return this.#session.world.outcome;
  }

  /** Whether the last tick called `idle`. */
  get idle(): boolean {
    return this.#session.runner.idleTicks > 0;
  }

  /** The latest 1,000 sounds in `events`, and the music that should be playing in `wanted`. */
  get audio(): AudioLog {
    return this.#session.audio;
  }

  /** The latest 1,000 things that the game has asked of its host. Answer with `send(["message", …])`. */
  get requests(): HostRequest[] {
    return this.#session.requests;
  }

  /** What a browser's storage would hold now. Give it to another `simulate` as `records` to reload the page. */
  get records(): Records {
    this.#session.noteStored();
    return Object.fromEntries(this.#session.records);
  }

  /** Holds a button down: one of the game's by name, a code that one is bound to, or "Pointer". */
  press(button: Button | (string & {})): void {
    this.send(["down", this.#codeOf(button)]);
  }

  /** Lets a button go. */
  release(button: Button | (string & {})): void {
    this.send(["up", this.#codeOf(button)]);
  }

  /** Presses a button for the next tick, and lets it go on the one after. */
  tap(button: Button | (string & {})): void {
    this.press(button);
    this.release(button);
  }

  /** Moves the pointer to a pixel of the screen. */
  point(x: number, y: number): void {
    if (!Number.isFinite(x + y)) throw new RangeError(`the pointer cannot be at ${x}, ${y}`);
    this.send(["point", Math.floor(x), Math.floor(y)]);
  }

  /** Gives the game any input that a page could. While a replay lasts, it is the only input, and this does nothing. */
  send(event: InputEvent): void {
    if (this.replayLeft === 0) this.#session.queue.push(event);
  }

  /** Runs that many ticks, then draws one finished frame. */
  step(ticks = 1): void {
    if (!(Number.isInteger(ticks) && ticks >= 0))
      throw new RangeError(`step takes a whole number, not ${ticks}`);
    const session = this.#session;
    try {
      const replayed = Math.min(ticks, this.replayLeft);
      for (let done = 0; done < ticks && (done < replayed || !session.world.ended); done++) {
        if (done < replayed) replayTick(session, this.#playback!.replay, this.#playback!.name);
        else session.tick();
        keepLatest(session.audio.events);
        keepLatest(session.requests);
      }
      this.#drawn = true;
      this.#arrival = session.draw();
      // A failure is for `settle` to report; nobody else may be waiting.
      this.#arrival?.catch(() => {});
    } catch (error) {
      throw explainError(error, this.#entry);
    }
  }

  /** Completes a frame that asked `onDemand` for something slow to convert. Pictures never need it. */
  async settle(): Promise<void> {
    while (this.#arrival) {
      await this.#arrival;
      this.step(0);
    }
  }

  /** Sixteen hexadecimal digits that depend on the state, the generator and every pixel. Browsers give the same. */
  hash(): string {
    if (!this.#drawn) this.step(0);
    return hashSession(this.#session);
  }

  /** The seed and input so far, which `simulate` and `render` can play again. `formatReplay` makes it a file. */
  replay(): Replay {
    return withChecks(this.#session);
  }

  #codeOf(button: string): string {
    const buttons = this.#session.game.buttons ?? {};
    if (Object.hasOwn(buttons, button)) return `@${button}`;
    const codes = ["Pointer", ...Object.values(buttons).flat()];
    if (codes.includes(button)) return button;
    const names = Object.keys(buttons);
    const hint = didYouMean(button, [...names, ...codes]) || `; it has ${names.join(", ") || "none"}`;
    throw new TypeError(`the game has no button "${button}"${hint}`);
  }
}
