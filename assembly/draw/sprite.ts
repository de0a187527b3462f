// Prepares a source once, so that drawing it skips its clear pixels and copies its solid ones.
//
// The runs begin with 12 bytes for each row: the addresses of its first run and of the next row's, and the
// ends of its longest solid stretch, which the frame uses to skip what the sprite covers, as
// 32767 − start | end << 16. A run is one word: start | end << 15 | solid << 30. Clear pixels have no run.
import { HEADER_BYTES, KEYED, OPACITY, PLANES, RUNS, SOFT, SOLID } from "../../src/kernels/layout";
import { HAS_TRUE_COLOR, heightOf, opacityOf, pixelAt, shiftOf, strideOf, widthOf } from "../surface";
import { evenPlane, oddPlane } from "./combine";
import { CLEAR_PIXELS, SOFT_PIXELS, SOLID_PIXELS, skip } from "./stretches";
import { listVectors, vectorBytes } from "./vectors";

export const ROW_BYTES = 12;
export const SOLID_RUN = 1 << 30;
/** A clear or solid stretch of fewer bytes costs more to treat apart than to combine with its neighbours. */
const SHORTEST_RUN = 32;
/** Planes triple a picture's memory, so larger pictures blend from their straight pixels. */
const MOST_PLANE_BYTES = 1 << 24;

/** Finds the runs. With `table` 0 it only counts their bytes, and notes the source's opacity. */
function scan(source: i32, table: i32): i32 {
  const shift = shiftOf(source);
  const height = heightOf(source);
  let next = table + height * ROW_BYTES;
  let opacity = SOLID;
  for (let y = 0; y < height; y++) {
    const start = pixelAt(source, 0, y);
    const end = start + strideOf(source);
    const first = next;
    let core = 0;
    let longest = 0;
    // Short stretches gather in a mixed run from `mixed` to `mixedEnd`, until a long one or the row ends it.
    let mixed = 0;
    let mixedEnd = 0;
    for (let at = start; ; ) {
      let stop = skip(source, at, end, SOLID_PIXELS);
      const solid = stop > at;
      if (!solid) stop = skip(source, at, end, CLEAR_PIXELS);
      const soft = stop === at && at < end;
      if (soft) stop = skip(source, at, end, SOFT_PIXELS);
      if (!solid && at < end) opacity = min(opacity, soft ? SOFT : KEYED);
      const run = ((at - start) >> shift) | (((stop - start) >> shift) << 15);
      if (solid && stop - at > longest) {
        longest = stop - at;
        core = (((at - start) >> shift) ^ 0x7fff) | (((stop - start) >> shift) << 16);
      }
      const long = !soft && stop - at >= SHORTEST_RUN;
      if (mixed && (long || at === end)) {
        if (table) store<i32>(next, ((mixed - start) >> shift) | (((mixedEnd - start) >> shift) << 15));
        next += 4;
        mixed = 0;
      }
      if (at === end) break;
      if (solid && long) {
        if (table) store<i32>(next, run | SOLID_RUN);
        next += 4;
      } else if (solid || soft) {
        if (!mixed) mixed = at;
        mixedEnd = stop;
      }
      at = stop;
    }
    if (table) {
      store<i32>(table + y * ROW_BYTES, first);
      store<i32>(table + y * ROW_BYTES, next, 4);
      store<i32>(table + y * ROW_BYTES, core, 8);
    }
  }
  store<i32>(source, opacity, OPACITY);
  return next - table;
}

/** The size of one plane, with room for a last vector; 0 if the source gets none. */
export function planeBytes(source: i32): i32 {
  const bytes = (widthOf(source) * heightOf(source)) << 2;
  return HAS_TRUE_COLOR && opacityOf(source) === SOFT && bytes <= MOST_PLANE_BYTES ? (bytes + 79) & ~63 : 0;
}

/** Notes and says whether every pixel is solid, in which case there is nothing to prepare. It stops at the first that is not. */
export function isSolid(source: i32): bool {
  const end = pixelAt(source, 0, heightOf(source));
  if (opacityOf(source) === SOLID || skip(source, pixelAt(source, 0, 0), end, SOLID_PIXELS) === end) {
    store<i32>(source, SOLID, OPACITY);
  }
  return opacityOf(source) === SOLID;
}

/** Notes the opacity of a source that is not solid, and says how many bytes `prepare` needs. */
export function survey(source: i32): i32 {
  return scan(source, 0) + 2 * planeBytes(source) + vectorBytes(source);
}

export function prepare(source: i32, at: i32): void {
  const plane = planeBytes(source);
  for (let offset = 0; HAS_TRUE_COLOR && offset < plane; offset += 16) {
    const pixels = v128.load(source + offset, HEADER_BYTES);
    v128.store(at + offset, evenPlane(pixels));
    v128.store(at + plane + offset, oddPlane(pixels));
  }
  store<i32>(source, plane ? at : 0, PLANES);
  store<i32>(source, at + 2 * plane, RUNS);
  listVectors(source, at + 2 * plane + scan(source, at + 2 * plane));
}
