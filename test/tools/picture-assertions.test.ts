import { existsSync } from "node:fs";
import { join } from "node:path";
import { Surface } from "utsushi";
import { expectPicture, expectPictureFile } from "utsushi/node";
import { afterEach, expect, test, vi } from "vitest";
import { folderOf } from "./workshop.ts";

afterEach(() => vi.unstubAllEnvs());

test("art shows both pictures and the first difference", () => {
  const surface = Surface.fromIndices(3, 1, [0, 1, 12]);
  expectPicture(surface, ".1c");
  expectPicture(surface, "0#c", { "#": 1 });
  expect(() => expectPicture(surface, ".2c")).toThrow(
    /at 1, 0 is 1, not "2"\nexpected:\n\.2c\nactual:\n\.1c/,
  );
  expect(() => expectPicture(surface, ".1")).toThrow("the surface is 3×1, but the art is 2×1");
  expect(() => expectPicture(surface, "")).toThrow("3×1");
  expect(() => expectPicture(surface, "#1c")).toThrow("legend");
});

test("art takes true colours from a legend", () => {
  const surface = Surface.fromRGBA(2, 1, [0, 0, 0, 0, 255, 0, 0, 255]);
  expectPicture(surface, ".r", { r: "#f00" });
  expect(() => expectPicture(surface, ".r", { r: "#f01" })).toThrow("is #ff0000");
});

test("a file is written once, and a differing picture is left beside it", () => {
  const folder = folderOf();
  const [file, actual] = ["a.png", "a.actual.png"].map((name) => join(folder, name));
  const surface = Surface.fromRGBA(2, 1, [1, 2, 3, 128, 255, 0, 0, 255]);
  vi.stubEnv("UTSUSHI_UPDATE", "");
  vi.stubEnv("CI", "1");
  expect(() => expectPictureFile(surface, file)).toThrow("no such picture");
  vi.stubEnv("CI", "");
  expectPictureFile(surface, file);
  surface.set(1, 0, "#0f0");
  expect(() => expectPictureFile(surface, file)).toThrow("at 1, 0, is #00ff00, not #ff0000");
  expectPictureFile(surface, actual);
  vi.stubEnv("UTSUSHI_UPDATE", "1");
  expectPictureFile(surface, file);
  expect(existsSync(actual)).toBe(false);
});
