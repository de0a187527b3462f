import { bitmapFont, image, rgb, Surface } from "utsushi";
import { sheet } from "utsushi/tiles";
import { expect, test } from "vitest";
import { png } from "../../fuzz/samples/pictures.ts";
import { loadAsset, writeProject } from "../../fuzz/samples/project.ts";

/** Index 0 is magenta, 1 black, 2 white and 3 blue. */
function folderWith(digits) {
  const PLTE = [255, 0, 255, 0, 0, 0, 255, 255, 255, 0, 0, 255];
  const rows = [0, Array.from(digits, Number)];
  return writeProject({
    "a.png": png({ width: digits.length, height: 1, colorType: 3, rows, chunks: { PLTE } }),
  });
}
const shown = (surface) =>
  Array.from(
    surface.toRGBA().filter((_, at) => at % 4 === 3),
    (alpha) => (alpha ? "#" : "."),
  ).join("");

test.each([
  ["1221", rgb(0, 0, 0), ".##."],
  ["2122", rgb(0, 0, 0), "#.##"],
  ["1021", rgb(0, 0, 0), ".##."],
  ["2302", rgb(0, 0, 255), "#.##"],
  ["0120", 0, ".##."],
  ["2022", 0, "#.##"],
  ["1221", 2, "#..#"],
  ["0120", "#000000", "#.##"],
  ["1021", rgb(255, 0, 255), "#.##"],
])("the pixels %s with the key %s show %s", async (digits, key, wanted) => {
  const folder = folderWith(digits);
  expect(shown(await loadAsset(image("a.png", { key }), folder))).toBe(wanted);
  const palette = ["#ffffff", "#0000ff", "#000000", "#ff00ff"];
  expect(shown(await loadAsset(image("a.png", { key }), folder, palette))).toBe(wanted);

  const font = await loadAsset(bitmapFont("a.png", { cell: [4, 1], first: "a", key }), folder);
  const page = Surface.rgba(4, 1);
  page.text("a", 0, 0, "#ffffff", { font });
  expect(shown(page)).toBe(wanted);
});

test("a key means the same in every frame of a sheet", async () => {
  const { frames } = await loadAsset(
    sheet("a.png", { cell: [2, 1], key: rgb(0, 0, 0) }),
    folderWith("112212"),
  );
  expect(frames.map(shown)).toEqual(["..", "##", ".#"]);
});

test.each(["2012", "1220"])(
  "a key that could as well be an index as a colour is refused, in %s",
  async (digits) => {
    await expect(loadAsset(image("a.png", { key: 0 }), folderWith(digits))).rejects.toThrow(
      "a.png: the key 0 could be that index or the colour #000000",
    );
  },
);

test.each([
  ["0120", 0, ".##."],
  ["2022", 0, "#.##"],
  ["1021", rgb(0, 0, 0), ".##."],
  ["1221", 2, "#..#"],
  ["1221", "chalk", "#..#"],
])(
  "in a true-colour file, the pixels %s of a game's palette with the key %s show %s",
  async (digits, key, wanted) => {
    const palette = { pink: "#ff00ff", ink: "#000000", chalk: "#ffffff" };
    const rgba = Surface.fromIndices(4, 1, Array.from(digits, Number), { palette }).toRGBA();
    const rows = [0, [...rgba]];
    const folder = writeProject({ "a.png": png({ width: 4, height: 1, colorType: 6, rows }) });
    expect(shown(await loadAsset(image("a.png", { key }), folder, palette))).toBe(wanted);
    const { frames } = await loadAsset(sheet("a.png", { cell: [4, 1], key }), folder, palette);
    expect(shown(frames[0])).toBe(wanted);
    const font = await loadAsset(bitmapFont("a.png", { cell: [4, 1], first: "a", key }), folder, palette);
    const page = Surface.rgba(4, 1);
    page.text("a", 0, 0, "#ffffff", { font });
    expect(shown(page)).toBe(wanted);
  },
);
