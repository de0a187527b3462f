// A gallery of the screen effects. The effects are used in pages.ts, and the lesson is in tearing.ts.
import { clamp, contains, defineGame, type Frozen, type HostMessage, Surface } from "utsushi";
import { type Assets, assets, STAGE } from "./assets.ts";
import { centre, PAGES, type Props } from "./pages.ts";
import { drawControls, drawList, KEYS, ROWS, SIZE, SLIDER, STAGE_AREA } from "./panel.ts";

interface State {
  page: number;
  /** All that any effect needs to be drawn, or saved. */
  tick: number;
  pause: boolean;
  slow: boolean;
  sliding: boolean;
  /** The player's own picture, as it is and on a black stage. */
  dropped: { readonly picture: Surface; readonly scene: Surface } | null;
}

const SLOW_PACE = 1 / 16;

function propsOf({ dropped }: Frozen<State>, loaded: Assets): Props {
  return {
    assets: loaded,
    picture: dropped?.picture ?? loaded.banner,
    from: dropped?.scene ?? loaded.day,
    to: loaded.night,
  };
}

function unpack({ width, height, rgba }: HostMessage): State["dropped"] {
  const bytes = Uint8Array.from(atob(String(rgba)), (byte) => byte.charCodeAt(0));
  const picture = Surface.fromRGBA(Number(width), Number(height), bytes);
  const scene = Surface.rgba(STAGE.width, STAGE.height);
  scene.clear("#000000");
  scene.blit(picture, ...centre(picture));
  return { picture, scene };
}

export default defineGame({
  id: "effects",
  title: "Screen effects",
  size: SIZE,
  assets,
  buttons: {
    previous: ["ArrowUp", "PadUp"],
    next: ["ArrowDown", "PadDown"],
    back: ["ArrowLeft", "PadLeft"],
    forward: ["ArrowRight", "PadRight"],
    pause: ["Space", "PadA"],
    slow: ["KeyS", "PadB"],
    open: ["KeyO"],
  },
  touchPad: false,
  services: ["picture-drop"],

  start({ host }): State {
    host.request({ type: "picture-size", ...STAGE });
    return { page: 0, tick: 0, pause: false, slow: false, sliding: false, dropped: null };
  },

  update(state, { input, host, assets: loaded, idle }) {
    const { pointer } = input;
    for (const message of host.messages)
      if (message.type === "picture") [state.dropped, state.tick] = [unpack(message), 0];

    const row = pointer.pressed ? ROWS.findIndex((area) => contains(area, pointer)) : -1;
    const step = +input.pressed("next") - +input.pressed("previous");
    if (row >= 0 || step !== 0) {
      state.page = row >= 0 ? row : (state.page + step + PAGES.length) % PAGES.length;
      [state.tick, state.pause] = [0, false];
    }
    for (const { button, area } of KEYS) {
      if (!input.pressed(button) && !(pointer.pressed && contains(area, pointer))) continue;
      if (button === "open") host.request({ type: "choose-picture" });
      else state[button] = !state[button];
    }

    const length = PAGES[state.page]!.ticks(propsOf(state, loaded));
    const winding = input.axis("back", "forward");
    const pace = (winding !== 0 ? 3 * winding : state.pause ? 0 : 1) * (state.slow ? SLOW_PACE : 1);
    state.sliding = pointer.pressed ? contains(SLIDER, pointer) : state.sliding && pointer.held;
    if (state.sliding) state.tick = Math.round(clamp((pointer.x - SLIDER.x) / SLIDER.w, 0, 1) * (length - 1));
    else if (pace === 0) idle();
    else state.tick = (state.tick + pace + length) % length;
  },

  draw(state, screen, loaded) {
    const page = PAGES[state.page]!;
    const props = propsOf(state, loaded);
    // The effects follow the clip and the camera, so to them the stage is the whole screen.
    screen.clip(STAGE_AREA, () =>
      screen.camera({ x: -STAGE_AREA.x, y: 0 }, () => page.draw(screen, props, state.tick)),
    );
    drawList(screen, loaded, state.page);
    drawControls(screen, loaded, page, state.tick / page.ticks(props), {
      pause: state.pause,
      slow: state.slow,
    });
  },
});
