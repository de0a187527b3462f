import { ease, tween } from "utsushi";
import { expect, test } from "vitest";

test.each(Object.entries(ease))("%s runs from exactly 0 to exactly 1 without a jump", (_name, curve) => {
  expect([curve(0), curve(1)]).toEqual([0, 1]);
  const steps = Array.from({ length: 1000 }, (_, i) => Math.abs(curve((i + 1) / 1000) - curve(i / 1000)));
  expect(Math.max(...steps)).toBeLessThan(0.02);
});

test("the curves have their usual values", () => {
  expect([ease.inQuad(0.5), ease.outCubic(0.5), ease.inOutQuad(0.25)]).toEqual([0.25, 0.875, 0.125]);
  expect(ease.outBounce(0.5)).toBeCloseTo(0.765625);
  expect(ease.outBack(0.5)).toBeCloseTo(1.0877);
});

test("a tween waits, moves, then holds or repeats", () => {
  const values = (options) =>
    [0, 1, 2, 3, 4, 5, 6].map((tick) => tween(tick, { from: 10, to: 20, ticks: 2, ...options }));
  expect(values({ delayTicks: 2 })).toEqual([10, 10, 10, 15, 20, 20, 20]);
  expect(values({ repeat: "loop" })).toEqual([10, 15, 10, 15, 10, 15, 10]);
  expect(values({ repeat: "pingpong", ease: ease.inQuad })).toEqual([10, 12.5, 20, 12.5, 10, 12.5, 20]);
  expect(values({ ticks: 0 })[0]).toBe(20);
});
