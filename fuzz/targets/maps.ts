import { writeFileSync } from "node:fs";
import { Surface } from "utsushi";
import { tilemap } from "utsushi/tiles";
import { LEVEL_TMJ, LEVEL_TMX, MAP_PARTS, TILES_TSX } from "../samples/maps.ts";
import { loadAsset, writeProject } from "../samples/project.ts";

const EMBEDDED = `<map orientation="isometric" infinite="1" width="4" height="4" tilewidth="2" tileheight="2" renderorder="left-up">
 ${TILES_TSX.replace(/<\?.*\?>/, "").replace("<tileset", '<tileset firstgid="1" margin="0" spacing="0"')}
 <tileset firstgid="9" tilewidth="6" tileheight="2" tilerendersize="grid" objectalignment="center">
  <tileoffset x="1" y="1"/><tile id="3" x="1" y="0" width="4" height="2"><image source="tiles.png" trans="0f0b07"/></tile>
 </tileset>
 <layer name="a" tintcolor="#80ff8000" offsety="3"><data encoding="csv"><chunk x="-2" y="1" width="2" height="1">12,3</chunk></data></layer>
 <objectgroup><object id="1" gid="12" x="3" y="3" width="5" height="5" rotation="30"/></objectgroup>
 <imagelayer repeatx="1" repeaty="1" parallaxy="2"><image source="tiles.png"/></imagelayer>
</map>`;

const folder = writeProject(MAP_PARTS);

export const seeds = () => [LEVEL_TMX, LEVEL_TMJ, EMBEDDED];
export const words = [
  "null",
  "true",
  "[]",
  "{}",
  "__proto__",
  "constructor",
  "group",
  "layer",
  "list",
  "class",
  "zstd",
  "gzip",
  "csv",
  "isometric",
  "&#0;",
  "../",
];

export async function run(input: Uint8Array): Promise<void> {
  writeFileSync(`${folder}/map.tmx`, input);
  const map = await loadAsset(tilemap("map.tmx"), folder);
  map.draw(Surface.rgba(32, 32), { ticks: 7 });
  for (const { kind, path } of map.layers) if (kind === "tiles") map.grid(path);
}
