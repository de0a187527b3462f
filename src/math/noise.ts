/** MurmurHash3's finaliser: each bit of the result depends on every bit of `value`. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

const GOLDEN_RATIO = 0x9e3779b9;

/**
 * Chance without state: a number from 0 up to 1 that depends only on the whole parts of its arguments.
 * For stars, sparks and other decoration in `draw`.
 */
export function noise(a: number, b = 0, c = 0): number {
  let bits = scramble(Math.floor(a) + GOLDEN_RATIO);
  bits = scramble((bits ^ Math.floor(b)) + GOLDEN_RATIO);
  return (scramble((bits ^ Math.floor(c)) + GOLDEN_RATIO) >>> 0) / 0x1_0000_0000;
}
