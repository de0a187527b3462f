// Encodes the commands that draw one store on another.
import { heap } from "../kernels/heap.ts";
import { BLIT, FLIP_X, FLIP_Y, FULL_PATTERN, ROTATE, STRETCH, TABLE } from "../kernels/layout.ts";
import { clamp, type Rect } from "../math/geometry.ts";
import { cos, sin } from "../math/trig.ts";
import { ditherPattern } from "./dither.ts";
import { Pen, whole } from "./pen.ts";
import { Store } from "./store.ts";

/** How a source's pixels are put down. One is reused for every call, so drawing allocates nothing. */
export interface Brush {
  /** TINT, FLIP_X and FLIP_Y. */
  flags: number;
  /** The colour of a tint. */
  ink: number;
  /** What an indexed source's indices become. */
  table: Store | undefined;
  /** 0 to 1. */
  alpha: number;
  /** Radians, clockwise. */
  rotate: number;
}

const FLIPS = FLIP_X | FLIP_Y;
const FIXED_ONE = 65_536;
const values = new Int32Array(12);

/** The commonest call of all: a whole source, as it is, at a position in the store's pixels. */
export function plainBlit(
  pen: Pen,
  source: Store,
  x: number,
  y: number,
  fromX: number,
  fromY: number,
  w: number,
  h: number,
): void {
  const at = pen.open(BLIT, x, y, x + w, y + h, 0, source);
  if (!at) return;
  const { words } = heap;
  const corner = words[at + 1]!;
  words[at + 4] = 0;
  words[at + 5] = (fromX + (corner & 0xffff) - x) | ((fromY + (corner >> 16) - y) << 16);
  words[at + 6] = 255;
  words[at + 7] = FULL_PATTERN;
  pen.close(at);
}

/** A source that stays as it is gets mirrored, or turned to true colour, once and not at each call. */
function variant(source: Store, flips: number, table: Store | undefined): Store {
  source.variants ??= [];
  const slot = flips / FLIP_X + (table ? 4 : 0);
  let made = source.variants[slot];
  if (!made) {
    const { width, height } = source;
    made = new Store(width, height, table ? 2 : source.shift, table ? -1 : source.key);
    const brush = { flags: flips, ink: 0, table, alpha: 1, rotate: 0 };
    sample(new Pen(made), source, 0, 0, width, height, 0, 0, width, height, brush);
    made.pristine = true;
    source.variants[slot] = made;
  }
  return made;
}

/**
 * Draws a part of a source (all of it if `from` is absent) on a box whose corner is in the store's pixels. Without
 * `w` and `h` the part keeps its size. `ownPalette` says that the brush's table is the source's own palette.
 */
export function sprite(
  pen: Pen,
  source: Store,
  from: Rect | undefined,
  x: number,
  y: number,
  w: number | undefined,
  h: number | undefined,
  brush: Brush,
  ownPalette: boolean,
): void {
  const wantedX = from ? Math.floor(from.x) : 0;
  const wantedY = from ? Math.floor(from.y) : 0;
  const wantedW = from ? Math.floor(from.w) : source.width;
  const wantedH = from ? Math.floor(from.h) : source.height;
  let fromX = Math.max(wantedX, 0);
  let fromY = Math.max(wantedY, 0);
  const fromW = Math.min(wantedX + wantedW, source.width) - fromX;
  const fromH = Math.min(wantedY + wantedH, source.height) - fromY;
  if (!(fromW > 0 && fromH > 0 && brush.alpha > 0)) return;

  // What `from` names outside the source is clear, so the box shrinks to the rest.
  const flips = brush.flags & FLIPS;
  const skippedX = flips & FLIP_X ? wantedX + wantedW - fromX - fromW : fromX - wantedX;
  const skippedY = flips & FLIP_Y ? wantedY + wantedH - fromY - fromH : fromY - wantedY;
  const left = x + (w === undefined ? skippedX : Math.floor((skippedX * w) / wantedW));
  const top = y + (h === undefined ? skippedY : Math.floor((skippedY * h) / wantedH));
  const width = w === undefined ? fromW : x + Math.floor(((skippedX + fromW) * w) / wantedW) - left;
  const height = h === undefined ? fromH : y + Math.floor(((skippedY + fromH) * h) / wantedH) - top;

  let store = source;
  if (source === pen.store)
    store = new Store(source.width, source.height, source.shift, source.key, source.bytes().slice());
  else if (source.frame) source.frame.flush();
  else if ((flips || ownPalette) && (source.pristine || source.prepared)) {
    store = variant(source, flips, ownPalette ? brush.table : undefined);
    if (flips & FLIP_X) fromX = source.width - fromX - fromW;
    if (flips & FLIP_Y) fromY = source.height - fromY - fromH;
    brush.flags &= ~FLIPS;
    if (ownPalette) brush.table = undefined;
  }
  sample(pen, store, fromX, fromY, fromW, fromH, left, top, width, height, brush);
}

function sample(
  pen: Pen,
  source: Store,
  fromX: number,
  fromY: number,
  fromW: number,
  fromH: number,
  x: number,
  y: number,
  w: number,
  h: number,
  brush: Brush,
): void {
  if (!(w > 0 && h > 0)) return;
  const { table, rotate } = brush;
  const code = brush.flags | (table ? TABLE : 0);
  values[0] = fromX;
  values[1] = fromY;
  values[2] = fromW;
  values[3] = fromH;
  let at: number;
  let position = 0;
  if (rotate) at = openRotated(pen, source, code, x, y, w, h, brush);
  else if (w === fromW && h === fromH && !(code & FLIPS)) {
    at = pen.open(BLIT | code, x, y, x + w, y + h, 0, source, table);
    position = (fromX + Math.max(0, pen.left - x)) | ((fromY + Math.max(0, pen.top - y)) << 16);
  } else {
    values[4] = whole(x);
    values[5] = whole(y);
    values[6] = whole(x + w) - whole(x);
    values[7] = whole(y + h) - whole(y);
    at = pen.open(STRETCH | code, x, y, x + w, y + h, 8, source, table);
    if (at) pen.append(at, values, 8);
  }
  if (!at) return;
  const { words } = heap;
  // An indexed target cannot blend, so it dithers, in a pattern that moves with the sprite.
  const pattern = pen.store.shift ? FULL_PATTERN : ditherPattern(brush.alpha, x, y);
  words[at + 4] = table ? table.address : brush.ink;
  words[at + 5] = position;
  words[at + 6] = pen.store.shift
    ? Math.round(clamp(brush.alpha, 0, 1) * 255)
    : pattern === FULL_PATTERN
      ? 255
      : 0;
  words[at + 7] = pattern;
  pen.close(at);
}

/** The box turns about its centre. */
function openRotated(
  pen: Pen,
  source: Store,
  code: number,
  x: number,
  y: number,
  w: number,
  h: number,
  brush: Brush,
): number {
  const cosine = cos(brush.rotate);
  const sine = sin(brush.rotate);
  const centreX = x + w / 2;
  const centreY = y + h / 2;
  const anchorX = whole(centreX);
  const anchorY = whole(centreY);
  const reachX = Math.ceil((Math.abs(w * cosine) + Math.abs(h * sine)) / 2) + 1;
  const reachY = Math.ceil((Math.abs(w * sine) + Math.abs(h * cosine)) / 2) + 1;
  const at = pen.open(
    ROTATE | code,
    anchorX - reachX,
    anchorY - reachY,
    anchorX + reachX,
    anchorY + reachY,
    12,
    source,
    brush.table,
  );
  if (!at) return 0;
  const scaleX = ((code & FLIP_X ? -FIXED_ONE : FIXED_ONE) * values[2]!) / w;
  const scaleY = ((code & FLIP_Y ? -FIXED_ONE : FIXED_ONE) * values[3]!) / h;
  const offsetX = anchorX + 0.5 - centreX;
  const offsetY = anchorY + 0.5 - centreY;
  values[4] = anchorX;
  values[5] = anchorY;
  values[6] = Math.round((values[2]! * FIXED_ONE) / 2 + (offsetX * cosine + offsetY * sine) * scaleX);
  values[7] = Math.round((values[3]! * FIXED_ONE) / 2 + (offsetY * cosine - offsetX * sine) * scaleY);
  values[8] = Math.round(cosine * scaleX);
  values[9] = Math.round(-sine * scaleY);
  values[10] = Math.round(sine * scaleX);
  values[11] = Math.round(cosine * scaleY);
  pen.append(at, values, 12);
  return at;
}
