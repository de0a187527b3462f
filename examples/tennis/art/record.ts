// Records match.replay.json, which the tests and the README's GIF both play. Run it after changing the rules.
import { writeFileSync } from "node:fs";
import { simulate } from "utsushi/node";
import { computerMove } from "../computer.ts";
import game from "../game.ts";

const folder = new URL("..", import.meta.url);
const run = await simulate(game, { seed: 3, assets: folder });
run.step(130);
run.tap("confirm");
run.step(2);

// Player 1's keys are pressed as the hard computer would press them, if it never strayed.
let held: "left" | "right" | undefined;
while (run.state.play.match.winner === null) {
  const move = computerMove(run.state.play.match, 0, "hard", 0);
  const wanted = Math.abs(move) < 4 ? undefined : move < 0 ? "left" : "right";
  if (held && held !== wanted) run.release(held);
  if (wanted && held !== wanted) run.press(wanted);
  held = wanted;
  run.step();
}
run.step(90);
writeFileSync(new URL("match.replay.json", folder), `${JSON.stringify(run.replay())}\n`);
console.log(`${run.state.play.match.points.join(" to ")} in ${run.tick} ticks; the hash is ${run.hash()}`);
