import { create } from "fontkit";
import { Surface } from "utsushi";
import { drawPage, font, pixelFont } from "utsushi/text";
import { describe, expect, test } from "vitest";
import { packParcel } from "../../dist/formats/parcel.js";
import { fontBlockRequests } from "../../dist/node/fonts/subset.js";
import { FONTS } from "../../fuzz/samples/fonts.ts";
import { inkOf, load, packaged, paint, SOURCE_SANS, samePixels, sourceWith } from "./typefaces.ts";

const sans = await load(font());
const pixel = await load(pixelFont());
const own = await load(font("own.ttf"), { "own.ttf": SOURCE_SANS });
const picture = (typeface, text, options = {}) => paint(typeface.layout(text, options)[0]);

describe("the bundled fonts", () => {
  test.each([
    ["outline", sans],
    ["pixel", pixel],
  ])("the %s font covers Japanese and European text", (_name, typeface) => {
    const text = "鬱ゑヴｱ―—～〜♪①髙 œŒ€«ß»ñøå ąęłśżŁ čďřšťůž őű ğıİş șț ėįųļ άώ жёїєґ\u00a0\t\n";
    expect(typeface.missing(text)).toEqual([]);
  });

  test("what no font has is reported once, and drawn as a box", () => {
    expect(sans.missing("a👨‍👩‍👧ب👨‍👩‍👧")).toEqual(["👨‍👩‍👧", "ب"]);
    expect(inkOf(picture(sans, "👨‍👩‍👧")).length).toBeGreaterThan(20);
    expect(samePixels(picture(sans, "👨‍👩‍👧"), picture(sans, "🐈"))).toBe(true);
  });

  test("decomposed text, selectors and a BOM look like plain text", () => {
    const plain = "café がぎ 葛♪";
    const odd = `\ufeff${plain.normalize("NFD").replace("葛", "葛\u{e0100}")}\ufe0f`;
    expect(samePixels(picture(sans, odd), picture(sans, plain))).toBe(true);
  });

  test("the pixel font has hard pixels, and doubles exactly", () => {
    const small = inkOf(picture(pixel, "Ag薔"));
    expect(new Set(small.map(({ red }) => red))).toEqual(new Set([255]));
    expect(inkOf(picture(pixel.styled({ size: 24 }), "Ag薔"))).toHaveLength(small.length * 4);
    expect(pixel.styled({ size: 27 }).size).toBe(24);
  });
});

/** The font with its range from "V" to "V" running on for ever. */
function withEndlessRange(bytes) {
  return Buffer.from(bytes.toString("latin1").replace("\0\0\0V\0\0\0V", "\0\0\0V\x7f\0\0V"), "latin1");
}

describe("an author's font", () => {
  test("advances and kerning agree with a shaping engine", () => {
    const reference = create(SOURCE_SANS);
    const large = own.styled({ size: 500 });
    for (const first of "AVTLPFYWrvyo“.éÅЖ") {
      for (const second of "AVTYaoe.,’çДj") {
        const expected = reference.layout(first + second).advanceWidth / 2;
        expect(large.layout(first + second)[0].lines[0].w, first + second).toBe(expected);
      }
    }
  });

  test.each(Object.keys(FONTS))(
    "the sample font %s is kerned, and its compound glyph is drawn",
    async (name) => {
      const sample = await load(font("sample.ttf", { size: 100 }), { "sample.ttf": FONTS[name] });
      expect(["AA", "AV", "VA"].map((pair) => sample.measure(pair).width)).toEqual([120, 112, 113]);
      expect(inkOf(picture(sample, "B")).length).toBeGreaterThan(inkOf(picture(sample, "A")).length);
    },
  );

  test("the bundled font supplies what it lacks", () => {
    expect(samePixels(picture(own, "日本語"), picture(sans, "日本語"))).toBe(true);
    expect(samePixels(picture(own, "abc"), picture(sans, "abc"))).toBe(false);
  });

  test.each(["woff", "woff2"])(
    "a pixel font as .%s draws the very pixels of its baked form",
    async (ending) => {
      const name = "fusion-pixel-12px-proportional-jp";
      const files = {
        [`dots.${ending}`]: packaged(`@fontsource/${name}/files/${name}-latin-400-normal.${ending}`),
      };
      const dots = await load(font(`dots.${ending}`, { size: 12, smooth: false }), files);
      const fromTop = (typeface) => {
        const ink = inkOf(picture(typeface, "Quick 薔薇"));
        return ink.map(({ x, y, red }) => [x, y - ink[0].y, red]);
      };
      expect(fromTop(dots)).toEqual(fromTop(pixel));
    },
  );

  test.each([
    [new Uint8Array(), "bad.ttf: the file is empty"],
    [Buffer.from("<html>not found</html>"), "bad.ttf: this is not a font file"],
    [SOURCE_SANS.subarray(0, 100_000), "bad.ttf: the font is cut off"],
    [withEndlessRange(FONTS.newer), "bad.ttf: the font is damaged"],
  ])("a bad file gets a message", async (bytes, message) => {
    await expect(load(font("bad.ttf"), { "bad.ttf": bytes })).rejects.toThrow(message);
  });
});

describe("a shipped font", () => {
  const TEXT = "AVATAR こんばんは、ŁÓDŹ cafe\u0301";

  async function ship(declaration, anyText) {
    const source = sourceWith({}, { text: `${TEXT} "\\u6708"`, anyText });
    const parcel = await source(declaration.request);
    const written = new Map();
    for (const request of fontBlockRequests(declaration.request, parcel)) {
      written.set(JSON.stringify(request), await source(request));
    }
    const shelf = { arrived: false, asked: new Set() };
    shelf.get = ({ request, create }) => {
      shelf.asked.add(JSON.stringify(request));
      return shelf.arrived ? create(written.get(JSON.stringify(request))) : undefined;
    };
    return { typeface: declaration.create(parcel, { shelf }), parcel, shelf };
  }

  test.each([
    [font(), sans],
    [pixelFont(), pixel],
    [font("own.ttf"), own],
  ])("is small, and draws the work's text as the whole font does", async (declaration, whole) => {
    const { typeface, parcel, shelf } = await ship(declaration, true);
    expect(packParcel(parcel).length).toBeLessThan(200_000);
    for (const cells of [false, true]) {
      const text = `${TEXT}\n月 łódź 42`;
      expect(samePixels(picture(typeface, text, { cells }), picture(whole, text, { cells }))).toBe(true);
    }
    expect(shelf.asked.size).toBe(0);
  });

  test("lays out a typed name at once, and fetches only the block that draws it", async () => {
    const { typeface, shelf } = await ship(font(), true);
    const [page] = typeface.layout("齋");
    expect([page.width, shelf.asked.size]).toEqual([20, 0]);
    expect(drawPage(Surface.rgba(40, 40), page, 0, 0, { color: "#fff" })).toBe(false);
    shelf.arrived = true;
    expect(samePixels(paint(page), picture(sans, "齋"))).toBe(true);
    expect(shelf.asked.size).toBe(1);
  });

  test("without its blocks, shows a box and asks for nothing", async () => {
    const { typeface, shelf } = await ship(font(), false);
    expect(inkOf(picture(typeface, "齋")).length).toBeGreaterThan(20);
    expect(shelf.asked.size).toBe(0);
  });
});
