// Decoding pictures, beside the usual JavaScript library for each format, and beside sharp, which is native code.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { inflateSync } from "node:zlib";
import { decode as decodeBmp } from "bmp-ts";
import { decode, encode } from "fast-png";
import { decompressFrames, parseGIF } from "gifuct-js";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import sharp from "sharp";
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

const native = (file: Uint8Array) => sharp(file).ensureAlpha().raw().toBuffer();

async function webpRow(
  name: string,
  rgba: Buffer,
  width: number,
  height: number,
  lossless: boolean,
): Promise<Row> {
  const file = await sharp(rgba, { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .webp({ lossless })
    .toBuffer();
  assert.deepEqual(Buffer.from((await decodeImage(file)).rgba), await native(file));
  return {
    name,
    ours: await time(() => decodeImage(file)),
    peers: { sharp: await time(() => native(file)) },
  };
}

/** What no reader can do without: zlib's own work on a PNG's data, and new memory for the pixels. */
async function leastFor(pixels: number, png?: Buffer): Promise<string> {
  const parts: Buffer[] = [];
  for (let at = 8; png && at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  const data = Buffer.concat(parts);
  const chunkSize = png && inflateSync(data).length + 1;
  const ms = await time(() => [png && inflateSync(data, { chunkSize }), new Int32Array(pixels).fill(1)]);
  return `${png ? "inflating and " : ""}filling new pixels: ${ms.toPrecision(2)} ms`;
}

async function pngRow(name: string, file: Buffer): Promise<Row> {
  assert.deepEqual(Buffer.from((await decodeImage(file)).rgba), PNG.sync.read(file).data);
  const peers = {
    pngjs: await time(() => PNG.sync.read(file)),
    "fast-png": await time(() => decode(file)),
    sharp: await time(() => native(file)),
  };
  const { width, height } = await decodeImage(file);
  return {
    name,
    ours: await time(() => decodeImage(file)),
    peers,
    note: await leastFor(width * height, file),
  };
}

async function gifRow(name: string, indices: Uint8Array, width: number, height: number): Promise<Row> {
  const encoder = GIFEncoder();
  encoder.writeFrame(indices, width, height, { palette });
  encoder.finish();
  const file = encoder.bytes();
  const peer = () => decompressFrames(parseGIF(file.buffer), true)[0]!.patch;
  assert.deepEqual((await decodeImage(file)).rgba, new Uint8Array(peer()));
  return {
    name,
    ours: await time(() => decodeImage(file)),
    peers: { "gifuct-js": await time(peer), sharp: await time(() => native(file)) },
    note: await leastFor(width * height),
  };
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
        peers: {
          "jpeg-js": await time(() => jpeg.decode(photo, { useTArray: true })),
          sharp: await time(() => native(photo)),
        },
      },
      await webpRow(`WebP, lossy, ${size}`, image.data, width, height, false),
      await webpRow(`WebP, lossless, ${size}`, image.data, width, height, true),
    );
  }
  report("Decoding a picture to RGBA (fast-png stops short of RGBA)", rows);
}
