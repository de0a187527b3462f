// Build a tower by dropping each slab with Space or a tap. Your best height is still there tomorrow.
// `stored` is like the state, but it outlives the page. Write to it in `update`, and the engine saves it.
import { defineGame, intersection, rgb, tween } from "utsushi";

const SLAB = 7;
const foundation = () => [{ x: 56, y: 121, w: 80, h: SLAB }];
const slide = (age: number): number =>
  Math.round(tween(age, { from: 8, to: 124, ticks: 70, repeat: "pingpong" }));
const colorAt = (level: number): number => rgb(250 - level * 12, 110 + level * 9, 110 + level * 8);

export default defineGame({
  // The id keeps this game's records apart from those of others on the same site.
  id: "utsushi-lesson-tower",
  size: [192, 128],
  buttons: { drop: ["Space", "PadA", "Pointer"] },
  stored: { best: 0 },
  start: () => ({ tower: foundation(), age: 0, over: false }),

  update(state, { input, stored, idle }) {
    const top = state.tower.at(-1)!;
    if (!input.pressed("drop")) {
      // Until the next press nothing will change, so the page can stop running ticks.
      if (state.over) idle();
      else state.age++;
    } else if (state.over) Object.assign(state, { tower: foundation(), age: 0, over: false });
    else {
      const kept = intersection(top, { ...top, x: slide(state.age) });
      if (kept.w > 0) state.tower.push({ ...kept, y: top.y - SLAB });
      state.over = kept.w === 0;
      state.age = 0;
      stored.best = Math.max(stored.best, state.tower.length - 1);
    }
  },

  draw({ tower, age, over }, screen, _assets, { stored }) {
    const top = tower.at(-1)!;
    screen.clear("#1d2145");
    screen.camera({ x: 0, y: Math.min(0, top.y - 48) }, () => {
      const record = 121 - stored.best * SLAB;
      screen.fillRect({ x: 0, y: record - 1, w: 192, h: 1 }, "#ffd166", { dither: 0.5 });
      for (const [level, slab] of tower.entries()) screen.fillRect({ ...slab, h: SLAB - 1 }, colorAt(level));
      if (!over) screen.fillRect({ x: slide(age), y: top.y - SLAB, w: top.w, h: SLAB - 1 }, "#ffffff");
    });
    screen.text(over ? "Missed! Press again." : `Height ${tower.length - 1}`, 4, 4, "#ffffff");
    screen.text(`Best ${stored.best}`, 188, 4, "#ffd166", { align: "right" });
  },
});
