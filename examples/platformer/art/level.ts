// The level, as a Tiled map. It opens in Tiled, and the game would take one drawn there just as well.
import { noise } from "utsushi";
import { backdrop } from "./backdrop.ts";
import { Open, PLANTS, scenery, TILE, tiles, VARIANTS } from "./tiles.ts";

// # earth   = plank   ^ thorns   o spark   b beetle   v bat   m spring   L lamp   P player   G goal   T tree   u bush
const STRETCHES = [
  `
  ....................................
  ....................................
  ....................................
  ....................................
  ....................................
  ........................ooo.........
  ....................................
  .......................=====........
  ..................o.................
  ................u...................
  .T...P..u.......####.....b....T.u...
  ##########.ooo.##################...
  #################################...
  #################################...
  #################################...`,
  `
  ....................................
  ....................................
  ....................................
  ...........................ooo......
  ........................o...........
  .......................o..u..b..T...
  .........................#########..
  .............v........o..#########..
  ..oo......................#######...
  ......o...................######....
  =====....L.u........u.m...######....
  ........####^^###..#############....
  ........#########..#############....
  ........#########..#############....
  ........#########..#############....`,
  `
  ....................................
  ....................................
  ....................................
  .........ooo........................
  ....................................
  ........=====..........v............
  ...o................................
  ................oo..........ooo.....
  .====...............................
  ........u.L....====...====..........
  .......#######..............u..b..T.
  .......#######..............########
  .......#######..............########
  .......#######..............########
  .......#######..............########`,
  `
  ...................................
  ...................................
  ...................................
  ...................................
  ...........v.......................
  ...............oo..................
  ...................................
  ..........o.........u...G...u.T....
  ...o..........====.#############...
  ........u.b........#############...
  L.......#####.......###########....
  ###^^########.......###########....
  #############.......###########....
  #############.......###########....
  #############.......###########....`,
].map((stretch) => stretch.trim().split(/\s+/));
const rows = STRETCHES[0]!.map((_, row) => STRETCHES.map((stretch) => stretch[row]).join(""));
const [width, height] = [rows[0]!.length, rows.length];
const SEA_ROW = 13;

const at = (x: number, y: number) => rows[Math.min(y, height - 1)]?.[Math.max(x, 0)] ?? ".";
const names = [...tiles.keys()];
const tileId = (name: string) => names.indexOf(name);
const flag = (name: string, value: boolean) => [{ name, type: "bool", value }];

function groundTile(x: number, y: number): string | false {
  if (at(x, y) === "^") return "thorns";
  if (at(x, y) === "=")
    return at(x - 1, y) !== "=" ? "plank left" : at(x + 1, y) !== "=" ? "plank right" : "plank";
  const open = (side: number, dx: number, dy: number) => (at(x + dx, y + dy) === "#" ? 0 : side);
  const sides =
    open(Open.top, 0, -1) + open(Open.left, -1, 0) + open(Open.right, 1, 0) + open(Open.bottom, 0, 1);
  return at(x, y) === "#" && `earth ${sides} ${Math.floor(noise(x, y) * VARIANTS)}`;
}

function detailTile(x: number, y: number): string | false {
  const above = rows.findLastIndex((row, index) => index <= y && /[#=]/.test(row[x]!));
  if (/^plank ./.test(groundTile(x, above) || "")) return "post";
  const bare = at(x, y) === "." && at(x, y + 1) === "#";
  return bare && noise(x, y, 1) < 0.75 && `plant ${Math.floor(noise(x, y, 2) * PLANTS)}`;
}

const seaTile = (x: number, y: number) =>
  y >= SEA_ROW && at(x, y) !== "#" && (y === SEA_ROW ? "wave 0" : "depths");

function tileLayer(name: string, pick: (x: number, y: number) => string | false) {
  const data = rows.flatMap((row, y) => Array.from(row, (_, x) => tileId(pick(x, y) || "") + 1));
  return { type: "tilelayer", name, width, height, data };
}

let nextobjectid = 1;
/** An object for each of the marks, at the middle of its cell's floor. */
function objectLayer(name: string, marks: Record<string, (x: number, y: number) => object>) {
  const objects = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => {
      const fields = marks[mark]?.((x + 0.5) * TILE, (y + 1) * TILE);
      return fields ? [{ id: nextobjectid++, visible: true, ...fields }] : [];
    }),
  );
  return { type: "objectgroup", name, objects };
}

const actor =
  (type: string, width: number, height: number, properties: object[] = []) =>
  (x: number, y: number) => ({ type, x: x - width / 2, y: y - height, width, height, properties });

const FIRST_SCENERY = 65;
const prop = (name: keyof typeof scenery) => (x: number, y: number) => {
  const { width, height } = scenery[name];
  // Nudged in from a ledge, so that it does not hang over.
  const earth = (side: number) => Number(at(Math.floor(x / TILE) + side, y / TILE) === "#");
  const middle = x + (earth(1) - earth(-1)) * 12;
  return { gid: FIRST_SCENERY + Object.keys(scenery).indexOf(name), x: middle - width / 2, y, width, height };
};

/** The backdrop fills the screen when the camera is at the foot of the level. */
const LOWEST_CAMERA = height * TILE - 180;
const backdropLayers = Object.keys(backdrop).map((name, depth) => ({
  type: "imagelayer",
  name,
  image: `${name}.png`,
  repeatx: true,
  offsety: LOWEST_CAMERA,
  parallaxx: [0, 0.08, 0.18, 0.32, 0.5][depth],
  parallaxy: [0, 0.08, 0.15, 0.25, 0.4][depth],
}));

const shown = <Layer>(layer: Layer) => ({ ...layer, visible: true, opacity: 1 });
const layers = [
  { type: "group", name: "backdrop", layers: backdropLayers.map(shown) },
  objectLayer("scenery", { T: prop("tree"), u: prop("bush") }),
  tileLayer("details", detailTile),
  tileLayer("ground", groundTile),
  objectLayer("actors", {
    P: actor("player", 8, 13),
    o: actor("spark", 10, 12),
    b: actor("beetle", 12, 8),
    v: actor("bat", 12, 8, [{ name: "swoop", type: "int", value: 26 }]),
    m: actor("spring", 16, 10),
    L: actor("lamp", 10, 96),
    G: actor("lighthouse", 12, 112),
  }),
  tileLayer("sea", seaTile),
].map(shown);

const format = { version: "1.10", tilewidth: TILE, tileheight: TILE };

export const tileset = {
  type: "tileset",
  ...format,
  name: "tiles",
  image: "tiles.png",
  columns: 16,
  tiles: [
    ...["plank left", "plank", "plank right"].map((name) => ({
      id: tileId(name),
      properties: flag("oneWay", true),
    })),
    { id: tileId("thorns"), type: "thorns", properties: flag("solid", false) },
    {
      id: tileId("wave 0"),
      animation: [0, 1, 2, 3].map((phase) => ({ tileid: tileId(`wave ${phase}`), duration: 180 })),
    },
  ],
};

export const level = {
  type: "map",
  ...format,
  orientation: "orthogonal",
  width,
  height,
  nextobjectid,
  parallaxoriginx: 160,
  parallaxoriginy: LOWEST_CAMERA + 90,
  tilesets: [
    { firstgid: 1, source: "tiles.tsj" },
    {
      firstgid: FIRST_SCENERY,
      ...format,
      name: "scenery",
      columns: 0,
      tiles: Object.keys(scenery).map((name, id) => ({ id, image: `${name}.png` })),
    },
  ],
  layers,
};
