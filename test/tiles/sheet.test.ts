import { channels } from "utsushi";
import { sheet } from "utsushi/tiles";
import { describe, expect, test } from "vitest";
import {
  aseprite,
  cel,
  layer,
  linkedCel,
  palette,
  slice,
  tags,
  tileCel,
  tileset,
} from "../../fuzz/samples/aseprite.ts";
import { pngOfDigits, SIXTEEN } from "../../fuzz/samples/pictures.ts";
import { loadAsset, writeProject } from "../../fuzz/samples/project.ts";

const open = (files, options = {}) =>
  loadAsset(sheet(Object.keys(files)[0], options), writeProject(files), SIXTEEN);
const digits = (frame) => Array.from(frame.read(), (index) => (index === frame.key ? "." : index)).join("");
const frames = async (...source) => (await open(...source)).frames.map(digits);

describe("a plain grid", () => {
  test("is cut row by row, or into squares", async () => {
    expect(await frames({ "a.png": pngOfDigits("1234 567.") }, { cell: [2, 1] })).toEqual([
      "12",
      "34",
      "56",
      "7.",
    ]);
    expect(await frames({ "a.png": pngOfDigits("1234 567.") })).toEqual(["1256", "347."]);
    expect(
      await frames({ "a.png": pngOfDigits("99999 91929 99999") }, { cell: 1, margin: 1, spacing: 1, key: 2 }),
    ).toEqual(["1", "."]);
  });

  test("must hold whole cells", async () => {
    await expect(open({ "a.png": pngOfDigits("12345") }, { cell: [2, 1] })).rejects.toThrow(
      "a.png: 5×1 is not a whole number of 2×1 cells",
    );
  });
});

describe("tags", () => {
  /** At 50 ms, a frame lasts three ticks. */
  const play = async (tag, options) => {
    const strip = await open({ "a.png": pngOfDigits("12345") }, { frameMs: 50, tags: { tag } });
    const shown = Array.from({ length: 9 }, (_, step) => digits(strip.frame("tag", step * 3 + 2, options)));
    return [shown.join(""), strip.duration("tag")];
  };

  test.each([
    [[1, 3], "234234234", 9],
    [{ from: 1, to: 3, direction: "reverse" }, "432432432", 9],
    [{ from: 1, to: 3, direction: "pingpong" }, "234323432", 12],
    [{ from: 1, to: 3, direction: "pingpong_reverse" }, "432343234", 12],
    [{ from: 1, to: 3, repeat: 2 }, "234234444", 18],
    [{ from: 1, to: 3, direction: "pingpong", repeat: 2 }, "234322222", 15],
    [{ from: 1, to: 1, direction: "pingpong", repeat: 3 }, "222222222", 9],
    [{ from: 0, to: 1, frameMs: 100 }, "112211221", 12],
  ])("%j shows %s and lasts %i ticks", async (tag, shown, ticks) => {
    expect(await play(tag)).toEqual([shown, ticks]);
  });

  test("can be told to loop, or not to", async () => {
    expect((await play([1, 3], { loop: false }))[0]).toBe("234444444");
    expect((await play({ from: 1, to: 3, repeat: 1 }, { loop: true }))[0]).toBe("234234234");
  });

  test("change frame on the very tick, and take any time", async () => {
    const strip = await open({ "a.png": pngOfDigits("123") });
    expect(
      [5, 6, 18 * 1e9 + 6, -1, Number.NaN, Infinity].map((ticks) => strip.frameIndex(null, ticks)),
    ).toEqual([0, 1, 1, 2, 0, 0]);
  });

  test("that are unknown or out of range name the file", async () => {
    const strip = await open({ "a.png": pngOfDigits("123") }, { tags: { walk: [0, 1] } });
    expect(() => strip.frame("wlk", 0)).toThrow('a.png: there is no tag "wlk"; did you mean "walk"?');
    expect(() => strip.duration("swim")).toThrow('a.png: there is no tag "swim"; it has "walk"');
    expect(() => strip.frame(3)).toThrow("the frames are 0 to 2");
    await expect(open({ "a.png": pngOfDigits("123") }, { tags: { walk: [0, 3] } })).rejects.toThrow(
      'a.png: the tag "walk" runs from frame 0 to 3',
    );
  });
});

describe("an .aseprite file", () => {
  const indexed = (fields, list) => open({ "a.aseprite": aseprite({ depth: 8, ...fields }, list) });
  async function color(chunks, fields = {}) {
    const folder = writeProject({ "a.ase": aseprite({ width: 1, ...fields }, [{ chunks }]) });
    return channels((await loadAsset(sheet("a.ase"), folder)).frame(0).get(0, 0));
  }

  test("has frame times, linked cels, tags and slices", async () => {
    const loaded = await indexed({}, [
      {
        ms: 50,
        chunks: [
          palette(SIXTEEN),
          layer(),
          cel({ x: -1 }, 2, 1, [1, 2]),
          tags([["blink", 0, 2]]),
          slice("hit", [[1, 1, 0, 1, 1]]),
        ],
      },
      { ms: 200, chunks: [cel({ x: 1 }, 1, 1, [3])] },
      { ms: 10, chunks: [linkedCel({ x: -1 }, 0)] },
    ]);
    expect([2, 3, 14, 15].map((ticks) => digits(loaded.frame("blink", ticks)))).toEqual([
      "2.",
      ".3",
      ".3",
      "2.",
    ]);
    expect(loaded.duration("blink")).toBe(16);
    expect([loaded.slice("hit", 0), loaded.slice("hit", 2)]).toEqual([undefined, { x: 1, y: 0, w: 1, h: 1 }]);
  });

  test("leaves out hidden groups and references, and honours z order", async () => {
    const layers = [
      layer(),
      layer(),
      layer({ type: 1, flags: 0 }),
      layer({ depth: 1 }),
      layer({ flags: 65 }),
    ];
    const cels = (z) => [
      cel({ z }, 1, 1, [1]),
      ...[1, 3, 4].map((index) => cel({ layer: index }, 2, 1, [index + 1, index + 1])),
    ];
    const loaded = await indexed({}, [
      { chunks: [palette(SIXTEEN), ...layers, ...cels(0)] },
      { chunks: cels(1) },
    ]);
    expect(loaded.frames.map(digits)).toEqual(["22", "12"]);
  });

  test("shows the transparent index on a background layer", async () => {
    const loaded = await indexed({}, [
      { chunks: [palette(SIXTEEN), layer({ flags: 9 }), cel({}, 2, 1, [0, 1])] },
    ]);
    expect(digits(loaded.frame(0))).toBe("01");
  });

  test("draws tilemap layers, with their flips", async () => {
    const chunks = [
      palette(SIXTEEN),
      tileset(2, 2, 2, [0, 0, 0, 0, 1, 2, 3, 4]),
      layer({ type: 2 }),
      tileCel({}, 4, 1, [1, 0, 0x80000001, 0x20000001]),
    ];
    expect(digits((await indexed({ width: 8, height: 2 }, [{ chunks }])).frame(0))).toBe("12..211334..4324");
  });

  test("multiplies the opacity of cels, layers and groups", async () => {
    const chunks = [
      layer({ type: 1, opacity: 128 }),
      layer({ depth: 1, opacity: 128 }),
      cel({ layer: 1, opacity: 128 }, 1, 1, [200, 255]),
    ];
    expect(await color(chunks, { depth: 16, flags: 3 })).toEqual([200, 200, 200, 32]);
    expect(await color(chunks, { depth: 16, flags: 1 })).toEqual([200, 200, 200, 64]);
  });

  // By the formulas of CSS compositing, for 200, 100, 50 under 60, 120, 240.
  test.each([
    ["multiply", 1, [47, 47, 47]],
    ["screen", 2, [213, 173, 243]],
    ["overlay", 3, [171, 94, 94]],
    ["darken", 4, [60, 100, 50]],
    ["lighten", 5, [200, 120, 240]],
    ["dodge", 6, [255, 189, 255]],
    ["burn", 7, [21, 0, 37]],
    ["hard light", 8, [94, 94, 231]],
    ["soft light", 9, [177, 96, 105]],
    ["difference", 10, [140, 20, 190]],
    ["exclusion", 11, [166, 126, 196]],
    ["hue", 12, [78, 128, 228]],
    ["saturation", 13, [215, 95, 35]],
    ["colour", 14, [69, 129, 249]],
    ["luminosity", 15, [191, 91, 41]],
    ["addition", 16, [255, 220, 255]],
    ["subtract", 17, [140, 0, 0]],
    ["divide", 18, [255, 213, 53]],
  ])("blends by %s", async (_name, blend, expected) => {
    const mixed = await color([
      layer(),
      layer({ blend }),
      cel({}, 1, 1, [200, 100, 50, 255]),
      cel({ layer: 1 }, 1, 1, [60, 120, 240, 255]),
    ]);
    expect(Math.max(...expected.map((level, i) => Math.abs(level - mixed[i])))).toBeLessThanOrEqual(1);
  });

  test("is refused at once if its layers would take for ever to paint", async () => {
    const layers = Array.from({ length: 70 }, (_, index) => [
      layer({ type: 2 }),
      tileCel({ layer: index }, 1, 1, [1]),
    ]);
    await expect(indexed({ width: 4000, height: 4000 }, [{ chunks: layers.flat() }])).rejects.toThrow(
      "merge some",
    );
  });

  test("is refused if its frames together are past the limit", async () => {
    await expect(indexed({ width: 8000, height: 8000 }, [{ chunks: [] }, { chunks: [] }])).rejects.toThrow(
      "a.aseprite: its 2 frames hold over 64 million pixels",
    );
  });
});

describe("Aseprite's JSON", () => {
  const json = (frames, meta = {}) => ({
    "a.json": JSON.stringify({ frames, meta }),
    "a.png": pngOfDigits("1234 5678"),
  });
  const dot = (x, filename) => ({ filename, frame: { x, y: 0, w: 1, h: 1 } });

  test("has trimming and rotation undone", async () => {
    const trimmed = { ...dot(2), spriteSourceSize: { x: 1, y: 1, w: 1, h: 1 }, sourceSize: { w: 3, h: 2 } };
    const rotated = { frame: { x: 0, y: 0, w: 2, h: 3 }, rotated: true };
    expect(await frames(json({ trimmed, rotated }))).toEqual(["....3.", "372615"]);
  });

  test("finds its picture though the path is the artist's own", async () => {
    expect(await frames(json([dot(1)], { image: "C:\\Users\\me\\A.png" }))).toEqual(["2"]);
  });

  test("counts each tag from its own sprite when several are packed together", async () => {
    const packed = ["bat 0.aseprite", "bat 1.aseprite", "cat 0.aseprite", "cat 1.aseprite"].map((name, x) =>
      dot(x, name),
    );
    const frameTags = [
      { name: "bat_fly", from: 0, to: 1 },
      { name: "cat_sit", from: 1, to: 1 },
    ];
    const loaded = await open(json(packed, { frameTags }));
    expect(loaded.tags.map((tag) => loaded.frameIndex(tag))).toEqual([0, 3]);
  });

  test("is refused where it does not fit its picture or the format", async () => {
    await expect(open(json([dot(4)]))).rejects.toThrow("a.json: frame 0 lies outside the 4×2 picture");
    await expect(open(json([{}]))).rejects.toThrow("a.json: frames › 0 › frame is missing");
    await expect(open(json([dot(0)], { image: "b.png" }))).rejects.toThrow(
      'a.json: there is no file "b.png"; did you mean "a.png"?',
    );
  });
});
