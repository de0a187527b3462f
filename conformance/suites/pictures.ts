// BMP Suite and PngSuite. Each folder's expected.json holds hashes of the right pixels, indices and palette.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeImage } from "utsushi/node";
import { assertPixels, visiblePixels } from "../pixels.ts";
import type { Suite } from "../suite.ts";

interface Expected {
  width: number;
  height: number;
  /** False where depths other than 8 bits leave the rounding open. */
  exact: boolean;
  sha256: string;
  paletteSha256?: string;
  indicesSha256?: string;
}

const sha256 = (bytes: Uint8Array | undefined) => bytes && createHash("sha256").update(bytes).digest("hex");

export const cases: Suite = (corpus) =>
  ["bmp", "png"].flatMap((folder) => {
    const read = (file: string) => readFileSync(join(corpus, folder, file));
    return Object.entries<Expected>(JSON.parse(read("expected.json").toString())).map(([name, expected]) => ({
      name,
      async run() {
        const { width, height, rgba, indices, palette } = await decodeImage(read(name), name);
        assert.deepEqual([width, height], [expected.width, expected.height]);
        if (expected.exact) assert.equal(sha256(visiblePixels(rgba)), expected.sha256, "the pixels differ");
        else assertPixels(rgba, read(`ref/${name}.rgba`), 1);
        assert.equal(sha256(indices), expected.indicesSha256, "the indices differ");
        assert.equal(sha256(palette), expected.paletteSha256, "the palette differs");
      },
    }));
  });
