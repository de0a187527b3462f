// Tiled maps of two layers of 16×16 tiles, scrolling on a 640×480 screen. A frame must cost the same at any size.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { deflateSync } from "node:zlib";
import { decode } from "fast-png";
import { defineGame, noise, type PaletteColors, Surface } from "utsushi";
import { simulate } from "utsushi/node";
import { drawGrid, type Grid, moveBox, tilemap } from "utsushi/tiles";
import { pngOfDigits, SIXTEEN } from "../../fuzz/samples/pictures.ts";
import { writeProject } from "../../fuzz/samples/project.ts";
import { decodeText } from "../../src/formats/text-encoding.ts";
import { disc, PALETTE, picture, square } from "../drawing/pictures.ts";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

const parseTmx = promisify(createRequire(import.meta.url)("tmx-parser").parseFile);

/** Like us, it reads the tilesets' pictures. Unlike us, it leaves them uncut and unchecked. */
async function loadWithPeers(folder: string): Promise<void> {
  const { tileSets } = await parseTmx(join(folder, "map.tmx"));
  for (const tileset of tileSets) decode(readFileSync(join(folder, tileset.image.source)));
}

/** A row of 32 solid tiles over a row of 32 discs. */
const TILES = pngOfDigits(
  Array.from({ length: 32 }, (_, y) =>
    Array.from({ length: 512 }, (_, x) =>
      y >= 16 && Math.hypot((x % 16) - 7.5, y - 23.5) > 8
        ? "."
        : (1 + Math.floor(noise(x, y) * 15)).toString(16),
    ).join(""),
  ).join(" "),
);

function mapFolder(side: number, orientation: string, encoding: "csv" | "zlib"): string {
  const layer = (name: string, tile: (at: number) => number) => {
    const cells = new Uint32Array(side * side).map((_, at) => tile(at));
    const data =
      encoding === "csv"
        ? `<data encoding="csv">${cells.join()}</data>`
        : `<data encoding="base64" compression="zlib">${deflateSync(cells).toString("base64")}</data>`;
    return `<layer name="${name}" width="${side}" height="${side}">${data}</layer>`;
  };
  return writeProject({
    "tiles.png": TILES,
    "map.tmx": `<map orientation="${orientation}" width="${side}" height="${side}" tilewidth="16" tileheight="16">
      <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
      ${layer("ground", (at) => 1 + noise(at) * 32)}
      ${layer("rocks", (at) => (noise(at, 1) < 0.3 ? 33 + noise(at, 2) * 32 : 0))}
    </map>`,
  });
}

function scroller(palette: PaletteColors | undefined) {
  return defineGame({
    size: [640, 480],
    palette,
    assets: { map: tilemap("map.tmx") },
    start: () => ({}),
    update() {},
    draw(_state, screen, { map }, { tick }) {
      const camera = { x: map.width / 2 - 420 + (tick % 200), y: map.height / 2 - 300 + (tick % 120) };
      screen.camera(camera, () => map.draw(screen));
    },
  });
}

/** A game that draws nothing, as the peers do not. */
const loader = defineGame({
  size: [1, 1],
  palette: SIXTEEN,
  assets: { map: tilemap("map.tmx") },
  start: () => ({}),
  update() {},
  draw() {},
});

/** The same two layers with tiles of any size, scrolling at different speeds: by `drawGrid`, and by a blit for each. */
async function gridRow(size: number, indexed: boolean, speed: number): Promise<Row> {
  const SIDE = 400;
  const layers = [square, disc].map((outline, depth) => ({
    tiles: Array.from({ length: 64 }, (_, seed) => {
      const { bytes } = picture(size, size, outline, indexed, seed);
      return indexed
        ? Surface.fromIndices(size, size, bytes, { key: 0 })
        : Surface.fromRGBA(size, size, bytes);
    }),
    grid: {
      x: 0,
      y: 0,
      columns: SIDE,
      rows: SIDE,
      cellWidth: size,
      cellHeight: size,
      cells: new Uint32Array(SIDE * SIDE).map((_, at) =>
        depth && noise(at) > 0.3 ? 0 : 1 + noise(at, 1) * 64,
      ),
    },
  }));
  const blitEach = (screen: Surface, { cells }: Grid, tiles: Surface[]) => {
    const { x, y, w, h } = screen.visible;
    for (let row = Math.floor(y / size); row * size < y + h; row++) {
      for (let column = Math.floor(x / size); column * size < x + w; column++) {
        const cell = cells[row * SIDE + column]!;
        if (cell) screen.blit(tiles[cell - 1]!, column * size, row * size);
      }
    }
  };
  const timed = async (paint: typeof blitEach) => {
    const game = await simulate(
      defineGame({
        size: [640, 480],
        palette: indexed ? PALETTE : undefined,
        start: () => ({}),
        update() {},
        draw(_state, screen, _assets, { tick }) {
          for (const [depth, { grid, tiles }] of layers.entries()) {
            const camera = { x: (tick * speed * (depth + 1)) % 2000, y: (tick * speed) % 1999 };
            screen.camera(camera, () => paint(screen, grid, tiles));
          }
        },
      }),
    );
    return time(() => game.step());
  };
  return {
    name: `${size} px tiles, ${indexed ? "indexed" : "true colour"}, ${speed} px a tick`,
    ours: await timed(drawGrid),
    peers: { "a blit for each tile": await timed(blitEach) },
  };
}

export async function run(): Promise<void> {
  const rows: Row[] = [];
  for (const side of [100, 1000]) {
    const size = `${side.toLocaleString("en")}×${side.toLocaleString("en")}`;
    for (const encoding of ["csv", "zlib"] as const) {
      const assets = mapFolder(side, "orthogonal", encoding);
      const bytes = readFileSync(join(assets, "map.tmx"));
      rows.push({
        name: `load ${size}, ${encoding}`,
        ours: await time(() => simulate(loader, { assets })),
        peers: { "tmx-parser and fast-png": await time(() => loadWithPeers(assets)) },
        note: `detecting its encoding and decoding it: ${(await time(() => decodeText(bytes, "map.tmx"))).toPrecision(3)} ms`,
      });
    }
    for (const [name, orientation, palette] of [
      ["indexed", "orthogonal", SIXTEEN],
      ["true colour", "orthogonal", undefined],
      ["isometric", "isometric", SIXTEEN],
    ] as const) {
      const game = await simulate(scroller(palette), { assets: mapFolder(side, orientation, "zlib") });
      rows.push({ name: `a frame of ${size}, ${name}`, ours: await time(() => game.step()) });
      if (name !== "indexed") continue;
      const grid = game.assets.map.grid("rocks");
      const boxes = Array.from({ length: 1000 }, (_, i) => ({
        x: noise(i) * side * 16,
        y: noise(i, 1) * side * 16,
        w: 12,
        h: 14,
      }));
      const moveAll = () => boxes.reduce((sum, box) => sum + moveBox(box, 3, 5, grid).x, 0);
      rows.push({ name: `1,000 calls of moveBox on ${size}`, ours: await time(moveAll) });
    }
  }
  report("Tiled maps", rows);
  const grids: Row[] = [];
  for (const [size, speed] of [
    [8, 1],
    [16, 1],
    [16, 300],
    [24, 3],
    [32, 7],
  ] as const)
    for (const indexed of [true, false]) grids.push(await gridRow(size, indexed, speed));
  report("A frame of two layers by drawGrid", grids);
}
