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
  const slot = recent<Surface>("blocks", width, height, shift, key, solid);
  if (!slot.value) {
    slot.value = new Surface(new Store(Math.ceil(width / 2), Math.ceil(height / 2), shift, key));
    slot.value.clear(0);
  }
  return slot.value;
}

const surfaces = new WeakMap<Store, Surface>();

function surfaceOf(store: Store): Surface {
  if (!surfaces.has(store)) surfaces.set(store, new Surface(store));
  return surfaces.get(store)!;
}

const blocks = { x: 0, y: 0, w: 0, h: 0 };
const area = { x: 0, y: 0, w: 0, h: 0 };
const part = { from: blocks };
const blend = { alpha: 1 };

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

    blocks.w = Math.ceil(width / block);
    blocks.h = Math.ceil(height / block);
    blend.alpha = handed;
    const small = scratchFor(handed < 1 ? old : fresh, solid);
    if (!solid) small.clear();
    if (handed < 1) small.stretch(surfaceOf(old), blocks);
    if (handed > 0) small.stretch(surfaceOf(fresh), blocks, blend);
    area.w = blocks.w * block;
    area.h = blocks.h * block;
    area.x = (width - area.w) >> 1;
    area.y = (height - area.h) >> 1;
    target.stretch(small, area, part);
  }, options);
}
