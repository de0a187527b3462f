import { readdirSync, readFileSync } from "node:fs";
import { decodeImage } from "utsushi/node";
import { zeros } from "../samples/bytes.ts";
import { bmp, png, pngChunk, pngOfDigits, SIXTEEN } from "../samples/pictures.ts";

const fixtures = new URL("../../test/formats/fixtures/", import.meta.url);

export const seeds = () => [
  bmp({ width: 3, height: 2, bits: 1, palette: [0, 0xffffff], data: [0xa0, 0, 0, 0, 0x40, 0, 0, 0] }),
  bmp({ width: 4, height: -1, bits: 8, palette: SIXTEEN, data: [1, 2, 3, 4] }),
  bmp({
    width: 6,
    height: 3,
    bits: 8,
    compression: 1,
    palette: SIXTEEN,
    data: [2, 5, 0, 3, 1, 2, 3, 0, 0, 0, 0, 2, 1, 1, 1, 7, 0, 1],
  }),
  bmp({
    width: 6,
    height: 1,
    bits: 4,
    compression: 2,
    palette: SIXTEEN,
    data: [3, 0x12, 0, 3, 0x45, 0x60, 0, 1],
  }),
  bmp({ width: 2, height: 2, bits: 16, compression: 3, masks: [0xf00, 0xf0, 0xf, 0xf000], data: zeros(8) }),
  bmp({ width: 2, height: 2, bits: 24, data: zeros(16) }),
  pngOfDigits("12 3."),
  png({ width: 1, height: 2, depth: 16, colorType: 0, rows: [1, 2, 3, 4, 5, 6], chunks: { tRNS: [2, 3] } }),
  ...readdirSync(fixtures).map((file) => readFileSync(new URL(file, fixtures))),
];

/** Mends a PNG's checksums, which would otherwise turn nearly every mutation away at the door. */
function resealed(input: Uint8Array): Buffer {
  const bytes = Buffer.from(input);
  for (let at = 8; bytes[0] === 0x89 && at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    pngChunk(bytes.subarray(at + 4, at + 8), bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at))).copy(
      bytes,
      at,
      0,
    );
  }
  return bytes;
}

export async function run(input: Uint8Array): Promise<void> {
  const { width, height, rgba } = await decodeImage(resealed(input));
  if (rgba.length !== width * height * 4) throw new Error(`${rgba.length} bytes for ${width}×${height}`);
}
