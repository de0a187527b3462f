// Records run.replay.json, which a test and the manual's GIF both play. Run it after changing the rules or the level.
import { writeFileSync } from "node:fs";
import { formatReplay, simulate } from "utsushi/node";
import game from "../game.ts";
import { playUntil } from "./player.ts";

const folder = new URL("..", import.meta.url);
const run = await simulate(game, { assets: folder });
run.step(70);
run.tap("jump");
run.step(31);
const { score } = playUntil(run, ({ wonAt }) => wonAt !== null);
run.step(120);
writeFileSync(new URL("run.replay.json", folder), formatReplay(run.replay()));
console.log(`${score} points in ${run.tick} ticks`);
