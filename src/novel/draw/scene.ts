// The story as it stands, with whatever effect is playing.
import { carried } from "../../gfx/carried.ts";
import type { Screen } from "../../gfx/screen.ts";
import { areaOf } from "../arcade.ts";
import { cabinetOf } from "../arcade-play.ts";
import { ALL } from "../pagination.ts";
import { passageOf, type Reading, reducesMotion } from "../state.ts";
import { BLINK_TICKS, blinks } from "../tick.ts";
import { leafOf } from "../typewriter.ts";
import { drawCard, drawCredits, drawTransition, shakeOf } from "./effects.ts";
import { drawStage, type Easel } from "./pictures.ts";
import { drawCursor, drawLeaf } from "./text.ts";

function drawText(easel: Easel, screen: Screen, reading: Reading): void {
  const { playing, stage, event, ticks, lingering, shown, cues } = reading;
  const passage = passageOf(event);
  const leaf = leafOf(easel.look, reading);
  if (!passage) {
    drawLeaf(easel, screen, leaf, stage, lingering?.speaker ?? null, ALL, ALL);
    return;
  }
  drawLeaf(easel, screen, leaf, stage, passage.speaker, shown, cues);
  const lit = !blinks(easel.state, reading) || ticks % (2 * BLINK_TICKS) < BLINK_TICKS;
  if (playing?.type === "wait" && lit) drawCursor(easel, screen, leaf, shown, passage.classic);
}

/** `text` is false where a menu needs the room. */
export function drawScene(easel: Easel, screen: Screen, reading: Reading, text: boolean): void {
  const { look, state } = easel;
  const { playing, stage, ticks } = reading;
  const cabinet = cabinetOf(easel, reading);
  if (carried.innerGames && cabinet && reading.arcade) {
    drawStage(easel, screen, stage);
    screen.fillRect(look.screen, look.colors.veil);
    screen.stretch(cabinet.picture(reading.arcade.world), areaOf(cabinet.game, look.screen));
    return;
  }
  if (playing?.type !== "transition") drawStage(easel, screen, stage);
  else if (drawTransition(easel, screen, reading, playing)) return;
  if (!text) return;
  if (playing?.type === "card") drawCard(easel, screen, playing, ticks);
  else if (playing?.type === "credits") drawCredits(easel, screen, playing, ticks);
  else drawText(easel, screen, reading);
  if (playing?.type === "shake" && !reducesMotion(state) && state.menus.length === 0)
    screen.offset(shakeOf(easel, playing.axis).at(ticks));
}
