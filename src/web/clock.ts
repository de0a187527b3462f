/** Time is counted in thousandths of a tick. Fractions would be garbage until the engine optimises them away. */
const TICK = 1000;
/** The most time that one frame makes up for. A longer stall slows the game instead of rushing it. */
const CATCH_UP_MS = 100;
/** How far the game may stray from real time in order to keep in step with the display. */
const SLACK = 400;
/** Near the middle of a tick, yet clear of where the frames of a 120 or 240 Hz display would straddle its end. */
const FIRST_PHASE = 375;

const wholeTicks = (time: number): number => (time > 0 ? (time - (time % TICK)) / TICK : 0);

/** Turns the times of frames into numbers of fixed ticks. */
export class Clock {
  #last: number | undefined;
  /** The part of a tick that has passed and not been run. */
  #owed = 0;

  /** Forgets the time since the last frame: the next one runs one tick. */
  reset(): void {
    this.#last = undefined;
  }

  /** How many ticks a frame at `nowMs` runs. `sleptTicks` more than usual may be made up for. */
  advance(nowMs: number, tickRate: number, sleptTicks = 0): number {
    const last = this.#last;
    this.#last = Math.round(nowMs * tickRate);
    if (last === undefined) {
      this.#owed = FIRST_PHASE;
      return 1;
    }
    const most = wholeTicks(CATCH_UP_MS * tickRate + TICK - 1) + sleptTicks;
    const passed = Math.min(this.#last - last, most * TICK);
    const owed = this.#owed + passed;
    // Rounding down alone would let jitter near a boundary give 0, 2, 0, 2 on a display that wants 1, 1, 1, 1.
    const usual = wholeTicks(passed + SLACK);
    const inStep = usual > 0 && Math.abs(owed - usual * TICK - TICK / 2) < TICK / 2 + SLACK;
    const ticks = inStep ? usual : wholeTicks(owed);
    this.#owed = owed - ticks * TICK;
    return ticks;
  }
}
