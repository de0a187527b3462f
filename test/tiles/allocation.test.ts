import { defineGame } from "utsushi";
import { simulate } from "utsushi/node";
import { copyGrid, drawGrid, tilemap } from "utsushi/tiles";
import { expect, test } from "vitest";
import { LEVEL_TMX, MAP_PARTS } from "../../fuzz/samples/maps.ts";
import { writeProject } from "../../fuzz/samples/project.ts";
import { allocatorsInNode, MOST_WITH_FRACTIONS } from "../web/allocators.ts";

test("a map and a grid that scroll and animate allocate nothing", async () => {
  const camera = { x: 0, y: 0 };
  const options = { ticks: 0, grids: {} };
  let drawAll = () => {};
  const game = await simulate(
    defineGame({
      size: [16, 8],
      assets: { map: tilemap("map.tmx") },
      start: () => ({}),
      update() {},
      draw(_state, screen, _assets, { tick }) {
        camera.x = (tick % 7) - 3;
        options.ticks = tick % 100;
        screen.camera(camera, drawAll);
      },
    }),
    { assets: writeProject({ ...MAP_PARTS, "map.tmx": LEVEL_TMX }) },
  );
  const { map } = game.assets;
  const ground = copyGrid(map.grid("ground"));
  const tiles = [1, 2, 3].map((tile) => map.tileImage(tile));
  options.grids = { ground };
  drawAll = () => {
    map.draw(game.screen, options);
    drawGrid(game.screen, ground, tiles);
  };
  expect(await allocatorsInNode(() => game.step(), MOST_WITH_FRACTIONS)).toEqual({});
});
