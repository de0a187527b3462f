import { channels, measure, Palette, rgb, Screen, Surface } from "utsushi";
import { expectPicture } from "utsushi/node";
import { describe, expect, test } from "vitest";

const ring = Surface.fromIndices(3, 3, [1, 1, 1, 1, 0, 1, 1, 1, 1], { key: 0 });
const arrow = Surface.fromIndices(2, 2, [1, 2, 3, 0], { key: 0 });

describe("sprites", () => {
  test("one is clipped at the left edge, and its position is floored", () => {
    const screen = Surface.indexed(4, 2);
    screen.blit(ring, -0.5, 0.9);
    expectPicture(
      screen,
      `
      11..
      .1..`,
    );
  });

  test("flips, a remap and a quarter turn", () => {
    const screen = Surface.indexed(11, 2);
    screen.blit(arrow, 0, 0, { flipX: true });
    screen.blit(arrow, 3, 0, { flipY: true });
    screen.blit(arrow, 6, 0, { remap: { 0: 9, 1: 7 } });
    screen.blit(arrow, 9, 0, { rotate: Math.PI / 2 });
    expectPicture(
      screen,
      `
      21.3..72.31
      .3.12.3...2`,
    );
  });

  test("a remap list is read anew at each call", () => {
    const screen = Surface.indexed(4, 1);
    const remap = [0, 4, 5];
    screen.blit(arrow, 0, 0, { remap });
    remap[1] = 6;
    screen.blit(arrow, 2, 0, { remap });
    expectPicture(screen, "4565");
  });

  test("what `from` names outside the source is clear", () => {
    const screen = Surface.indexed(7, 1);
    const from = { x: -1, y: 0, w: 3, h: 1 };
    screen.blit(arrow, 0, 0, { from });
    screen.blit(arrow, 4, 0, { from, flipX: true });
    expectPicture(screen, ".12.21.");
  });

  test("a surface drawn on itself is read as it was", () => {
    const strip = Surface.fromIndices(6, 1, [1, 2, 3, 4, 5, 6]);
    strip.blit(strip, 1, 0);
    expectPicture(strip, "112345");
    strip.stretch(strip, { x: 0, y: 0, w: 12, h: 1 });
    expectPicture(strip, "111122");
  });

  test("alpha dithers on an indexed surface", () => {
    const screen = Surface.indexed(4, 2);
    screen.blit(Surface.fromIndices(4, 2, Array(8).fill(1)), 0, 0, { alpha: 0.5 });
    expectPicture(
      screen,
      `
      1.1.
      .1.1`,
    );
  });

  test("true colour cannot go on an indexed surface", () => {
    expect(() => Surface.indexed(1, 1).blit(Surface.rgba(1, 1), 0, 0)).toThrow(/true-colour/);
  });
});

describe("shapes", () => {
  test("circles", () => {
    const screen = Surface.indexed(13, 7);
    screen.fillCircle(2, 3, 2, 1);
    screen.strokeCircle(9, 3, 3, 2);
    expectPicture(
      screen,
      `
      ........222..
      .111...2...2.
      11111.2.....2
      11111.2.....2
      11111.2.....2
      .111...2...2.
      ........222..`,
    );
  });

  test("a translucent outline is blended once, corners too", () => {
    const layer = Surface.rgba(4, 4);
    layer.strokeRect({ x: 0, y: 0, w: 4, h: 4 }, "#ff000080");
    expect(
      [layer.get(0, 0), layer.get(1, 0), layer.get(0, 2), layer.get(1, 1)].map((c) => channels(c)[3]),
    ).toEqual([128, 128, 128, 0]);
  });

  test("the camera is floored once, so tiles have no seams", () => {
    const screen = Surface.indexed(6, 1);
    screen.camera({ x: -0.5, y: 0 }, () => {
      for (let tile = -1; tile < 3; tile++) screen.fillRect({ x: tile * 2, y: 0, w: 2, h: 1 }, tile + 2);
    });
    expectPicture(screen, "122334");
  });
});

describe("colours", () => {
  test("names, and colours that are in the palette", () => {
    const screen = Surface.indexed(3, 1, { palette: { night: "#1d2b53", chalk: "#fff1e8" } });
    screen.set(0, 0, "chalk");
    screen.set(1, 0, "#FFF1E8");
    expect([...screen.toRGBA()]).toEqual([255, 241, 232, 255, 255, 241, 232, 255, 29, 43, 83, 255]);
    expect(() => screen.clear("chalky")).toThrow('no colour "chalky"; it has night, chalk');
    expect(() => screen.clear(256)).toThrow(/0 to 255/);
  });

  test("straight alpha survives a round trip, and the bytes are copied", () => {
    const bytes = Uint8Array.of(200, 100, 50, 3, 1, 2, 3, 0);
    const surface = Surface.fromRGBA(2, 1, bytes);
    bytes.fill(0);
    Surface.rgba(2, 1).blit(surface, 0, 0);
    expect([...surface.toRGBA()]).toEqual([200, 100, 50, 3, 1, 2, 3, 0]);
    expect(surface.get(0, 0)).toBe(rgb(200, 100, 50, 3));
    expect(() => Surface.fromRGBA(2, 2, bytes)).toThrow(/needs 16 bytes, not 8/);
  });

  test("a keyed surface starts clear", () => {
    expect([...Surface.indexed(1, 1, { palette: ["#f00", "#0f0"], key: 1 }).toRGBA()]).toEqual([0, 0, 0, 0]);
  });

  test("between two palettes colours are matched, and one that is lacking is reported", () => {
    const screen = Surface.indexed(2, 1, { palette: ["#000", "#f00", "#0f0"] });
    const palette = ["#0f0", "#f00", "#123456"];
    screen.blit(Surface.fromIndices(2, 1, [0, 1], { palette }), 0, 0);
    expectPicture(screen, "21");
    expect(() => screen.blit(Surface.fromIndices(1, 1, [2], { palette }), 0, 0)).toThrow(/#123456/);
  });

  test("a palette has 1 to 256 true colours", () => {
    expect(() => new Palette(Array(257).fill(0))).toThrow(/256/);
    expect(() => new Palette(["red"])).toThrow(/"red" is not a true colour/);
  });

  test("brightness saturates, spares pinned entries and leaves an offset's edge black", () => {
    const indexed = new Screen(2, 1, ["#101010", "#f02000"]);
    indexed.frame(() => {
      indexed.set(1, 0, 1);
      indexed.brightness(32, { pinned: [0] });
    });
    expect([...indexed.toRGBA()]).toEqual([16, 16, 16, 255, 255, 64, 32, 255]);
    const screen = new Screen(2, 1);
    screen.frame(() => {
      screen.clear("#f02000");
      screen.brightness(32);
      screen.offset({ x: -1, y: 0 });
    });
    expect([...screen.toRGBA()]).toEqual([255, 64, 32, 255, 0, 0, 0, 255]);
  });

  test("a translucent palette entry leaves no trail on the display", () => {
    const screen = new Screen(2, 1, ["#0000", "#fff"]);
    for (const x of [0, 0, 1]) {
      screen.frame(() => screen.set(x, 0, 1));
      screen.toRGBA();
    }
    expect([...screen.toRGBA()]).toEqual([0, 0, 0, 255, 255, 255, 255, 255]);
  });
});

describe("text", () => {
  test("the built-in font, with a shadow", () => {
    const screen = Surface.indexed(12, 8);
    screen.text("Hi", 0, 0, 1, { shadow: 2 });
    expectPicture(
      screen,
      `
      1...1...1...
      12..12...2..
      12..12.11...
      111112..12..
      122212..12..
      12..12..12..
      12..12.111..
      .2...2..222.`,
    );
  });

  test("lines break at spaces, or inside a word that is too long", () => {
    expect(measure("one two\nthree", { width: 30 })).toEqual({ width: 30, height: 24 });
    expect(measure("unbreakable", { width: 48, scale: 2 })).toEqual({ width: 48, height: 48 });
    expect(measure("😀😀")).toEqual({ width: 12, height: 8 });
  });

  test("alignment is about x, or within the width", () => {
    const drawn = (x, options) => {
      const screen = Surface.indexed(40, 8);
      screen.text("ab", x, 0, 1, options);
      return screen.read();
    };
    expect(drawn(20, { align: "center" })).toEqual(drawn(14));
    expect(drawn(2, { align: "right", width: 30 })).toEqual(drawn(20));
  });
});

test("an edit keeps what it writes, even if it draws elsewhere meanwhile", () => {
  const surface = Surface.indexed(3, 2);
  surface.edit(
    (bytes) => {
      for (let count = 0; count < 20; count++) Surface.rgba(1024, 1024).clear(0);
      bytes.set([1, 2]);
    },
    { x: 1, y: 1, w: 5, h: 5 },
  );
  expectPicture(
    surface,
    `
    ...
    .12`,
  );
});

test("a palette may be a decoded picture's RGBA bytes", () => {
  const palette = Uint8Array.of(1, 2, 3, 255, 40, 50, 60, 255);
  expect([...Surface.fromIndices(2, 1, [1, 0], { palette }).toRGBA()]).toEqual([
    40, 50, 60, 255, 1, 2, 3, 255,
  ]);
  expect(() => Surface.indexed(1, 1, { palette: palette.subarray(1) })).toThrow(/four bytes a colour, not 7/);
});

test("drawing what is no surface says so", () => {
  const target = Surface.rgba(2, 2);
  expect(() => target.blit(undefined, 0, 0)).toThrow(/^undefined is not a surface/);
  expect(() => target.stretch({}, target.visible)).toThrow(/^this is not a surface/);
});

test.each(["fillRect", "strokeRect", "fillEllipse", "strokeEllipse", "clip"])(
  "%s says how to write a rectangle",
  (method) => {
    const surface = Surface.indexed(8, 8);
    for (const area of [0, { x: 0, y: 0, width: 5, height: 5 }, undefined])
      expect(() => surface[method](area, 0, 5, 5, 1)).toThrow("{ x, y, w, h }");
  },
);

test.each([
  [(screen, sprite) => screen.blit(sprite, 0, 0, { from: [0, 0, 2, 2] }), "{ x, y, w, h }"],
  [(screen) => screen.blit({ frames: [] }, 0, 0), "frame(tag, ticks)"],
  [(screen) => screen.blit("slime", 0, 0), "the name that it has in assets"],
  [(screen) => screen.camera({ x: 1, y: 1 }), "camera({ x, y }, () =>"],
  [(screen) => screen.clip({ x: 1, y: 1, w: 1, h: 1 }), "clip({ x, y, w, h }, () =>"],
  [(screen) => screen.offset(1, 2), "offset({ x, y })"],
  [(screen) => screen.brightness({ at: () => 0 }), "fade.at(tick)"],
  [(screen) => screen.transition(() => ({}), 0, Boolean, Boolean), "mosaic()"],
])("a call of the wrong form says how to write it: %#", (call, cure) => {
  const [screen, sprite] = [new Screen(8, 8), Surface.rgba(4, 4)];
  const draw = () => {
    screen.blit(sprite, 0, 0);
    call(screen, sprite);
  };
  expect(() => screen.frame(draw)).toThrow(cure);
});
