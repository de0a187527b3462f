// The commonest call, a plain blit, is only noted by the caller. Here notes are floored, placed and clipped in bulk,
// which takes a fraction of the time. Each vector holds an x and a y, as doubles, so no coordinate is too large.
import { NOTE, PART_NOTE, PLAIN, RECORD_BYTES, WIDTH } from "../../src/kernels/layout";
import { operationOf, sourceOf } from "./command";

function pair(x: f64, y: f64): v128 {
  return f64x2.replace_lane(f64x2.splat(x), 1, y);
}

/** Two pairs of whole numbers as four 32-bit lanes. After 2⁵² is added, a double's low word is its value. */
function words(a: v128, b: v128, bias: v128): v128 {
  return i32x4.shuffle(f64x2.add(a, bias), f64x2.add(b, bias), 0, 2, 4, 6);
}

/** Turns the notes from `at` up to `end` into PLAIN commands, closes the gaps, and gives the new end. */
export function resolve(
  at: i32,
  end: i32,
  cameraX: f64,
  cameraY: f64,
  left: f64,
  top: f64,
  right: f64,
  bottom: f64,
): i32 {
  const camera = pair(cameraX, cameraY);
  const clipStart = pair(left, top);
  const clipEnd = pair(right, bottom);
  const bias = f64x2.splat(0x10000000000000);
  let to = at;
  do {
    const operation = operationOf(at);
    if (operation < NOTE) {
      v128.store(to, v128.load(at));
      to += RECORD_BYTES;
      at += RECORD_BYTES;
      continue;
    }
    const source = sourceOf(at);
    const size = f64x2.convert_low_i32x4_s(v128.load64_zero(source, WIDTH));
    // Where the source's top left lies on the target. `pmin` and `pmax` keep a NaN in their first operand.
    let origin = f64x2.sub(f64x2.floor(v128.load(at, RECORD_BYTES)), camera);
    let start = origin;
    let stop = size;
    if (operation === PART_NOTE) {
      const corner = f64x2.floor(v128.load(at, 2 * RECORD_BYTES));
      origin = f64x2.sub(origin, corner);
      start = f64x2.pmax(start, origin);
      stop = f64x2.pmin(f64x2.add(corner, f64x2.floor(v128.load(at, 3 * RECORD_BYTES))), size);
      at += 2 * RECORD_BYTES;
    }
    at += 2 * RECORD_BYTES;
    start = f64x2.pmax(start, clipStart);
    stop = f64x2.pmin(f64x2.add(origin, stop), clipEnd);
    const inside = f64x2.sub(start, origin);
    store<i32>(to, source | PLAIN);
    v128.store(
      to,
      i16x8.narrow_i32x4_u(
        inline.always(words(start, stop, bias)),
        inline.always(words(inside, inside, bias)),
      ),
      4,
    );
    to += <i32>(i64x2.bitmask(f64x2.lt(start, stop)) === 3) * RECORD_BYTES;
  } while (at !== end);
  return to;
}
