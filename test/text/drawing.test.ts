import { Screen, Surface } from "utsushi";
import { drawPage, font, pixelFont } from "utsushi/text";
import { describe, expect, test } from "vitest";
import { bytesOf, inkOf, load, paint, samePixels } from "./typefaces.ts";

const sans = await load(font({ size: 20 }));
const pixel = await load(pixelFont());

function extent(surface) {
  const ink = inkOf(surface);
  const [xs, ys] = [ink.map(({ x }) => x), ink.map(({ y }) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

function written(text, x, options) {
  const surface = Surface.rgba(200, 100);
  surface.text(text, x, 10, "#fff", options);
  return surface;
}

describe("typing", () => {
  test("a word starts on the line where it will end", () => {
    const [page] = sans.layout("a very longword", { width: 110 });
    const before = bytesOf(paint(page, { count: 7 }));
    const added = inkOf(paint(page, { count: 8 })).filter(({ x, y }) => before[(y * 400 + x) * 4] === 0);
    expect(added.length).toBeGreaterThan(0);
    expect(Math.min(...added.map(({ y }) => y))).toBeGreaterThanOrEqual(20 + 26);
  });

  test("a new letter redraws only its surroundings, and gives the pixels of a full redraw", () => {
    const text = "雨はやんでいた。The gate stood open, and nobody came. 門は開いていた。".repeat(2);
    const [page] = sans.styled({ size: 30 }).layout(text, { width: 1100, lineHeight: 1.6 });
    const look = { color: "#fff", outline: { color: "#222", width: 2 }, shadow: { color: "#0008" } };
    const draw = (count) => (target) => {
      target.clear("#345");
      drawPage(target, page, 90, 500, { ...look, count });
    };
    const screen = new Screen(1280, 720);
    screen.frame(draw(0));
    for (let count = 1; count <= page.characters.length; count++) {
      screen.frame(draw(count));
      expect(screen.changed.reduce((area, { w, h }) => area + w * h, 0)).toBeLessThanOrEqual(128 * 128);
    }
    screen.frame(draw(page.characters.length));
    expect(screen.changed).toEqual([]);
    const whole = Surface.rgba(1280, 720);
    draw(page.characters.length)(whole);
    expect(samePixels(screen, whole)).toBe(true);
  });
});

describe("screen.text", () => {
  test("with no width, align says which part of the text is at x; with one, where it lies in it", () => {
    const left = written("あい", 60, { font: sans });
    expect(samePixels(written("あい", 80, { font: sans, align: "center" }), left)).toBe(true);
    expect(samePixels(written("あい", 100, { font: sans, align: "right" }), left)).toBe(true);
    expect(samePixels(written("あい", 0, { font: sans, align: "right", width: 100 }), left)).toBe(true);
  });

  test("measure gives the box, wrapped and scaled", () => {
    const surface = Surface.rgba(1, 1);
    expect(surface.measure("あいうえお", { font: sans, width: 70 })).toEqual({ width: 60, height: 52 });
    expect(surface.measure("あいうえお", { font: pixel, scale: 2 })).toEqual({ width: 120, height: 31 });
  });

  test("an outline and a shadow reach one scaled pixel further", () => {
    const [left, top, right, bottom] = extent(written("国", 20, { font: pixel, scale: 2 }));
    const grown = (options) => extent(written("国", 20, { font: pixel, scale: 2, ...options }));
    expect(grown({ outline: "#f00" })).toEqual([left - 2, top - 2, right + 2, bottom + 2]);
    expect(grown({ shadow: "#f00" })).toEqual([left, top, right + 2, bottom + 2]);
  });

  test("on an indexed surface, text takes a palette colour", () => {
    const surface = Surface.indexed(200, 100, { palette: { night: "#000000", chalk: "#ffffff" } });
    surface.text("薔薇 rose", 5, 10, "chalk", { font: pixel });
    expect(inkOf(surface)).toEqual(inkOf(written("薔薇 rose", 5, { font: pixel })));
  });

  test.each([Number.NaN, Number.POSITIVE_INFINITY, -1e30, 1e30, 0])(
    "%d as a place or a measure is harmless",
    (odd) => {
      expect(inkOf(written("あa", odd === 0 ? -100 : odd, { font: sans })).length).toBeLessThan(400);
      for (const option of ["width", "height", "lineHeight"]) {
        const pages = sans.layout([{ text: "あ a", ruby: "か", size: odd }, { text: "い" }], {
          [option]: odd,
        });
        expect(pages.flatMap((page) => page.characters)).toHaveLength(4);
        for (const page of pages) paint(page, { count: odd, outline: { color: "#f00", width: odd } });
      }
    },
  );
});

test("styles change only their own span: colour, bold and italic", () => {
  const draw = (style) => paint(sans.layout([{ text: "田" }, { text: "I", ...style }])[0]);
  const weight = (surface) => inkOf(surface).reduce((sum, { x, red }) => sum + (x >= 40 ? red : 0), 0);
  expect(weight(draw({ color: "#0f0" }))).toBe(0);
  expect(weight(draw({ bold: true })) / weight(draw({}))).toBeGreaterThan(1.25);
  const stem = inkOf(draw({ italic: true })).filter(({ x, red }) => x >= 40 && red > 128);
  expect(stem[0].x - stem.at(-1).x).toBeGreaterThanOrEqual(1);
  const first = (style) => inkOf(draw(style)).filter(({ x }) => x < 40);
  expect(first({ color: "#0f0", bold: true })).toEqual(first({}));
});

test("a window on a long page shows what the whole does there, readings and borders too", () => {
  const line = [
    { text: "提灯", ruby: "ちょうちん" },
    { text: "gÅ", size: 44 },
    { text: "j\n", size: 6 },
  ];
  const [page] = sans.layout(Array(12).fill(line).flat(), { lineHeight: 0.9 });
  const look = { color: "#fff", outline: { color: "#f00", width: 16 }, shadow: { color: "#00f", y: 70 } };
  const whole = Surface.rgba(160, 700);
  drawPage(whole, page, 20, 40, look);
  for (let y = 0; y < 690; y += 7) {
    const window = Surface.rgba(160, 7);
    window.camera({ x: 0, y }, () => drawPage(window, page, 20, 40, look));
    expect(Buffer.compare(window.read(), whole.read({ x: 0, y, w: 160, h: 7 })), `row ${y}`).toBe(0);
  }
});

test("a page draws the same after its glyphs have left the cache", () => {
  const [page] = sans.layout("蜘蛛の糸");
  const before = paint(page);
  const others = String.fromCodePoint(...Array.from({ length: 600 }, (_, at) => 0x4e00 + at));
  paint(sans.styled({ size: 200 }).layout(others)[0]);
  expect(samePixels(paint(page), before)).toBe(true);
});

test("an ellipsis sits on the baseline in European text, and at mid-height in Japanese", () => {
  const inkOfFirst = (text) => extent(paint(sans.layout(text)[0], { count: 1 }));
  const baseline = inkOfFirst(".")[3];
  expect(inkOfFirst("…well")[3]).toBe(baseline);
  expect(inkOfFirst("…はい")[3]).toBeLessThan(baseline - 3);
  expect(inkOfFirst("……")[3]).toBeLessThan(baseline - 3);
});
