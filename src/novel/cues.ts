// How long each cue lasts, in ticks.
import { shake } from "../effects/shake.ts";
import { TRANSITION_NAMES, type TransitionName } from "../effects/transition-names.ts";
import { transitions } from "../effects/transitions.ts";
import type { Cue } from "../script/events.ts";
import type { TextPage } from "../text/types.ts";
import type { Showing } from "./state.ts";

export const CARD_TICKS = 200;
/** How many ticks the credits take to climb the height of the screen. */
const CREDITS_SCREEN_TICKS = 540;

export function ticksOf(ms: number): number {
  return Math.round((ms * 60) / 1000);
}

/** The effect whose length a transition has. "move" is the player's own, and "rule" needs a picture. */
export function timedAs(effect: string): TransitionName {
  return TRANSITION_NAMES.find((name) => name === effect && name !== "rule") ?? "crossfade";
}

const rolls = new WeakMap<object, Map<string, readonly TextPage[]>>();

/** A credits file as lines to draw; one that starts with "#" is a heading. */
export function creditsOf({ story, look }: Showing, file: string): readonly TextPage[] {
  if (!rolls.has(look)) rolls.set(look, new Map());
  const known = rolls.get(look)!;
  if (!known.has(file)) {
    const options = { width: look.areas.nvl.w, align: "center", lineHeight: 1.6 } as const;
    const lines = (story.credits[file] ?? "").split("\n").map((line) => {
      const text = line.replace(/^#+\s+/, "");
      const span = text === line ? { text: text || " " } : { text, bold: true, color: look.colors.accent };
      return look.storyFont.layout([span], options)[0]!;
    });
    known.set(file, lines);
  }
  return known.get(file)!;
}

/** How far the credits move, from below the screen to above it. */
export function creditsTravel(showing: Showing, file: string): number {
  let travel = showing.look.screen.h;
  for (const line of creditsOf(showing, file)) travel += line.height;
  return travel;
}

/** 0 for what happens at once. A wait lasts until the player ends it. */
export function cueTicks(showing: Showing, cue: Cue): number {
  const { w: width, h: height } = showing.look.screen;
  switch (cue.type) {
    case "transition":
      return cue.ms === null ? transitions[timedAs(cue.effect)]().ticks({ width, height }) : ticksOf(cue.ms);
    case "brightness":
    case "delay":
      return ticksOf(cue.ms);
    case "shake":
      return shake({ axis: cue.axis }).ticks;
    case "card":
      return CARD_TICKS;
    case "credits":
      return Math.ceil((creditsTravel(showing, cue.file) * CREDITS_SCREEN_TICKS) / height);
    case "wait":
      return Infinity;
    default:
      return 0;
  }
}
