// The cues that take time and show something: transitions, shakes, cards, credits and changes of brightness.
import { type ShakeAxis, shake } from "../../effects/shake.ts";
import { transitions } from "../../effects/transitions.ts";
import type { Screen } from "../../gfx/screen.ts";
import type { Surface } from "../../gfx/surface.ts";
import { inOutCubic } from "../../math/easing.ts";
import { clamp, lerp } from "../../math/geometry.ts";
import type { Cue } from "../../script/events.ts";
import { drawPage } from "../../text/draw-page.ts";
import { creditsOf, cueTicks, timedAs } from "../cues.ts";
import { faded, type Look } from "../look.ts";
import { latest, memoized } from "../memo.ts";
import { leavesOf } from "../pagination.ts";
import { type PlayerState, type Reading, reducesMotion } from "../state.ts";
import { caption } from "../views/view.ts";
import { drawMove, drawStage, type Easel, pictureOf } from "./pictures.ts";
import { rect } from "./shapes.ts";
import { drawLeaf } from "./text.ts";

type Change = Cue & { type: "transition" };
type Fade = ReturnType<typeof fadesOf>[number];

const FADE_TICKS = 24;
/** With reduced motion, a flash is this much weaker. */
const GENTLE_FLASH = 0.25;

/** Whether the page of text changes with the picture, as it does between passages. */
function takesText({ reading, hidden }: PlayerState, cue: Change): boolean {
  return cue === reading!.event && !reading!.lingering && !hidden;
}

/** What draws each side of a transition. */
const sidesOf = memoized((easel: Easel, cue: Change) => {
  const side = (old: boolean) => (screen: Screen) => {
    const stage = old ? cue.from : easel.state.reading!.stage;
    drawStage(easel, screen, stage);
    if (takesText(easel.state, cue))
      drawLeaf(easel, screen, leavesOf(easel.look, stage.page)[0]!, stage, null, 0, 0);
  };
  return { drawOld: side(true), drawNew: side(false) };
});

/** `by` is the picture of a rule, or "gentle" for reduced motion. */
const effectOf = latest((easel: Easel, cue: Change, by: Surface | "gentle" | undefined) => {
  const ticks = cueTicks(easel, cue);
  if (by === "gentle") return transitions[cue.effect === "fade" ? "fade" : "crossfade"]({ ticks });
  return by ? transitions.rule({ ticks, rule: by }) : transitions[timedAs(cue.effect)]({ ticks });
});

/** Returns whether it has drawn the text too. */
export function drawTransition(
  easel: Easel,
  screen: Screen,
  { stage, ticks }: Reading,
  cue: Change,
): boolean {
  const gentle = reducesMotion(easel.state);
  if (cue.effect === "move" && !gentle) {
    drawMove(easel, screen, cue.from, stage, inOutCubic(ticks / cueTicks(easel, cue)));
    return false;
  }
  const by = gentle ? "gentle" : cue.effect === "rule" ? pictureOf(easel, cue.rule) : undefined;
  const { drawOld, drawNew } = sidesOf(easel, cue);
  screen.transition(effectOf(easel, cue, by), ticks, drawOld, drawNew);
  return takesText(easel.state, cue);
}

export const shakeOf = latest((_: Easel, axis: ShakeAxis) => shake({ axis }));

/** The colours of a card or the credits at each step of fading in. */
const fadesOf = latest(({ colors }: Look, depth: number) =>
  Array.from({ length: FADE_TICKS + 1 }, (_, step) => {
    const alpha = step / FADE_TICKS;
    return {
      veil: faded(colors.panel, (depth / 100) * alpha),
      rule: faded(colors.accent, alpha),
      text: { color: colors.text, alpha },
    };
  }),
);

/** Dims the screen by `depth` percent for a card or the credits, which fade in and out. Returns this tick's colours. */
function dim(easel: Easel, screen: Screen, cue: Cue, tick: number, depth: number): Fade {
  const fade = fadesOf(easel.look, depth)[clamp(Math.min(tick, cueTicks(easel, cue) - tick), 0, FADE_TICKS)]!;
  screen.fillRect(easel.look.screen, fade.veil);
  return fade;
}

const cardOf = latest((look: Look, text: string) =>
  caption(look, text, look.centered(860, 480), { size: 52, align: "center" }),
);
const plain = { color: 0 };

export function drawCard(easel: Easel, screen: Screen, cue: Cue & { text: string }, tick: number): void {
  const { look } = easel;
  const { page, x, y } = cardOf(look, cue.text);
  const fade = dim(easel, screen, cue, tick, 86);
  drawPage(screen, page, x, y - look.px(16), fade.text);
  const w = look.px(96);
  const rule = rect((look.screen.w - w) >> 1, y + page.height + look.px(4), w, look.px(2));
  screen.fillRect(rule, fade.rule);
}

export function drawCredits(easel: Easel, screen: Screen, cue: Cue & { file: string }, tick: number): void {
  const { look, state } = easel;
  const { h } = look.screen;
  const { pages, travel } = creditsOf(easel, cue.file);
  dim(easel, screen, cue, tick, 80);
  const risen = Math.round((travel * tick) / cueTicks(easel, cue));
  // With reduced motion it goes by half a screen at a time, in place of rolling.
  let y = h - (reducesMotion(state) ? Math.ceil(risen / (h >> 1)) * (h >> 1) : risen);
  plain.color = look.colors.text;
  for (const page of pages) {
    if (y < h && y + page.height > 0) drawPage(screen, page, look.areas.nvl.x, y, plain);
    y += page.height;
  }
}

/** The stage's brightness at this moment. */
export function brightnessOf(easel: Easel, { playing, stage, ticks }: Reading): number {
  let from = stage.brightness;
  if (playing?.type === "brightness") from = playing.from;
  else if (playing?.type === "transition") from = playing.from.brightness;
  const now =
    from === stage.brightness ? from : lerp(from, stage.brightness, ticks / cueTicks(easel, playing!));
  return now > 0 && reducesMotion(easel.state) ? now * GENTLE_FLASH : now;
}
