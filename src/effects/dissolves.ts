// The transitions that blend. An indexed target cannot, so there they dither.
import { type Color, channels, rgb } from "../gfx/color.ts";
import { greyRamp } from "../gfx/palette.ts";
import type { Store } from "../gfx/store.ts";
import { Surface } from "../gfx/surface.ts";
import type { Transition } from "../gfx/transition.ts";
import { effectKernels } from "../kernels/effects.ts";
import type { Size } from "../math/geometry.ts";
import { checkRange } from "./effect.ts";
import { inFormatOf, isSolid, kernelsFor } from "./kernel-access.ts";
import { recent } from "./recent.ts";
import { defineTransition, type TransitionOptions } from "./transition.ts";

const blend = { alpha: 1 };
const veil = { dither: 1 };
const all = { x: 0, y: 0, w: 0, h: 0 };

/** A pixel turns from the old picture to the new while `edge` goes from its level to `softness` past it. */
function mix(
  target: Surface,
  from: Surface,
  to: Surface,
  levels: Store | undefined,
  edge: number,
  softness: number,
): void {
  const a = inFormatOf(target, from);
  const b = inFormatOf(target, to);
  const solid = isSolid(a) && isSolid(b);
  const kernels = kernelsFor(target, 0, 0, from, solid, a, b, levels);
  const { address } = target.pen.store;
  kernels?.mix(address, a.address, b.address, solid, levels?.address ?? 0, Math.round(edge), softness);
}

/** The pictures are blended. Where the new one is clear, the old one fades away. */
export function crossfade(options?: TransitionOptions): Transition {
  return defineTransition((target, from, to, progress) => {
    if (isSolid(inFormatOf(target, from)) && isSolid(inFormatOf(target, to))) {
      target.blit(from, 0, 0);
      blend.alpha = progress;
      target.blit(to, 0, 0, blend);
    } else mix(target, from, to, undefined, progress * 255, 255);
  }, options);
}

/** The options of `rule`. */
export interface RuleOptions extends TransitionOptions {
  /** How many levels of grey the soft edge spans, 1 to 255; 32 by default. */
  readonly softness?: number;
}

function makeLevels(picture: Surface, { width, height }: Size): Store {
  const stretched = Surface.rgba(width, height);
  stretched.clear(0);
  stretched.stretch(picture, stretched.visible);
  const { pen, visible } = Surface.indexed(width, height);
  const source = stretched.pen.store;
  pen.direct(visible, [source], true, () => effectKernels().greyLevels(pen.store.address, source.address));
  return pen.store;
}

function levelsOf(picture: Surface, size: Size): Store {
  const { store } = picture.pen;
  store.frame?.flush();
  const slot = recent<Store>("levels", store.version, picture.colors?.id, size.width, size.height);
  slot.value ??= makeLevels(picture, size);
  return slot.value;
}

/** The new picture comes in the order of a grey-scale one, black first. That is stretched to fit. */
export function rule(order: Surface, options: RuleOptions = {}): Transition {
  const softness = Math.round(options.softness ?? 32);
  checkRange("softness", softness, 1, 255);
  return defineTransition((target, from, to, progress) => {
    mix(target, from, to, levelsOf(order, from), progress * (255 + softness), softness);
  }, options);
}

/** The options of `fade`. */
export interface FadeThroughOptions extends TransitionOptions {
  /** "black", the default, "white", or any true colour. An indexed target takes the nearest in its palette. */
  readonly color?: Color;
}

function nearestIndex(target: Surface, wanted: number[]): number {
  const distances = (target.colors ?? greyRamp()).colors.map((color, index) =>
    index === target.key
      ? Infinity
      : channels(color).reduce((sum, value, i) => sum + Math.abs(value - wanted[i]!), 0),
  );
  return distances.indexOf(Math.min(...distances));
}

/** The old picture fades to a colour, and the new one out of it. */
export function fade(options: FadeThroughOptions = {}): Transition {
  const { color = "black" } = options;
  const [r, g, b] = channels(color === "black" ? 0 : color === "white" ? 0xffffff : color);
  return defineTransition((target, from, to, progress) => {
    const cover = 1 - Math.abs(2 * progress - 1);
    target.blit(progress < 0.5 ? from : to, 0, 0);
    all.w = from.width;
    all.h = from.height;
    if (!target.isIndexed) return target.fillRect(all, rgb(r, g, b, 255 * cover));
    const index = recent<number>("nearest", target.colors?.id, target.key, r, g, b);
    index.value ??= nearestIndex(target, [r, g, b, 255]);
    veil.dither = cover;
    target.fillRect(all, index.value, veil);
  }, options);
}
