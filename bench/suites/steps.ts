// What `run.step()` costs with nothing drawn: the fixed part of every frame.
import { defineGame } from "utsushi";
import { simulate } from "utsushi/node";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

/** One step is too short for the clock. */
const BATCH = 1000;

const game = defineGame({
  size: [640, 480],
  buttons: { left: ["ArrowLeft"], right: ["ArrowRight"] },
  start: () => ({ x: 0 }),
  update(state, { input, random }) {
    state.x = (state.x + input.axis("left", "right") + random.int(0, 1)) & 63;
  },
  draw() {},
});

export async function run(): Promise<void> {
  const played = await simulate(game);
  const inputs = {
    "no input": () => {},
    "the pointer moves": (at: number) => played.point(at, 3),
    "a button changes": (at: number) => (at & 1 ? played.release("left") : played.press("left")),
  };
  const rows: Row[] = [
    { name: "a tick with no frame", ours: (await time(() => played.step(BATCH))) / BATCH },
  ];
  for (const [name, give] of Object.entries(inputs)) {
    const batch = () => {
      for (let at = 0; at < BATCH; at++) {
        give(at);
        played.step();
      }
    };
    rows.push({ name: `a tick and an empty frame; ${name}`, ours: (await time(batch)) / BATCH });
  }
  report("The fixed cost of a step", rows);
}
