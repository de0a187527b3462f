// Makes the lessons' few files: npx tsx --tsconfig scripts/tsconfig.run.json examples/lessons/art/make.ts

import { noise, Surface } from "utsushi";
import { encodePng } from "utsushi/node";
import { writer } from "../../art/files.ts";
import { draw, outline, paint, stack } from "../../platformer/art/paint.ts";

const write = writer(new URL("..", import.meta.url));

const save = (lesson: string, file: string, contents: Surface | object) =>
  write(`${lesson}/assets/${file}`, () =>
    contents instanceof Surface ? encodePng(contents) : `${JSON.stringify(contents)}\n`,
  );

const strip = (size: number, cells: Surface[]): Surface =>
  stack(
    size * cells.length,
    cells[0]!.height,
    ...cells.map((cell, n): [Surface, number, number] => [cell, n * size, 0]),
  );

const fish = draw(`
  ........rrrr......
  .......rrrrrr.....
  rr....aaccaaaaa...
  rrr..aaccaaaccaa..
  .rrraaaccaaacckaa.
  .rrraaaccaaacaaaaa
  .rrraaaccrracaaarr
  rrr..yyccrrycyyyy.
  rr....yyccyyyyy...
  ........rrr.......`);
await save("03-sprites", "fish.png", outline(stack(20, 12, [fish, 1, 1])));

const weed = (phase: number): Surface =>
  paint(12, 36, (x, y) => {
    const across = x - 5.5 - 2.5 * Math.sin(y / 4 + phase) * (1 - y / 44);
    return Math.abs(across) < Math.min(2, 0.6 + y / 5) && (across < 0 ? "lime" : "grass");
  });
await save("03-sprites", "weed.png", strip(12, [weed(0), weed(1.2)]));

const BODY = `
  ........a..a..
  ........aaaa..
  cc......aaaaa.
  caa.....aakaaa
  .aaa....aaccck
  .aaaaaaaaacc..
  ..aaaaaaacc...
  ....aaaaacc...`;
const LEGS = [
  "....a.a..a.... ....w.w..w....",
  "...aa.....aa.. ..w.........w.",
  ".....aa.aa.... ......w.w.....",
];
const poses = LEGS.map((legs) => outline(stack(16, 16, [draw(`${BODY} ${legs}`), 1, 6])));
await save("10-tiles", "fox.png", strip(16, poses));

const TILE = 16;
const soil = (x: number, y: number) => (noise(x >> 1, y >> 1) < 0.14 ? "clay" : "wood");
const blob = (x: number, y: number, at: number[][]) =>
  at.some(([cx, cy, radius]) => Math.hypot(x - cx!, y - cy!) < radius!);
const TILES = {
  "=": paint(TILE, TILE, (x, y) => (y < 2 ? "lime" : y < 4 + noise(x >> 1) * 3 ? "grass" : soil(x, y))),
  "#": paint(TILE, TILE, soil),
  "-": paint(TILE, TILE, (x, y) => y < 5 && (y === 4 || x % 8 === 7 ? "wood" : y === 0 ? "peach" : "clay")),
  o: paint(
    TILE,
    TILE,
    (x, y) =>
      blob(x, y, [
        [4, 13, 4.5],
        [10, 12, 5.8],
      ]) && (noise(x, y, 2) < 0.2 ? "grass" : "moss"),
  ),
  "*": stack(TILE, TILE, [draw(".r....... ryr....c. .r....cyc .m.....c. .mm...mm. .m.....m."), 3, 10]),
  "(": paint(
    TILE,
    TILE,
    (x, y) =>
      y < 14 &&
      blob(x, y, [
        [6, 11, 5],
        [15, 8, 7],
      ]) &&
      "cream",
  ),
  ")": paint(
    TILE,
    TILE,
    (x, y) =>
      y < 14 &&
      blob(x, y, [
        [-1, 8, 7],
        [8, 11, 5],
      ]) &&
      "cream",
  ),
};
await save("10-tiles", "tiles.png", strip(TILE, Object.values(TILES)));

const ROWS = `
  ........()..........()..
  .()...........()........
  ..........*.............
  .......-.===.....--.....
  ......................o*
  *o...--......*..*....===
  ====.*..o.*.======.o.###
  ####========######===###`
  .trim()
  .split(/\s+/);

function layer(id: number, name: string, symbols: string): object {
  const numberOf = (symbol: string) =>
    symbols.includes(symbol) ? Object.keys(TILES).indexOf(symbol) + 1 : 0;
  return { id, name, type: "tilelayer", ...SHOWN, ...SIZE, data: [...ROWS.join("")].map(numberOf) };
}

const SHOWN = { x: 0, y: 0, opacity: 1, visible: true };
const SIZE = { width: ROWS[0]!.length, height: ROWS.length };
const CELL = { tilewidth: TILE, tileheight: TILE };
const count = Object.keys(TILES).length;
const fox = { id: 1, name: "fox", type: "", x: 40, y: 86, width: 10, height: 10, rotation: 0, visible: true };
await save("10-tiles", "meadow.tmj", {
  type: "map",
  version: "1.10",
  orientation: "orthogonal",
  renderorder: "right-down",
  infinite: false,
  nextlayerid: 4,
  nextobjectid: 2,
  ...SIZE,
  ...CELL,
  tilesets: [
    {
      firstgid: 1,
      name: "meadow",
      image: "tiles.png",
      imagewidth: count * TILE,
      imageheight: TILE,
      ...CELL,
      columns: count,
      tilecount: count,
      margin: 0,
      spacing: 0,
      tiles: [{ id: 2, properties: [{ name: "oneWay", type: "bool", value: true }] }],
    },
  ],
  layers: [
    layer(1, "scenery", "o*()"),
    layer(2, "ground", "=#-"),
    { id: 3, name: "things", type: "objectgroup", draworder: "topdown", ...SHOWN, objects: [fox] },
  ],
});
