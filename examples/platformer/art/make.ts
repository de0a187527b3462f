// Writes ../assets, in the formats that Aseprite and Tiled save. From the repository's root:
//   npx tsx --tsconfig scripts/tsconfig.run.json examples/platformer/art/make.ts

import type { Surface } from "utsushi";
import { encodePng } from "utsushi/node";
import { writer } from "../../art/files.ts";
import { backdrop } from "./backdrop.ts";
import { level, tileset } from "./level.ts";
import { stack } from "./paint.ts";
import { type Animations, heroAnimations, logo, thingAnimations } from "./sprites.ts";
import { scenery, TILE, tiles } from "./tiles.ts";

const write = writer(new URL("../assets/", import.meta.url));

const writePicture = (name: string, picture: Surface) => write(`${name}.png`, () => encodePng(picture));

/** Lists of numbers stay on one line. */
const writeJson = (file: string, data: object) =>
  write(
    file,
    () => `${JSON.stringify(data, null, 1).replace(/\[[\d,\s]+\]/g, (list) => list.replace(/\s/g, ""))}\n`,
  );

async function writeSheet(name: string, animations: Animations): Promise<void> {
  const parts: [Surface, number, number][] = [];
  const frames: object[] = [];
  const frameTags: object[] = [];
  let x = 0;
  for (const [tag, { frames: pictures, ms = 100, ...playback }] of Object.entries(animations)) {
    frameTags.push({ name: tag, from: frames.length, to: frames.length + pictures.length - 1, ...playback });
    for (const picture of pictures) {
      frames.push({ frame: { x, y: 0, w: picture.width, h: picture.height }, duration: ms });
      parts.push([picture, x, 0]);
      x += picture.width;
    }
  }
  await writePicture(name, stack(x, Math.max(...parts.map(([picture]) => picture.height)), ...parts));
  await writeJson(`${name}.json`, { frames, meta: { image: `${name}.png`, frameTags } });
}

const { columns } = tileset;
const placed = [...tiles.values()].map((tile, id): [Surface, number, number] => [
  tile,
  (id % columns) * TILE,
  Math.floor(id / columns) * TILE,
]);
const atlas = stack(columns * TILE, Math.ceil(tiles.size / columns) * TILE, ...placed);

for (const [name, picture] of Object.entries({ ...backdrop, ...scenery, logo, tiles: atlas }))
  await writePicture(name, picture);
await writeSheet("hero", heroAnimations);
await writeSheet("things", thingAnimations);
await writeJson("tiles.tsj", {
  ...tileset,
  imagewidth: atlas.width,
  imageheight: atlas.height,
  tilecount: tiles.size,
});
await writeJson("level.tmj", level);
