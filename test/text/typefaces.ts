import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Surface } from "utsushi";
import { drawPage } from "utsushi/text";
import { afterAll } from "vitest";
import { assetSource } from "../../dist/node/assets/convert.js";
import { ProjectFolder } from "../../dist/node/assets/folder.js";

export const scratch = mkdtempSync(join(tmpdir(), "utsushi-text-"));
afterAll(() => rmSync(scratch, { recursive: true }));
process.env.XDG_CACHE_HOME = join(scratch, "cache");

export const packaged = (path) =>
  readFileSync(join(createRequire(import.meta.url).resolve("fontkit"), "../../../..", path));
export const SOURCE_SANS = packaged("@expo-google-fonts/source-sans-3/400Regular/SourceSans3_400Regular.ttf");

/** The converter of a project that holds these files. */
export function sourceWith(files = {}, shipping = undefined) {
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(scratch, name), bytes);
  return assetSource(new ProjectFolder(scratch), shipping);
}

export async function load(declaration, files = {}) {
  return declaration.create(await sourceWith(files)(declaration.request), {});
}

/** A page in white on black, 20 pixels in from the corner. */
export function paint(page, options = {}, size = [400, 120]) {
  const surface = Surface.rgba(...size);
  surface.clear("#000");
  drawPage(surface, page, 20, 20, { color: "#fff", ...options });
  return surface;
}

export const bytesOf = (surface) => Buffer.from(surface.toRGBA());
export const samePixels = (a, b) => bytesOf(a).equals(bytesOf(b));

/** The pixels that are not black, with their red. */
export function inkOf(surface) {
  const bytes = bytesOf(surface);
  const ink = [];
  for (let at = 0; at < bytes.length / 4; at++) {
    if (bytes.readUIntLE(at * 4, 3))
      ink.push({ x: at % surface.width, y: Math.floor(at / surface.width), red: bytes[at * 4] });
  }
  return ink;
}

export const textOf = (characters) => characters.map((character) => character.text).join("");
export const linesOf = (page) =>
  page.lines.map(({ start, end }) => textOf(page.characters.slice(start, end)));
