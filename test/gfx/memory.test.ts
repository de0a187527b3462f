import { execFileSync } from "node:child_process";
import { Screen, Surface } from "utsushi";
import { expect, test } from "vitest";
import { COLORS, difference, forSeeds, randomSurface } from "./samples.ts";

test("a new 512×512 surface on each of 4,000 ticks, in one loop, stays under 512 MB", () => {
  const program = `
    import { defineGame, Surface } from "utsushi";
    import { simulate } from "utsushi/node";
    const run = await simulate(defineGame({
      size: [64, 64],
      start: () => ({ picture: Surface.rgba(1, 1) }),
      update(state, { tick }) {
        state.picture = Surface.rgba(512, 512);
        state.picture.clear(tick);
      },
      draw: (state, screen) => screen.blit(state.picture, 0, 0),
    }));
    for (let tick = 0; tick < 4000; tick++) run.step(1);
    console.log(JSON.stringify([run.screen.get(5, 5), process.resourceUsage().maxRSS / 1024]));`;
  const [pixel, megabytes] = JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", program]),
  );
  expect(pixel).toBe(3999);
  expect(megabytes).toBeLessThan(512);
});

test("surfaces keep their pixels through evictions, even in the middle of a frame", () => {
  const pictures = Array.from({ length: 40 }, (_, color) => {
    const picture = Surface.rgba(1024, 512);
    picture.fillRect({ x: 0, y: 0, w: 1, h: 1 }, color + 1);
    return picture;
  });
  const screen = new Screen(40, 1);
  for (let frame = 0; frame < 4; frame++) {
    screen.frame(() => {
      for (const [x, picture] of pictures.entries()) screen.blit(picture, x, 0);
    });
    expect(pictures.map((_, x) => screen.get(x, 0))).toEqual(pictures.map((_, x) => x + 1));
  }
  // By now the working set has grown to hold them all.
  expect(screen.pixelsWritten).toBe(0);
});

test("so do sprites, mirrored and in part, that are waiting in a clip or a transition", () => {
  forSeeds(3, (random) => {
    const sprite = randomSurface(random, 9, 7, "indexed keyed");
    const places = Array.from({ length: 900 }, () => [random.int(-9, 90), random.int(-9, 60)]);
    const styles = [undefined, { flipX: true }, { from: { x: 2, y: 1, w: 9, h: 4 } }];
    const scatter = (on, evictAt) =>
      places.forEach(([x, y], at) => {
        // The heap has no room for this beside anything else.
        if (at === evictAt) Surface.rgba(4096, 8200).set(0, 0, 0);
        on.blit(sprite, x, y, styles[at % 3]);
      });
    const second = { ticks: 1, draw: (target, _, to) => target.blit(to, 45, 0) };
    const [evicted, calm] = [() => random.int(0, 899), () => -1].map((when) => {
      const screen = new Screen(90, 60, COLORS);
      screen.frame((on) =>
        on.clip({ x: 3, y: 3, w: 80, h: 50 }, () => {
          scatter(on, when());
          on.transition(
            second,
            0,
            () => {},
            () => on.camera({ x: 9, y: 9 }, () => scatter(on, when())),
          );
        }),
      );
      return screen.read();
    });
    expect(difference(evicted, calm)).toBe("nowhere");
  });
});

test("a frame of a million calls is drawn whole", () => {
  const screen = new Screen(1000, 1000);
  screen.frame(() => {
    for (let at = 0; at < 1e6; at++) screen.set(at % 1000, at / 1000, at);
  });
  expect([screen.get(1, 0), screen.get(500, 500), screen.get(999, 999)]).toEqual([1, 500500, 999999]);
});

test("and so is one of a million sprites", () => {
  const dots = [1, 2, 3].map((color) => Surface.fromIndices(1, 1, [color]));
  const screen = new Screen(1000, 1000, COLORS);
  screen.frame(() =>
    screen.camera({ x: 5, y: 0 }, () => {
      for (let at = 0; at < 1e6; at++) screen.blit(dots[at % 3], 5 + (at % 1000), at / 1000);
    }),
  );
  expect(screen.read().findIndex((color, at) => color !== 1 + (at % 3))).toBe(-1);
});

test("a surface past the limits is refused at once", () => {
  expect(() => Surface.rgba(16385, 1)).toThrow(/16,384/);
  expect(() => Surface.indexed(9000, 9000)).toThrow(/64 million/);
  expect(() => Surface.rgba(0.5, 3)).toThrow(/whole number/);
});
