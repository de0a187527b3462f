// The ratios and sizes at which stretching changes its way of fetching pixels.
import { Surface } from "utsushi";
import { expect, test } from "vitest";
import { difference, forSeeds, randomSurface } from "./samples.ts";

const nearest = (index, size, length, flip) => {
  const offset = Number(((2n * BigInt(index) + 1n) * BigInt(length)) / (2n * BigInt(size)));
  return flip ? length - 1 - offset : offset;
};

function expectStretch(random, source, area, width, height) {
  const options = { flipX: random.int(0, 3) === 0, flipY: random.int(0, 3) === 0 };
  const background = randomSurface(random, width, height, source.isIndexed ? "indexed" : "solid");
  const [target, expected] = [background.clone(), background.clone()];
  target.stretch(source, area, options);
  for (let x = Math.max(area.x, 0); x < Math.min(area.x + area.w, width); x++) {
    const u = nearest(x - area.x, area.w, source.width, options.flipX);
    for (let y = Math.max(area.y, 0); y < Math.min(area.y + area.h, height); y++) {
      const pixel = source.get(u, nearest(y - area.y, area.h, source.height, options.flipY));
      if (source.isIndexed ? pixel !== source.key : pixel >>> 24 === 0) expected.set(x, y, pixel);
    }
  }
  expect(difference(target.read(), expected.read())).toBe("nowhere");
}

test.each(["indexed", "indexed keyed", "solid", "keyed"])("a %s source, at each kind of ratio", (kind) => {
  forSeeds(4, (random) => {
    for (const ratio of [1 / 40, 1 / 16, 1 / 3, 0.5, 0.75, 1, 1.5, 2, 3]) {
      const source = randomSurface(random, Math.round(random.int(20, 60) * Math.max(2, 1 / ratio)), 6, kind);
      const [w, h] = [Math.round(source.width * ratio), random.pick([4, 9, 12, 30])];
      expectStretch(random, source, { x: random.int(-5, 5), y: random.int(-1, 1), w, h }, 150, 20);
    }
  });
});

test("a solid source, enlarged to each width up to twice its own", () => {
  forSeeds(3, (random) => {
    const source = randomSurface(random, random.int(20, 90), 2, "solid");
    for (let w = source.width; w <= 2 * source.width + 1; w++)
      expectStretch(random, source, { x: random.int(-3, 1), y: 0, w, h: 3 }, random.pick([200, w - 5]), 3);
  });
});

test("the widest source, on the widest target and on a box far wider still", () => {
  forSeeds(2, (random) => {
    const source = randomSurface(random, 16_384, 1, random.pick(["indexed", "solid"]));
    for (const w of [16_383, 21_846, 200_000_001])
      expectStretch(random, source, { x: -random.int(0, w - 16_383), y: 0, w, h: 1 }, 16_384, 1);
  });
});

test("quarter turns of a wide picture are exact", () => {
  forSeeds(6, (random) => {
    const source = randomSurface(random, 90, 90, random.pick(["indexed", "solid"]));
    let turned = source;
    for (let turn = 1; turn <= 4; turn++) {
      const next = source.isIndexed ? source.clone() : Surface.rgba(90, 90);
      next.blit(turned, 0, 0, { rotate: Math.PI / 2 });
      expect(next.get(89 - 7, 31)).toBe(turned.get(31, 7));
      turned = next;
    }
    expect(difference(turned.read(), source.read())).toBe("nowhere");
  });
});
