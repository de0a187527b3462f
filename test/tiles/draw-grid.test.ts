import { defineGame, Random, Surface } from "utsushi";
import { simulate } from "utsushi/node";
import { drawGrid, gridFromText } from "utsushi/tiles";
import { expect, test } from "vitest";
import { SIXTEEN } from "../../fuzz/samples/pictures.ts";

const KINDS = ["solid", "holed", "low", "clear", "soft"];

function tileOf(random, [width, height], indexed, kind) {
  const shows = (at) =>
    kind === "low" ? at >= (width * height) / 2 : kind === "holed" ? random.float() < 0.6 : kind !== "clear";
  const pixels = Array.from({ length: width * height }, (_, at) => shows(at));
  if (indexed) {
    const key = random.pick([15, 200]);
    const indices = pixels.map((shown) => (shown ? random.int(0, 14) : key));
    return Surface.fromIndices(width, height, indices, { key, palette: SIXTEEN });
  }
  const alpha = () => (kind === "soft" ? random.int(0, 255) : 255);
  const bytes = pixels.flatMap((shown) => [random.int(0, 255), random.int(0, 255), 9, shown ? alpha() : 0]);
  return Surface.fromRGBA(width, height, bytes);
}

function blitEach(target, { x, y, columns, cellWidth, cellHeight, cells }, tiles) {
  for (const [at, cell] of cells.entries()) {
    const tile = tiles[cell - 1];
    if (tile) target.blit(tile, x + (at % columns) * cellWidth, y + Math.floor(at / columns) * cellHeight);
  }
}

const SIZES = [
  [1, 1],
  [3, 5],
  [8, 8],
  [12, 7],
  [16, 16],
  [24, 24],
  [32, 9],
  [32, 32],
  [70, 66],
];

test.each(SIZES.flatMap((size) => [true, false].map((indexed) => [size, indexed])))(
  "tiles of %j (indexed: %s) give the pixels of a blit for each, as the camera, cells and tiles change",
  async (size, indexed) => {
    const random = new Random(size[0]);
    const layers = [["solid"], KINDS].map((kinds) => {
      // Indexed tiles on a true-colour screen need converting.
      const tiles = Array.from({ length: 10 }, (_, at) =>
        tileOf(random, size, indexed || (at === 6 && kinds.length > 1), kinds[at % kinds.length]),
      );
      const [columns, rows] = size.map((side) => Math.ceil(130 / side));
      const cells = Uint32Array.from({ length: columns * rows }, () =>
        kinds.length > 1 ? random.int(0, 12) : random.int(1, 10),
      );
      return { tiles, grid: { x: -9, y: -4, columns, rows, cellWidth: size[0], cellHeight: size[1], cells } };
    });
    const view = { x: 0, y: 0 };
    let clip = { x: -99, y: -99, w: 999, h: 999 };
    const paint = (target, draw) => {
      target.fillRect({ x: 0, y: 0, w: 99, h: 70 }, indexed ? 3 : SIXTEEN[3]);
      target.camera(view, () => {
        target.clip(clip, () => {
          for (const { grid, tiles } of layers) draw(target, grid, tiles);
        });
      });
    };
    const game = await simulate(
      defineGame({
        size: [99, 70],
        palette: indexed ? SIXTEEN : undefined,
        start: () => ({}),
        update() {},
        draw: (_state, screen) => paint(screen, drawGrid),
      }),
    );
    const blank = () => (indexed ? Surface.indexed(99, 70, { palette: SIXTEEN }) : Surface.rgba(99, 70));
    const changes = [
      () => Object.assign(view, { x: random.int(-40, 60), y: random.int(-40, 80) }),
      () => Object.assign(view, { x: random.int(-9, 20), y: random.int(-4, 50) }),
      () => random.pick(layers).tiles[random.int(0, 5)].set(0, 0, random.int(0, 14)),
      () => {
        const { cells } = random.pick(layers).grid;
        cells[random.int(0, cells.length - 1)] = random.int(0, 10);
      },
      () => {
        clip =
          random.float() < 0.3 ? { x: 20, y: 9, w: random.int(0, 40), h: 33 } : { ...clip, w: 999, x: -99 };
      },
    ];
    for (let step = 0; step < 40; step++) {
      game.step();
      const [wanted, direct] = [blank(), blank()];
      paint(wanted, blitEach);
      paint(direct, drawGrid);
      expect(Buffer.compare(game.screen.read(), wanted.read())).toBe(0);
      expect(Buffer.compare(direct.read(), wanted.read())).toBe(0);
      random.pick(changes)();
    }
  },
);

test("more different tiles than are kept ready, and more cells than one command holds", () => {
  const tiles = Array.from({ length: 20_000 }, (_, at) =>
    Surface.fromRGBA(1, 1, [at & 255, at >> 8, 0, 255]),
  );
  for (const side of [150, 150, 400, 20]) {
    const cells = Uint32Array.from({ length: side * side }, (_, at) => 1 + ((at * 7) % tiles.length));
    const surface = Surface.rgba(side, side);
    drawGrid(surface, { x: 0, y: 0, columns: side, rows: side, cellWidth: 1, cellHeight: 1, cells }, tiles);
    const wanted = cells.map((cell) => 0xff000000 + cell - 1);
    expect(Buffer.compare(surface.read(), new Uint8Array(wanted.buffer))).toBe(0);
  }
});

test("a grid from text has a tile for each character", () => {
  const dot = (index) => Surface.fromIndices(2, 1, [index, index + 1]);
  const surface = Surface.indexed(6, 2);
  drawGrid(surface, gridFromText("#.-\nP#木", 2, 1), { "#": dot(1), "-": dot(3), 木: dot(5) });
  expect(surface.read().join("")).toBe("120034001256");
  expect(() => drawGrid(surface, gridFromText("#", 4), { "#": dot(1) })).toThrow(
    "a tile of 2×1 does not fill this grid's cells of 4×4",
  );
});

test("a sheet in place of its frames is named as the mistake", () => {
  const sheet = { frames: [Surface.indexed(4, 4)] };
  const draw = (tiles) => () => drawGrid(Surface.indexed(4, 4), gridFromText("#", 4), tiles);
  expect(draw(sheet)).toThrow("give its frames");
  expect(draw({ "#": sheet })).toThrow("give one frame");
});

test("solid tiles spare the drawing of what they hide", async () => {
  const grid = gridFromText("####\n####\n####", 16);
  const tiles = { "#": Surface.fromIndices(16, 16, new Uint8Array(256).fill(2)) };
  const game = await simulate(
    defineGame({
      size: [48, 32],
      palette: SIXTEEN,
      start: () => ({}),
      update() {},
      draw: (_state, screen, _assets, { tick }) =>
        screen.camera({ x: tick, y: 3 }, () => drawGrid(screen, grid, tiles)),
    }),
  );
  game.step(3);
  expect(game.screen.pixelsWritten).toBe(48 * 32);
});
