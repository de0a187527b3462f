// Cursor: light the lanterns, and watch how little of the screen has to be drawn again. The lesson is in ways.ts.
import { contains, defineGame, tone } from "utsushi";
import { LANTERNS } from "./lanterns.ts";
import { drawMeter, drawNotice, PAUSE_TAB, TABS } from "./panels.ts";
import { kindle, SIZE, steer } from "./rules.ts";
import { drawCursor, drawScene, sceneAssets, WAYS } from "./ways.ts";

const NOTICES = {
  title: [
    "CURSOR",
    "Hold the button to light the nine lanterns.",
    "1, 2 and 3 change how it is drawn.",
    "Click to begin.",
  ],
  paused: ["PAUSED", "Click to go on.", "Escape leaves."],
  done: ["ALL ALIGHT", "Click to put them out again."],
} as const;

/** A pentatonic scale, as rates of one chime: each lantern rings a step above the last. */
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2, 9 / 4, 5 / 2, 3];

export default defineGame({
  id: "cursor",
  title: "Cursor",
  size: [SIZE, SIZE],
  hidePointer: true,
  touchPad: false,
  buttons: {
    strike: ["Pointer", "Space", "Enter", "PadA"],
    left: ["ArrowLeft", "PadLeft"],
    right: ["ArrowRight", "PadRight"],
    up: ["ArrowUp", "PadUp"],
    down: ["ArrowDown", "PadDown"],
    everything: ["Digit1", "PadX"],
    over: ["Digit2", "PadY"],
    changed: ["Digit3", "PadB"],
    pause: ["KeyP", "PadStart"],
    leave: ["Escape"],
  },
  assets: {
    ...sceneAssets,
    scratch: tone({ hz: 700, slide: 2000, ms: 130, wave: "noise", volume: 0.35, decay: 1 }),
    chime: tone({ hz: 392, ms: 900, wave: "sine", decay: 1 }),
    tick: tone({ hz: 660, ms: 40, wave: "triangle" }),
    finale: tone({ notes: ". . G5 D5 E5 B5 A5 - G5 - - - - -", ms: 170, wave: "triangle", decay: 1 }),
  },

  start: () => ({
    notice: "title" as keyof typeof NOTICES | null,
    way: 2,
    cursor: { x: SIZE / 2, y: 440 },
    burning: false,
    lit: [] as readonly number[],
  }),

  update(state, { input, audio, assets, idle, end }) {
    if (input.pressed("leave")) return end();
    const by = { x: input.axis("left", "right"), y: input.axis("up", "down") };
    state.cursor = input.pointer.moved ? { x: input.pointer.x, y: input.pointer.y } : steer(state.cursor, by);
    state.burning = input.held("strike");
    const struck = input.pressed("strike");

    const way = WAYS.findIndex(
      ({ redraw }, index) => input.pressed(redraw) || (struck && contains(TABS[index]!, state.cursor)),
    );
    if (way >= 0) {
      state.way = way;
      audio.play(assets.tick);
    } else if (state.notice) {
      if (struck && state.notice === "done") state.lit = [];
      if (struck || (state.notice === "paused" && input.pressed("pause"))) state.notice = null;
    } else if (input.pressed("pause") || (struck && contains(PAUSE_TAB, state.cursor)))
      state.notice = "paused";
    else if (state.burning) {
      if (struck) audio.play(assets.scratch);
      const lit = kindle(state.lit, state.cursor);
      if (lit !== state.lit)
        audio.play(assets.chime, { rate: SCALE[state.lit.length], pan: state.cursor.x / SIZE - 0.5 });
      state.lit = lit;
      if (lit.length === LANTERNS.length) {
        state.notice = "done";
        audio.play(assets.finale);
      }
    }

    // After a tick in which nothing happened, the page stops running until there is input.
    if (input.events.length === 0 && by.x === 0 && by.y === 0) idle();
  },

  draw(state, screen, assets) {
    const { bench } = assets;
    // A notice gets a clean picture, so the cursor alone always has one to start from.
    const redraw = state.notice || bench.frames === 0 ? "changed" : WAYS[state.way]!.redraw;
    bench.frame(() => drawScene(state, redraw, bench, assets));
    screen.blit(bench, 0, 0);
    if (state.notice !== "title") drawMeter(bench, state.way, screen);
    if (state.notice) drawNotice(NOTICES[state.notice][0], NOTICES[state.notice].slice(1), screen);
    // Once more, so that the panels do not hide it.
    drawCursor(state, screen, assets);
  },
});
