// Chooses how one surface gets on to another: as a note where that will do, and else as a full command.
// Each function on the way to a note is short enough for any browser to inline. Then options need not be
// allocated, nor fractions boxed.
import { FLIP_X, FLIP_Y } from "../kernels/layout.ts";
import { brush, loadBrush } from "./brush.ts";
import { carried } from "./carried.ts";
import { colorTable } from "./color-table.ts";
import type { Frame } from "./frame.ts";
import { checkSource } from "./misuse.ts";
import type { BlitOptions } from "./options.ts";
import { sprite } from "./sprites.ts";
import type { Store } from "./store.ts";
import type { Surface } from "./surface.ts";

const { floor } = Math;
const NONE = {};

function isKnown(source: Surface | undefined, frame: Frame | undefined): frame is Frame {
  return (
    frame !== undefined &&
    source !== undefined &&
    source.knownIn === frame.ticket &&
    frame.end < frame.noteLimit
  );
}

/** Readies the target's frame to note a source or its mirrored copy, and gives its address; or else 0. */
function enrol(target: Surface, source: Surface, flips: number): number {
  checkSource(source);
  const { frame } = target.pen;
  const { store } = source.pen;
  const drawn = carried.sampling && flips ? store.mirrored?.[flips / FLIP_X] : store;
  // A source that has never come into view stays out of the heap.
  if (!(frame && drawn?.address && !store.frame && isAlike(source, target))) return 0;
  frame.readyNote(drawn);
  if (drawn === store && source.knownIn !== frame.ticket && !Object.isFrozen(source)) {
    source.knownIn = frame.ticket;
    source.knownAt = store.address;
  }
  return drawn.address;
}

export function blitWhole(
  target: Surface,
  frame: Frame | undefined,
  source: Surface,
  x: number,
  y: number,
): void {
  if (isKnown(source, frame)) frame.note(source.knownAt, x, y);
  else blitStyled(target, source, floor(x), floor(y), NONE);
}

export function blitWith(target: Surface, source: Surface, x: number, y: number, options: BlitOptions): void {
  if (carried.parts && isPart(options)) blitPart(target, target.pen.frame, source, x, y, options);
  else blitStyled(target, source, x, y, options);
}

function isPart(options: BlitOptions): boolean {
  return options.from?.h !== undefined && !(options.flipX || options.flipY) && isUnaltered(options);
}

function isUnaltered(options: BlitOptions): boolean {
  return options.alpha === undefined && !(options.rotate || options.remap);
}

function blitPart(
  target: Surface,
  frame: Frame | undefined,
  source: Surface,
  x: number,
  y: number,
  options: BlitOptions,
): void {
  const address = isKnown(source, frame) ? source.knownAt : enrol(target, source, 0);
  if (address) frame!.notePart(address, x, y, options.from!);
  else blitFully(target, source, x, y, options);
}

function blitStyled(target: Surface, source: Surface, x: number, y: number, options: BlitOptions): void {
  const flips = (options.flipX ? FLIP_X : 0) | (options.flipY ? FLIP_Y : 0);
  const address = !options.from && isUnaltered(options) && enrol(target, source, flips);
  if (address) target.pen.frame!.note(address, x, y);
  else blitFully(target, source, x, y, options);
}

function blitFully(target: Surface, source: Surface, x: number, y: number, options: BlitOptions): void {
  checkSource(source);
  loadBrush(options, source);
  drawBrush(target, source, floor(x), floor(y), undefined, undefined);
}

/** Whether a source's pixels mean the same on the target. */
function isAlike(source: Surface, target: Surface): boolean {
  return (
    source.pen.store.shift === target.pen.store.shift && (source.colors === target.colors || !source.colors)
  );
}

/** Draws the brush's part of a source at a whole place. Without `w` and `h` it keeps its size. */
export function drawBrush(
  target: Surface,
  source: Surface,
  x: number,
  y: number,
  w: number | undefined,
  h: number | undefined,
): void {
  const pen = target.writer();
  const { store } = source.pen;
  const { remap } = brush;
  let table: Store | undefined;
  if (store.shift) {
    if (carried.recoloring && !pen.store.shift)
      throw new TypeError("a true-colour surface cannot be drawn on an indexed one; load it with image()");
    if (remap) throw new TypeError("remap needs an indexed source");
  } else if (carried.recoloring && (remap || !isAlike(source, target)))
    table = colorTable(store, source.colors, pen.store.shift ? null : target.colors, remap);
  const ownPalette = table !== undefined && pen.store.shift > 0 && !remap;
  brush.ink = 0;
  brush.table = table;
  sprite(pen, store, x - pen.cameraX, y - pen.cameraY, w, h, ownPalette);
}
