import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Asset, defineGame, type PaletteColors } from "utsushi";
import { simulate } from "utsushi/node";

let scratch: string | undefined;

/** Writes files, by their paths, into a new folder that is removed when the process ends. */
export function writeProject(files: Record<string, string | Uint8Array>): string {
  if (!scratch) {
    const made = mkdtempSync(join(tmpdir(), "utsushi-samples-"));
    process.on("exit", () => rmSync(made, { recursive: true, force: true }));
    scratch = made;
  }
  const folder = mkdtempSync(join(scratch, "project-"));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** Loads one asset from a folder, as a game with this palette would. */
export async function loadAsset<Value>(
  asset: Asset<Value>,
  folder: string,
  palette?: PaletteColors,
): Promise<Value> {
  let loaded: Value | undefined;
  const game = defineGame({
    size: [1, 1],
    palette,
    assets: { asset },
    start({ assets }) {
      loaded = assets.asset as Value;
      return {};
    },
    update() {},
    draw() {},
  });
  await simulate(game, { assets: folder });
  return loaded!;
}
