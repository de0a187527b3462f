import { Screen, Surface } from "utsushi";
import { expect, test } from "vitest";
import { COLORS, difference, forSeeds, kindsFor, randomCall, randomRect, randomSurface } from "./samples.ts";

function setting(random) {
  const kind = random.pick(["indexed", "solid", "soft"]);
  const background = randomSurface(random, random.int(1, 90), random.int(1, 40), kind);
  const sources = kindsFor(kind === "indexed").map((of) =>
    randomSurface(random, random.int(1, 70), random.int(1, 20), of),
  );
  return { background, call: randomCall(random, background, sources, sources[0]) };
}

test("a clipped draw is the unclipped one, cropped", () => {
  forSeeds(1200, (random) => {
    const { background, call } = setting(random);
    const area = randomRect(random, background.width, background.height);
    const [clipped, whole, expected] = [background.clone(), background.clone(), background.clone()];
    clipped.clip(area, () => call(clipped));
    call(whole);
    expected.edit((bytes) => bytes.set(whole.read(area)), area);
    expect(difference(clipped.read(), expected.read())).toBe("nowhere");
  });
});

test("a surface's edges crop in the same way, at negative coordinates too", () => {
  forSeeds(1200, (random) => {
    const { background, call } = setting(random);
    const { width, height } = background;
    const area = { x: random.int(0, 150), y: random.int(0, 90), w: width, h: height };
    const large = background.isIndexed
      ? Surface.indexed(250, 140, { palette: COLORS })
      : Surface.rgba(250, 140);
    large.edit((bytes) => bytes.set(background.read()), area);
    large.camera({ x: -area.x, y: -area.y }, () => call(large));
    const small = background.clone();
    call(small);
    expect(difference(small.read(), large.read(area))).toBe("nowhere");
  });
});

test("NaN, infinite and huge coordinates neither hang nor write outside the clip", () => {
  const wild = [
    Number.NaN,
    Infinity,
    -Infinity,
    1e300,
    -1e300,
    2 ** 31,
    -(2 ** 31),
    2 ** 32 + 3,
    65540,
    1e-9,
    0,
    3,
    9,
    -4,
  ];
  forSeeds(1500, (random) => {
    const n = () => random.pick(wild);
    const point = () => ({ x: n(), y: n() });
    const area = () => ({ ...point(), w: n(), h: n() });
    const sprite = randomSurface(random, 5, 5, "indexed keyed");
    const target = new Screen(12, 12, COLORS);
    const before = Surface.indexed(12, 12);
    before.clear(0);
    const calls = [
      () => target.blit(sprite, n(), n()),
      () => target.blit(sprite, n(), n(), { from: area() }),
      () => target.blit(sprite, 3, 3, { from: area(), alpha: n(), rotate: n(), flipX: true }),
      () =>
        target.stretch(sprite, area(), {
          rotate: random.pick([0, n()]),
          from: random.pick([undefined, area()]),
        }),
      () => target.stamp(sprite, n(), n(), 1, { scale: n() }),
      () => target.fillRect(area(), 1, { dither: n() }),
      () => target.strokeRect(area(), 1, { thickness: n() }),
      () => target.line(n(), n(), n(), n(), 1),
      () => target.strokeCircle(n(), n(), n(), 1, { thickness: n() }),
      () => target.fillEllipse(area(), 1),
      () => target.fillTriangle(point(), point(), point(), 1),
      () => target.text("a b", n(), n(), 1, { width: n(), scale: n() }),
      () => target.set(n(), n(), 1),
      () => target.camera(point(), () => target.fillRect(area(), 1)),
      () => target.clip(area(), () => target.clear(1)),
    ];
    const draw = () => target.clip({ x: 2, y: 2, w: 8, h: 8 }, () => calls.map((call) => call()));
    if (random.int(0, 1)) target.frame(draw);
    else draw();
    target.fillRect({ x: 2, y: 2, w: 8, h: 8 }, 0);
    expect(difference(target.read(), before.read())).toBe("nowhere");
    expect(target.get(n(), n())).toBe(0);
  });
});
