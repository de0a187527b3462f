// Records tour.replay.json, which the tests and the manual's picture both play: it lights most of the lanterns,
// and then tries the cursor alone.
import { writeFileSync } from "node:fs";
import { simulate } from "utsushi/node";
import game from "../game.ts";
import { LANTERNS } from "../lanterns.ts";

const folder = new URL("..", import.meta.url);
const run = await simulate(game, { seed: 1, assets: folder });

function glide(x: number, y: number): void {
  const from = run.state.cursor;
  for (let tick = 1; tick <= 16; tick++) {
    run.point(
      Math.round(from.x + ((x - from.x) * tick) / 16),
      Math.round(from.y + ((y - from.y) * tick) / 16),
    );
    run.step();
  }
}

run.press("strike");
run.step();
for (const number of [4, 6, 0, 1, 3, 2, 5, 8]) glide(LANTERNS[number]!.x, LANTERNS[number]!.y);
glide(300, 300);
run.tap("over");
glide(60, 220);
run.tap("changed");
glide(290, 300);
writeFileSync(new URL("tour.replay.json", folder), `${JSON.stringify(run.replay())}\n`);
