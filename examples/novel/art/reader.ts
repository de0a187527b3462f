// A reader who plays a story in the real player. The tests and the recordings of both example stories use her.
import { simulate } from "utsushi/node";
import type { PlayerState } from "utsushi/story";
import { landing } from "../../tennis/ball.ts";
import type { Play } from "../../tennis/play.ts";

export interface Route {
  /** The options to take, counted from 1. */
  choose: number[];
  name: string;
  tennis?: "win" | "lose";
  /** Stops on the passage that holds these words, instead of at an ending. */
  until?: string;
  /** How long she looks at each passage. With none, she does not wait for the typing either. */
  pauseTicks?: number;
}

/** Tennis is 640 pixels wide, and shows half as large again in the middle of the story's 1280. */
const onScreen = (x: number) => 160 + x * 1.5;
const TOP_BAR_Y = 34;
const MOST_TICKS = 100_000;

export async function read(folder: URL, { choose, name, tennis, until, pauseTicks = 0 }: Route) {
  const run = await simulate<PlayerState>(folder);
  const options = [...choose];
  const press = (key: string) => {
    run.tap(key);
    run.step(2);
  };

  function playTennis({ match, paused }: Play): void {
    if (paused || match.winner !== null) {
      run.release("Pointer");
      press("Enter");
    } else if (tennis === "win") {
      run.point(Math.round(onScreen(landing(match.ball, TOP_BAR_Y))), 360);
      run.press("Pointer");
    }
    run.step(4);
  }

  run.step(1 + pauseTicks);
  while (run.state.memory.endings.length === 0) {
    if (run.tick > MOST_TICKS) throw new Error("the story does not end");
    const { reading } = run.state;
    if (!reading) press("Enter");
    else if (reading.arcade) playTennis(reading.arcade.world.state as Play);
    else if (reading.asking || reading.playing?.type === "wait") {
      run.step(pauseTicks);
      const shown = run.requests.findLast((request) => request.type === "mirror");
      if (until && JSON.stringify(shown).includes(until)) break;
      if (!reading.asking) press("Enter");
      else if (reading.event.type === "choice") press(`Digit${options.shift()}`);
      else {
        run.send(["message", { type: "text", text: name, done: true }]);
        run.step(2);
      }
    } else if (pauseTicks > 0) run.step(4);
    else press("Enter");
  }
  return run;
}
