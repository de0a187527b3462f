import type { Surface } from "../gfx/surface.ts";
import type { Transition } from "../gfx/transition.ts";
import type { Size } from "../math/geometry.ts";
import type { Easing } from "../math/tween.ts";
import { checkRange, type Effect } from "./effect.ts";

/** What every transition takes. */
export interface TransitionOptions {
  /** How long it lasts: by default 30, or as long as the effect that it is made from. */
  readonly ticks?: number;
  /** An even pace by default. */
  readonly ease?: Easing;
}

/** Draws a moment that lies between a transition's ends. `progress` runs from 0 to 1. */
export type DrawBetween = (target: Surface, from: Surface, to: Surface, progress: number) => void;

const USUAL_TICKS = 30;

const bounds = { x: 0, y: 0, w: 0, h: 0 };

/** `target.clip` round `between`, but with no closure to make in each frame. */
function drawClipped(
  between: DrawBetween,
  target: Surface,
  from: Surface,
  to: Surface,
  progress: number,
): void {
  const { pen } = target;
  const { left, top, right, bottom } = pen;
  bounds.w = from.width;
  bounds.h = from.height;
  pen.narrow(bounds);
  try {
    between(target, from, to, progress);
  } finally {
    pen.setClip(left, top, right, bottom);
  }
}

function lasting(ticks: Transition["ticks"], ease: Easing | undefined, between: DrawBetween): Transition {
  return {
    ticks,
    draw(target, from, to, tick) {
      const { width, height } = from;
      if (width !== to.width || height !== to.height)
        throw new RangeError(
          `a transition needs pictures of one size, not ${width}×${height} and ${to.width}×${to.height}`,
        );
      const length = ticks(from);
      const even = tick >= length ? 1 : tick > 0 ? tick / length : 0;
      const progress = ease && even > 0 && even < 1 ? ease(even) : even;
      if (!(progress > 0 && progress < 1)) return target.blit(progress >= 1 ? to : from, 0, 0);
      const old = from === target ? from.clone() : from;
      const fresh = to === target ? to.clone() : to;
      drawClipped(between, target, old, fresh, progress);
    },
  };
}

/** A transition of your own. Its ends are drawn for you, and what `between` draws is clipped to the pictures. */
export function defineTransition(
  between: DrawBetween,
  { ticks = USUAL_TICKS, ease }: TransitionOptions = {},
): Transition {
  checkRange("ticks", ticks, 0, Number.MAX_SAFE_INTEGER);
  return lasting(() => ticks, ease, between);
}

function fromEffect(effect: Effect, options: TransitionOptions, arrives: boolean): Transition {
  let size: Size | undefined;
  const natural = ({ width, height }: Size): number => {
    if (size?.width !== width || size.height !== height) size = { width, height };
    return effect.ticks(size, size, 0, 0);
  };
  const between: DrawBetween = (target, from, to, progress) => {
    target.blit(arrives ? from : to, 0, 0);
    // A whole tick must come back from the division that made `progress` as itself, and not just under.
    effect.draw(target, arrives ? to : from, 0, 0, Math.round(progress * natural(from) * 1024) / 1024);
  };
  return options.ticks === undefined
    ? lasting(natural, options.ease, between)
    : defineTransition(between, options);
}

/** The old picture leaves by an effect such as `melt`, and uncovers the new one. */
export function leaveBy(effect: Effect, options: TransitionOptions = {}): Transition {
  return fromEffect(effect, options, false);
}

/** The new picture arrives by an effect such as `pour`, over the old one. */
export function arriveBy(effect: Effect, options: TransitionOptions = {}): Transition {
  return fromEffect(effect, options, true);
}
