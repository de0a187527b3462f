import { FLIP_X, FLIP_Y } from "../kernels/layout.ts";
import { startSampler } from "../kernels/sample.ts";
import type { Size } from "../math/geometry.ts";
import type { Remap } from "./color-table.ts";
import { checkArea } from "./misuse.ts";
import type { BlitOptions } from "./options.ts";
import type { Store } from "./store.ts";

/** How a source's pixels are put down. */
export class Brush {
  /** The part of the source, floored. It may reach outside. */
  x = 0;
  y = 0;
  w = 0;
  h = 0;
  /** TINT, FLIP_X and FLIP_Y. */
  flags = 0;
  alpha = 1;
  rotate = 0;
  remap: Remap | undefined;
  /** The colour of a tint. */
  ink = 0;
  /** What an indexed source's indices become. */
  table: Store | undefined;
}

/** The brush of the call in hand. */
export const brush = new Brush();

function sampled(flag: number): number {
  startSampler();
  return flag;
}

/** Copies a call's options. */
export function loadBrush(
  { from, alpha = 1, rotate = 0, remap, flipX, flipY }: BlitOptions,
  source: Size,
): void {
  if (from) checkArea(from);
  brush.x = from ? Math.floor(from.x) : 0;
  brush.y = from ? Math.floor(from.y) : 0;
  brush.w = from ? Math.floor(from.w) : source.width;
  brush.h = from ? Math.floor(from.h) : source.height;
  // A build leaves out the branch of an option that a game never names, and with all of them the sampler.
  brush.flags = (flipX ? sampled(FLIP_X) : 0) | (flipY ? sampled(FLIP_Y) : 0) | (rotate ? sampled(0) : 0);
  brush.alpha = alpha;
  brush.rotate = rotate;
  brush.remap = remap;
}
