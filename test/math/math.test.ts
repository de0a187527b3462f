import { atan2, cos, exp, hypot, log, noise, overlaps, pow, Random, sin } from "utsushi";
import { expect, test } from "vitest";

test("each function agrees with Math's to 15 places, or to 15 digits above 1", () => {
  const random = new Random(1);
  for (let trial = 0; trial < 20_000; trial++) {
    const [x, y] = [1, 2].map(() => (random.float() - 0.5) * random.pick([1e-3, 8, 100]));
    const pairs = [
      [sin(x * 100), Math.sin(x * 100)],
      [cos(x * 100), Math.cos(x * 100)],
      [atan2(y, x), Math.atan2(y, x)],
      [exp(x), Math.exp(x)],
      [log(Math.abs(x)), Math.log(Math.abs(x))],
      [pow(Math.abs(x), y), Math.abs(x) ** y],
      [hypot(x, y), Math.hypot(x, y)],
    ];
    for (const [ours, theirs] of pairs) {
      if (!(Math.abs(ours - theirs) <= 1e-15 * Math.max(1, Math.abs(theirs)))) expect(ours).toBe(theirs);
    }
  }
  expect([sin(0), cos(0), cos(Math.PI), sin(Infinity), Math.abs(sin(1e300)) <= 1]).toEqual([
    0,
    1,
    -1,
    Number.NaN,
    true,
  ]);
});

test("a seed gives the same draws in every release, since replays depend on them", () => {
  expect([1, 2, 3].map((seed) => new Random(seed).float())).toEqual([
    0.9312820257033569, 0.14862042556468258, 0.9521823311809339,
  ]);
});

test("neighbouring seeds start unalike, and both ends of a range come up evenly", () => {
  const counts = [0, 0, 0, 0];
  for (let seed = 0; seed < 8000; seed++) counts[new Random(seed).int(-1, 2) + 1]++;
  expect(counts.map((count) => Math.abs(count - 2000) < 150)).toEqual([true, true, true, true]);
  expect(new Set([1, 1.5, 2 ** 32 + 1, -1].map((seed) => new Random(seed).float())).size).toBe(4);
});

test("a generator goes on from its state, and refuses an empty choice", () => {
  const random = new Random(5);
  random.float();
  expect(new Random(random.state).int(1, 1e9)).toBe(random.int(1, 1e9));
  expect(() => random.int(3, 2)).toThrow(/no whole number/);
  expect(() => random.pick([])).toThrow(/empty/);
});

test("noise is even, and depends on each argument", () => {
  const values = Array.from({ length: 4000 }, (_, at) => noise(at % 20, Math.floor(at / 20) % 20, at / 400));
  expect(new Set(values).size).toBe(4000);
  expect(values.reduce((sum, value) => sum + value) / 4000).toBeCloseTo(0.5, 1);
});

test("rectangles that only touch, or are empty, do not overlap", () => {
  const box = { x: 0, y: 0, w: 4, h: 4 };
  const others = [
    { ...box, x: 3.5 },
    { ...box, x: 4 },
    { x: 1, y: 1, w: 0, h: 2 },
  ];
  expect(others.map((other) => overlaps(box, other))).toEqual([true, false, false]);
});
