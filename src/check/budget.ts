/** Thrown when a search has used up its budget. */
export class Exhausted extends Error {}

/** A count of steps that a search may take. Searches are cut off by this, never by the clock, so verdicts repeat. */
export class Budget {
  left: number;

  constructor(steps: number) {
    this.left = steps;
  }

  /** Throws `Exhausted` if that was more than was left. */
  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new Exhausted();
  }

  /** Runs `work` with at most `steps` of what is left. Gives undefined if it was cut off. */
  attempt<Result>(work: () => Result, steps = Infinity): Result | undefined {
    const kept = Math.max(0, this.left - steps);
    this.left -= kept;
    try {
      return this.left > 0 ? work() : undefined;
    } catch (error) {
      if (error instanceof Exhausted) return undefined;
      throw error;
    } finally {
      this.left = Math.max(0, this.left) + kept;
    }
  }
}
