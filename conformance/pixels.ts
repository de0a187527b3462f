import assert from "node:assert/strict";

/** A copy in which wholly transparent pixels have no colour. */
export function visiblePixels(rgba: Uint8Array): Uint8Array {
  return Uint8Array.from(rgba, (value, at) => (rgba[at | 3] === 0 ? 0 : value));
}

/** Fails at the first visible channel that is more than `tolerance` off. */
export function assertPixels(actual: Uint8Array, expected: Uint8Array, tolerance = 0): void {
  assert.equal(actual.length, expected.length, "the sizes differ");
  const wanted = visiblePixels(expected);
  const at = visiblePixels(actual).findIndex((value, at) => Math.abs(value - wanted[at]!) > tolerance);
  assert.ok(at < 0, `channel ${at & 3} of pixel ${at >> 2} is ${actual[at]}, not ${expected[at]}`);
}
