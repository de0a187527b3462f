import { Store } from "../gfx/store.ts";
import { Surface } from "../gfx/surface.ts";
import type { Transition } from "../gfx/transition.ts";
import { checkRange } from "./effect.ts";
import { inFormatOf, isSolid } from "./kernel-access.ts";
import { recent } from "./recent.ts";
import { defineTransition, type TransitionOptions } from "./transition.ts";

/** The options of `mosaic`. */
export interface MosaicOptions extends TransitionOptions {
  /** The side of the largest blocks; by default a sixteenth of the picture's longer side. */
  readonly blockSize?: number;
}

/** The share of the transition, about its middle, in which the blocks change from one picture to the other. */
const HANDOVER = 0.3;

/** Room for a picture with a pixel for each block of 2×2 or more. A solid one stays solid, and so draws faster. */
function scratchFor({ width, height, shift, key }: Store, solid: boolean): Surface {
  return recent(`blocks ${width} ${height} ${shift} ${key} ${solid}`, () => {
    const scratch = new Surface(new Store(Math.ceil(width / 2), Math.ceil(height / 2), shift, key));
    scratch.clear(0);
    return scratch;
  });
}

/** The old picture breaks into growing blocks, and the new one comes out of them as they shrink. */
export function mosaic(options: MosaicOptions = {}): Transition {
  checkRange("blockSize", options.blockSize ?? 1, 1);
  return defineTransition((target, from, to, progress) => {
    const { width, height } = from;
    const largest = options.blockSize ?? Math.max(2, width / 16, height / 16);
    const block = Math.round(1 + (largest - 1) * (1 - Math.abs(2 * progress - 1)));
    if (block < 2) return target.blit(progress < 0.5 ? from : to, 0, 0);
    const old = inFormatOf(target, from);
    const fresh = inFormatOf(target, to);
    const solid = isSolid(old) && isSolid(fresh);
    // Pictures with clear parts would show through each other, so those change over at once.
    const handed = solid ? (progress - 0.5) / HANDOVER + 0.5 : +(progress >= 0.5);

    const blocks = { x: 0, y: 0, w: Math.ceil(width / block), h: Math.ceil(height / block) };
    const small = scratchFor(handed < 1 ? old : fresh, solid);
    if (!solid) small.clear();
    if (handed < 1) small.stretch(new Surface(old), blocks);
    if (handed > 0) small.stretch(new Surface(fresh), blocks, { alpha: handed });
    const w = blocks.w * block;
    const h = blocks.h * block;
    target.stretch(small, { x: (width - w) / 2, y: (height - h) / 2, w, h }, { from: blocks });
  }, options);
}
