import { carried } from "../gfx/carried.ts";
import { Screen } from "../gfx/screen.ts";
import { noise } from "../math/noise.ts";
import { Random } from "../math/random.ts";
import type { Audio } from "./audio.ts";
import { isPlain, link, partsOf, shallowCopy } from "./copy.ts";
import type { Game } from "./game.ts";
import type { Host } from "./host.ts";
import { type InputEvent, InputReader, type InputState } from "./input.ts";
import type { Stock } from "./shelf.ts";

/** All that changes as a game runs. A copy of it is a snapshot. */
export interface World<State = unknown> {
  tick: number;
  state: State;
  random: Random;
  input: InputState;
  stored: Record<string, unknown>;
  ended: boolean;
  outcome: string | null;
}

/**
 * A copy of a new world, since `start` may have put in it an object that outlives the run, such as a module's
 * constant. One that holds more than plain data cannot be copied faithfully, and is left as it is.
 */
function unshared<State>(world: World<State>, assets: Stock["assets"]): World<State> {
  const parts = partsOf(world, assets);
  const copies = parts.map((part) => !hasGetter(part) && shallowCopy(part));
  return copies.every((copy) => !!copy) ? link(world, parts, copies) : world;
}

function hasGetter(part: object): boolean {
  return isPlain(part) && Object.keys(part).some((key) => Object.getOwnPropertyDescriptor(part, key)!.get);
}

/** Calls a game's three functions on a world. A session has one, and a story has one for a game inside it. */
export class Runner<State = unknown> {
  readonly screen: Screen;
  /** How long the last tick said that nothing would change: 0 if it did not, Infinity until input. */
  idleTicks = 0;
  readonly #input: InputReader;
  readonly #context;
  readonly #drawContext = { tick: 0, stored: {}, noise };
  readonly #paint;
  #world!: World<State>;

  constructor(
    readonly game: Game<State>,
    readonly stock: Stock,
    audio: Audio,
    host: Host,
  ) {
    const { assets } = stock;
    this.screen = new Screen(game.size[0], game.size[1], stock.palette);
    this.#input = new InputReader(game.buttons ?? {});
    this.#context = {
      assets,
      audio,
      host,
      input: this.#input,
      random: new Random(0),
      stored: {},
      tick: 0,
      idle: (ticks = Infinity): void => {
        this.idleTicks = ticks;
      },
      end: (outcome?: string): void => {
        if (carried.ending) this.#end(outcome);
      },
    };
    this.#paint = (screen: Screen): void =>
      game.draw(this.#world.state as never, screen, assets, this.#drawContext);
  }

  /** A new world. `saved` overrides the defaults in the game's `stored`. */
  start(seed: number, saved: object = {}): World<State> {
    const random = new Random(seed);
    const stored = structuredClone({ ...this.game.stored, ...saved });
    const { assets, host } = this.#context;
    const state = this.game.start({ assets, random, stored, host });
    const input = { down: [], x: -1, y: -1 };
    return unshared({ tick: 0, state, random, input, stored, ended: false, outcome: null }, assets);
  }

  /** Runs one tick, unless the game has ended. */
  update(world: World<State>, events: readonly InputEvent[]): void {
    this.idleTicks = world.ended ? Infinity : 0;
    if (world.ended) return;
    const context = this.#context;
    this.#world = world;
    this.#input.apply(world.input, events);
    context.random = world.random;
    context.stored = world.stored;
    context.tick = world.tick;
    this.game.update(world.state, context);
    world.tick++;
  }

  /** Draws one frame on `screen`. */
  draw(world: World<State>): void {
    this.#world = world;
    this.#drawContext.tick = world.tick;
    this.#drawContext.stored = world.stored;
    this.screen.frame(this.#paint);
  }

  #end(outcome: string | undefined): void {
    const { outcomes } = this.game;
    if (outcomes ? !outcomes.includes(outcome!) : outcome !== undefined) {
      throw new RangeError(
        `"${outcome}" is not one of the game's outcomes: ${outcomes?.join(", ") ?? "it declares none"}`,
      );
    }
    this.#world.ended = true;
    this.#world.outcome = outcome ?? null;
  }
}
