// Each kernel against a plain definition of what it does to one pixel.
import { channels, rgb, Screen, Surface } from "utsushi";
import { expect, test } from "vitest";
import { COLORS, difference, forSeeds, kindsFor, randomRect, randomSurface } from "./samples.ts";

/** Straight alpha over straight alpha, in real numbers. */
function over(bytes, at, [r, g, b, a], alpha) {
  const top = Math.round((a * Math.round(alpha * 255)) / 255) / 255;
  const below = (bytes[at + 3] / 255) * (1 - top);
  if (top === 0) return;
  for (const [channel, value] of [r, g, b].entries()) {
    bytes[at + channel] = Math.round((value * top + bytes[at + channel] * below) / (top + below));
  }
  bytes[at + 3] = Math.round((top + below) * 255);
}

function plainStretch(target, source, area, { from, flipX, flipY, alpha = 1, remap = {} }) {
  const bytes = target.read();
  for (let y = Math.max(area.y, 0); y < Math.min(area.y + area.h, target.height); y++) {
    for (let x = Math.max(area.x, 0); x < Math.min(area.x + area.w, target.width); x++) {
      const u = Math.floor(((2 * (x - area.x) + 1) * from.w) / (2 * area.w));
      const v = Math.floor(((2 * (y - area.y) + 1) * from.h) / (2 * area.h));
      const pixel = source.get(from.x + (flipX ? from.w - 1 - u : u), from.y + (flipY ? from.h - 1 - v : v));
      const at = y * target.width + x;
      if (!source.isIndexed) over(bytes, at * 4, channels(pixel), alpha);
      else if (pixel === source.key) continue;
      else if (target.isIndexed) bytes[at] = remap[pixel] ?? pixel;
      else over(bytes, at * 4, channels(COLORS[remap[pixel] ?? pixel]), alpha);
    }
  }
  return bytes;
}

function checkStretch(random, targetKind, sourceKind, width, x, scaled) {
  const height = random.int(1, 6);
  const background = randomSurface(random, width + 24, 8, targetKind);
  const whole = random.int(0, 2) > 0;
  const source = randomSurface(random, width + (whole ? 0 : 7), height + 1, sourceKind);
  const options = {
    from: whole ? { x: 0, y: 0, w: width, h: height } : { x: random.int(0, 7), y: 1, w: width, h: height },
    flipX: random.int(0, 3) === 0,
    flipY: random.int(0, 3) === 0,
    alpha: background.isIndexed || random.int(0, 2) ? 1 : random.float(),
    remap: source.isIndexed && random.int(0, 3) === 0 ? { 1: 2, 9: 40, 200: 0 } : undefined,
  };
  const area = {
    x,
    y: random.int(-2, 4),
    w: scaled ? random.int(1, 3 * width) : width,
    h: scaled ? random.int(1, 12) : height,
  };
  const expected = plainStretch(background, source, area, options);
  const translucent = targetKind === "soft";
  const blended = sourceKind === "soft" || options.alpha < 1;
  // A source that has been drawn on is not prepared, so the two take different kernels.
  const results = [source, source.clone()].map((used) => {
    const target =
      translucent || background.isIndexed ? background.clone() : Surface.rgba(background.width, 8);
    if (targetKind === "solid") target.blit(background, 0, 0);
    target.stretch(used, area, options);
    return target.read();
  });
  expect(difference(results[0], expected, !blended ? 0 : translucent ? 2 : 1)).toBe("nowhere");
  expect(difference(results[0], results[1])).toBe("nowhere");
}

for (const targetKind of ["indexed", "solid", "soft"]) {
  for (const sourceKind of kindsFor(targetKind === "indexed")) {
    test(`${sourceKind} on ${targetKind}, at every width and alignment`, () => {
      forSeeds(1, (random) => {
        for (let width = 1; width <= 40; width++) {
          for (let x = -1; x < 16; x++) checkStretch(random, targetKind, sourceKind, width, x, false);
        }
      });
    });

    test(`${sourceKind} on ${targetKind}, wide and stretched`, () => {
      forSeeds(80, (random) => {
        checkStretch(random, targetKind, sourceKind, random.int(41, 600), random.int(-30, 40), false);
        checkStretch(random, targetKind, sourceKind, random.int(1, 90), random.int(-30, 20), true);
      });
    });
  }
}

test("any part of a surface is drawn on itself as it was before", () => {
  forSeeds(200, (random) => {
    const surface = randomSurface(random, 40, 30, random.pick(kindsFor(false)));
    const [from, area] = [randomRect(random, 40, 30), randomRect(random, 40, 30)];
    const options = { from, flipY: random.int(0, 1) === 0, rotate: random.pick([0, 0, 2]) };
    const expected = surface.clone();
    expected.stretch(surface.clone(), area, options);
    surface.stretch(surface, area, options);
    expect(difference(surface.read(), expected.read())).toBe("nowhere");
  });
});

test("a column of one pixel, from any source", () => {
  forSeeds(300, (random) => {
    const indexed = random.int(0, 1) === 0;
    const background = randomSurface(random, 5, 40, indexed ? "indexed" : "solid");
    const source = randomSurface(random, 9, 20, random.pick(kindsFor(indexed)));
    const from = { x: random.int(0, 4), y: random.int(0, 5), w: random.int(1, 5), h: random.int(1, 15) };
    const options = { from, flipX: random.int(0, 1) === 0, flipY: random.int(0, 1) === 0 };
    // Either the box is that thin, or the target's edge cuts it so.
    const area = {
      ...random.pick([
        { x: 2, w: 1 },
        { x: 4, w: 7 },
        { x: -6, w: 7 },
      ]),
      y: -3,
      h: random.int(4, 50),
    };
    const expected = plainStretch(background, source, area, options);
    background.stretch(random.pick([source, source.clone()]), area, options);
    expect(difference(background.read(), expected, indexed ? 0 : 1)).toBe("nowhere");
  });
});

test.each(["indexed", "solid"])(
  "more remaps on %s than a source keeps copies for, some on to its key",
  (kind) => {
    forSeeds(2, (random) => {
      const source = randomSurface(random, 24, 12, "indexed keyed");
      const area = { x: 0, y: 0, w: 24, h: 12 };
      const anyIndex = () => random.pick([source.key, source.get(random.int(0, 23), random.int(0, 11))]);
      const remaps = Array.from({ length: 90 }, () => ({
        [anyIndex()]: anyIndex(),
        [anyIndex()]: anyIndex(),
      }));
      for (const remap of [...remaps, ...remaps]) {
        const options = { from: area, remap, flipX: random.int(0, 1) === 0 };
        const target = randomSurface(random, 24, 12, kind);
        const expected = plainStretch(target, source, area, options);
        target.blit(source, 0, 0, options);
        expect(difference(target.read(), expected)).toBe("nowhere");
      }
    });
  },
);

test("a source shows each pixel that is set in it, whatever was known of it before", () => {
  forSeeds(60, (random) => {
    const indexed = random.int(0, 1) === 0;
    const source = randomSurface(random, 20, 3, random.pick(kindsFor(indexed)));
    const area = { x: 0, y: 0, w: 20, h: 3 };
    const background = randomSurface(random, 20, 3, indexed ? "indexed" : "solid");
    if (random.int(0, 1)) source.clear(7);
    for (let turn = 0; turn < 12; turn++) {
      const [x, y] = [random.int(0, 19), random.int(0, 2)];
      const color = random.pick(source.isIndexed ? [source.key ?? 1, 5] : [rgb(1, 2, 3), rgb(9, 8, 7, 0)]);
      source.set(x, y, color);
      expect(source.get(x, y)).toBe(color);
      const options = { from: area, flipX: random.int(0, 1) === 0 };
      const expected = plainStretch(background, source, area, options);
      for (let draws = random.int(0, 4); draws > 0; draws--) {
        const target = background.clone();
        target.blit(source, 0, 0, options);
        expect(difference(target.read(), expected, indexed ? 0 : 1)).toBe("nowhere");
      }
    }
  });
});

test("fills, at every width and alignment", () => {
  forSeeds(1, (random) => {
    for (const kind of ["indexed", "solid", "soft"]) {
      for (let w = 1; w <= 36; w++) {
        for (let x = 0; x < 16; x++) {
          const background = randomSurface(random, 53, 3, kind);
          const color = kind === "indexed" ? 7 : rgb(9, 130, 250, random.pick([255, random.int(0, 255)]));
          const dot =
            kind === "indexed" ? Surface.fromIndices(1, 1, [7]) : Surface.fromRGBA(1, 1, channels(color));
          const area = { x, y: 1, w, h: 1 };
          const expected = plainStretch(background, dot, area, { from: { x: 0, y: 0, w: 1, h: 1 } });
          const target = kind === "solid" ? new Screen(53, 3) : background.clone();
          if (kind === "solid") target.blit(background, 0, 0);
          target.fillRect(area, color);
          expect(difference(target.read(), expected, { indexed: 0, solid: 1, soft: 2 }[kind])).toBe(
            "nowhere",
          );
        }
      }
    }
  });
});

test("blending a colour with itself leaves it, at every alpha", () => {
  const ramp = (alpha) => Array.from({ length: 256 * 4 }, (_, at) => (at % 4 === 3 ? alpha : at >> 2));
  for (let alpha = 0; alpha < 256; alpha++) {
    const screen = new Screen(256, 1);
    screen.blit(Surface.fromRGBA(256, 1, ramp(255)), 0, 0);
    screen.blit(Surface.fromRGBA(256, 1, ramp(alpha)), 0, 0);
    expect(difference(screen.read(), ramp(255))).toBe("nowhere");
  }
});

test("a stamp paints its colour by the mask's coverage", () => {
  forSeeds(60, (random) => {
    const width = random.int(1, 70);
    const mask = randomSurface(random, width, 1, "indexed");
    const indexed = Surface.indexed(width, 1);
    indexed.stamp(mask, 0, 0, 5);
    expect([...indexed.read()]).toEqual([...mask.read()].map((coverage) => (coverage >= 128 ? 5 : 0)));
    const clear = Surface.rgba(width, 1);
    clear.stamp(mask, 0, 0, "#102030");
    expect([...clear.read()]).toEqual([...mask.read()].flatMap((a) => (a ? [16, 32, 48, a] : [0, 0, 0, 0])));
  });
});

test("a rotated pixel comes from where the turn puts it", () => {
  forSeeds(60, (random) => {
    const [w, h, angle] = [random.int(1, 30), random.int(1, 30), random.float() * 7];
    const source = randomSurface(random, w, h, "indexed");
    const target = Surface.indexed(70, 70);
    target.blit(source, 20, 20, { rotate: angle });
    for (let at = 0; at < 70 * 70; at++) {
      const [x, y] = [(at % 70) + 0.5 - 20 - w / 2, Math.floor(at / 70) + 0.5 - 20 - h / 2];
      const u = w / 2 + x * Math.cos(angle) + y * Math.sin(angle);
      const v = h / 2 + y * Math.cos(angle) - x * Math.sin(angle);
      const onEdge = [u, v].some((value) => Math.abs(value - Math.round(value)) < 0.002);
      if (!onEdge && target.get(at % 70, at / 70) !== source.get(u, v))
        throw new Error(`pixel ${at} differs`);
    }
  });
});

test("a polygon holds the pixels whose centres are inside it", () => {
  forSeeds(150, (random) => {
    const corners = Array.from({ length: random.int(3, 9) }, () => ({
      x: random.int(-30, 160),
      y: random.int(-9, 30),
    }));
    const target = Surface.indexed(130, 20);
    target.fillPolygon(corners, 1);
    const expected = target.read().map((_, at) => {
      const [x, y] = [(at % 130) + 0.5, Math.floor(at / 130) + 0.5];
      const crossed = corners.filter((a, index) => {
        const b = corners.at(index - 1);
        return a.y < y !== b.y < y && a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y) <= x;
      });
      return crossed.length % 2;
    });
    expect(difference(target.read(), expected)).toBe("nowhere");
  });
});

test("a line has a pixel for each step along its longer side, within half a pixel of true, either way round", () => {
  forSeeds(300, (random) => {
    const [x0, y0, x1, y1] = [1, 2, 3, 4].map(() => random.int(0, 23));
    const [forth, back] = [Surface.indexed(24, 24), Surface.indexed(24, 24)];
    forth.line(x0, y0, x1, y1, 1);
    back.line(x1, y1, x0, y0, 1);
    const lit = [...forth.read().entries()]
      .filter(([, on]) => on)
      .map(([at]) => [at % 24, Math.floor(at / 24)]);
    const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
    expect(lit.length).toBe(steps + 1);
    expect(lit.every(([x, y]) => Math.abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) <= steps / 2)).toBe(
      true,
    );
    expect([forth.get(x0, y0), forth.get(x1, y1)]).toEqual([1, 1]);
    expect(difference(forth.read(), back.read())).toBe("nowhere");
  });
});
