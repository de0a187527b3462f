// Encodes shapes. `ink` is a colour as the store holds it, and `dither` the share of pixels to draw.
import { ELLIPSE, LINE, POLYGON, RECT } from "../kernels/layout.ts";
import { startShapes } from "../kernels/shapes.ts";
import type { Point } from "../math/geometry.ts";
import { ditherPattern } from "./dither.ts";
import { ARGUMENTS, type Pen, rest, whole } from "./pen.ts";

/** A box in the store's pixels, with `count` arguments in `rest`. */
function shape(
  pen: Pen,
  operation: number,
  left: number,
  top: number,
  right: number,
  bottom: number,
  count: number,
  ink: number,
  dither: number,
): void {
  if (operation === RECT && dither >= 1 && pen.hides(ink)) {
    pen.fill(left, top, right, bottom, ink);
    return;
  }
  const at = pen.open(operation, left, top, right, bottom, ARGUMENTS + count);
  if (!at) return;
  rest[0] = ink;
  rest[1] = 0;
  // The pattern is fixed in the world, so it scrolls with the camera and neighbouring shapes join up.
  rest[2] = ditherPattern(dither, 0 - pen.cameraX, 0 - pen.cameraY);
  pen.close(at, ARGUMENTS + count);
}

/** Replaces a box in the store's pixels, alpha and all. A screen is always opaque, so there a translucent colour blends. */
export function replace(
  pen: Pen,
  left: number,
  top: number,
  right: number,
  bottom: number,
  ink: number,
): void {
  if (pen.store.frame) shape(pen, RECT, left, top, right, bottom, 0, ink, 1);
  else pen.fill(left, top, right, bottom, ink);
}

export function rect(
  pen: Pen,
  x: number,
  y: number,
  w: number,
  h: number,
  ink: number,
  dither: number,
): void {
  const left = Math.floor(x) - pen.cameraX;
  const top = Math.floor(y) - pen.cameraY;
  shape(pen, RECT, left, top, left + Math.floor(w), top + Math.floor(h), 0, ink, dither);
}

/** Four rectangles that do not overlap, inside the box. */
export function rectOutline(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  thickness: number,
  ink: number,
  dither: number,
): void {
  const w = Math.floor(width);
  const h = Math.floor(height);
  if (2 * thickness >= Math.min(w, h)) {
    rect(pen, x, y, w, h, ink, dither);
    return;
  }
  rect(pen, x, y, w, thickness, ink, dither);
  rect(pen, x, Math.floor(y) + h - thickness, w, thickness, ink, dither);
  rect(pen, x, Math.floor(y) + thickness, thickness, h - 2 * thickness, ink, dither);
  rect(
    pen,
    Math.floor(x) + w - thickness,
    Math.floor(y) + thickness,
    thickness,
    h - 2 * thickness,
    ink,
    dither,
  );
}

/** A `thickness` of 0 fills it. */
export function ellipse(
  pen: Pen,
  x: number,
  y: number,
  w: number,
  h: number,
  thickness: number,
  ink: number,
  dither: number,
): void {
  const left = whole(Math.floor(x) - pen.cameraX);
  const top = whole(Math.floor(y) - pen.cameraY);
  const right = whole(Math.floor(x) - pen.cameraX + Math.floor(w));
  const bottom = whole(Math.floor(y) - pen.cameraY + Math.floor(h));
  rest[ARGUMENTS] = left;
  rest[ARGUMENTS + 1] = top;
  rest[ARGUMENTS + 2] = right - left;
  rest[ARGUMENTS + 3] = bottom - top;
  rest[ARGUMENTS + 4] = thickness;
  startShapes();
  shape(pen, ELLIPSE, left, top, right, bottom, 5, ink, dither);
}

export function line(
  pen: Pen,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  ink: number,
  dither: number,
): void {
  const upward = toY < fromY;
  const x0 = whole(Math.floor(upward ? toX : fromX) - pen.cameraX);
  const y0 = whole(Math.floor(upward ? toY : fromY) - pen.cameraY);
  const x1 = whole(Math.floor(upward ? fromX : toX) - pen.cameraX);
  const y1 = whole(Math.floor(upward ? fromY : toY) - pen.cameraY);
  rest[ARGUMENTS] = x0;
  rest[ARGUMENTS + 1] = y0;
  rest[ARGUMENTS + 2] = x1;
  rest[ARGUMENTS + 3] = y1;
  startShapes();
  const straight = x0 === x1 || y0 === y1;
  shape(
    pen,
    straight ? RECT : LINE,
    Math.min(x0, x1),
    y0,
    Math.max(x0, x1) + 1,
    y1 + 1,
    straight ? 0 : 4,
    ink,
    dither,
  );
}

export function polygon(pen: Pen, corners: readonly Point[], ink: number, dither: number): void {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  let count = 0;
  rest[ARGUMENTS + count++] = corners.length;
  for (const corner of corners) {
    const x = whole(Math.floor(corner.x) - pen.cameraX);
    const y = whole(Math.floor(corner.y) - pen.cameraY);
    rest[ARGUMENTS + count++] = x;
    rest[ARGUMENTS + count++] = y;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  startShapes();
  shape(pen, POLYGON, left, top, right, bottom, count, ink, dither);
}
