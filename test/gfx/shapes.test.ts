// Shapes that are tall, wide, tangled or reach far outside, against their definitions in exact arithmetic.
import { Surface } from "utsushi";
import { expect, test } from "vitest";
import { difference, forSeeds } from "./samples.ts";

const [WIDTH, HEIGHT] = [150, 40];

function expectShape(draw, holds) {
  const target = Surface.indexed(WIDTH, HEIGHT);
  draw(target);
  const expected = target.read().map((_, at) => +holds(at % WIDTH, Math.floor(at / WIDTH)));
  expect(difference(target.read(), expected)).toBe("nowhere");
}

/** Two points, up to a hundred million pixels away, on a line that passes through the surface. */
function farApart(random) {
  const [x, y] = [random.int(0, WIDTH), random.int(0, HEIGHT)];
  const reach = random.pick([60, 1e5, 1e8]);
  const [across, down] = [random.int(-reach, reach), random.int(1, reach)];
  return [
    { x: x - across, y: y - down },
    { x: x + across + random.int(0, 3), y: y + down },
  ];
}

test("a polygon with many far corners", () => {
  forSeeds(12, (random) => {
    const corners = Array.from({ length: random.pick([2, 12]) }, () => farApart(random)).flat();
    const edges = corners.map((a, index) => [a, corners.at(index - 1)].sort((p, q) => p.y - q.y));
    const isLeftOf = (x, y, [a, b]) =>
      a.y <= y &&
      y < b.y &&
      BigInt(2 * (y - a.y) + 1) * BigInt(b.x - a.x) <= BigInt(2 * (x - a.x) + 1) * BigInt(b.y - a.y);
    expectShape(
      (target) => target.fillPolygon(corners, 1),
      (x, y) => edges.filter((edge) => isLeftOf(x, y, edge)).length % 2,
    );
  });
});

test("a line between far ends has the pixel nearest to it at each step", () => {
  forSeeds(30, (random) => {
    const [a, b] = farApart(random);
    const [across, down] = [Math.abs(b.x - a.x), b.y - a.y];
    const rounded = (step, rise, run) =>
      Number((2n * BigInt(step) * BigInt(rise) + BigInt(run)) / BigInt(2 * run));
    expectShape(
      (target) => target.line(a.x, a.y, b.x, b.y, 1),
      (x, y) => {
        const [u, v] = [b.x < a.x ? a.x - x : x - a.x, y - a.y];
        if (u < 0 || u > across || v < 0 || v > down) return false;
        return across > down ? rounded(u, down, across) === v : rounded(v, across, down) === u;
      },
    );
  });
});

test("a disc holds the pixels within half a pixel of its radius, and its outline those at its edge", () => {
  forSeeds(30, (random) => {
    const [cx, cy, radius] = [random.int(0, WIDTH), random.int(0, HEIGHT), random.int(0, 70)];
    const inside = (x, y) => (x - cx) * (x - cx) + (y - cy) * (y - cy) <= radius * (radius + 1);
    expectShape((target) => target.fillCircle(cx, cy, radius, 1), inside);
    expectShape(
      (target) => target.strokeCircle(cx, cy, radius, 1),
      (x, y) =>
        inside(x, y) && !(inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1)),
    );
  });
});
