import { readFileSync } from "node:fs";
import fc from "fast-check";
import { GIFEncoder } from "gifenc";
import { PNG } from "pngjs";
import { decodeImage } from "utsushi/node";
import { describe, expect, test } from "vitest";
import { join, u16, u32, zeros } from "../../fuzz/samples/bytes.ts";
import { bmp, png, pngOfDigits, SIXTEEN } from "../../fuzz/samples/pictures.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const pixels = async (bytes) => [...(await decodeImage(bytes)).rgba];
const indices = async (bytes) => [...(await decodeImage(bytes)).indices];

function gif(width, height, data, options = {}) {
  const encoder = GIFEncoder();
  encoder.writeFrame(data, width, height, {
    palette: Array.from({ length: 256 }, (_, i) => [i, 255 - i, 7]),
    ...options,
  });
  encoder.finish();
  return Buffer.from(encoder.bytes());
}

describe("BMP", () => {
  test("rows run upward and are padded, unless the height is negative", async () => {
    const fields = { width: 3, bits: 4, palette: SIXTEEN, data: [0x12, 0x30, 0, 0, 0x45, 0x60, 0, 0] };
    expect(await indices(bmp({ ...fields, height: 2 }))).toEqual([4, 5, 6, 1, 2, 3]);
    expect(await indices(bmp({ ...fields, height: -2 }))).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("runs, literals and moves", async () => {
    const data = [2, 5, 0, 3, 1, 2, 3, 0, 0, 0, 0, 2, 1, 0, 1, 7, 0, 1];
    const rle8 = bmp({ width: 5, height: 2, bits: 8, compression: 1, palette: SIXTEEN, data });
    expect(await indices(rle8)).toEqual([0, 7, 0, 0, 0, 5, 5, 1, 2, 3]);
    const rle4 = bmp({
      width: 6,
      height: 1,
      bits: 4,
      compression: 2,
      palette: SIXTEEN,
      data: [3, 0x12, 0, 3, 0x45, 0x60],
    });
    expect(await indices(rle4)).toEqual([1, 2, 1, 4, 5, 6]);
  });

  test("the fourth byte is alpha only where a mask says so", async () => {
    const fields = { width: 1, height: 1, bits: 32, data: [1, 2, 3, 4] };
    expect(await pixels(bmp(fields))).toEqual([3, 2, 1, 255]);
    expect(
      await pixels(bmp({ ...fields, compression: 3, masks: [0xff0000, 0xff00, 0xff, 0xff000000] })),
    ).toEqual([3, 2, 1, 4]);
  });

  test("narrow channels reach full brightness", async () => {
    const masks = [0xf800, 0x7e0, 0x1f];
    expect(
      await pixels(bmp({ width: 1, height: 1, bits: 16, compression: 3, masks, data: u32(0xfc01) })),
    ).toEqual([255, 130, 8, 255]);
  });

  test("a pixel outside the palette is reported", async () => {
    const file = bmp({ width: 2, height: 1, bits: 8, palette: [0, 1], data: [0, 9, 0, 0] });
    await expect(decodeImage(file, "a.bmp")).rejects.toThrow(/^a.bmp: .*pixel 1,0 is colour 9 of only 2/);
  });
});

describe("PNG", () => {
  test("every filter at every pixel size gives what another reader gives", async () => {
    const layouts = fc.constantFrom([0, 1], [4, 2], [2, 3], [6, 4]);
    const noise = fc.uint8Array({ minLength: 240, maxLength: 240 });
    const property = fc.asyncProperty(
      layouts,
      fc.integer({ min: 1, max: 9 }),
      noise,
      async ([colorType, size], width, bytes) => {
        const rows = [0, 1, 2, 3, 4, 5].map((y) => [
          bytes[y] % 5,
          bytes.subarray(6 + y * 36, 6 + y * 36 + width * size),
        ]);
        const file = png({ width, height: 6, colorType, rows });
        expect(await pixels(file)).toEqual([...PNG.sync.read(file).data]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("and so do the longest rows", async () => {
    const row = (y) => new Uint8Array(16_384 * 8).map((_, at) => Math.imul(at + y, 0x9e3779b1) >>> 24);
    const rows = [4, 3, 1, 4, 2].map((filter, y) => [filter, row(y)]);
    const file = png({ width: 16_384, height: 5, depth: 16, colorType: 6, rows });
    expect(PNG.sync.read(file).data.equals((await decodeImage(file)).rgba)).toBe(true);
  });

  test("indices and their transparency are kept", async () => {
    const picture = await decodeImage(pngOfDigits("1. f2"));
    expect([...picture.indices]).toEqual([1, 0, 15, 2]);
    expect([...picture.palette.subarray(0, 8)]).toEqual([0, 0, 0, 0, 15, 11, 7, 255]);
  });

  test("a transparent colour is matched before 16 bits become 8", async () => {
    const file = png({
      width: 2,
      height: 1,
      depth: 16,
      colorType: 0,
      rows: [0, 9, 8, 9, 9],
      chunks: { tRNS: [9, 8] },
    });
    expect(await pixels(file)).toEqual([9, 9, 9, 0, 9, 9, 9, 255]);
  });

  test("a changed byte is noticed", async () => {
    const file = pngOfDigits("12 34");
    file[45] ^= 1;
    await expect(decodeImage(file, "a.png")).rejects.toThrow(/^a.png: the file is damaged.*checksum/);
  });

  test("data that unpacks to more than the header says is refused", async () => {
    const bomb = png({ width: 1, height: 1, colorType: 0, rows: zeros(20_000_000) });
    await expect(decodeImage(bomb)).rejects.toThrow("holds more than its header says");
  });
});

describe("GIF", () => {
  test.each([2, 7, 256])("a picture of %i colours comes back as it was written", async (colors) => {
    const data = Uint8Array.from({ length: 200 * 150 }, (_, i) => (Math.imul(i >> 1, i >> 5) >>> 3) % colors);
    expect(await indices(gif(200, 150, data))).toEqual([...data]);
  });

  test("the transparent index is clear", async () => {
    const file = gif(2, 1, Uint8Array.of(3, 4), { transparent: true, transparentIndex: 4 });
    expect(await pixels(file)).toEqual([3, 252, 7, 255, 4, 251, 7, 0]);
  });
});

test("interlaced files come out in order", async () => {
  const expected = [...PNG.sync.read(fixture("ramp-interlaced.png")).data];
  expect(await pixels(fixture("ramp-interlaced.png"))).toEqual(expected);
  expect(await pixels(fixture("ramp-interlaced.gif"))).toEqual(expected);
});

test.each([
  ["halves.webp", 0],
  ["halves-lossy.webp", 6],
  ["halves.jpg", 3],
])("%s has its colours", async (name, tolerance) => {
  const { width, height, rgba } = await decodeImage(fixture(name));
  expect([width, height]).toEqual([16, 8]);
  const corners = [...rgba.subarray(0, 4), ...rgba.subarray(-4)];
  const errors = [200, 50, 20, 255, 20, 70, 200, 255].map((level, i) => Math.abs(level - corners[i]));
  expect(Math.max(...errors)).toBeLessThanOrEqual(tolerance);
});

test.each([
  ["a.bmp", bmp({ width: 4, height: 4, bits: 24, data: zeros(48) })],
  [
    "runs.bmp",
    bmp({ width: 2, height: 2, bits: 8, compression: 1, palette: SIXTEEN, data: [2, 1, 0, 0, 2, 3] }),
  ],
  ["a.png", pngOfDigits("12 34")],
  ["a.gif", fixture("ramp-interlaced.gif").subarray(0, -1)],
  ["a.jpg", fixture("halves.jpg").subarray(0, -1)],
  ["a.webp", fixture("halves.webp")],
])("%s, cut off anywhere, is refused by name", async (name, file) => {
  for (let length = 12; length < file.length; length += 1 + (length >> 6)) {
    await expect(decodeImage(file.subarray(0, length), name)).rejects.toThrow(
      new RegExp(`^${name}: the file is (cut off|damaged)`),
    );
  }
});

test.each([
  ["BMP", bmp({ width: 16_385, height: 1, bits: 24, data: [] })],
  ["PNG", png({ width: 9000, height: 9000, colorType: 6, rows: [] })],
  ["GIF", join("GIF89a", u16(60_000, 60_000))],
  ["JPEG", join(0xff, 0xd8, 0xff, 0xc0, 0, 17, 8, 0xf0, 0, 0xf0, 0, 3)],
  ["WebP", join("RIFF", u32(22), "WEBPVP8X", u32(10, 0), 0, 0, 1, 0, 0, 1)],
])("an oversized %s is refused from its header", async (_format, file) => {
  await expect(decodeImage(file, "big")).rejects.toThrow(/^big: \d+×\d+ is too large; the limit is 16,384/);
});

test("other files are told apart from pictures", async () => {
  await expect(decodeImage(Buffer.from("<html>"), "a.png")).rejects.toThrow("a.png: this is not a PNG, BMP");
  await expect(decodeImage(new Uint8Array(), "a.png")).rejects.toThrow("a.png: the file is empty");
});
