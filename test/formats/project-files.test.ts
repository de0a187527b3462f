import { readFileSync, symlinkSync } from "node:fs";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { assetSource } from "../../dist/node/assets/convert.js";
import { ProjectFolder, STORY_PLACES } from "../../dist/node/assets/folder.js";
import { aseprite, palette } from "../../fuzz/samples/aseprite.ts";
import { join, u16, u32 } from "../../fuzz/samples/bytes.ts";
import { png, pngOfDigits, SIXTEEN } from "../../fuzz/samples/pictures.ts";
import { writeProject } from "../../fuzz/samples/project.ts";

const convert = (kind, file, contents) =>
  assetSource(new ProjectFolder(writeProject({ [file]: contents })))({ kind, file });

describe("a project's files", () => {
  test("are found whatever their case, Unicode form or slashes", () => {
    const folder = new ProjectFolder(writeProject({ "GDAT/Cafe\u0301/が.BMP": "x" }), STORY_PLACES);
    expect(folder.locate("café\\か\u3099.bmp")).toBe("GDAT/Cafe\u0301/が.BMP");
    expect(folder.find("./gdat//café/が.bmp")).toBe("GDAT/Cafe\u0301/が.BMP");
  });

  test("are sought in assets/ first, and noted when read", () => {
    const folder = new ProjectFolder(
      writeProject({ "a.txt": "outer", "assets/a.txt": "inner", ".git/x": "", "node_modules/y": "" }),
    );
    expect(folder.read("a.txt").bytes.toString()).toBe("inner");
    expect([...folder.used]).toEqual(["assets/a.txt"]);
    expect(folder.list()).toEqual(["a.txt", "assets/a.txt"]);
  });

  test.runIf(process.platform === "linux")("may not differ only in case", () => {
    const folder = new ProjectFolder(writeProject({ "Hero.png": "", "hero.png": "" }));
    expect(() => folder.read("hero.png")).toThrow('"Hero.png" and "hero.png" differ only in case');
  });

  test("a missing one names the nearest, as it should be written", () => {
    const folder = new ProjectFolder(writeProject({ "assets/art/hero.png": "" }));
    expect(() => folder.read("heor.png")).toThrow(
      'there is no file "heor.png"; did you mean "art/hero.png"?',
    );
    expect(() => folder.read("Hero")).toThrow('there is no file "Hero"; did you mean "art/hero.png"?');
    expect(() => folder.read("hero.png", "assets/maps/a.tmx")).toThrow(
      'assets/maps/a.tmx: there is no file "hero.png"; did you mean "../art/hero.png"?',
    );
  });

  test("a missing one with no near name says where it was sought", () => {
    expect(() => new ProjectFolder(import.meta.dirname).locate("zzz.webp")).toThrow(
      /"zzz.webp"; put it in .*assets$/,
    );
  });

  test("nothing outside the project is reached", () => {
    const outer = writeProject({ "secret.txt": "", "private/key.txt": "", "game/assets/a.txt": "" });
    symlinkSync(`${outer}/secret.txt`, `${outer}/game/link.txt`);
    symlinkSync(`${outer}/private`, `${outer}/game/linked`);
    symlinkSync(`${outer}/game/assets/a.txt`, `${outer}/game/own.txt`);
    const folder = new ProjectFolder(`${outer}/game`);
    for (const name of [
      "../../secret.txt",
      "..\\..\\secret.txt",
      `${outer}/secret.txt`,
      "link.txt",
      "linked/key.txt",
    ]) {
      expect(() => folder.read(name)).toThrow("leads outside it");
    }
    expect(folder.find("../secret.txt")).toBeUndefined();
    expect(folder.inner("..").find("secret.txt")).toBeUndefined();
    expect(() => folder.readPath("../secret.txt")).toThrow("no file");
    expect(folder.list()).toEqual(["assets/a.txt", "own.txt"]);
  });

  test("a game inside another finds its own first", () => {
    const folder = new ProjectFolder(
      writeProject({ "assets/a.png": pngOfDigits("1"), "mini/assets/a.png": pngOfDigits("12") }),
    );
    expect(assetSource(folder)({ kind: "image", file: "a.png", folder: "mini" }).width).toBe(2);
  });
});

test("a photograph is converted at once, and upright", () => {
  const jpeg = readFileSync(new URL("fixtures/halves.jpg", import.meta.url));
  const exif = join("Exif\0\0II", u16(42), u32(8), u16(1, 0x112, 3), u32(1, 6, 0));
  const turned = join(0xff, 0xd8, 0xff, 0xe1, 0, exif.length + 2, exif, jpeg.subarray(2));
  expect(convert("image", "a.jpg", turned)).toMatchObject({ width: 8, height: 16 });
});

describe("palettes", () => {
  const gpl =
    "GIMP Palette\nName: Crépuscule à la mer\nColumns: 4\n#\n 29  43  83\tnuit étoilée\n255 241 232\n";
  test.each([
    ["a.gpl", gpl],
    ["windows.gpl", iconv.encode(gpl.replaceAll("\n", "\r\n"), "windows-1252")],
    ["notepad.gpl", iconv.encode(gpl, "utf-16")],
    ["big-endian.gpl", iconv.encode(`\ufeff${gpl}`, "utf-16be")],
    ["a.hex", "1d2b53\nfff1e8"],
    ["typed.hex", "\ufeff#1D2B53, #FFF1E8\r\n\r\n"],
    ["a.pal", "JASC-PAL\r\n0100\r\n2\r\n29 43 83\r\n255 241 232\r\n"],
    ["a.txt", ";paint.net Palette File\nFF1d2b53\nFFfff1e8\n"],
    ["a.aseprite", aseprite({}, [{ chunks: [palette([0x1d2b53, 0xfff1e8])] }])],
    [
      "a.png",
      png({
        width: 4,
        height: 1,
        colorType: 6,
        rows: [0, [29, 43, 83, 255], [1, 1, 1, 0], [255, 241, 232, 255], [29, 43, 83, 255]],
      }),
    ],
  ])("%s gives its colours", async (file, contents) => {
    expect(await convert("palette", file, contents)).toEqual({ colors: [0x1d2b53, 0xfff1e8] });
  });

  test("an indexed picture gives its whole palette, in order", async () => {
    expect(await convert("palette", "a.png", pngOfDigits("3"))).toEqual({ colors: SIXTEEN });
  });

  test.each([
    ["a.hex", "1d2b53\nfff1e", 'a.hex:2: "fff1e" is not a colour'],
    ["a.gpl", "GIMP Palette\n1 2 300", 'a.gpl:2: "1 2 300" is not a colour'],
    ["a.hex", "", "a.hex: it has no colours"],
    ["a.hex", "000000\n".repeat(257), "a.hex: it has over 256 colours"],
  ])("a faulty %s is refused", async (file, contents, message) => {
    await expect(async () => convert("palette", file, contents)).rejects.toThrow(message);
  });
});
