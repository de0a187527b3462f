import { readFileSync } from "node:fs";
import { constants, crc32, deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { u32, zeros, zstdRun } from "../../fuzz/samples/bytes.ts";
import { MAP_PARTS } from "../../fuzz/samples/maps.ts";
import { bmp, pngOfDigits } from "../../fuzz/samples/pictures.ts";
import { gameWith, layerOf, mapWith, RENDER, repeated, runCapped } from "./capped.ts";

const MB = 2 ** 20;
const fixture = (name) => readFileSync(new URL(`../formats/fixtures/${name}`, import.meta.url));

function expectRefusal(command, files, message) {
  const { status, stdout, stderr } = runCapped(command, files);
  expect(stdout.slice(-2000) + stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
}

/** Small files whose headers claim a size. */
const CLAIMS = {
  png(width, height) {
    const file = Buffer.from(pngOfDigits("1"));
    file.writeUInt32BE(width, 16);
    file.writeUInt32BE(height, 20);
    file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
    return file;
  },
  bmp: (width, height) => bmp({ width, height, bits: 24, data: zeros(4) }),
  gif: (width, height) =>
    Buffer.from(fixture("ramp-interlaced.gif")).fill(u32(width + height * 65_536), 6, 10),
  jpg(width, height) {
    const file = fixture("halves.jpg");
    const header = file.indexOf(Buffer.of(0xff, 0xc0));
    file.writeUInt32BE(height * 65_536 + width, header + 5);
    return file;
  },
  webp: (width, height) => fixture("halves.webp").fill(u32(width - 1 + ((height - 1) << 14)), 21, 25),
  aseprite: (width, height) => Buffer.concat([u32(128, 0x1a5e0, width + height * 65_536, 32), zeros(112)]),
};

describe.skipIf(process.platform !== "linux")("under a cap on memory and time", () => {
  const PICTURE_LIMIT = "the limit is 16,384 pixels a side and 64 million";

  test.each(Object.keys(CLAIMS))("fx refuses a .%s of too many pixels", (ending) => {
    expectRefusal(
      `fx melt a.${ending} -o out.png`,
      { [`a.${ending}`]: CLAIMS[ending](16_000, 16_000) },
      PICTURE_LIMIT,
    );
  });

  test.each([
    [RENDER, gameWith('image("tiles.png")')],
    [RENDER, gameWith('sheet("tiles.png", { cell: [1, 1] })')],
    [RENDER, { ...gameWith('tilemap("a.tmx")'), ...MAP_PARTS, "a.tmx": mapWith("") }],
    ["build . -o out", gameWith('image("tiles.png")')],
    ["check .", { "main.story": "#bg tiles.png\nText" }],
  ])("%s refuses a picture that is too wide (%#)", (command, files) => {
    expectRefusal(command, { ...files, "tiles.png": CLAIMS.png(16_385, 1) }, PICTURE_LIMIT);
  });

  test("a screen past the limit is refused", () => {
    expectRefusal(RENDER, { "main.story": "Text", "utsushi.json": '{"size":[16000,16000]}' }, PICTURE_LIMIT);
  });

  test.each(["play .", "check .", "graph . -o out.svg", "build . -o out", RENDER])(
    "%s refuses a script over 32 MB",
    (command) => expectRefusal(command, { "main.story": 1024 * MB }, "at most 32 MB"),
  );

  test.each([
    ["blocks", "main.story", "#if true\n".repeat(200_000), /64 deep/],
    ["blocks in a passage", "main.story", "{#if true}".repeat(200_000), /64 deep/],
    ["classic blocks", "default.txt", "#if_flag 1 {\n".repeat(200_000), /64 deep/],
    ["parentheses", "main.story", `{${"(".repeat(1e6)}}`, /64/],
    ["calls", "main.story", "*a\n#call a", /256 deep/],
    ["silent steps", "main.story", "#var n = 0\n*a\n#set n += 1\n#jump a", /million steps/i],
    ["silent pauses", "main.story", "*a\n#delay 1\n#jump a", /million steps/i],
    [
      "silent steps among many globals",
      "main.story",
      `${repeated(2000, (i) => `#global g${i} = 0\n#set g${i} = 1\n`)}*a\n#set g0 += 1\n#jump a`,
      /million steps/i,
    ],
    [
      "silent copies on a surface of many pieces",
      "default.txt",
      `#g_load PT,a.bmp\n*a\n${repeated(500, (i) => `#g_copy BS,${(i * 7) % 630},${(i * 13) % 470},PT,0,0,3,3\n`)}#jump a`,
      /million steps/i,
    ],
    [
      "text that never waits",
      "default.txt",
      "#var n = 0\n*a\nword#set_text_color 1,2,3\n#set n += 1\n#jump a",
      /never waits/,
    ],
  ])("play refuses too many %s", (_kind, file, script, message) => {
    expectRefusal("play . --json", { [file]: script }, message);
  });

  test.each([
    ["play . --json --load big", { "main.story": "Text" }],
    [`${RENDER} --replay big`, { "main.story": "Text" }],
  ])("%s refuses a file over 256 MB", (command, files) => {
    expectRefusal(command, { ...files, big: 1024 * MB }, "256 MB");
  });

  /** Its one table claims a length, and holds a gigabyte of zeros. */
  function woff(length) {
    const start = deflateSync(zeros(16 * MB), { finishFlush: constants.Z_FULL_FLUSH });
    const packed = Buffer.concat([start, ...Array(63).fill(start.subarray(2))]);
    const header = Buffer.concat([Buffer.from("wOFF"), zeros(40), Buffer.from("fvar"), zeros(16)]);
    header.writeUInt16BE(1, 12);
    for (const [at, value] of [64, packed.length, length].entries()) header.writeUInt32BE(value, 48 + 4 * at);
    return Buffer.concat([header, packed]);
  }

  test.each([
    [1024 * MB, "unpacks to over 256 MB"],
    [2 * MB, "is damaged"],
  ])("a web font that holds a gigabyte and claims %i bytes is refused", (length, message) => {
    const files = { "main.story": "Text", "utsushi.json": '{ "font": "a.woff" }', "a.woff": woff(length) };
    expectRefusal(RENDER, files, `a.woff: the font ${message}`);
  });

  const column = deflateSync(Buffer.alloc(2_000_000, u32(1)));
  test.each([
    ["zlib data of too many cells", layerOf(2, 2, "zlib", deflateSync(zeros(64 * MB))), "holds more"],
    [
      "zstd frames that each ask for a huge window",
      layerOf(2, 2, "zstd", Buffer.concat(Array(5000).fill(zstdRun(1)))),
      "zstd data",
    ],
    ["layers that are nearly empty", layerOf(1, 500_000, "zlib", column).repeat(128), "64 million cells"],
  ])("a map is refused for %s", (_kind, body, message) => {
    expectRefusal(RENDER, { ...gameWith('tilemap("a.tmx")'), ...MAP_PARTS, "a.tmx": mapWith(body) }, message);
  });
});
