// The transitions in which the new picture takes over a growing rectangle.
import type { Surface } from "../gfx/surface.ts";
import type { Transition } from "../gfx/transition.ts";
import type { Rect } from "../math/geometry.ts";
import { defineTransition, type TransitionOptions } from "./transition.ts";

// Filled in afresh for each use, so that a frame allocates nothing.
const part = { from: { x: 0, y: 0, w: 0, h: 0 } };
const taken = { x: 0, y: 0, w: 0, h: 0 };

function place(rect: typeof taken, x: number, y: number, w: number, h: number): Rect {
  rect.x = x;
  rect.y = y;
  rect.w = w;
  rect.h = h;
  return rect;
}

function drawPart(target: Surface, picture: Surface, x: number, y: number, w: number, h: number): void {
  place(part.from, x, y, w, h);
  target.blit(picture, x, y, part);
}

/** Draws all of a picture but a hole, so that it does not show through what is clear in the other one. */
function drawAround(target: Surface, picture: Surface, { x, y, w, h }: Rect): void {
  const { width, height } = picture;
  drawPart(target, picture, 0, 0, width, y);
  drawPart(target, picture, 0, y, x, h);
  drawPart(target, picture, x + w, y, width - x - w, h);
  drawPart(target, picture, 0, y + h, width, height - y - h);
}

/** The rectangle about a picture's centre that has these shares of its width and height. */
function centred({ width, height }: Surface, across: number, down: number): Rect {
  const x = Math.round((width * (1 - across)) / 2);
  const y = Math.round((height * (1 - down)) / 2);
  return place(taken, x, y, Math.max(0, width - 2 * x), Math.max(0, height - 2 * y));
}

function wipe(
  areaAt: (picture: Surface, progress: number) => Rect,
  stretches: boolean,
  options?: TransitionOptions,
): Transition {
  return defineTransition((target, from, to, progress) => {
    const area = areaAt(to, progress);
    drawAround(target, from, area);
    if (stretches) target.stretch(to, area);
    else drawPart(target, to, area.x, area.y, area.w, area.h);
  }, options);
}

/** The new picture is revealed from left to right. */
export function curtain(options?: TransitionOptions): Transition {
  return wipe(
    ({ width, height }, progress) => place(taken, 0, 0, Math.round(width * progress), height),
    false,
    options,
  );
}

/** The new picture is revealed from the centre outward. */
export function spread(options?: TransitionOptions): Transition {
  return wipe((picture, progress) => centred(picture, progress, progress), false, options);
}

/** The new picture grows from an upright line in the middle to its full width. */
export function stretchX(options?: TransitionOptions): Transition {
  return wipe((picture, progress) => centred(picture, progress, 1), true, options);
}

/** The new picture grows from a level line in the middle to its full height. */
export function stretchY(options?: TransitionOptions): Transition {
  return wipe((picture, progress) => centred(picture, 1, progress), true, options);
}
