// Puts the bundled fonts in dist/fonts, converted, with their licences. Converting takes seconds, so the result is
// kept under a hash of all that it depends on.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rename, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const { resolve } = createRequire(import.meta.url);
const inPackage = (name: string, path: string) => join(dirname(resolve(`${name}/package.json`)), path);

const NOTO = "@expo-google-fonts/noto-sans-jp";
const SOURCE_SANS = "@expo-google-fonts/source-sans-3";
const FUSION = "@fontsource/fusion-pixel-12px-proportional-jp";

async function hashOf(paths: string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(await readFile(path));
  return hash.digest("hex").slice(0, 16);
}

const converter = [
  ...["read-font", "kerning", "pack-face"].map((name) => `src/node/fonts/${name}.ts`),
  ...["face", "shape", "nibbles"].map((name) => `src/text/${name}.ts`),
];
const sources = {
  noto: inPackage(NOTO, "500Medium/NotoSansJP_500Medium.ttf"),
  sourceSans: inPackage(SOURCE_SANS, "500Medium/SourceSans3_500Medium.ttf"),
  fusion: inPackage(FUSION, "files/fusion-pixel-12px-proportional-jp-latin-400-normal.woff2"),
};
const recipes = ["extras/fonts", "fonts/sans", "fonts/pixel", "fonts/pixel-letters"].map(
  (name) => `scripts/build/${name}.ts`,
);
const cache = `node_modules/.cache/utsushi/fonts-${await hashOf([...converter, ...recipes, ...Object.values(sources)])}`;

if (!existsSync(cache)) {
  const { packParcel } = await import("../../../src/formats/parcel.ts");
  const { openFont } = await import("../../../src/node/fonts/read-font.ts");
  const { sansFont } = await import("../fonts/sans.ts");
  const { bakePixelFont } = await import("../fonts/pixel.ts");
  const open = async (path: string) => openFont(await readFile(path));
  const noto = await open(sources.noto);
  const licence = (name: string, path: string) => readFile(inPackage(name, path), "utf8");
  const files = {
    "sans.parcel": packParcel(sansFont(noto, await open(sources.sourceSans))),
    "pixel.parcel": packParcel(bakePixelFont(await open(sources.fusion), noto)),
    "sans-licence.txt": [
      "Utsushi's sans font is a modified version of Noto Sans JP, with letters from Source Sans 3.",
      await licence(NOTO, "LICENSE_FONT"),
      await licence(SOURCE_SANS, "LICENSE_FONT"),
    ].join("\n\n"),
    "pixel-licence.txt": [
      "Utsushi's pixel font is a modified version of a 12 px font by TakWolf, under the same licence.",
      await licence(FUSION, "LICENSE"),
    ].join("\n\n"),
    // Authors' fonts are cached once converted; this tells which converter made them.
    "converter.txt": await hashOf(converter),
  };
  await mkdir(dirname(cache), { recursive: true });
  const draft = await mkdtemp(`${cache}-`);
  for (const [name, contents] of Object.entries(files)) await writeFile(join(draft, name), contents);
  await rename(draft, cache).catch((error) => {
    if (!existsSync(cache)) throw error;
  });
}
await cp(cache, "dist/fonts", { recursive: true });
