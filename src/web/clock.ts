/** The most time that one frame makes up for. A longer stall slows the game instead of rushing it. */
const CATCH_UP_MS = 100;
/** How far, in ticks, the game may stray from real time in order to keep in step with the display. */
const SLACK = 0.4;

/** Near the middle of a tick, yet clear of where the frames of a 120 or 240 Hz display would straddle its end. */
const FIRST_PHASE = 0.375;

/** Turns the times of frames into numbers of fixed ticks. */
export class Clock {
  #last = Number.NaN;
  /** The part of a tick that has passed and not been run. */
  #owed = 0;

  /** Forgets the time since the last frame: the next one runs one tick. */
  reset(): void {
    this.#last = Number.NaN;
  }

  /** How many ticks a frame at `nowMs` runs. `sleptTicks` more than usual may be made up for. */
  advance(nowMs: number, tickRate: number, sleptTicks = 0): number {
    const most = Math.ceil((CATCH_UP_MS * tickRate) / 1000) + sleptTicks;
    const passed = Math.min(((nowMs - this.#last) * tickRate) / 1000, most);
    this.#last = nowMs;
    if (Number.isNaN(passed)) {
      this.#owed = FIRST_PHASE;
      return 1;
    }
    const owed = this.#owed + passed;
    // Rounding down alone would let jitter near a boundary give 0, 2, 0, 2 on a display that wants 1, 1, 1, 1.
    const usual = Math.floor(passed + SLACK);
    const inStep = usual > 0 && Math.abs(owed - usual - 0.5) < 0.5 + SLACK;
    const ticks = inStep ? usual : Math.max(Math.floor(owed), 0);
    this.#owed = owed - ticks;
    return ticks;
  }
}
