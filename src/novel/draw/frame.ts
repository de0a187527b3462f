import { rgb } from "../../gfx/color.ts";
import type { Screen } from "../../gfx/screen.ts";
import { inset, type Look } from "../look.ts";
import { latest } from "../memo.ts";
import { wordsOf } from "../state.ts";
import { currentView, focusIn } from "../views/current.ts";
import { caption, type View } from "../views/view.ts";
import { drawCaptions, drawControl } from "./controls.ts";
import { brightnessOf } from "./effects.ts";
import { drawBackground, type Easel, fetchAhead, pictureOf } from "./pictures.ts";
import { drawScene } from "./scene.ts";
import { glow, plate, rect, rounded } from "./shapes.ts";

const NOTHING = [] as const;

function drawTitle(easel: Easel, screen: Screen, view: View): void {
  const { story, look } = easel;
  const { colors } = look;
  if (story.theme.titleImage) drawBackground(easel, screen, story.theme.titleImage);
  else {
    screen.clear(colors.panel);
    glow(screen, look.screen, colors.dawn, "bottom");
  }
  if (view.ground !== "title") return;
  glow(screen, rect(0, 0, Math.min(look.screen.w, look.px(1000)), look.screen.h), colors.shade, "left");
  const { x, y, h } = look.title;
  const logo = pictureOf(easel, story.theme.titleLogo);
  if (logo) screen.blit(logo, x, Math.max(0, y + h - logo.height));
  else screen.fillRect(rect(x, y + h + look.px(8), look.px(72), look.px(2)), colors.accent);
}

function drawView(easel: Easel, screen: Screen, view: View): void {
  const { look, state } = easel;
  const { colors } = look;
  const { ground, controls } = view;
  if (ground === "veil" || ground === "sheet") screen.fillRect(look.screen, colors[ground]);
  if (view.bar) rounded(screen, view.bar, look.corners, colors.box);
  for (const panel of view.panels ?? NOTHING)
    plate(screen, panel, look.corners, ground === "sheet" ? colors.well : colors.panel, colors.line);
  for (const rule of view.rules ?? NOTHING) screen.fillRect(rule, colors.line);
  drawCaptions(look, screen, view.captions ?? NOTHING, colors.text, ground === "title");
  const focus = focusIn(view, state);
  for (const control of controls) {
    const focused =
      control === focus || (control.id === state.hover && !!control.passive && !control.disabled);
    if (!control.unseen) drawControl(easel, screen, control, focused, ground === "title");
  }
}

const tagOf = latest((look: Look, text: string, align: "center" | "right") => {
  const room = inset({ ...look.screen, h: look.px(140) }, look.px(110), look.px(22));
  const { page } = caption(look, text, room, { size: 20, top: true });
  const x = room.x + ((room.w - page.width) >> (align === "center" ? 1 : 0));
  const face = inset({ x, y: room.y, w: page.width, h: page.height }, -look.px(18), -look.px(9));
  return { face, captions: [{ page, x, y: room.y }] };
});

/** A line of text on a plate, at the top of the screen. */
function drawTag({ look }: Easel, screen: Screen, text: string, align: "center" | "right"): void {
  const { face, captions } = tagOf(look, text, align);
  plate(screen, face, look.corners, look.colors.panel, look.colors.line);
  drawCaptions(look, screen, captions, look.colors.text);
}

/** In the bottom right corner, under all text. */
const frameRateOf = latest((look: Look, fps: number | null) => {
  const [w, h] = [look.px(80), look.px(28)];
  const face = { x: look.screen.w - w, y: look.screen.h - h, w, h };
  return { face, captions: [caption(look, `${fps ?? "–"} fps`, face, { size: 18, align: "center" })] };
});

function drawFrameRate({ look, state }: Easel, screen: Screen): void {
  const { face, captions } = frameRateOf(look, state.fps);
  screen.fillRect(face, look.colors.panel);
  drawCaptions(look, screen, captions, look.colors.text);
}

/** Draws the whole screen from the state alone. */
export function drawFrame(easel: Easel, screen: Screen): void {
  const { look, state } = easel;
  const { reading, notice } = state;
  const view = currentView(easel);
  if (reading) {
    const ended = reading.asking && reading.event.type === "end";
    drawScene(easel, screen, reading, !state.hidden && view.ground !== "sheet" && !ended);
    const brightness = brightnessOf(easel, reading);
    // A menu must be legible however dark the story is, so under one the brightness is only imitated.
    const level = brightness > 0 ? 255 : 0;
    if (view.ground === "none") screen.brightness(brightness);
    else if (brightness) screen.fillRect(look.screen, rgb(level, level, level, Math.abs(brightness)));
  } else drawTitle(easel, screen, view);
  drawView(easel, screen, view);
  if (notice?.drawn) drawTag(easel, screen, notice.text, "center");
  else if (look.classic && view.ground === "none" && (state.auto || state.skipping)) {
    drawTag(easel, screen, wordsOf(easel)[state.auto ? "auto" : "skip"], "right");
  }
  if (state.settings.frameRate) drawFrameRate(easel, screen);
  fetchAhead(easel);
}
