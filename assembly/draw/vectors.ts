// A small sprite as a list of the vectors that hold something, so that drawing it is two flat loops with no rows
// and no clear pixels in them.
//
// The list begins with two addresses for each row and one more pair: where that row's entries start among the
// solid ones, and among the mixed ones. An entry is its offset in the target, then the pixels of a solid vector,
// or two vectors for a mixed one: the mask and the pixels if keyed, the even and odd halves if soft.
import {
  HEADER_BYTES,
  KEYED,
  OPERATION,
  PLAIN,
  RECORD_BYTES,
  SOFT,
  SOLID,
  VECTOR_STRIDE,
  VECTORS,
} from "../../src/kernels/layout";
import { firstBytes } from "../lanes";
import { HAS_TRUE_COLOR, heightOf, keyOf, opacityOf, pixelAt, shiftOf, strideOf, widthOf } from "../surface";
import { evenPlane, oddPlane, overOpaque } from "./combine";
import { bottomOf, leftOf, offsetY, rightOf, topOf } from "./command";
import { CLEAR_PIXELS, SOLID_PIXELS, skip } from "./stretches";

const SOLID_BYTES = 20;
const MIXED_BYTES = 36;
/** Longer lists lose to whole runs, which are copied with wider vectors. */
const MOST_ENTRIES = 6000;

let solid = 0;
let mixed = 0;

/** Moves `solid` and `mixed` past the entries, and writes them and the row table unless `table` is 0. */
function cover(source: i32, table: i32): void {
  const stride = strideOf(source);
  for (let y = 0; ; y++) {
    if (table) store<u64>(table + (y << 3), <u64>solid | ((<u64>mixed) << 32));
    if (y === heightOf(source)) return;
    const start = pixelAt(source, 0, y);
    const end = start + stride;
    for (
      let at = skip(source, start, end, CLEAR_PIXELS);
      at < end;
      at = skip(source, at, end, CLEAR_PIXELS)
    ) {
      const stop = skip(source, at, end, SOLID_PIXELS);
      if (stop - at >= 16) {
        // The last vector of a solid stretch steps back to end with it.
        for (; at < stop; at = min(at + 16, stop), solid += SOLID_BYTES) {
          if (!table) continue;
          store<i32>(solid, min(at, stop - 16) - start);
          v128.store(solid, v128.load(min(at, stop - 16)), 4);
        }
        continue;
      }
      if (table) {
        const inside = firstBytes(min(end - at, 16));
        const pixels = v128.and(v128.load(at), inside);
        const clear = shiftOf(source)
          ? i32x4.ge_s(pixels, i32x4.splat(0))
          : i8x16.eq(pixels, i8x16.splat(<i8>keyOf(source)));
        const keep = v128.or(clear, v128.not(inside));
        const soft = HAS_TRUE_COLOR && opacityOf(source) === SOFT;
        store<i32>(mixed, at - start);
        v128.store(mixed, soft ? evenPlane(pixels) : keep, 4);
        v128.store(mixed, soft ? oddPlane(pixels) : v128.andnot(pixels, keep), 20);
      }
      mixed += MIXED_BYTES;
      at += 16;
    }
  }
}

/** The size of the source's list; 0 if it is too large to have one. */
export function vectorBytes(source: i32): i32 {
  if (strideOf(source) * heightOf(source) > MOST_ENTRIES * 64) return 0;
  solid = mixed = 0;
  cover(source, 0);
  return solid + mixed > MOST_ENTRIES * SOLID_BYTES ? 0 : (heightOf(source) + 1) * 8 + solid + mixed;
}

export function listVectors(source: i32, table: i32): void {
  if (!vectorBytes(source)) return;
  const first = table + (heightOf(source) + 1) * 8;
  mixed = first + solid;
  solid = first;
  cover(source, table);
  store<i32>(source, table, VECTORS);
}

/** Rewrites the offsets for a target of another width. */
export function restride(source: i32, stride: i32): void {
  const change = stride - load<i32>(source, VECTOR_STRIDE);
  store<i32>(source, stride, VECTOR_STRIDE);
  for (let index = 0; index < 2 * heightOf(source); index++) {
    const row = load<i32>(source, VECTORS) + (index << 2);
    for (let at = load<i32>(row); at < load<i32>(row, 8); at += index & 1 ? MIXED_BYTES : SOLID_BYTES) {
      store<i32>(at, load<i32>(at) + (index >> 1) * change);
    }
  }
}

function drawEntry(kind: i32, to: i32, at: i32, offset: i32): void {
  const place = to + load<i32>(at + offset);
  const first = v128.load(at + offset, 4);
  if (kind === SOLID) return v128.store(place, first);
  const under = v128.load(place);
  const second = v128.load(at + offset, 20);
  if (kind === KEYED) v128.store(place, v128.or(v128.and(under, first), second));
  else v128.store(place, inline.always(overOpaque(first, second, under)));
}

/** Two at a time, since a loop's own steps cost as much as an entry does. */
function drawEntries(kind: i32, to: i32, at: i32, end: i32): void {
  const size = kind === SOLID ? SOLID_BYTES : MIXED_BYTES;
  end -= size;
  if (at < end) {
    do {
      inline.always(drawEntry(kind, to, at, 0));
      inline.always(drawEntry(kind, to, at, size));
      at += 2 * size;
    } while (at < end);
  }
  if (at === end) inline.always(drawEntry(kind, to, at, 0));
}

/**
 * Draws the commands from `command` on between two rows, for as long as each shows the whole width of a source
 * whose list is made for this target, and gives the first that does not. The target must be opaque.
 */
export function drawListed(target: i32, command: i32, end: i32, top: i32, bottom: i32, stride: i32): i32 {
  do {
    const source = load<i32>(command) - PLAIN;
    if (source & OPERATION) break;
    const x = leftOf(command);
    if (load<i32>(source, VECTOR_STRIDE) !== stride) break;
    if (rightOf(command) - x !== widthOf(source)) break;
    const origin = -inline.always(offsetY(command));
    const first = max(top, topOf(command)) - origin;
    const last = min(bottom, bottomOf(command)) - origin;
    if (first < last) {
      const to = target + HEADER_BYTES + origin * stride + (x << shiftOf(target));
      const from = load<i32>(source, VECTORS) + (first << 3);
      const until = load<i32>(source, VECTORS) + (last << 3);
      inline.always(drawEntries(SOLID, to, load<i32>(from), load<i32>(until)));
      let blended = load<i32>(from, 4);
      const blendedEnd = load<i32>(until, 4);
      // With an `else`, the compiler would fold both into one loop that tests its kind.
      if (HAS_TRUE_COLOR && opacityOf(source) === SOFT) {
        inline.always(drawEntries(SOFT, to, blended, blendedEnd));
        blended = blendedEnd;
      }
      inline.always(drawEntries(KEYED, to, blended, blendedEnd));
    }
    command += RECORD_BYTES;
  } while (command !== end);
  return command;
}
