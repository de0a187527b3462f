// A fox runs and jumps through a map that opens in Tiled, animated from a strip of frames.
// The map's layers draw themselves, and its objects and its grid are plain data.
import { clamp, defineGame } from "utsushi";
import { moveBox, sheet, tilemap } from "utsushi/tiles";

const GRAVITY = 0.2;
const JUMP_SPEED = 4;

export default defineGame({
  size: [192, 128],
  buttons: { left: ["ArrowLeft", "PadLeft"], right: ["ArrowRight", "PadRight"], jump: ["Space", "PadA"] },
  assets: {
    map: tilemap("meadow.tmj"),
    // An Aseprite file brings its own tags and times. A plain strip is given them here.
    fox: sheet("fox.png", { cell: 16, frameMs: 120, tags: { stand: [0, 0], run: [1, 2], leap: [1, 1] } }),
  },

  start({ assets }) {
    const { x, y, w, h } = assets.map.object("fox");
    return { x, y, w, h, fall: 0, facing: 1, pose: "stand" };
  },

  update(fox, { input, assets }) {
    const run = input.axis("left", "right");
    // `moveBox` says how far a box gets before the tiles stop it, and what it touched.
    const move = moveBox(fox, 1.5 * run, fox.fall, assets.map.grid("ground"));
    fox.x = clamp(move.x, 0, assets.map.width - fox.w);
    fox.y = move.y;
    fox.fall = move.floor || move.ceiling ? GRAVITY : fox.fall + GRAVITY;
    if (move.floor && input.held("jump")) fox.fall = -JUMP_SPEED;
    fox.facing = run || fox.facing;
    fox.pose = !move.floor ? "leap" : run ? "run" : "stand";
  },

  draw(fox, screen, assets, { tick }) {
    screen.clear("#a8dff0");
    screen.camera({ x: clamp(fox.x - 90, 0, assets.map.width - 192), y: 0 }, () => {
      assets.map.draw(screen);
      screen.blit(assets.fox.frame(fox.pose, tick), fox.x - 3, fox.y - 6, { flipX: fox.facing < 0 });
    });
  },
});
