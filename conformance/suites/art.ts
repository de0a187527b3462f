// Aseprite files beside the pictures that Aseprite made of them, exported sheets, and Tiled maps.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Surface } from "utsushi";
import { decodeImage } from "utsushi/node";
import { sheet, type TileMap, tilemap } from "utsushi/tiles";
import { loadAsset } from "../../fuzz/samples/project.ts";
import { assertPixels } from "../pixels.ts";
import type { Case, Suite } from "../suite.ts";

const openSheet = (path: string) => loadAsset(sheet(basename(path)), dirname(path));
const openMap = (path: string) => loadAsset(tilemap(basename(path)), dirname(path));

/** NAME.png or NAME_01.png is the first frame of NAME.aseprite, NAME_02.png the second. */
async function checkAseprite(path: string, files: string[]): Promise<void> {
  const { frames } = await openSheet(path);
  const pictures = files.filter(
    (file) => file.replace(/(_\d\d)?\.png$/, ".aseprite") === path && file !== path,
  );
  assert.ok(pictures.length > 0, "it has no picture to be compared with");
  for (const picture of pictures) {
    const frame = frames[Number(/_(\d\d)\.png$/.exec(picture)?.[1] ?? 1) - 1]!;
    assertPixels(frame.toRGBA(), (await decodeImage(readFileSync(picture))).rgba);
  }
}

type Area = Record<"x" | "y" | "w" | "h", number>;
type Entry = { filename?: string; frame: Area; spriteSourceSize: Area; sourceSize: Area };

async function checkExported(path: string): Promise<void> {
  const loaded = await openSheet(path);
  const { frames, meta } = JSON.parse(readFileSync(path, "utf8"));
  const entries = Object.values<Entry>(frames);
  const picture = await decodeImage(
    readFileSync(meta.image ? join(dirname(path), meta.image) : path.replace(/json$/, "png")),
  );
  const atlas = Surface.fromRGBA(picture.width, picture.height, picture.rgba);
  assert.equal(loaded.frames.length, entries.length);
  for (const [index, { frame, spriteSourceSize, sourceSize }] of entries.entries()) {
    const ours = loaded.frames[index]!;
    assert.deepEqual([ours.width, ours.height], [sourceSize.w, sourceSize.h]);
    assertPixels(ours.read(spriteSourceSize), atlas.read(frame));
  }
  for (const { name } of meta.frameTags) {
    assert.ok(loaded.duration(name) > 0);
    // Where frames are named after their tags, a tag must start on its own.
    const first = entries.findIndex(({ filename }) => filename?.startsWith(name));
    if (first >= 0) assert.equal(loaded.frameIndex(name), first, `the first frame of ${name}`);
  }
}

/** The map's tile layers, or all its layers, over the first 1,600 pixels each way. */
function picture(map: TileMap, onlyTiles: boolean): Uint8Array {
  const surface = Surface.rgba(
    Math.min(1600, map.bounds.x + map.width),
    Math.min(1600, map.bounds.y + map.height),
  );
  const layers = map.layers.filter(({ kind }) => !onlyTiles || kind === "tiles").map(({ path }) => path);
  map.draw(surface, { layers });
  return surface.toRGBA();
}

async function checkMap(path: string): Promise<void> {
  const map = await openMap(path);
  assert.ok(
    picture(map, true).some((value) => value > 0),
    "it draws nothing",
  );
  const written = readFileSync(path, "utf8").replace(/<tileset [^>]*[^/]>.*?<\/tileset>/gs, "");
  if (path.endsWith(".tmx")) assert.equal(map.objects.length, written.split("<object ").length - 1);
}

async function checkSame(path: string, reference: string): Promise<void> {
  const [map, other] = [await openMap(path), await openMap(reference)];
  assertPixels(picture(map, false), picture(other, false));
  assert.deepEqual(map.objects, other.objects);
}

export const cases: Suite = (corpus) => {
  const folder = join(corpus, "art");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .map((file) => join(folder, file));
  const each = (paths: string[], check: (path: string) => Promise<void>, suffix = ""): Case[] =>
    paths.map((path) => ({ name: basename(path) + suffix, run: () => check(path) }));
  const json = (pattern: RegExp) =>
    files.filter((file) => file.endsWith(".json") && pattern.test(readFileSync(file, "utf8")));
  const maps = [...files.filter((file) => /\.tm[xj]$/.test(file)), ...json(/"type":\s*"map"/)];
  const encodings = ["example-city", "test-gzip|test-zlib"].flatMap((family) => {
    const [reference, ...others] = maps.filter((path) => new RegExp(family).test(basename(path)));
    assert.ok(others.length > 0, `there are no encodings of ${family}`);
    return each(others, (path) => checkSame(path, reference!), ` draws as ${basename(reference!)}`);
  });
  return [
    ...each(
      files.filter((file) => file.endsWith(".aseprite")),
      (path) => checkAseprite(path, files),
    ),
    ...each(json(/"frames"/), checkExported),
    ...each(maps, checkMap),
    ...encodings,
  ];
};
