// Follows a straight edge down a batch of rows, exactly, with one division.
import { SPARE } from "./spans";

export const COLUMNS = SPARE;

/** The whole numbers nearest to two pairs of doubles. Adding 1.5 × 2⁵² leaves each in its low bits. */
export function nearestOf(low: v128, high: v128): v128 {
  const magic = f64x2.splat(6755399441055744);
  return i32x4.shuffle(f64x2.add(low, magic), f64x2.add(high, magic), 0, 2, 4, 6);
}

/** Notes (start + n × step) / divisor, rounded down, in COLUMNS, for each n below `count`. */
export function findColumns(count: i32, start: i64, step: i32, divisor: i32): void {
  // What the quotient leaves is small enough for doubles. The half keeps each result clear of a tie.
  const quotient = start / divisor;
  const rest = <f64>(start - quotient * divisor) + 0.5 - 0.5 * divisor;
  const scale = f64x2.splat(1.0 / divisor);
  const twoSteps = f64x2.splat(2.0 * step);
  let low = f64x2(rest, rest + step);
  for (let at = 0; at < count << 2; at += 16) {
    const high = f64x2.add(low, twoSteps);
    const offsets = inline.always(nearestOf(f64x2.mul(low, scale), f64x2.mul(high, scale)));
    v128.store(at, i32x4.add(offsets, i32x4.splat(<i32>quotient)), COLUMNS);
    low = f64x2.add(high, twoSteps);
  }
}
