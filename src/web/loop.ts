import { tickRateOf } from "../game/game.ts";
import { NO_EVENTS } from "../game/input.ts";
import type { Session } from "../game/session.ts";
import { carried } from "../gfx/carried.ts";
import { Clock } from "./clock.ts";
import { notify } from "./part.ts";
import type { Player } from "./player.ts";

/** A timer is set this much early, so that the frame which follows it is on time. */
const EARLY_MS = 12;
/** A longer nap would overflow a timer. */
const LONGEST_NAP_MS = 1e9;

/** Runs ticks and frames on the display's refresh, and no callback at all while there is nothing to do. */
export class Loop {
  /** Set while the frame lacks an asset. */
  waiting = false;
  /** Whether the screen is behind the world. */
  undrawn = true;
  /** Ticks to run in the next frame although the game is paused. */
  steps = 0;
  /** Set during a tick, and so left set by one that throws. */
  ticking = false;
  readonly clock = new Clock();
  readonly #player: Player;
  #request = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** How many ticks the game said that it could sleep through, if it is doing so. */
  #napTicks = 0;

  constructor(player: Player) {
    this.#player = player;
  }

  /** Asks for a frame. */
  readonly wake = (): void => {
    this.#cancelTimer();
    if (!this.#player.signal.aborted) this.#request ||= requestAnimationFrame(this.#onFrame);
  };

  /** Runs a frame now, with only the ticks in `steps`. */
  flush(): void {
    this.#guard(undefined);
  }

  readonly #onFrame = (now: number): void => {
    this.#request = 0;
    this.#guard(now);
  };

  #guard(now: number | undefined): void {
    const { session, failed, signal } = this.#player;
    if (!session || failed || signal.aborted || this.waiting) return;
    try {
      this.#frame(session, now);
    } catch (error) {
      this.#player.fail(error);
    }
  }

  #frame(session: Session, now: number | undefined): void {
    const player = this.#player;
    const { hooks } = player;
    const tickRate = tickRateOf(session.game);
    notify(hooks, "poll");
    if (carried.driving) for (; this.steps > 0; this.steps--) this.#tick(session);
    if (now !== undefined && this.#restTicks(session) < Infinity) {
      // Input that ended a nap came after the ticks that were slept through.
      for (
        let due = this.clock.advance(now, tickRate, this.#napTicks);
        due > 0 && !(carried.driving && player.paused);
        due--
      )
        this.#tick(session, carried.idling && due > 1 && this.#napTicks > 0);
    }
    const arrival = this.undrawn ? session.draw() : undefined;
    this.undrawn = this.waiting = !!arrival;
    if (carried.waiting) player.root.toggleAttribute("data-waiting", this.waiting);
    if (carried.waiting && arrival) this.#await(session, arrival);
    else player.display.present(session.screen);
    if (carried.records)
      while (session.requests.length > 0) notify(hooks, "request", session.requests.shift());
    notify(hooks, "frame", session);
    if (session.audio.events.length > 0) session.audio.events.length = 0;

    const rest = this.#restTicks(session);
    if (carried.idling) this.#napTicks = rest > 1 && rest < Infinity ? rest : 0;
    this.#cancelTimer();
    if (rest === Infinity) this.clock.reset();
    else if (rest <= 1) this.wake();
    else if (carried.idling)
      this.#timer = setTimeout(this.wake, Math.min((rest * 1000) / tickRate - EARLY_MS, LONGEST_NAP_MS));
  }

  #cancelTimer(): void {
    if (carried.idling && this.#timer) this.#timer = void clearTimeout(this.#timer);
  }

  /** How long nothing need be run. */
  #restTicks(session: Session): number {
    const player = this.#player;
    if ((carried.driving && player.paused) || this.waiting || session.world.ended || document.hidden)
      return Infinity;
    return (carried.driving && player.input) || session.queue.length > 0 ? 0 : session.runner.idleTicks;
  }

  #tick(session: Session, slept = false): void {
    const player = this.#player;
    const events =
      carried.driving && player.input
        ? player.input(session.world.tick)
        : slept
          ? NO_EVENTS
          : session.queue.take();
    if (carried.driving && !events) player.paused = true;
    if (!events || session.world.ended) return;
    this.ticking = true;
    session.tick(events);
    this.ticking = false;
    this.undrawn = true;
    notify(player.hooks, "tick", session);
  }

  async #await(session: Session, arrival: Promise<unknown>): Promise<void> {
    const player = this.#player;
    try {
      await arrival;
      if (session === player.session) this.waiting = false;
      this.wake();
    } catch (error) {
      if (session === player.session) player.fail(error);
    }
  }
}
