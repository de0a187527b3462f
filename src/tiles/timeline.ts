/** Steps that each last some milliseconds, told in ticks. Times are kept multiplied out, so nothing is rounded. */
export class Timeline {
  /** When each step ends, in thousandths of a tick. */
  readonly #ends: number[] = [];
  readonly #cycle: number;

  constructor(stepMs: readonly number[], tickRate: number) {
    let time = 0;
    for (const ms of stepMs) {
      time += ms * tickRate;
      this.#ends.push(time);
    }
    this.#cycle = time;
  }

  /** How many ticks the first `steps` steps take, going round as often as needed. */
  ticks(steps: number): number {
    const count = this.#ends.length;
    return Math.ceil(
      (Math.floor(steps / count) * this.#cycle + (this.#ends[(steps % count) - 1] ?? 0)) / 1000,
    );
  }

  /** The step that shows at a tick, if it goes round for ever. */
  stepAt(ticks: number): number {
    const time = (((ticks * 1000) % this.#cycle) + this.#cycle) % this.#cycle;
    let low = 0;
    for (let high = this.#ends.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (time >= this.#ends[middle]!) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
