// The pixel loops for the rows of one tile. `Pixel` is u8 or u32, and `key` is a clear pixel in every lane.
//
// The commonest widths have loops of their own, for rows of `8 × sizeof<Size>()` bytes. These are types because the
// optimiser merges calls that differ only in a constant.
import { firstBytes } from "../lanes";

function over<Pixel>(under: v128, source: v128, key: v128): v128 {
  if (sizeof<Pixel>() === 1) return v128.bitselect(under, source, i8x16.eq(source, key));
  return v128.or(source, v128.and(under, i32x4.eq(source, key)));
}

function keyVector<Pixel>(to: i32, from: i32, key: v128): void {
  v128.store(to, inline.always(over<Pixel>(v128.load(to), v128.load(from), key)));
}

function keyRow<Pixel, Size>(to: i32, from: i32, key: v128): void {
  if (sizeof<Size>() === 1) {
    v128.store64_lane(to, inline.always(over<Pixel>(v128.load64_zero(to), v128.load64_zero(from), key)), 0);
  } else inline.always(keyVector<Pixel>(to, from, key));
  if (sizeof<Size>() > 2) inline.always(keyVector<Pixel>(to + 16, from + 16, key));
  if (sizeof<Size>() > 4) {
    inline.always(keyVector<Pixel>(to + 32, from + 32, key));
    inline.always(keyVector<Pixel>(to + 48, from + 48, key));
  }
}

function copyRow<Size>(to: i32, from: i32): void {
  if (sizeof<Size>() === 1) store<u64>(to, load<u64>(from));
  else v128.store(to, v128.load(from));
  if (sizeof<Size>() > 2) v128.store(to, v128.load(from, 16), 16);
  if (sizeof<Size>() > 4) {
    v128.store(to, v128.load(from, 32), 32);
    v128.store(to, v128.load(from, 48), 48);
  }
}

export function copyRows<Size>(to: i32, step: i32, from: i32, rows: i32): void {
  const bytes = <i32>sizeof<Size>() * 8;
  for (; rows >= 4; rows -= 4, from += 4 * bytes, to += 4 * step) {
    inline.always(copyRow<Size>(to, from));
    inline.always(copyRow<Size>(to + step, from + bytes));
    inline.always(copyRow<Size>(to + 2 * step, from + 2 * bytes));
    inline.always(copyRow<Size>(to + 3 * step, from + 3 * bytes));
  }
  for (; rows > 0; rows--, from += bytes, to += step) inline.always(copyRow<Size>(to, from));
}

export function keyRows<Pixel, Size>(to: i32, step: i32, from: i32, rows: i32, key: v128): void {
  const bytes = <i32>sizeof<Size>() * 8;
  for (; rows >= 4; rows -= 4, from += 4 * bytes, to += 4 * step) {
    inline.always(keyRow<Pixel, Size>(to, from, key));
    inline.always(keyRow<Pixel, Size>(to + step, from + bytes, key));
    inline.always(keyRow<Pixel, Size>(to + 2 * step, from + 2 * bytes, key));
    inline.always(keyRow<Pixel, Size>(to + 3 * step, from + 3 * bytes, key));
  }
  for (; rows > 0; rows--, from += bytes, to += step) inline.always(keyRow<Pixel, Size>(to, from, key));
}

/** At least one row of at least 16 bytes. Each is copied from both ends, which meet or overlap in the middle. */
export function copyAnyRows(to: i32, step: i32, from: i32, fromStep: i32, bytes: i32, rows: i32): void {
  do {
    let at = 0;
    do {
      v128.store(to + at, v128.load(from + at));
      at += 16;
      v128.store(to + bytes - at, v128.load(from + bytes - at));
    } while (2 * at < bytes);
    to += step;
    from += fromStep;
  } while (--rows);
}

/** At least one row of any width, a column of vectors at a time. The last may rewrite bytes past it, unchanged. */
export function mixAnyRows<Pixel>(
  to: i32,
  step: i32,
  from: i32,
  fromStep: i32,
  bytes: i32,
  rows: i32,
  keyed: bool,
  key: v128,
): void {
  for (const end = rows * step; bytes > 0; bytes -= 16, to += 16, from += 16) {
    const lanes = inline.always(firstBytes(min(bytes, 16)));
    let d = to;
    let s = from;
    do {
      const under = v128.load(d);
      const pixels = keyed ? inline.always(over<Pixel>(under, v128.load(s), key)) : v128.load(s);
      v128.store(d, v128.bitselect(pixels, under, lanes));
      d += step;
      s += fromStep;
    } while (d !== to + end);
  }
}
