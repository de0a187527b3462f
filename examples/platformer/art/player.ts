// A simple player, for the tests and the recorded run.
import type { Run } from "utsushi/node";
import { cellAt, cellsUnder, type TileMap } from "utsushi/tiles";
import type { Level } from "../level.ts";

type Playing = Run<{ scene: { level: Level } }, "right" | "jump", { map: TileMap }>;

/** Runs right, and jumps at walls, thorns, pits and beetles. */
export function playUntil(run: Playing, done: (level: Level) => boolean): Level {
  const { map } = run.assets;
  const ground = map.grid("ground");
  const { level } = run.state.scene;
  run.press("right");
  while (!done(level) && level.ticks < 3600) {
    const { x, y, w, h, dy, airTicks } = level.hero;
    const ahead = (type: string, reach: number) =>
      level.actors.some(
        (actor) =>
          actor.type === type &&
          actor.x > x &&
          actor.x < x + reach &&
          Math.abs(actor.y - y) < 16 &&
          (type === "spring" || !actor.used),
      );
    const [footing] = cellsUnder(ground, { x: x + w / 2, y: y + h, w: 1, h: map.height });
    const pit = !footing || map.tile(footing.value).type === "thorns";
    const danger = pit || cellAt(ground, { x: x + w + 8, y }) !== 0 || ahead("beetle", 30);
    if (airTicks === 0 && danger && !ahead("spring", 40)) run.press("jump");
    else if (dy > 0) run.release("jump");
    run.step();
  }
  run.release("right");
  return level;
}
