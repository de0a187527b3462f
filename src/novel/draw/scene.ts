// The story as it stands, with whatever effect is playing.
import { shake } from "../../effects/shake.ts";
import { transitions } from "../../effects/transitions.ts";
import type { Screen } from "../../gfx/screen.ts";
import { inOutCubic } from "../../math/easing.ts";
import { clamp, lerp } from "../../math/geometry.ts";
import type { Cue } from "../../script/events.ts";
import type { Stage } from "../../script/stage.ts";
import { drawPage } from "../../text/draw-page.ts";
import { cabinetOf } from "../arcade-play.ts";
import { CARD_TICKS, creditsOf, creditsTravel, cueTicks, timedAs } from "../cues.ts";
import { faded } from "../look.ts";
import { leavesOf } from "../pagination.ts";
import { passageOf, type Reading, reducesMotion } from "../state.ts";
import { BLINK_TICKS, blinks } from "../tick.ts";
import { leafOf } from "../typewriter.ts";
import { caption } from "../views/view.ts";
import { drawMove, drawStage, type Easel, pictureOf } from "./pictures.ts";
import { fill } from "./shapes.ts";
import { drawCursor, drawLeaf } from "./text.ts";

const FADE_TICKS = 24;
/** With reduced motion, a flash is this much weaker. */
const GENTLE_FLASH = 0.25;

/** Returns whether it has drawn the text too, as it does when the page changes with the picture. */
function drawTransition(
  easel: Easel,
  screen: Screen,
  reading: Reading,
  cue: Cue & { type: "transition" },
): boolean {
  const { look, state } = easel;
  const { stage, ticks: tick } = reading;
  const ticks = cueTicks(easel, cue);
  const gentle = reducesMotion(state);
  if (cue.effect === "move" && !gentle) {
    drawMove(easel, screen, cue.from, stage, inOutCubic(tick / ticks));
    return false;
  }
  const withText = cue === reading.event && !reading.lingering && !state.hidden;
  const drawer = (shown: Stage) => () => {
    drawStage(easel, screen, shown);
    if (withText) drawLeaf(easel, screen, leavesOf(look, shown.page)[0]!, shown, null, 0, 0);
  };
  const rule = cue.effect === "rule" ? pictureOf(easel, cue.rule) : undefined;
  const name = gentle && cue.effect !== "fade" ? "crossfade" : rule ? "rule" : timedAs(cue.effect);
  const effect = transitions[name]({ ticks, ...(rule && { rule }) });
  screen.transition(effect, tick, drawer(cue.from), drawer(stage));
  return withText;
}

/** Dims the screen for a card or the credits, which fade in and out. Returns their opacity. */
function dim({ look }: Easel, screen: Screen, tick: number, ticks: number, depth: number): number {
  const alpha = clamp(Math.min(tick, ticks - tick) / FADE_TICKS, 0, 1);
  screen.fillRect(look.screen, faded(look.colors.panel, depth * alpha));
  return alpha;
}

function drawCard(easel: Easel, screen: Screen, text: string, tick: number): void {
  const { look } = easel;
  const alpha = dim(easel, screen, tick, CARD_TICKS, 0.86);
  const { page, x, y } = caption(look, text, look.centered(860, 480), { size: 52, align: "center" });
  drawPage(screen, page, x, y - look.px(16), { color: look.colors.text, alpha });
  const w = look.px(96);
  fill(
    screen,
    (look.screen.w - w) >> 1,
    y + page.height + look.px(4),
    w,
    look.px(2),
    faded(look.colors.accent, alpha),
  );
}

function drawCredits(easel: Easel, screen: Screen, cue: Cue & { file: string }, tick: number): void {
  const { look, state } = easel;
  const { h } = look.screen;
  const ticks = cueTicks(easel, cue);
  dim(easel, screen, tick, ticks, 0.8);
  const travel = Math.round((creditsTravel(easel, cue.file) * tick) / ticks);
  // With reduced motion it goes by half a screen at a time, in place of rolling.
  let y = h - (reducesMotion(state) ? Math.ceil(travel / (h >> 1)) * (h >> 1) : travel);
  const options = { color: look.colors.text };
  for (const page of creditsOf(easel, cue.file)) {
    if (y < h && y + page.height > 0) drawPage(screen, page, look.areas.nvl.x, y, options);
    y += page.height;
  }
}

/** The stage's brightness at this moment. */
export function brightnessOf(easel: Easel, { playing, stage, ticks }: Reading): number {
  const from =
    playing?.type === "brightness"
      ? playing.from
      : playing?.type === "transition"
        ? playing.from.brightness
        : stage.brightness;
  const now =
    from === stage.brightness ? from : lerp(from, stage.brightness, ticks / cueTicks(easel, playing!));
  return now > 0 && reducesMotion(easel.state) ? now * GENTLE_FLASH : now;
}

/** `text` is false where a menu needs the room. */
export function drawScene(easel: Easel, screen: Screen, reading: Reading, text: boolean): void {
  const { look, state } = easel;
  const { playing, stage, event, ticks, lingering } = reading;
  const cabinet = cabinetOf(easel, reading);
  if (cabinet && reading.arcade) {
    drawStage(easel, screen, stage);
    screen.fillRect(look.screen, look.colors.veil);
    screen.stretch(cabinet.picture(reading.arcade.world), cabinet.areaIn(look.screen));
    return;
  }
  if (playing?.type !== "transition") drawStage(easel, screen, stage);
  else if (drawTransition(easel, screen, reading, playing)) return;
  if (!text) return;
  if (playing?.type === "card") drawCard(easel, screen, playing.text, ticks);
  else if (playing?.type === "credits") drawCredits(easel, screen, playing, ticks);
  else {
    const passage = passageOf(event);
    const leaf = leafOf(look, reading);
    const speaker = (passage ?? lingering)?.speaker ?? null;
    drawLeaf(
      easel,
      screen,
      leaf,
      stage,
      speaker,
      passage ? reading.shown : Infinity,
      passage ? reading.cues : Infinity,
    );
    const lit = !blinks(state, reading) || ticks % (2 * BLINK_TICKS) < BLINK_TICKS;
    if (passage && playing?.type === "wait" && lit)
      drawCursor(easel, screen, leaf, reading.shown, passage.classic);
  }
  if (playing?.type === "shake" && !reducesMotion(state) && state.menus.length === 0) {
    screen.offset(shake({ axis: playing.axis }).at(ticks));
  }
}
