// Times one scene through `simulate`, in a process of its own as a game would be, and writes its checked frame.
//   trial.ts SCENE CHECKED_TICK BUDGET_MS PICTURE_FILE
import { writeFileSync } from "node:fs";
import { simulate } from "utsushi/node";
import { time } from "../timing.ts";
import { gameOf } from "./ours.ts";
import { SCENES } from "./scenes.ts";

const [name, checkedTick, budgetMs, file] = process.argv.slice(2);
const run = await simulate(gameOf(SCENES.find((scene) => scene.name === name)!));
for (let tick = 0; tick < Number(checkedTick); tick++) run.step();
writeFileSync(file!, run.screen.toRGBA());
console.log(await time(() => run.step(), Number(budgetMs)));
