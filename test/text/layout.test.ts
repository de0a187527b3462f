import fc from "fast-check";
import { caretAt, font, pixelFont } from "utsushi/text";
import { describe, expect, test } from "vitest";
import { linesOf, load, textOf } from "./typefaces.ts";

const sans = await load(font({ size: 20 }));
const pixel = await load(pixelFont());
const wrap = (text, width, options = {}) => sans.layout(text, { width, ...options }).flatMap(linesOf);
const CLASSIC = { width: 600, height: 440, cells: true };

describe("line breaking", () => {
  test("words stay whole, and the space at a break takes no room", () => {
    const width = sans.measure("one two").width;
    expect(wrap("one two three", width)).toEqual(["one two ", "three"]);
    expect(wrap("one two three", width - 1)[0]).toBe("one ");
  });

  test.each(["\n", "\r\n", "\r"])("%j breaks the line", (end) => {
    expect(wrap(`a${end}${end}b`, 100)).toEqual([`a${end}`, end, "b"]);
  });

  test.each([
    ["あいうえ。お", ["あいう", "え。お"]],
    ["あいうえっと", ["あいう", "えっと"]],
    ["あいうケーキ", ["あいう", "ケーキ"]],
    ["あいう「えお」", ["あいう", "「えお」"]],
    ["あいう――え", ["あいう", "――え"]],
    ["あいうえ！？」", ["あいう", "え！？」"]],
  ])("kinsoku in %s", (text, lines) => {
    expect(wrap(text, 80)).toEqual(lines);
  });

  test("an unbreakable run is broken by force, and still obeys kinsoku where it can", () => {
    expect(wrap("a".repeat(10), 40, { cells: true })).toEqual(["aaaa", "aaaa", "aa"]);
    expect(wrap("aaaa)a", 40, { cells: true })).toEqual(["aaa", "a)a"]);
    expect(wrap("ーーーーー", 40)).toEqual(["ーー", "ーー", "ー"]);
  });

  test("an emoji, a flag and an accented letter are never split, even in a box with no width", () => {
    const graphemes = ["👨‍👩‍👧", "🇯🇵", "e\u0301", "𠮟"];
    expect(wrap(graphemes.join(""), 0)).toEqual(graphemes);
  });

  test("a change of style inside a word is no place to break", () => {
    const spans = [{ text: "aa bb" }, { text: "cc", bold: true }];
    expect(wrap(spans, 60, { cells: true })).toEqual(["aa ", "bbcc"]);
  });

  test("lines are aligned by their ink", () => {
    const starts = (align) =>
      sans.layout("あ \nあいう", { width: 100, align })[0].lines.map((line) => line.x);
    expect([starts("left"), starts("center"), starts("right")]).toEqual([
      [0, 0],
      [40, 20],
      [80, 40],
    ]);
  });

  test.each(["a", " ", "「", "。", "\n", "\u200b", "\u0301", "🇯"])(
    "200,000 of %j are all placed",
    (character) => {
      const text = `${character.repeat(200_000)}x`;
      expect(
        sans
          .layout(text, CLASSIC)
          .map((page) => textOf(page.characters))
          .join("") === text,
      ).toBe(true);
    },
  );
});

describe("pages", () => {
  test("markers come back with their places, and one at a page's end belongs to that page", () => {
    const spans = [{ marker: "a" }, { text: "あいうえ" }, { marker: "b" }, { text: "お" }, { marker: "c" }];
    expect(sans.layout(spans, { width: 40, height: 52 }).map((page) => page.markers)).toEqual([
      [
        { at: 0, marker: "a" },
        { at: 4, marker: "b" },
      ],
      [{ at: 1, marker: "c" }],
    ]);
  });

  test("no text is one empty page, and blank lines at the bottom start no other", () => {
    expect(sans.layout("")).toMatchObject([{ characters: [], width: 0, height: 0 }]);
    expect(sans.layout("あ\n\n\n", { width: 40, height: 26 })).toHaveLength(1);
  });

  test("the caret follows the characters shown", () => {
    const [page] = sans.layout("あい\nう", CLASSIC);
    const places = [0, 2, 3, 4].map((count) => caretAt(page, count)).map(({ x, y }) => [x, y]);
    expect(places).toEqual([
      [0, 0],
      [40, 0],
      [0, 26],
      [20, 26],
    ]);
  });
});

describe("fixed cells", () => {
  test("the classic area holds 17 lines of 30, on a pitch of 26", () => {
    const pages = sans.layout("あ".repeat(511), CLASSIC);
    expect(pages.map((page) => page.characters.length)).toEqual([510, 1]);
    expect(pages[0].characters[509]).toMatchObject({ x: 580, y: 16 * 26, w: 20, h: 20 });
  });

  test("half-width characters advance by half", () => {
    const widths = sans.layout("iWéｱ あ―…①×Ａ", CLASSIC)[0].characters.map((character) => character.w);
    expect(widths).toEqual([10, 10, 10, 10, 10, 20, 20, 20, 20, 20, 20]);
  });

  test("text that runs on from the cursor lands where it would have in one piece", () => {
    const pieces = fc.array(fc.string({ unit: fc.constantFrom("あ", "漢", "\n"), maxLength: 12 }));
    const places = (pages) => pages.flatMap((page) => page.characters.map(({ x, y }) => [x, y]));
    const box = { width: 100, height: 80, cells: true };
    fc.assert(
      fc.property(pieces, (texts) => {
        const pages = [];
        for (const text of texts) pages.push(...sans.layout(text, { ...box, from: pages.at(-1)?.end }));
        expect(places(pages)).toEqual(places(sans.layout(texts.join(""), box)));
      }),
      { seed: 1 },
    );
  });

  test("a larger size in mid-line makes that line taller", () => {
    const [first] = sans.layout("あ", CLASSIC);
    const [second] = sans.layout([{ text: "い\nう", size: 40 }], { ...CLASSIC, from: first.end });
    expect(second.characters.map(({ x, y }) => [x, y])).toEqual([
      [20, 0],
      [60, 0],
      [0, 52],
    ]);
  });
});

describe("ruby", () => {
  const rubyOf = (page) => page.characters.flatMap((character) => character.ruby);

  test("a short reading is spread over its base, and revealed with it", () => {
    const [page] = sans.layout([{ text: "蜘蛛", ruby: "くも" }], CLASSIC);
    expect(page.characters.map(({ y, ruby }) => [y, ruby])).toEqual([
      [10, [{ text: "く", x: 5, y: 0, w: 10, h: 10 }]],
      [10, [{ text: "も", x: 25, y: 0, w: 10, h: 10 }]],
    ]);
  });

  test("a long reading hangs over kana, but not over kanji", () => {
    const xs = (neighbour) =>
      sans
        .layout([{ text: neighbour }, { text: "面", ruby: "おもて" }, { text: neighbour }])[0]
        .characters.map(({ x }) => x);
    expect([xs("の"), xs("水")]).toEqual([
      [0, 20, 40],
      [0, 20, 50],
    ]);
  });

  test("a base moves to the next line whole", () => {
    expect(wrap([{ text: "あいう" }, { text: "極楽", ruby: "ごくらく" }], 80)).toEqual(["あいう", "極楽"]);
  });

  test("rubyRoom gives an even pitch, so a reading can arrive in mid-line", () => {
    const box = { ...CLASSIC, rubyRoom: true };
    const [first] = sans.layout("あ\nい\nう", box);
    expect(first.lines.map((line) => line.y)).toEqual([10, 40, 70]);
    const [second] = sans.layout([{ text: "糸", ruby: "いと" }], { ...box, from: first.end });
    expect(second.characters[0]).toMatchObject({ x: 20, y: 70 });
  });

  test("dots go over letters, not punctuation", () => {
    const [page] = sans.layout([{ text: "あ、い", dots: true }]);
    expect(page.characters.map(({ ruby }) => ruby.length)).toEqual([1, 0, 1]);
  });

  test("any spans in any box keep every character and reading, inside it and clear of the line above", () => {
    const unit = fc.constantFrom(..."あのっ漢字。「」―aWi. \n", "👨‍👩‍👧");
    const span = fc.record(
      {
        text: fc.string({ unit, minLength: 1, maxLength: 9 }),
        ruby: fc.string({ unit: fc.constantFrom(..."かなab"), maxLength: 30 }),
        size: fc.integer({ min: 8, max: 40 }),
        bold: fc.boolean(),
      },
      { requiredKeys: ["text"] },
    );
    const readable = ({ text, ruby }) => !ruby || /[^\n]/.test(text);
    const box = fc.record({
      width: fc.integer({ min: 60, max: 300 }),
      height: fc.integer({ min: 90, max: 200 }),
      cells: fc.boolean(),
      align: fc.constantFrom("left", "center", "right"),
    });
    fc.assert(
      fc.property(fc.boolean(), fc.array(span.filter(readable)), box, (dots, spans, options) => {
        const typeface = dots ? pixel : sans;
        const pages = typeface.layout(spans, options);
        expect(textOf(pages.flatMap((page) => page.characters))).toBe(textOf(spans));
        expect(textOf(pages.flatMap(rubyOf))).toBe(spans.map(({ ruby = "" }) => ruby).join(""));
        for (const page of pages) {
          let above = 0;
          for (const { start, end } of page.lines) {
            const characters = page.characters.slice(start, end);
            const inked = characters.flatMap((each) => [...(each.text.trim() ? [each] : []), ...each.ruby]);
            const strays = inked.filter(
              ({ x, y, w, h }) =>
                x < -0.1 || x + w > options.width + 0.1 || y < above || y + h > options.height,
            );
            expect(strays).toEqual([]);
            above = Math.max(above, ...inked.map(({ y, h }) => y + h));
          }
        }
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
