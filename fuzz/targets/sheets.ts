import { writeFileSync } from "node:fs";
import { sheet } from "utsushi/tiles";
import {
  aseprite,
  cel,
  layer,
  linkedCel,
  palette,
  slice,
  tags,
  tileCel,
  tileset,
} from "../samples/aseprite.ts";
import { TILES_PNG } from "../samples/maps.ts";
import { SIXTEEN } from "../samples/pictures.ts";
import { loadAsset, writeProject } from "../samples/project.ts";

const folder = writeProject({ "tiles.png": TILES_PNG });
const area = { x: 0, y: 0, w: 2, h: 1 };

export const seeds = () => [
  aseprite({ flags: 3 }, [
    {
      chunks: [
        layer({ type: 1, opacity: 99 }),
        layer({ depth: 1, blend: 12 }),
        cel({ layer: 1 }, 1, 1, [1, 2, 3, 255]),
        tags([["run", 0, 1, 2, 3]]),
        slice("hit", [[0, 0, 0, 1, 1]]),
      ],
    },
    { chunks: [linkedCel({ layer: 1 }, 0)] },
  ]),
  aseprite({ width: 4, height: 2, depth: 8 }, [
    {
      chunks: [
        palette(SIXTEEN.slice(0, 5)),
        tileset(2, 2, 2, [0, 0, 0, 0, 1, 2, 3, 4]),
        layer({ type: 2 }),
        tileCel({}, 2, 1, [1, 0x20000001]),
      ],
    },
  ]),
  JSON.stringify({
    frames: {
      "a 0": { frame: area, rotated: true, spriteSourceSize: area, sourceSize: { w: 3, h: 3 }, duration: 50 },
      "a 1": { frame: area },
    },
    meta: {
      image: "tiles.png",
      frameTags: [{ name: "a_run", from: 0, to: 1, direction: "pingpong", repeat: "2" }],
    },
  }),
];
export const words = ["null", "true", "[]", "{}", "__proto__", "reverse"];

export async function run(input: Uint8Array): Promise<void> {
  const file = input[0] === "{".charCodeAt(0) ? "sheet.json" : "sheet.aseprite";
  writeFileSync(`${folder}/${file}`, input);
  const loaded = await loadAsset(sheet(file), folder);
  for (const tag of [null, ...loaded.tags]) loaded.frame(tag, loaded.duration(tag) >> 1).get(0, 0);
}
