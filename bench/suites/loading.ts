// Decoding pictures, beside the usual JavaScript library for each format.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { decode as decodeBmp } from "bmp-ts";
import { decode, encode } from "fast-png";
import { decompressFrames, parseGIF } from "gifuct-js";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { noise } from "utsushi";
import { decodeImage } from "utsushi/node";
import { bmp } from "../../fuzz/samples/pictures.ts";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

const { GIFEncoder } = createRequire(import.meta.url)("gifenc");
const palette = Array.from({ length: 256 }, (_, level) => [level, 255 - level, level >> 1]);

/** Smooth slopes with a little grain, like a painted background. */
function painting(width: number, height: number, channels: number): Uint8Array {
  return new Uint8Array(width * height * channels).map((_, at) => {
    const pixel = Math.floor(at / channels);
    return ((pixel % width) * (1 + (at % channels))) / 9 + pixel / width / 5 + noise(at) * 3;
  });
}

async function pngRow(name: string, file: Buffer): Promise<Row> {
  assert.deepEqual(Buffer.from((await decodeImage(file)).rgba), PNG.sync.read(file).data);
  const peers = { pngjs: await time(() => PNG.sync.read(file)), "fast-png": await time(() => decode(file)) };
  return { name, ours: await time(() => decodeImage(file)), peers };
}

async function gifRow(name: string, indices: Uint8Array, width: number, height: number): Promise<Row> {
  const encoder = GIFEncoder();
  encoder.writeFrame(indices, width, height, { palette });
  encoder.finish();
  const file = encoder.bytes();
  const peer = () => decompressFrames(parseGIF(file.buffer), true)[0]!.patch;
  assert.deepEqual((await decodeImage(file)).rgba, new Uint8Array(peer()));
  return { name, ours: await time(() => decodeImage(file)), peers: { "gifuct-js": await time(peer) } };
}

export async function run(): Promise<void> {
  const rows: Row[] = [];
  for (const [width, height] of [
    [64, 64],
    [1280, 720],
  ] as const) {
    const size = `${width}×${height}`;
    const image = Object.assign(new PNG({ width, height }), {
      data: Buffer.from(painting(width, height, 4)),
    });
    const indices = painting(width, height, 1);
    const bitmap = Buffer.from(bmp({ width, height, bits: 24, data: painting(width, height, 3) }));
    const photo = jpeg.encode(image, 85).data;
    rows.push(
      await pngRow(`PNG, RGBA, ${size}`, PNG.sync.write(image)),
      await pngRow(`PNG, RGB, ${size}`, PNG.sync.write(image, { colorType: 2 })),
      await pngRow(
        `PNG, indexed, ${size}`,
        Buffer.from(encode({ width, height, data: indices, channels: 1, palette })),
      ),
      await gifRow(`GIF, ${size}`, indices, width, height),
      {
        name: `BMP, 24 bits, ${size}`,
        ours: await time(() => decodeImage(bitmap)),
        peers: { "bmp-ts": await time(() => decodeBmp(bitmap, { toRGBA: true })) },
      },
      {
        name: `JPEG, ${size}`,
        ours: await time(() => decodeImage(photo)),
        peers: { "jpeg-js": await time(() => jpeg.decode(photo, { useTArray: true })) },
      },
    );
  }
  report("Decoding a picture to RGBA (fast-png stops short of RGBA)", rows);
}
