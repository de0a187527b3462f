import { brightenPalette } from "../gfx/derived-palette.ts";
import { greyRamp } from "../gfx/palette.ts";
import type { Surface } from "../gfx/surface.ts";
import { drawKernels } from "../kernels/draw.ts";
import { clamp } from "../math/geometry.ts";
import { tween } from "../math/tween.ts";
import { checkRange, type Timed } from "./effect.ts";

const FULL = 255;

/** Where a ramp of brightness leads, and how long it takes. */
export interface FadeOptions {
  /** "black" by default. */
  readonly color?: "black" | "white";
  /** 30 by default. */
  readonly ticks?: number;
}

function ramp(from: number, to: number, { color = "black", ticks = 30 }: FadeOptions): Timed<number> {
  checkRange("ticks", ticks, 0);
  if (color !== "black" && color !== "white")
    throw new RangeError(`color must be "black" or "white", not ${JSON.stringify(color)}`);
  const sign = color === "white" ? 1 : -1;
  const change = { from, to, ticks };
  return { ticks, at: (tick) => (sign * Math.round(tween(tick, change))) | 0 };
}

/** From the picture to black or white: `screen.brightness(fadeOut().at(tick))`. */
export function fadeOut(options: FadeOptions = {}): Timed<number> {
  return ramp(0, FULL, options);
}

/** From black or white to the picture: `screen.brightness(fadeIn().at(tick))`. */
export function fadeIn(options: FadeOptions = {}): Timed<number> {
  return ramp(FULL, 0, options);
}

/** The whole range of brightness: from 0 up to 255, down to −255 and back to 0, by `step` (1) each tick. */
export function brightnessSweep({ step = 1 }: { readonly step?: number } = {}): Timed<number> {
  checkRange("step", step, 0.001, FULL);
  return {
    ticks: Math.ceil((4 * FULL) / step),
    at(tick) {
      const travelled = clamp(Math.floor(tick * step), 0, 4 * FULL);
      return travelled > 3 * FULL ? travelled - 4 * FULL : FULL - Math.abs(travelled - FULL);
    },
  };
}

/**
 * A copy of a picture with −255 to 255 added to each channel, saturating; transparency stays as it is. An indexed
 * one keeps its indices and gets another palette, in which the `pinned` entries are unchanged.
 */
export function brightened(
  picture: Surface,
  amount: number,
  options?: { readonly pinned?: readonly number[] },
): Surface {
  const copy = picture.clone();
  const { pen } = copy;
  const added = clamp(Math.round(amount), -FULL, FULL) | 0;
  if (copy.isIndexed) copy.palette = brightenPalette(picture.colors ?? greyRamp(), added, options?.pinned);
  else pen.direct(copy.visible, [], false, () => drawKernels().brighten(pen.store.address, added));
  return copy;
}
