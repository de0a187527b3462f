import { expect, test } from "vitest";
import { readSound } from "../../dist/formats/sound.js";
import { join, u32, zeros } from "../../fuzz/samples/bytes.ts";

function page(number, position, body) {
  const segments = [...Array(Math.floor(body.length / 255)).fill(255), body.length % 255];
  const bytes = join(
    "OggS",
    0,
    0,
    u32(position, position < 0 ? -1 : 0, 1, number, 0),
    segments.length,
    segments,
    body,
  );
  let sum = 0;
  for (const byte of bytes) {
    sum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) sum = sum < 0 ? (sum << 1) ^ 0x04c11db7 : sum << 1;
  }
  bytes.writeInt32LE(sum, 22);
  return bytes;
}

test("a loop is found behind cover art that fills a page", () => {
  const texts = [`METADATA_BLOCK_PICTURE=${"A".repeat(70_000)}`, "LOOPSTART=2000", "LOOPLENGTH=4000"];
  const comments = join(
    3,
    "vorbis",
    u32(0, texts.length),
    texts.map((text) => [u32(text.length), text]),
  );
  const file = join(
    page(0, 0, join(1, "vorbis", u32(0), 1, u32(8000), zeros(14))),
    page(1, -1, comments.subarray(0, 60_000)),
    page(2, 0, comments.subarray(60_000)),
    page(3, 8000, join(zeros(9))),
  );
  expect(readSound(file, "a.ogg")).toMatchObject({ durationMs: 1000, loop: { startMs: 250, endMs: 750 } });
});
