import { channels, ease, Screen, Surface } from "utsushi";
import {
  crossfade,
  curtain,
  defineTransition,
  fade,
  melt,
  mosaic,
  rule,
  spread,
  stretchX,
  stretchY,
  TRANSITION_NAMES,
  transitions,
} from "utsushi/effects";
import { expectPicture } from "utsushi/node";
import { describe, expect, test } from "vitest";
import { PAIRS, PALETTE, plainMelt, SIZES, shown, speckled } from "./pictures.ts";

const ramp = Surface.fromIndices(
  256,
  1,
  Array.from({ length: 256 }, (_, level) => level),
);

function plain(width, height, color) {
  const surface = typeof color === "number" ? Surface.indexed(width, height) : Surface.rgba(width, height);
  surface.clear(color);
  return surface;
}

function moment(transition, from, to, tick) {
  const target = from.isIndexed
    ? Surface.indexed(from.width, from.height)
    : Surface.rgba(from.width, from.height);
  transition.draw(target, from, to, tick);
  return target;
}

describe.each(TRANSITION_NAMES)("%s", (name) => {
  test.each(PAIRS)("starts and ends exactly on %s pictures (indexed screen: %s)", (kind, indexed) => {
    for (const [w, h] of SIZES) {
      const [from, to] = [speckled(kind, w, h, 1), speckled(kind, w, h, 2)];
      const [first, last] = [from, to].map((picture) => shown(w, h, indexed, (s) => s.blit(picture, 0, 0)));
      for (const ticks of [undefined, 12]) {
        const transition = transitions[name]({ rule: ramp, ticks });
        const length = transition.ticks(from);
        const at = (tick) => shown(w, h, indexed, (s) => transition.draw(s, from, to, tick));
        expect([at(-1), at(0), at(length), at(length + 9)]).toEqual([first, first, last, last]);
        if (ticks) expect(length).toBe(ticks);
        const between = [1, 2, 3, 4, 5].map((sixth) => at(Math.floor((length * sixth) / 6)));
        if (w > 30) expect(between.some((frame) => frame !== first && frame !== last)).toBe(true);
      }
    }
  });

  test.each(PAIRS)(
    "follows the camera and stays inside the clip with %s pictures (indexed screen: %s)",
    (kind, indexed) => {
      const [from, to] = [speckled(kind, 37, 29, 1), speckled(kind, 37, 29, 2)];
      const transition = transitions[name]({ rule: ramp, ticks: 20 });
      const area = { x: 3, y: 5, w: 31, h: 17 };
      for (const tick of [3, 9, 14]) {
        const whole = new Screen(37, 29, indexed ? PALETTE : undefined);
        whole.frame(() => {
          whole.clear(indexed ? 2 : 0x203040);
          transition.draw(whole, from, to, tick);
        });
        const moved = (draw) => shown(60, 50, indexed, (s) => s.camera({ x: -9, y: -6 }, () => draw(s)));
        expect(moved((s) => transition.draw(s, from, to, tick))).toBe(moved((s) => s.blit(whole, 0, 0)));
        expect(moved((s) => s.clip(area, () => transition.draw(s, from, to, tick)))).toBe(
          moved((s) => s.blit(whole, area.x, area.y, { from: area })),
        );
      }
    },
  );

  test.each([true, false])(
    "gives the same frames on one screen, tick after tick, as drawn afresh (indexed: %s)",
    (indexed) => {
      const picture = speckled("indexed", 70, 40);
      const transition = transitions[name]({ rule: ramp, ticks: 10 });
      const draw = (screen, tick) =>
        screen.transition(
          transition,
          tick,
          () => screen.blit(picture, tick, 0),
          () => screen.blit(picture, 0, -tick),
        );
      const screen = new Screen(70, 40, indexed ? PALETTE : undefined);
      for (let tick = 0; tick <= 11; tick++) {
        screen.frame(() => draw(screen, tick));
        expect(Buffer.from(screen.toRGBA()).toString("hex")).toBe(
          shown(70, 40, indexed, (s) => draw(s, tick)),
        );
      }
    },
  );
});

test("transitions last 30 ticks, or as long as their effect", () => {
  const size = { width: 40, height: 30 };
  const lengths = TRANSITION_NAMES.map((name) => transitions[name]({ rule: ramp }).ticks(size));
  expect(lengths.slice(0, 9)).toEqual([...Array(8).fill(30), melt().ticks(size, size, 0, 0)]);
  expect(lengths.at(-1)).toBe(60);
});

test("the melt transition is the melt, at every tick", () => {
  const [from, to] = [speckled("solid", 9, 30, 1), speckled("solid", 9, 30, 2)];
  for (let tick = 0; tick < 150; tick++) {
    const expected = to.clone();
    plainMelt(expected, from, 0, 0, tick);
    expect(moment(transitions.melt(), from, to, tick).read().join()).toBe(expected.read().join());
  }
});

test("wipes, halfway", () => {
  const from = plain(8, 4, 0);
  const to = Surface.fromIndices(8, 4, [..."11223344112233445566778855667788"].map(Number));
  expectPicture(moment(curtain(), from, to, 15), "1122....\n1122....\n5566....\n5566....");
  expectPicture(moment(spread(), from, to, 15), "........\n..2233..\n..6677..\n........");
  expectPicture(moment(stretchX(), from, to, 15), "..1234..\n..1234..\n..5678..\n..5678..");
  expectPicture(moment(stretchY(), from, to, 15), "........\n11223344\n55667788\n........");
});

test("a crossfade blends true colours, and dithers indices alike with and without a key", () => {
  expect(channels(moment(crossfade(), plain(5, 3, "#000000"), plain(5, 3, "#c86432"), 15).get(4, 2))).toEqual(
    [101, 50, 25, 255],
  );
  const keyed = Surface.fromIndices(21, 8, new Uint8Array(168).fill(1), { key: 9 });
  for (const tick of [4, 15, 22]) {
    const pixels = moment(crossfade(), plain(21, 8, 0), plain(21, 8, 1), tick).read();
    expect(pixels.filter(Boolean).length / 168).toBeCloseTo(tick / 30, 1);
    expect(moment(crossfade(), plain(21, 8, 0), keyed, tick).read()).toEqual(pixels);
  }
});

test("a crossfade to nothing fades a picture away without darkening it", () => {
  expect(channels(moment(crossfade(), plain(19, 2, "#ff8040"), Surface.rgba(19, 2), 15).get(18, 1))).toEqual([
    255, 128, 64, 127,
  ]);
});

test("a fade passes through black or white", () => {
  const [from, to] = [speckled("solid", 5, 3, 1), speckled("solid", 5, 3, 2)];
  expect(moment(fade(), from, to, 15).read()).toEqual(plain(5, 3, "#000").read());
  expect(moment(fade({ color: "white" }), from, to, 15).read()).toEqual(plain(5, 3, "#fff").read());
  const target = Surface.indexed(2, 1, { palette: ["#f00", "#eee", "#112"] });
  fade().draw(target, plain(2, 1, 0), plain(2, 1, 1), 15);
  expectPicture(target, "22");
});

test("a mosaic's blocks grow and then shrink", () => {
  const picture = speckled("solid", 96, 96);
  const blocks = (tick) =>
    new Set(new Int32Array(moment(mosaic({ blockSize: 16 }), picture, picture, tick).read().buffer)).size;
  expect([1, 5, 15, 25, 29].map((tick) => Math.round(96 / Math.sqrt(blocks(tick))))).toEqual([
    2, 6, 16, 6, 2,
  ]);
});

test("a rule reveals dark parts first, with a soft edge", () => {
  const row = moment(rule(ramp, { softness: 45 }), plain(256, 1, "#000"), plain(256, 1, "#fff"), 15);
  for (let level = 0; level < 256; level++) {
    const expected = 255 * Math.max(0, Math.min(1, (150 - level) / 45));
    expect(Math.abs((row.get(level, 0) & 255) - expected)).toBeLessThan(
      level <= 105 || level >= 150 ? 0.5 : 2,
    );
  }
});

test.each(["solid", "soft", "indexed", "indexed keyed"])(
  "a rule gives %s pixels alike in a wide stretch and on their own",
  (kind) => {
    const [from, to] = [speckled(kind, 300, 4, 1), speckled(kind, 300, 4, 2)];
    for (const softness of [1, 32, 255]) {
      const transition = rule(ramp, { softness });
      for (const tick of [2, 15, 28]) {
        const draw = (screen) => transition.draw(screen, from, to, tick);
        const inColumns = (screen) => {
          for (let x = 0; x < 300; x += 7) screen.clip({ x, y: 0, w: 7, h: 4 }, () => draw(screen));
        };
        expect(shown(300, 4, from.isIndexed, draw)).toBe(shown(300, 4, from.isIndexed, inColumns));
      }
    }
  },
);

test("an author's transition gets its ends and its easing for free, and may be drawn on its own picture", () => {
  const slide = defineTransition(
    (target, from, to, progress) => {
      target.blit(to, 0, 0);
      target.blit(from, progress * from.width, 0);
    },
    { ticks: 10, ease: ease.inQuad },
  );
  const old = plain(8, 1, 1);
  slide.draw(old, old, plain(8, 1, 2), 5);
  expectPicture(old, "22111111");
  expect(() => slide.draw(old, old, plain(7, 1, 2), 5)).toThrow("pictures of one size, not 8×1 and 7×1");
});

test("the pour transition settles its rows on time, and the old picture shows between its streams", () => {
  const [from, to] = [1, 2].map((index) => Surface.fromIndices(160, 100, Array(16_000).fill(index)));
  const oldPixels = [1, 20, 100, 160].map((tick) => {
    const target = Surface.indexed(160, 100);
    transitions.pour().draw(target, from, to, tick);
    const rows = Array.from({ length: 100 }, (_, y) =>
      Array.from({ length: 160 }, (_, x) => target.get(x, y)),
    );
    expect(rows.filter((row) => !row.includes(1))).toHaveLength(Math.floor(tick / 2) + 1);
    return rows.flat().filter((index) => index === 1).length;
  });
  expect(oldPixels[0]).toBeGreaterThan(15_000);
  expect(oldPixels).toEqual(oldPixels.toSorted((a, b) => b - a));
});
