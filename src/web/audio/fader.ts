/** No change of level is quicker than this: a sudden one clicks. */
const SHORTEST_RAMP_MS = 8;

/** A gain that only ever ramps, from wherever its last ramp has got to. */
export class Fader {
  readonly node: GainNode;
  /** Where it is heading. */
  #level: number;
  #from: number;
  #start = 0;
  #end = 0;

  constructor(output: AudioNode, level: number) {
    this.node = output.context.createGain();
    this.#level = this.#from = this.node.gain.value = level;
    this.node.connect(output);
  }

  /** Ramps to a level, unless it is heading there already. */
  settleAt(level: number, ms?: number): void {
    if (level !== this.#level) this.rampTo(level, ms);
  }

  /** Gives the time, on the context's clock, at which the level is reached. */
  rampTo(level: number, ms = 0): number {
    const { gain, context } = this.node;
    const now = context.currentTime;
    // Worked out here because `gain.value` lags, and not every browser has cancelAndHoldAtTime.
    const left = now < this.#end ? (this.#end - now) / (this.#end - this.#start) : 0;
    this.#from = this.#level + (this.#from - this.#level) * left;
    this.#level = level;
    this.#start = now;
    this.#end = now + (Number.isFinite(ms) && ms > SHORTEST_RAMP_MS ? ms : SHORTEST_RAMP_MS) / 1000;
    gain.cancelScheduledValues(now);
    gain.setValueAtTime(this.#from, now);
    gain.linearRampToValueAtTime(level, this.#end);
    return this.#end;
  }
}
