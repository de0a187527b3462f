// Tennis, for two players, one, or none. Read ball.ts and rules.ts first, then play.ts and view.ts.
import { defineGame } from "utsushi";
import { buttons, matchAssets, menuAssets } from "./assets.ts";
import { frameMeter } from "./frame-meter.ts";
import { palette } from "./palette.ts";
import { advance, newPlay, updatePlay } from "./play.ts";
import { drawMenu, newMenu, updateMenu } from "./title.ts";
import { drawCourt, drawPlay, PANEL_MIDDLE, writer } from "./view.ts";

const demonstration = () => newPlay(["hard", "hard"]);

export default defineGame({
  id: "tennis",
  title: "Tennis",
  size: [640, 480],
  palette,
  buttons,
  // A finger drags the bar itself, so a touch screen needs no buttons.
  touchPad: false,
  assets: { ...matchAssets, ...menuAssets, frameMeter },
  stored: { longestRally: 0 },

  start: () => ({ atTitle: true, menu: newMenu(), play: demonstration(), showFrameRate: false }),

  update(state, context) {
    const { input, audio, assets, stored } = context;
    const { play } = state;
    if (input.pressed("frameRate")) state.showFrameRate = !state.showFrameRate;

    if (state.atTitle) {
      advance(play, context);
      if (play.match.winner !== null) state.play = demonstration();
      const action = updateMenu(state.menu, input);
      if (action) audio.play(assets.blip);
      if (action === "start") [state.atTitle, state.play] = [false, newPlay([...state.menu.players])];
    } else if (play.match.winner !== null && (input.pressed("confirm") || input.pointer.pressed)) {
      [state.atTitle, state.play] = [true, demonstration()];
    } else {
      updatePlay(play, context);
      if (play.players.includes("human"))
        stored.longestRally = Math.max(stored.longestRally, play.match.rally);
      if (play.paused) context.idle();
    }

    audio.music(state.atTitle ? assets.tune : null, { fadeMs: 300 });
    audio.music(state.atTitle ? assets.bass : null, { fadeMs: 300, channel: "bass" });
  },

  draw(state, screen, assets, { tick, stored }) {
    const write = writer(screen, assets);
    if (state.atTitle) {
      // The demonstration plays itself, but the panel shows who is about to play.
      drawCourt({ ...state.play, players: state.menu.players }, screen, assets);
      drawMenu(state.menu, screen, assets);
    } else drawPlay(state.play, screen, assets, "ENTER: TITLE");
    const rate = assets.frameMeter(tick);
    if (state.showFrameRate) write(`${rate} FPS`, PANEL_MIDDLE, 308, "amber");
    else write(`BEST RALLY ${stored.longestRally}`, PANEL_MIDDLE, 308, "steel");
  },
});
