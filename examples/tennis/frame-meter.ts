import type { Asset } from "utsushi";

const TICKS_A_SECOND = 60;

/**
 * Counts frames against ticks, which keep to the clock however slowly frames come. The count differs from one
 * machine to the next, so it must stay out of the state: it lives in an asset, which only `draw` calls.
 */
export const frameMeter: Asset<(tick: number) => number> = {
  create() {
    let [since, frames, rate] = [0, 0, TICKS_A_SECOND];
    return (tick) => {
      frames++;
      if (tick >= since && tick - since < TICKS_A_SECOND) return rate;
      if (tick > since) rate = Math.round((frames * TICKS_A_SECOND) / (tick - since));
      [since, frames] = [tick, 0];
      return rate;
    };
  },
};
