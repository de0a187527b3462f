import type { Clip, Cue } from "./clip.ts";
import { Fader } from "./fader.ts";

/** Keeps a game's number within what Web Audio takes; NaN counts as the lowest. */
export function within(value: number, low: number, high: number): number {
  return value > low ? Math.min(value, high) : low;
}

export function levelOf(volume = 1): number {
  return within(volume, 0, 1);
}

/** One playing of a clip, through a fader of its own. */
export class Voice {
  readonly fader: Fader;
  /** Undefined once it has played to its end. */
  #cut: (() => void) | undefined;

  constructor(clip: Clip, output: AudioNode, level: number, cue: Omit<Cue, "ended"> & Partial<Cue>) {
    this.fader = new Fader(output, level);
    const ended = () => {
      this.fader.node.disconnect();
      this.#cut = undefined;
      cue.ended?.();
    };
    this.#cut = clip.start(this.fader.node, { ...cue, ended });
  }

  /** Fades it out, and then cuts it off. */
  end(fadeMs?: number): void {
    const { fader } = this;
    if (!this.#cut) return;
    // A silent source is a timer on the audio clock, which stands still with the fade when the page is hidden.
    const timer = fader.node.context.createConstantSource();
    timer.offset.value = 0;
    timer.connect(fader.node);
    timer.onended = () => {
      this.#cut?.();
      fader.node.disconnect();
    };
    timer.start();
    timer.stop(fader.rampTo(0, fadeMs));
  }
}
