import { channels, Palette, Screen, Surface } from "utsushi";
import {
  blendPalettes,
  brightened,
  brightnessSweep,
  cyclePalette,
  drip,
  fadeIn,
  fadeOut,
  melt,
  pour,
  shake,
  shatter,
} from "utsushi/effects";
import { describe, expect, test } from "vitest";
import { PAIRS, PALETTE, plainMelt, plainPour, SIZES, shown, speckled } from "./pictures.ts";

const [W, H] = [53, 47];
const SCREEN = { width: W, height: H };
const PLACES = [
  [7, 9],
  [-2, -3],
  [40, 30],
];

describe.each(PAIRS)("a %s picture (indexed screen: %s)", (kind, indexed) => {
  const frame = (draw) => shown(W, H, indexed, draw);
  const blank = frame(() => {});

  test.each([
    ["melt", melt(), plainMelt],
    ["drip without delays", drip({ spreadTicks: 0 }), plainMelt],
    ["pour", pour(), plainPour],
  ])("%s equals its formula", (_name, effect, plain) => {
    for (const [w, h] of SIZES) {
      const picture = speckled(kind, w, h);
      for (const [x, y] of PLACES) {
        for (let tick = 0; tick < effect.ticks(SCREEN, picture, x, y) + 7; tick += h > 8 ? 7 : 3) {
          expect(
            frame((s) => effect.draw(s, picture, x, y, tick)),
            `${w}×${h} at ${x},${y}, tick ${tick}`,
          ).toBe(frame((s) => plain(s, picture, x, y, tick)));
        }
      }
    }
  });

  test.each([
    ["melt", melt],
    ["drip", drip],
    ["shatter", shatter],
  ])("%s shows the picture through its delay, and nothing at its end", (_name, make) => {
    const effect = make({ delayTicks: 120 });
    for (const [w, h] of SIZES) {
      const picture = speckled(kind, w, h);
      const at = (tick) => frame((s) => effect.draw(s, picture, 5, 4, tick));
      for (const tick of [-5, 0, 120]) expect(at(tick)).toBe(frame((s) => s.blit(picture, 5, 4)));
      const end = effect.ticks(SCREEN, picture, 5, 4);
      for (const tick of [end, end + 1, end + 50, 1e12, Infinity]) expect(at(tick)).toBe(blank);
    }
  });

  test("particles that have not moved far enough to change pixel give the picture", () => {
    const picture = speckled(kind, 37, 29);
    const effect = shatter({ columnsPerTick: 100, jitterTicks: 0 });
    expect(frame((s) => effect.draw(s, picture, -3, 25, 0.01))).toBe(frame((s) => s.blit(picture, -3, 25)));
  });

  test.each([
    ["melt", melt()],
    ["drip", drip()],
    ["shatter", shatter()],
    ["pour", pour()],
  ])("%s follows the camera, and a clip only crops it", (_name, effect) => {
    const picture = speckled(kind, 37, 29);
    const area = { x: 11, y: 6, w: 19, h: 30 };
    for (const tick of [3, 20, 50, 110]) {
      const whole = new Screen(W, H, indexed ? PALETTE : undefined);
      whole.frame(() => {
        whole.clear(indexed ? 2 : 0x203040);
        effect.draw(whole, picture, 4, 3, tick);
      });
      const clipped = frame((s) =>
        s.clip(area, () => s.camera({ x: 1000, y: -70 }, () => effect.draw(s, picture, 1004, -67, tick))),
      );
      expect(clipped).toBe(frame((s) => s.blit(whole, area.x, area.y, { from: area })));
    }
  });

  test("wild positions draw nothing", () => {
    const picture = speckled(kind, 17, 5);
    for (const effect of [melt(), drip(), shatter(), pour()]) {
      for (const x of [NaN, 1e18, -Infinity])
        expect(frame((s) => effect.draw(s, picture, x, 3, 30))).toBe(blank);
      for (const y of [NaN, -1e18, -Infinity])
        expect(frame((s) => effect.draw(s, picture, 3, y, 30))).toBe(blank);
    }
  });
});

test("melt ends at the very tick when its top row has left, and pour when the picture stands alone", () => {
  // Row 0 starts at tick 3 × 144, and needs 177 ticks to fall the 313 lines.
  expect(melt().ticks({ width: 640, height: 480 }, { width: 612, height: 145 }, 14, 167)).toBe(432 + 177);
  expect(pour().ticks(SCREEN, { width: 9, height: 145 }, 0, 0)).toBe(290);
});

test("each column of a drip is a melt that runs late, by nearly as much as its neighbours", () => {
  const picture = speckled("solid", 120, 20);
  const columns = (draw) => {
    const surface = Surface.rgba(120, 400);
    draw(surface);
    return Array.from({ length: 120 }, (_, x) => surface.read({ x, y: 0, w: 1, h: 400 }).join());
  };
  const melts = Array.from({ length: 61 }, (_, delay) =>
    columns((s) => plainMelt(s, picture, 0, 0, 150 - delay)),
  );
  const delays = columns((s) => drip().draw(s, picture, 0, 0, 150)).map((column, x) =>
    melts.findIndex((m) => m[x] === column),
  );
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(0);
  expect(new Set(delays).size).toBeGreaterThan(10);
  expect(Math.max(...delays.slice(1).map((delay, x) => Math.abs(delay - delays[x])))).toBeLessThanOrEqual(5);
});

test("a drip follows its rows as far as a melt does", () => {
  const picture = speckled("solid", 9, 20);
  const at = (effect) => shown(W, H, false, (s) => effect.draw(s, picture, 5, -90_000, 3030));
  expect(at(drip({ spreadTicks: 0 }))).toBe(at(melt()));
  expect(at(melt())).not.toBe(shown(W, H, false, () => {}));
});

describe("shatter", () => {
  const SIDE = 700;
  const lit = (effect, picture, tick) => {
    const surface = Surface.indexed(SIDE, SIDE);
    effect.draw(surface, picture, 300, 520, tick);
    const at = surface.read().indexOf(9);
    return at < 0 ? undefined : { x: at % SIDE, y: Math.floor(at / SIDE) };
  };
  const dot = Surface.indexed(61, 1, { key: 0 });
  dot.set(60, 0, 9);

  test("a particle waits for its column, flies at 10 / k, gains 0.1 downward, and the effect ends as it leaves", () => {
    const speeds = [];
    for (let seed = 0; seed < 40; seed++) {
      const effect = shatter({ seed, jitterTicks: 0 });
      expect(lit(effect, dot, 10)).toEqual({ x: 360, y: 520 });
      const { x, y } = lit(effect, dot, 24);
      speeds.push(Math.hypot(x - 360, y - 520 - 0.05 * 14 * 13) / 14);
      const end = effect.ticks({ width: SIDE, height: SIDE }, dot, 300, 520);
      expect(lit(effect, dot, end)).toBeUndefined();
      if (speeds.at(-1) < 2) expect(lit(effect, dot, end - 1).y).toBeGreaterThan(SIDE - 10);
    }
    for (const speed of speeds)
      expect(Math.min(...Array.from({ length: 29 }, (_, k) => Math.abs(speed - 10 / (k + 1))))).toBeLessThan(
        0.06,
      );
    expect(Math.max(...speeds)).toBeGreaterThan(3);
    expect(Math.min(...speeds)).toBeLessThan(0.45);
  });

  test("particles that leave by the top fall back in", () => {
    const row = Surface.fromIndices(200, 1, new Uint8Array(200).fill(9));
    const count = (tick) => {
      const surface = Surface.indexed(2000, 2000);
      shatter({ columnsPerTick: 200, jitterTicks: 0, slowest: 1, speed: 3 }).draw(surface, row, 900, 0, tick);
      return surface.read().filter(Boolean).length;
    };
    expect(count(5)).toBeLessThan(130);
    expect(count(70)).toBeGreaterThan(190);
  });

  test("a frame depends on the seed, and not on what was drawn before", () => {
    const picture = speckled("solid", 37, 29);
    const at = (seed, tick) => shown(W, H, false, (s) => shatter({ seed }).draw(s, picture, 5, 5, tick));
    const first = at(1, 20);
    for (let seed = 2; seed < 30; seed++) expect(at(seed, 20)).not.toBe(first);
    expect(at(1, 20)).toBe(first);
  });

  test("a sprite with a palette of its own keeps the colour that the screen has at its key's index", () => {
    const sprite = Surface.fromIndices(2, 1, [0, 1], { palette: ["#f0f", "#f00"], key: 0 });
    const target = Surface.indexed(2, 1, { palette: ["#f00", "#00f"] });
    target.clear(1);
    shatter().draw(target, sprite, 0, 0, 0.01);
    expect([...target.read()]).toEqual([1, 0]);
  });
});

test("shake steps through its tables every three ticks", () => {
  const steps = (options) =>
    Array.from({ length: 19 }, (_, step) => shake(options).at(3 * step + 2))
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  const along = (list, form) => [0, ...list, 0, 0].map((n) => form.replace("n", n)).join(" ");
  expect(steps({ axis: "X" })).toBe(
    along([10, -10, 10, -10, 7, -7, 7, -7, 5, -5, 5, -5, 2, -2, 2, -2], "n,0"),
  );
  expect(steps({ axis: "Y" })).toBe(
    along([10, -10, 10, -10, 7, -7, 7, -7, 5, -5, 5, -5, 3, -3, 2, -2], "0,n"),
  );
  expect(steps({})).toBe(
    "0,0 0,10 0,-10 10,0 -10,0 0,7 0,-7 0,7 0,-7 5,0 -5,0 0,3 0,-3 3,0 -3,0 0,2 0,0 0,0 0,0",
  );
  expect(["X", "Y", "XY"].map((axis) => shake({ axis }).ticks)).toEqual([51, 51, 48]);
  expect([15, 18].map((tick) => shake({ axis: "X", amplitude: 0.5 }).at(tick).x)).toEqual([4, -4]);
});

test("brightness sweeps up, down and back, and fades are ramps", () => {
  const sweep = brightnessSweep();
  expect([0, 1, 255, 256, 510, 765, 766, 1020, 5000].map(sweep.at)).toEqual([
    0, 1, 255, 254, 0, -255, -254, 0, 0,
  ]);
  expect(sweep.ticks).toBe(1020);
  expect([0, 10, 30, 99].map(fadeOut().at)).toEqual([0, -85, -255, -255]);
  expect([0, 1, 5].map(fadeIn({ color: "white", ticks: 5 }).at)).toEqual([255, 204, 0]);
});

test.each(["soft", "indexed keyed"])(
  "a brightened %s picture saturates, and keeps its transparency",
  (kind) => {
    const picture = speckled(kind, 17, 5);
    const before = picture.toRGBA();
    for (const amount of [-255, -100, 0, 77, 255]) {
      const visible = (bytes) => [...bytes].filter((_, at) => before[at | 3] > 0 || at % 4 === 3);
      const expected = before.map((value, at) =>
        at % 4 === 3 ? value : Math.max(0, Math.min(255, value + amount)),
      );
      expect(visible(brightened(picture, amount).toRGBA())).toEqual(visible(expected));
    }
    expect(picture.toRGBA()).toEqual(before);
  },
);

test("palettes cycle either way, smoothly if asked, and blend", () => {
  const palette = new Palette({ sky: 1, a: 10, b: 20, c: 40, ink: 2 });
  expect(cyclePalette(palette, 6, { first: "a", last: "c" }).colors).toEqual([1, 40, 10, 20, 2]);
  expect(cyclePalette(palette, 6, { first: 3, last: 1 }).colors).toEqual([1, 20, 40, 10, 2]);
  expect(cyclePalette(palette, 18, { first: 1, last: 3 }).colors).toEqual(palette.colors);
  expect(cyclePalette(palette, 3, { first: 1, last: 3, smooth: true }).colors).toEqual([1, 25, 15, 30, 2]);
  expect(channels(blendPalettes(["#204060"], ["#60c000"], 0.25).colors[0])).toEqual([0x30, 0x60, 0x48, 255]);
  expect(() => cyclePalette(palette, 0, { first: 1, last: 9 })).toThrow("last must be 0 to 4, not 9");
});

test("a palette that an effect gave keeps its colours and names, whatever is worked out later", () => {
  const [warm, cold] = [
    { ember: 10, ash: 20 },
    { frost: 10, ice: 20 },
  ];
  const kept = cyclePalette(warm, 6, { first: 0, last: 1 });
  for (let shade = 0; shade < 3000; shade++) blendPalettes([shade], [0], 0);
  expect([kept.colors, kept.indexOf("ash")]).toEqual([[20, 10], 1]);
  expect(cyclePalette(cold, 6, { first: 0, last: 1 }).indexOf("ice")).toBe(1);
  expect(cyclePalette(warm, -3, { first: 0, last: 1, smooth: true }).colors).toEqual([15, 15]);
  expect(blendPalettes([10, 20], [30], 0.5).colors).toEqual([20, 20]);
});

test("a list or a table of colours that is changed between frames is read again", () => {
  const [list, bytes, table] = [[1, 2], Uint8Array.of(0, 0, 1, 255), { sky: 1 }];
  const read = () => [list, bytes, table].map((colors) => blendPalettes(colors, colors, 0));
  read();
  list.push(3);
  bytes[2] = 9;
  delete table.sky;
  table.sea = 1;
  expect(read().map(({ colors }) => colors)).toEqual([[1, 2, 3], [9], [1]]);
  expect(read()[2].indexOf("sea")).toBe(0);
});

test("cycling, fading and shaking an indexed screen redraw no pixel", () => {
  const screen = new Screen(W, H, PALETTE);
  const picture = speckled("indexed", W, H);
  const looks = new Set();
  for (const tick of [0, 6, 12]) {
    screen.frame(() => {
      screen.blit(picture, 0, 0);
      screen.palette = cyclePalette(PALETTE, tick, { first: 0, last: 255 });
      screen.brightness(fadeOut().at(tick), { pinned: [0, 255] });
      screen.offset(shake().at(tick));
    });
    if (tick) expect(screen.pixelsWritten).toBe(0);
    looks.add(screen.toRGBA().join());
  }
  expect(looks.size).toBe(3);
});

test("options that would never end, or mean nothing, are refused", () => {
  expect(() => fadeOut({ color: "#ffffff" })).toThrow('color must be "black" or "white", not "#ffffff"');
  expect(() => melt({ gravity: 0 })).toThrow("gravity must be");
  expect(() => shatter({ gravity: NaN })).toThrow("gravity must be");
  expect(() => shake({ axis: "Z" })).toThrow('axis must be "X", "Y" or "XY", not "Z"');
});
