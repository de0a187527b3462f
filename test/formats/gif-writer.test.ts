import { decompressFrames, parseGIF } from "gifuct-js";
import { Random } from "utsushi";
import { decodeImage } from "utsushi/node";
import { expect, test } from "vitest";
import { GifWriter } from "../../dist/formats/gif-writer.js";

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
