// A small sprite as a list of the vectors that hold something, so that drawing it is two flat loops with no rows
// and no clear pixels in them.
//
// The list begins with two addresses for each row and one more pair: where that row's entries start among the
// solid ones, and among the mixed ones. An entry is its offset in the target, then the pixels of a solid vector,
// or two vectors for a mixed one: the mask and the pixels if keyed, the even and odd halves if soft.
import { SOFT, VECTOR_STRIDE, VECTORS } from "../../src/kernels/layout";
import { firstBytes } from "../lanes";
import { HAS_TRUE_COLOR, heightOf, keyOf, opacityOf, pixelAt, shiftOf, strideOf } from "../surface";
import { evenPlane, oddPlane, overOpaque } from "./combine";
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

/** Draws whole rows of the source, whose top left is at `to`. A soft source needs an opaque target. */
export function drawVectors(source: i32, to: i32, top: i32, rows: i32): void {
  const first = load<i32>(source, VECTORS) + (top << 3);
  const last = first + (rows << 3);
  for (let at = load<i32>(first), end = load<i32>(last); at !== end; at += SOLID_BYTES) {
    v128.store(to + load<i32>(at), v128.load(at, 4));
  }
  let at = load<i32>(first, 4);
  const end = load<i32>(last, 4);
  if (at === end) return;
  if (HAS_TRUE_COLOR && opacityOf(source) === SOFT) {
    do {
      const place = to + load<i32>(at);
      v128.store(place, inline.always(overOpaque(v128.load(at, 4), v128.load(at, 20), v128.load(place))));
      at += MIXED_BYTES;
    } while (at !== end);
    return;
  }
  do {
    const place = to + load<i32>(at);
    v128.store(place, v128.or(v128.and(v128.load(place), v128.load(at, 4)), v128.load(at, 20)));
    at += MIXED_BYTES;
  } while (at !== end);
}
