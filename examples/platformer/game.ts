// Last Light: a short platformer from a Tiled map and two animated sheets.
import { defineGame, type Frozen } from "utsushi";
import { mosaic } from "utsushi/effects";
import { assets, buttons, size } from "./assets.ts";
import { type Level, newLevel, updateLevel } from "./level.ts";
import { palette } from "./palette.ts";
import { drawPause, drawPlay, drawTitle, RESULT_TICKS } from "./view.ts";

interface Scene {
  name: "title" | "play";
  level: Level;
}

const change = mosaic();
const CHANGE_TICKS = change.ticks({ width: size[0], height: size[1] });

export default defineGame({
  id: "last-light",
  title: "Last Light",
  size,
  palette,
  buttons,
  touchPad: { left: "left", right: "right", down: "down", a: "jump", start: "pause" },
  assets,
  stored: { best: 0 },

  start: ({ assets }) => ({
    scene: { name: "title", level: newLevel(assets) } as Scene,
    leaving: null as { scene: Scene; ticks: number } | null,
    paused: false,
  }),

  update(state, context) {
    const { input, audio, assets } = context;
    const { name, level } = state.scene;
    const underWay = name === "play" && level.wonAt === null;
    if (underWay && input.blurred) state.paused = true;
    else if (state.paused) state.paused = !(input.pressed("pause") || input.pressed("start"));
    else state.paused = underWay && input.pressed("pause");
    audio.music(underWay && !state.paused ? assets.tune : null, { fadeMs: 300 });
    if (state.paused) return context.idle();
    if (state.leaving) {
      if (++state.leaving.ticks >= CHANGE_TICKS) state.leaving = null;
      return;
    }
    if (name === "play") updateLevel(level, context);
    else level.ticks++;

    const waiting = name === "title" || (level.wonAt !== null && level.ticks > level.wonAt + RESULT_TICKS);
    if (waiting && (input.pressed("jump") || input.pressed("start"))) {
      state.leaving = { scene: state.scene, ticks: 0 };
      state.scene = { name: name === "title" ? "play" : "title", level: newLevel(assets) };
      audio.play(assets.lamp);
    }
  },

  draw({ scene, leaving, paused }, screen, assets, { stored }) {
    const show = ({ name, level }: Frozen<Scene>) =>
      (name === "title" ? drawTitle : drawPlay)(screen, level, assets, stored.best);
    if (leaving)
      screen.transition(
        change,
        leaving.ticks,
        () => show(leaving.scene),
        () => show(scene),
      );
    else show(scene);
    if (paused) drawPause(screen);
  },
});
