import { FLIP_X, FLIP_Y } from "../kernels/layout.ts";
import type { Size } from "../math/geometry.ts";
import type { Remap } from "./color-table.ts";
import type { BlitOptions } from "./options.ts";
import type { Store } from "./store.ts";

/** How a source's pixels are put down. */
export class Brush {
  /** The part of the source, floored. It may reach outside. */
  x = 0;
  y = 0;
  w = 0;
  h = 0;
  /** Whether that part is inside the source, and is drawn as it is. */
  plain = false;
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

/** Copies a call's options. Nothing else reads them, so an optimising compiler need never allocate them. */
export function loadBrush(options: BlitOptions, source: Size): void {
  const { from, alpha = 1, rotate = 0, remap } = options;
  const x = from === undefined ? 0 : Math.floor(from.x);
  const y = from === undefined ? 0 : Math.floor(from.y);
  const w = from === undefined ? source.width : Math.floor(from.w);
  const h = from === undefined ? source.height : Math.floor(from.h);
  const flags = (options.flipX ? FLIP_X : 0) | (options.flipY ? FLIP_Y : 0);
  const inside = x >= 0 && y >= 0 && x + w <= source.width && y + h <= source.height;
  const own = brush;
  own.plain = inside && flags === 0 && alpha === 1 && rotate === 0 && remap === undefined;
  own.x = x;
  own.y = y;
  own.w = w;
  own.h = h;
  own.flags = flags;
  own.alpha = alpha;
  own.rotate = rotate;
  own.remap = remap;
}
