// Enlarges true-colour pixels by a fraction, as the WebGL presenter's shader does: a device pixel takes the colours of
// the game pixels under it, each by the area that it covers.
import { lerp } from "../lanes";

/** A plan has, for each four device pixels, a swizzle, their weights, and the offset of their first game pixel. */
const GROUP_BYTES = 36;

/** In 256ths: the game pixel in which device pixel `at` starts, plus the share of it that the next one covers. */
function placeOf(at: i32, size: i32, shown: i32): i32 {
  const first = (at * size) / shown;
  return (first << 8) + (max((at + 1) * size - (first + 1) * shown, 0) << 8) / size;
}

/** Works out where `count` device pixels from `left` on come from. It writes nine bytes for each. */
export function planColumns(plan: i32, left: i32, count: i32, width: i32, shownWidth: i32): void {
  for (let x = 0; x < count; x++) {
    const place = placeOf(left + x, width, shownWidth);
    const offset = (place >> 8) << 2;
    const group = plan + (x >> 2) * GROUP_BYTES;
    const lane = group + ((x & 3) << 2);
    if (lane === group) store<i32>(group, offset, 32);
    store<i32>(lane, (offset - load<i32>(group, 32)) * 0x01010101 + 0x03020100);
    store<i32>(lane, (place & 255) * 0x10001, 16);
  }
}

/**
 * Writes `rows` device rows from `top` on, of the columns in `plan`, `stride` bytes apart. The two rows before
 * `target` are scratch. Each row is written in whole vectors.
 */
export function enlargeRows(
  target: i32,
  stride: i32,
  plan: i32,
  count: i32,
  source: i32,
  width: i32,
  top: i32,
  rows: i32,
  height: i32,
  shownHeight: i32,
): void {
  const bytes = count << 2;
  /** The first game row that has not been widened. The last two that have are kept, by whether they are odd. */
  let next = 0;
  for (let y = 0; y < rows; y++) {
    const place = placeOf(top + y, height, shownHeight);
    const row = place >> 8;
    for (next = max(next, row); next << 8 < place + 256; next++) {
      const line = target - (1 + (next & 1)) * stride;
      for (let at = 0, group = plan; at < bytes; at += 16, group += GROUP_BYTES) {
        const from = source + ((next * width) << 2) + load<i32>(group, 32);
        const own = v128.swizzle(v128.load(from), v128.load(group));
        const beside = v128.swizzle(v128.load(from, 4), v128.load(group));
        v128.store(line + at, inline.always(lerp(own, beside, v128.load(group, 16))));
      }
    }
    const upper = target - (1 + (row & 1)) * stride;
    const lower = target - (2 - (row & 1)) * stride;
    const out = target + y * stride;
    if (place & 255) {
      const weight = i16x8.splat(<i16>(place & 255));
      for (let at = 0; at < bytes; at += 16)
        v128.store(out + at, inline.always(lerp(v128.load(upper + at), v128.load(lower + at), weight)));
    } else memory.copy(out, upper, bytes);
  }
}
