import fc from "fast-check";
import { decompressFrames, parseGIF } from "gifuct-js";
import { Random, Surface } from "utsushi";
import { decodeImage } from "utsushi/node";
import { expect, test } from "vitest";
import { GifWriter, gifFrames } from "../../dist/formats/gif-writer.js";
import { watch } from "./gif-viewer.ts";

test.each([1, 2, 5, 16, 200, 256])(
  "noise in %i colours comes back exactly, at any length",
  async (colors) => {
    const random = new Random(colors);
    const sizes = [...Array.from({ length: 70 }, (_, at) => [at + 1, 1]), [300, 200]];
    for (const [width, height] of sizes) {
      const pixels = Uint32Array.from(
        { length: width * height },
        () => 0xff000000 + random.int(1, colors) * 999,
      );
      const rgba = new Uint8Array(pixels.buffer);
      const gif = new GifWriter();
      gif.add({ width, height, toRGBA: () => rgba.slice() }, 2);
      const file = gif.finish();
      expect(Buffer.compare((await decodeImage(file)).rgba, rgba)).toBe(0);
      const [{ patch }] = decompressFrames(parseGIF(file.buffer), true);
      expect(Buffer.compare(new Uint8Array(patch.buffer), rgba)).toBe(0);
    }
  },
);

test("a frame of at most 256 colours is exact, whatever came before it", () => {
  const counts = fc.array(fc.constantFrom(1, 2, 3, 17, 255, 256, 257, 900), { minLength: 1, maxLength: 5 });
  const property = fc.property(fc.nat(), counts, (seed, colorCounts) => {
    const random = new Random(seed);
    const surface = Surface.rgba(37, 29);
    surface.clear(0);
    const gif = new GifWriter();
    const pictures = colorCounts.map((count, frame) => {
      const whole = random.int(0, 1);
      const [x, y] = whole ? [0, 0] : [random.int(0, 30), random.int(0, 20)];
      const [w, h] = whole ? [37, 29] : [random.int(1, 30), random.int(1, 20)];
      for (let at = 0; at < w * h; at++) {
        surface.set(
          x + (at % w),
          y + Math.floor(at / w),
          (((at % count) + frame * 1000) * 40_503 + 1) & 0xffffff,
        );
      }
      gif.add(surface, 2);
      return surface.toRGBA();
    });
    const shown = watch(gif.finish());
    expect(shown.length).toBe(pictures.length);
    for (const [at, rgba] of pictures.entries()) {
      if (new Set(new Uint32Array(rgba.buffer)).size <= 256) expect(shown[at].rgba.equals(rgba)).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a smooth picture of many colours comes close", () => {
  const rgba = Uint8Array.from(
    { length: 4 << 14 },
    (_, at) => [(at >> 1) & 254, (at >> 8) & 254, 90, 255][at % 4],
  );
  const gif = new GifWriter();
  gif.add(Surface.fromRGBA(128, 128, rgba), 2);
  const [shown] = watch(gif.finish());
  expect(rgba.reduce((sum, byte, at) => sum + Math.abs(byte - shown.rgba[at]), 0) / rgba.length).toBeLessThan(
    3,
  );
});

test.each([1, 7, 30, 50, 60, 144, 1000])("at %i ticks a second it keeps time", (tickRate) => {
  const frames = [...gifFrames(1, tickRate * 3, tickRate)];
  expect(frames.reduce((sum, [, hundredths]) => sum + hundredths, 0)).toBe(300);
  expect(frames.every(([tick, time], at) => time >= 2 && tick > (frames[at - 1]?.[0] ?? 0))).toBe(true);
  expect([frames[0][0], frames.at(-1)[0], frames.length]).toEqual([
    1,
    tickRate * 3,
    Math.min(tickRate, 50) * 3,
  ]);
});

test("a stillness longer than one frame can say is kept whole", () => {
  const gif = new GifWriter();
  gif.add(Surface.rgba(2, 2), 200_000);
  expect(watch(gif.finish()).reduce((sum, { ms }) => sum + ms, 0)).toBe(2_000_000);
});
