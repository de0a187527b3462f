// Encodes the commands that draw one store on another.

import { heap } from "../kernels/heap.ts";
import { BLIT, FLIP_X, FLIP_Y, FULL_PATTERN, PLAIN, ROTATE, STRETCH, TABLE } from "../kernels/layout.ts";
import { cos, sin } from "../math/trig.ts";
import { Brush, brush } from "./brush.ts";
import { carried } from "./carried.ts";
import { ditherPattern } from "./dither.ts";
import { ARGUMENTS, Pen, rest, whole } from "./pen.ts";
import { Store } from "./store.ts";

const FLIPS = FLIP_X | FLIP_Y;
const FIXED_ONE = 65_536;

/** Beside the one in its own colours, a source may have so many recoloured copies, of so many bytes in all. */
const MOST_COPIES = 64;
const MOST_COPIED_BYTES = 1 << 21;

function copyOf(source: Store, shift: 0 | 2, key: number, flags: number, table?: Store): Store {
  const { width, height } = source;
  const made = new Store(width, height, shift, key);
  const plain = Object.assign(new Brush(), { flags, table });
  sample(new Pen(made), source, 0, 0, width, height, 0, 0, width, height, plain);
  made.pristine = true;
  return made;
}

/** A source in the colours of the brush's table, which is then dropped; or the source itself, if it has its fill of copies. */
function recolored(source: Store, shift: 0 | 2, ownPalette: boolean): Store {
  const table = brush.table!;
  source.recolored ??= new Map();
  const copies = source.recolored;
  let made = copies.get(ownPalette || table);
  if (!made) {
    const full = copies.size >= MOST_COPIES || (copies.size + 1) * (source.size << shift) > MOST_COPIED_BYTES;
    if (full && !ownPalette) return source;
    made = copyOf(source, shift, shift || source.key < 0 ? -1 : table.pixelAt(source.key, 0), 0, table);
    copies.set(ownPalette || table, made);
  }
  brush.table = undefined;
  return made;
}

/**
 * Draws the brush's part of a source on a box whose corner is in the store's pixels. Without
 * `w` and `h` the part keeps its size. `ownPalette` says that the brush's table is the source's own palette.
 */
export function sprite(
  pen: Pen,
  source: Store,
  x: number,
  y: number,
  w: number | undefined,
  h: number | undefined,
  ownPalette: boolean,
): void {
  const { x: wantedX, y: wantedY, w: wantedW, h: wantedH } = brush;
  let fromX = Math.max(wantedX, 0);
  let fromY = Math.max(wantedY, 0);
  const fromW = Math.min(wantedX + wantedW, source.width) - fromX;
  const fromH = Math.min(wantedY + wantedH, source.height) - fromY;
  if (!(fromW > 0 && fromH > 0 && brush.alpha > 0)) return;

  // What the brush names outside the source is clear, so the box shrinks to the rest.
  const flips = carried.sampling ? brush.flags & FLIPS : 0;
  const skippedX = flips & FLIP_X ? wantedX + wantedW - fromX - fromW : fromX - wantedX;
  const skippedY = flips & FLIP_Y ? wantedY + wantedH - fromY - fromH : fromY - wantedY;
  const isStretched = carried.sampling && w !== undefined;
  const left = x + (isStretched ? Math.floor((skippedX * w) / wantedW) : skippedX);
  const top = y + (isStretched ? Math.floor((skippedY * h!) / wantedH) : skippedY);
  const width = isStretched ? x + Math.floor(((skippedX + fromW) * w) / wantedW) - left : fromW;
  const height = isStretched ? y + Math.floor(((skippedY + fromH) * h!) / wantedH) - top : fromH;

  let store = source;
  if (source === pen.store) {
    const stride = source.width << source.shift;
    const rows = source.bytes().slice(fromY * stride, (fromY + fromH) * stride);
    store = new Store(source.width, fromH, source.shift, source.key, rows);
    fromY = 0;
  } else if (source.frame) source.frame.flush();
  else if (carried.sampling && (source.pristine || source.prepared)) {
    // A source that stays as it is gets recoloured and mirrored once, and not at each call.
    if (carried.recoloring && brush.table) store = recolored(source, pen.store.shift, ownPalette);
    if (flips) {
      store.mirrored ??= [];
      store = store.mirrored[flips / FLIP_X] ??= copyOf(store, store.shift, store.key, flips);
      if (flips & FLIP_X) fromX = source.width - fromX - fromW;
      if (flips & FLIP_Y) fromY = source.height - fromY - fromH;
      brush.flags &= ~FLIPS;
    }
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
  const flags = brush.flags | (table ? TABLE : 0);
  // An indexed target cannot blend, so it dithers, in a pattern that moves with the sprite.
  const pattern = pen.store.shift ? FULL_PATTERN : ditherPattern(brush.alpha, x, y);
  const alpha = pen.store.shift
    ? Math.round(Math.min(brush.alpha, 1) * 255)
    : pattern === FULL_PATTERN
      ? 255
      : 0;
  const unscaled = w === fromW && h === fromH && !(flags & FLIPS);
  const more = rotate ? ARGUMENTS + 12 : !unscaled ? ARGUMENTS + 8 : flags || alpha < 255 ? ARGUMENTS : 0;
  const operation = !unscaled ? STRETCH : more ? BLIT : PLAIN;
  rest[ARGUMENTS] = fromX;
  rest[ARGUMENTS + 1] = fromY;
  rest[ARGUMENTS + 2] = fromW;
  rest[ARGUMENTS + 3] = fromH;
  const at = rotate
    ? openRotated(pen, source, x, y, w, h, brush)
    : pen.open(operation, x, y, x + w, y + h, more, source, table);
  if (!at) return;
  if (more <= ARGUMENTS) pen.head(at, heap.words[at]!, x, y, x + w, y + h, fromX, fromY);
  else if (carried.sampling && !rotate) {
    rest[ARGUMENTS + 4] = whole(x);
    rest[ARGUMENTS + 5] = whole(y);
    rest[ARGUMENTS + 6] = whole(x + w) - whole(x);
    rest[ARGUMENTS + 7] = whole(y + h) - whole(y);
  }
  rest[0] = table ? table.address : brush.ink;
  rest[1] = flags | (alpha << 16);
  rest[2] = pattern;
  pen.close(at, more);
}

/** The box turns about its centre. */
function openRotated(
  pen: Pen,
  source: Store,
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
    ROTATE,
    anchorX - reachX,
    anchorY - reachY,
    anchorX + reachX,
    anchorY + reachY,
    ARGUMENTS + 12,
    source,
    brush.table,
  );
  if (!at) return 0;
  const scaleX = (FIXED_ONE * rest[ARGUMENTS + 2]!) / w;
  const scaleY = (FIXED_ONE * rest[ARGUMENTS + 3]!) / h;
  const offsetX = anchorX + 0.5 - centreX;
  const offsetY = anchorY + 0.5 - centreY;
  rest[ARGUMENTS + 4] = anchorX;
  rest[ARGUMENTS + 5] = anchorY;
  rest[ARGUMENTS + 6] = Math.round(
    (rest[ARGUMENTS + 2]! * FIXED_ONE) / 2 + (offsetX * cosine + offsetY * sine) * scaleX,
  );
  rest[ARGUMENTS + 7] = Math.round(
    (rest[ARGUMENTS + 3]! * FIXED_ONE) / 2 + (offsetY * cosine - offsetX * sine) * scaleY,
  );
  rest[ARGUMENTS + 8] = Math.round(cosine * scaleX);
  rest[ARGUMENTS + 9] = Math.round(-sine * scaleY);
  rest[ARGUMENTS + 10] = Math.round(sine * scaleX);
  rest[ARGUMENTS + 11] = Math.round(cosine * scaleY);
  // Mirroring the rounded numbers gives exactly the pixels that a mirrored copy of the source would.
  for (let axis = 0; axis < 2; axis++) {
    if (!(brush.flags & (FLIP_X << axis))) continue;
    for (let word = ARGUMENTS + 6 + axis; word < ARGUMENTS + 12; word += 2) rest[word]! *= -1;
    rest[ARGUMENTS + 6 + axis]! += rest[ARGUMENTS + 2 + axis]! * FIXED_ONE - 1;
  }
  return at;
}
