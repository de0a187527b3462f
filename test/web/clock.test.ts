import { Random } from "utsushi";
import { expect, test } from "vitest";
import { Clock } from "../../dist/web/clock.js";

/** The ticks of each frame after the first, on a display whose frames come up to `jitterMs` early or late. */
function ticksOf(hz, { seconds = 10, jitterMs = 0, tickRate = 60, seed = 1 } = {}) {
  const clock = new Clock();
  const random = new Random(seed);
  clock.advance(5000, tickRate);
  return Array.from({ length: Math.round(hz * seconds) }, (_, frame) =>
    clock.advance(5000 + ((frame + 1) * 1000) / hz + (random.float() * 2 - 1) * jitterMs, tickRate),
  );
}

const sum = (numbers) => numbers.reduce((a, b) => a + b);

test.each([30, 48, 59.94, 60, 75, 120, 144, 240])("ten seconds at %d Hz give 600 ticks", (hz) => {
  for (const jitterMs of [0, 1.5])
    expect(Math.abs(sum(ticksOf(hz, { jitterMs })) - 600)).toBeLessThanOrEqual(1);
});

test.each([1, 7, 30, 100, 1000])("a tick rate of %d is kept for an hour", (tickRate) => {
  expect(Math.abs(sum(ticksOf(60, { seconds: 3600, tickRate })) - 3600 * tickRate)).toBeLessThanOrEqual(1);
});

test("jitter at 60 Hz gives one tick in every frame", () => {
  for (let seed = 0; seed < 20; seed++)
    expect(new Set(ticksOf(60, { jitterMs: 3, seed }))).toEqual(new Set([1]));
});

test("a display that is slightly slow or fast is corrected one way only", () => {
  expect(new Set(ticksOf(59.94, { seconds: 600, jitterMs: 2 }))).toEqual(new Set([1, 2]));
  expect(new Set(ticksOf(60.05, { seconds: 600, jitterMs: 2 }))).toEqual(new Set([0, 1]));
});

test.each([120, 240])("at %d Hz ticks stay evenly spaced under jitter", (hz) => {
  const frames = ticksOf(hz, { jitterMs: 0.5 }).flatMap((ticks, frame) => (ticks ? [frame] : []));
  expect(new Set(frames.slice(1).map((frame, index) => frame - frames[index]))).toEqual(new Set([hz / 60]));
});

test("a stall is not made up for", () => {
  const clock = new Clock();
  clock.advance(0, 60);
  expect(clock.advance(60_000, 60)).toBe(6);
  expect(clock.advance(60_016.7, 60)).toBe(1);
  clock.reset();
  expect(clock.advance(99_000, 60)).toBe(1);
});

test("the ticks of a nap are made up for", () => {
  const clock = new Clock();
  clock.advance(0, 60);
  expect(clock.advance(2000, 60, 120)).toBe(120);
  expect(clock.advance(2500, 60, 120)).toBe(30);
});
