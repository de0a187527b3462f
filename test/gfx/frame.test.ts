import { Screen, Surface } from "utsushi";
import { describe, expect, test } from "vitest";
import {
  COLORS,
  difference,
  forSeeds,
  kindsFor,
  randomCall,
  randomColor,
  randomRect,
  randomSurface,
} from "./samples.ts";

/** The same frame with no list: each call is drawn at once on a cleared surface. */
function drawnWhole({ width, height, isIndexed }, draw) {
  const surface = isIndexed
    ? Surface.indexed(width, height, { palette: COLORS })
    : Surface.rgba(width, height);
  surface.clear(0);
  draw(surface);
  return surface;
}

/** What a presenter holds that uploads only the changed rectangles. */
function upload(display, screen) {
  for (const area of screen.changed) display.edit((bytes) => bytes.set(screen.read(area)), area);
}

test("a partial redraw equals a full one, while calls, sources and palettes change", () => {
  forSeeds(150, (random) => {
    const indexed = random.int(0, 1) === 0;
    const screen = new Screen(random.int(1, 260), random.int(1, 90), indexed ? COLORS : undefined);
    const display = drawnWhole(screen, () => {});
    const sources = kindsFor(indexed).map((kind) =>
      randomSurface(random, random.int(1, 120), random.int(1, 50), kind),
    );
    const twins = sources.map((source) => source.clone());
    // Both sides make the same calls, each on its own copy of the sources.
    const newCall = () => {
      const seed = random.int(0, 1e9);
      const [ours, theirs] = [sources, twins].map((own) =>
        randomCall(new random.constructor(seed), screen, own, own[0]),
      );
      return (on) => (on === screen ? ours : theirs)(on);
    };
    const newChange = () => {
      const which = random.int(0, sources.length - 1);
      const { width, height, isIndexed } = sources[which];
      const [area, color, turn] = [
        randomRect(random, width, height),
        randomColor(random, isIndexed),
        random.int(0, 255),
      ];
      const recolor = isIndexed && random.int(0, 3) === 0;
      return (on) => {
        const source = (on === screen ? sources : twins)[which];
        if (recolor) source.palette = [...COLORS.slice(turn), ...COLORS.slice(0, turn)];
        else source.fillRect(area, color);
      };
    };
    const calls = Array.from({ length: random.int(0, 25) }, newCall);
    for (let frame = 0; frame < 14; frame++) {
      for (let edits = random.int(0, 3); edits > 0; edits--) {
        calls.splice(
          random.int(0, calls.length),
          random.int(0, 2),
          ...Array.from({ length: random.int(0, 2) }, newCall),
        );
      }
      if (random.int(0, 2) === 0) {
        const change = newChange();
        change(screen);
        change(null);
      }
      const hazard = random.pick([
        newChange(),
        (on) => on.get(1, 1),
        (on) => on.blit(on, 3, 2),
        ...Array(7).fill(null),
      ]);
      const all = hazard ? calls.toSpliced(random.int(0, calls.length), 0, hazard) : calls;
      const draw = (on) => all.map((call) => call(on));
      screen.frame(draw);
      upload(display, screen);
      const expected = drawnWhole(screen, draw).read();
      expect(difference(screen.read(), expected)).toBe("nowhere");
      expect(difference(display.read(), expected)).toBe("nowhere");
    }
  });
});

test("so does a crowd, however many rectangles changed", () => {
  forSeeds(16, (random) => {
    const indexed = random.int(0, 1) === 0;
    const screen = new Screen(random.pick([300, 1500]), 400, indexed ? COLORS : undefined);
    const display = drawnWhole(screen, () => {});
    const sources = kindsFor(indexed).map((kind) =>
      randomSurface(random, random.int(1, 20), random.int(1, 20), kind),
    );
    const place = () => [
      random.pick(sources),
      random.int(-9, screen.width),
      random.int(-9, 400),
      random.int(0, 30),
    ];
    let things = Array.from({ length: random.pick([500, 5000]) }, place);
    const draw = (on) => {
      for (const [source, x, y, kind] of things) {
        if (kind) on.blit(source, x, y, kind === 1 ? { alpha: 0.5 } : undefined);
        else on.fillCircle(x, y, 4, 99);
      }
    };
    for (const share of [1, 0.01, 0.15, 1, 0]) {
      things = things.map((thing) => (random.float() < share ? place() : thing));
      screen.frame(draw);
      upload(display, screen);
      expect(difference(display.read(), drawnWhole(screen, draw).read())).toBe("nowhere");
    }
  });
});

describe("what a frame costs", () => {
  const dot = Surface.indexed(8, 8);
  dot.clear(2);
  const area = (screen) => screen.changed.reduce((sum, { w, h }) => sum + w * h, 0);

  test("nothing, if nothing changed", () => {
    const screen = new Screen(640, 480, COLORS);
    for (let frame = 0; frame < 2; frame++) screen.frame(() => screen.blit(dot, 9, 9));
    expect([screen.changed, screen.pixelsWritten]).toEqual([[], 0]);
  });

  test("nor if it is set pixel by pixel, but for the one that differs", () => {
    const screen = new Screen(64, 48, COLORS);
    const draw = (odd) => () => {
      for (let at = 0; at < 64 * 48; at++) screen.set(at % 64, at >> 6, at === odd ? 9 : at & 7);
    };
    for (const odd of [-1, -1]) screen.frame(draw(odd));
    expect([screen.changed, screen.pixelsWritten]).toEqual([[], 0]);
    screen.frame(draw(70));
    expect(screen.changed).toEqual([{ x: 6, y: 1, w: 1, h: 1 }]);
  });

  test("each pixel that is set after a read", () => {
    const screen = new Screen(64, 48, COLORS);
    screen.frame(() => [1, 2, 3, 99].map((x) => screen.set(x, 0, screen.get(x - 1, 0) + 1)));
    expect([screen.get(3, 0), screen.pixelsWritten]).toEqual([3, 64 * 48 + 3]);
  });

  test("where a sprite was and is", () => {
    const screen = new Screen(640, 480, COLORS);
    for (const x of [100, 103]) screen.frame(() => screen.blit(dot, x, 20));
    expect(screen.changed).toEqual([{ x: 100, y: 20, w: 11, h: 8 }]);
  });

  test("only a new call, however many follow it", () => {
    const screen = new Screen(640, 480, COLORS);
    for (const extra of [false, true]) {
      screen.frame(() => {
        if (extra) screen.blit(dot, 0, 0);
        for (let x = 0; x < 600; x += 10) screen.blit(dot, x, 200);
        if (extra) screen.blit(dot, 600, 400);
      });
    }
    expect(area(screen)).toBe(128);
  });

  test("only the part of a source that changed", () => {
    const screen = new Screen(640, 480, COLORS);
    const field = Surface.indexed(640, 480);
    for (const x of [50, 300, 500]) {
      field.fillCircle(x, 100, 10, 3);
      screen.frame(() => screen.blit(field, 0, 0));
    }
    expect(screen.changed).toEqual([{ x: 490, y: 90, w: 21, h: 21 }]);
  });

  test("nothing for what is covered", () => {
    const screen = new Screen(640, 480, COLORS);
    screen.frame(() => {
      for (let color = 1; color < 9; color++) screen.fillCircle(320, 240, 200, color);
      screen.fillRect({ x: 0, y: 0, w: 640, h: 480 }, 1);
    });
    expect(screen.pixelsWritten).toBe(640 * 480);
  });

  test("nothing for a new palette, brightness or offset, which only change the look", () => {
    const screen = new Screen(2, 1, ["#000000", "#102030"]);
    screen.frame(() => screen.clear(1));
    screen.frame(() => {
      screen.clear(1);
      screen.palette = ["#000000", "#f02030"];
      screen.brightness(32);
      screen.offset({ x: 1, y: 0 });
    });
    expect([screen.pixelsWritten, ...screen.toRGBA()]).toEqual([0, 0, 0, 0, 255, 255, 64, 80, 255]);
    screen.frame(() => screen.clear(1));
    expect([screen.pixelsWritten, ...screen.toRGBA()]).toEqual([0, 16, 32, 48, 255, 16, 32, 48, 255]);
  });
});

test("the way of redrawing can be switched from frame to frame", () => {
  const screen = new Screen(4, 1, COLORS);
  const frame = (redraw, x) => {
    screen.frame(() => {
      screen.redraw = redraw;
      screen.set(x, 0, 1);
    });
    return screen.read().join("");
  };
  expect([frame("changed", 0), frame("over", 1), frame("over", 3), frame("changed", 3)]).toEqual([
    "1000",
    "1100",
    "1101",
    "0001",
  ]);
  frame("everything", 3);
  expect(screen.changed).toEqual([{ x: 0, y: 0, w: 4, h: 1 }]);
});

test("drawing over the last frame is refused once that is gone, and not before", () => {
  const screen = new Screen(2, 1, COLORS);
  const [read, over] = [() => screen.get(0, 0), () => (screen.redraw = "over")];
  screen.frame(() => screen.set(0, 0, 5));
  screen.frame(() => [over(), read(), over(), screen.set(1, 0, 6)]);
  expect([...screen.read()]).toEqual([5, 6]);
  expect(() => screen.frame(() => [read(), over()])).toThrow('set redraw to "over" at the top of draw');
});

test("a frame that throws leaves the screen usable", () => {
  const screen = new Screen(2, 1, COLORS);
  expect(() =>
    screen.frame(() => screen.clip({ x: 1, y: 0, w: 1, h: 1 }, () => screen.clear("mauve"))),
  ).toThrow(/mauve/);
  screen.frame(() => screen.clear(4));
  expect([...screen.read()]).toEqual([4, 4]);
});

test("a part that is null is the whole, and one that throws costs only its own call", () => {
  const [screen, dot] = [new Screen(4, 1, COLORS), Surface.fromIndices(1, 1, [1])];
  screen.frame(() => {
    screen.blit(dot, 0, 0);
    screen.blit(dot, 1, 0, { from: null });
    expect(() => screen.blit(dot, 2, 0, { from: { x: 0, y: 0, w: 1n, h: 1 } })).toThrow(TypeError);
    screen.blit(dot, 3, 0);
  });
  expect([...screen.read()]).toEqual([1, 1, 0, 1]);
});

test("a frozen surface can be drawn", () => {
  const [screen, pair] = [new Screen(6, 1, COLORS), Object.freeze(Surface.fromIndices(2, 1, [1, 2]))];
  screen.frame(() => {
    for (const x of [0, 2]) screen.blit(pair, x, 0);
    screen.blit(pair, 5, 0, { from: { x: 1, y: 0, w: 1, h: 1 } });
  });
  expect([...screen.read()]).toEqual([1, 2, 1, 2, 0, 2]);
});

test("a transition's callbacks may draw on their argument or on the screen itself", () => {
  const halves = {
    ticks: () => 1,
    draw(target, from, to) {
      target.blit(from, 0, 0, { from: { x: 0, y: 0, w: 2, h: 1 } });
      target.blit(to, 2, 0, { from: { x: 2, y: 0, w: 2, h: 1 } });
    },
  };
  const screen = new Screen(4, 1, COLORS);
  for (const color of [5, 6]) {
    screen.frame(() =>
      screen.transition(
        halves,
        0,
        (old) => old.set(0, 0, 1),
        () => screen.clear(color),
      ),
    );
    expect([...screen.read()]).toEqual([1, 0, color, color]);
  }
});

test("a source that is drawn again and again lands as it would on any surface, whatever its numbers", () => {
  forSeeds(60, (random) => {
    const indexed = random.int(0, 1) === 0;
    const screen = new Screen(random.int(1, 90), random.int(1, 60), indexed ? COLORS : undefined);
    const sources = kindsFor(indexed).map((kind) =>
      randomSurface(random, random.int(1, 40), random.int(1, 30), kind),
    );
    const odd = [Number.NaN, Infinity, -Infinity, 65_536, -65_536, 2 ** 32, -1e-20, 16 - 2 ** -40];
    const number = (low, high) =>
      random.int(0, 19) ? random.int(low, high) + random.pick([0, 0.75]) : random.pick(odd);
    const box = () => ({ x: number(-9, 30), y: number(-9, 30), w: number(-2, 60), h: number(-2, 60) });
    const newCall = (depth) => {
      const [source, area, kind] = [random.pick(sources), box(), random.int(0, 11)];
      if (kind === 0) return (on) => on.fillRect(area, 7);
      if (kind < 3 && depth < 2) {
        const calls = Array.from({ length: random.int(0, 20) }, () => newCall(depth + 1));
        return (on) => on[kind === 1 ? "camera" : "clip"](area, () => calls.map((call) => call(on)));
      }
      const [x, y] = [number(-30, 90), number(-30, 60)];
      const options = random.pick([undefined, undefined, { from: area }, { flipX: true }, { flipY: false }]);
      return (on) => on.blit(source, x, y, options);
    };
    for (let frame = 0; frame < 3; frame++) {
      const calls = Array.from({ length: random.pick([5, 30, 400]) }, () => newCall(0));
      const draw = (on) => calls.map((call) => call(on));
      screen.frame(draw);
      expect(difference(screen.read(), drawnWhole(screen, draw).read())).toBe("nowhere");
    }
  });
});

test("a large sprite fades alike before and after it is prepared", () => {
  forSeeds(12, (random) => {
    const [backdrop, sprite] = ["solid", random.pick(["keyed", "soft"])].map((kind) =>
      randomSurface(random, 150, 12, kind),
    );
    const [x, alpha] = [random.int(-60, 60), random.float()];
    const draw = (source) => (on) => {
      on.blit(backdrop, 0, 0);
      on.blit(source, x, 1, { alpha });
    };
    const screen = new Screen(150, 12);
    screen.frame(draw(sprite));
    expect(difference(screen.read(), drawnWhole(screen, draw(sprite.clone())).read())).toBe("nowhere");
  });
});

test("a few moving sprites cost little more than their own area", () => {
  const sprite = Surface.fromRGBA(20, 20, new Uint8Array(1600).fill(128));
  const screen = new Screen(640, 480);
  for (const step of [0, 1]) {
    screen.frame(() => {
      for (let at = 0; at < 10; at++) screen.blit(sprite, 5 + at * 55 + step, 9 + at * 3);
    });
  }
  expect(screen.changed).toEqual(
    Array.from({ length: 10 }, (_, at) => ({ x: 5 + at * 55, y: 9 + at * 3, w: 21, h: 20 })),
  );
  expect(screen.pixelsWritten).toBe(10 * (21 * 20 + 20 * 20));
});

test("small sprites that move over each other, and under still ones, leave what a full redraw would", () => {
  forSeeds(40, (random) => {
    const screen = new Screen(300, 200);
    const sources = kindsFor(false).map((kind) =>
      randomSurface(random, random.int(1, 30), random.int(1, 30), kind),
    );
    const things = Array.from({ length: random.int(2, 90) }, () => ({
      source: random.pick(sources),
      x: random.int(-10, 120),
      y: random.int(-10, 90),
      speed: random.int(0, 7) && random.int(-3, 3),
      options: random.pick([undefined, undefined, { alpha: 0.5 }]),
    }));
    for (let tick = 0; tick < 4; tick++) {
      const draw = (on) =>
        things.map(({ source, x, y, speed, options }) => on.blit(source, x + speed * tick, y, options));
      screen.frame(draw);
      expect(difference(screen.read(), drawnWhole(screen, draw).read())).toBe("nowhere");
    }
  });
});
