import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseGIF } from "gifuct-js";
import { Surface } from "utsushi";
import { decodeImage, encodePng } from "utsushi/node";
import { afterAll, expect, test } from "vitest";
import { plainMelt, plainPour, speckled } from "./pictures.ts";

const folder = mkdtempSync(join(tmpdir(), "utsushi-fx-"));
afterAll(() => rmSync(folder, { recursive: true }));

const [a, b] = [speckled("keyed", 37, 29, 1), speckled("solid", 701, 11, 2)];
writeFileSync(join(folder, "a.png"), encodePng(a));
writeFileSync(join(folder, "b.png"), encodePng(b));

const fx = (line) =>
  spawnSync(process.execPath, [resolve("dist/cli/main.js"), "fx", ...line.split(" ")], {
    cwd: folder,
    encoding: "utf8",
  });

function black(width, height, draw) {
  const surface = Surface.rgba(width, height);
  surface.clear("#000");
  draw(surface);
  return surface.read();
}

const lit = (amount) =>
  black(50, 40, (s) => s.blit(a, 6, 5)).map((value, at) =>
    at % 4 === 3 ? 255 : Math.max(0, Math.min(255, value + amount)),
  );

test.each([
  ["melt a.png --tick 150", () => black(640, 480, (s) => plainMelt(s, a, 301, 225, 150))],
  ["melt a.png --tick 99999", () => black(640, 480, () => {})],
  ["pour b.png --tick 7", () => black(701, 480, (s) => plainPour(s, b, 0, 234, 7))],
  ["pour a.png --tick 31 --size 20x20", () => black(20, 20, (s) => plainPour(s, a, -9, -5, 31))],
  ["shatter a.png", () => black(640, 480, (s) => s.blit(a, 301, 225))],
  ["brightness a.png --size 50x40 --tick 100", () => lit(100)],
  ["brightness a.png --size 50x40 --tick 600", () => lit(-90)],
  ["shake a.png --size 37x29 --tick 7", () => black(37, 29, (s) => s.blit(a, 0, -10))],
  ["shake a.png --size 37x29 --tick 15 --axis x", () => black(37, 29, (s) => s.blit(a, 7, 0))],
  ["mosaic a.png b.png", () => black(701, 480, (s) => s.blit(a, 332, 225))],
  ["rule a.png b.png --rule a.png --tick 30", () => black(701, 480, (s) => s.blit(b, 0, 234))],
  [`melt b.png --size 1x1 --key ${b.get(350, 5).toString(16).padStart(6, "0")}`, () => black(1, 1, () => {})],
])("fx %s", async (line, expected) => {
  expect(fx(`${line} -o out.png`)).toMatchObject({ status: 0, stderr: "" });
  const { rgba } = await decodeImage(readFileSync(join(folder, "out.png")));
  expect(Buffer.compare(rgba, expected())).toBe(0);
});

test("a GIF lasts as long as the effect", () => {
  expect(fx("pour a.png --size 40x40 -o out.gif").status).toBe(0);
  const { frames } = parseGIF(new Uint8Array(readFileSync(join(folder, "out.gif"))).buffer);
  const hundredths = frames.reduce((sum, frame) => sum + (frame.gce?.delay ?? 0), 0);
  expect(Math.abs(hundredths - (58 * 100) / 60)).toBeLessThan(3);
});

test.each([
  ["shater a.png", 2, 'no effect "shater"; did you mean "shatter"?'],
  ["curtain a.png", 2, "give a second picture"],
  ["shake a.png b.png", 2, "shake takes one picture"],
  ["rule a.png b.png", 2, "add --rule FILE"],
  ["melt a.png --size 640", 2, "such as 640x480"],
  ["melt a.png --key reddish", 2, "Give a colour"],
  ["melt a.png --size 20000x10", 1, "the limit is 16,384"],
  ["melt nothing.png", 1, "nothing.png: there is no such file"],
  ["melt .", 1, "this is a folder"],
])("fx %s is refused", (line, status, message) => {
  expect(fx(`${line} -o out.png`)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
