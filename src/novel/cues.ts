// How long each cue lasts, in ticks.
import { shake } from "../effects/shake.ts";
import { TRANSITION_NAMES, type TransitionName } from "../effects/transition-names.ts";
import { transitions } from "../effects/transitions.ts";
import type { Cue } from "../script/events.ts";
import { latest } from "./memo.ts";
import type { Showing } from "./state.ts";

const CARD_TICKS = 200;
/** How many ticks the credits take to climb the height of the screen. */
const CREDITS_SCREEN_TICKS = 540;

export function ticksOf(ms: number): number {
  return Math.round((ms * 60) / 1000);
}

/** The effect whose length a transition has. "move" is the player's own, and "rule" needs a picture. */
export function timedAs(effect: string): TransitionName {
  return TRANSITION_NAMES.find((name) => name === effect && name !== "rule") ?? "crossfade";
}

/**
 * A credits file as lines to draw, of which one that starts with "#" is a heading, and how far they travel from
 * below the screen to above it.
 */
export const creditsOf = latest(({ story, look }: Showing, file: string) => {
  const options = { width: look.areas.nvl.w, align: "center", lineHeight: 1.6 } as const;
  const pages = (story.credits[file] ?? "").split("\n").map((line) => {
    const text = line.replace(/^#+\s+/, "");
    const span = text === line ? { text: text || " " } : { text, bold: true, color: look.colors.accent };
    return look.storyFont.layout([span], options)[0]!;
  });
  return { pages, travel: pages.reduce((sum, { height }) => sum + height, look.screen.h) };
});

/** 0 for what happens at once. A wait lasts until the player ends it. */
export const cueTicks = latest((showing: Showing, cue: Cue): number => {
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
      return Math.ceil((creditsOf(showing, cue.file).travel * CREDITS_SCREEN_TICKS) / height);
    case "wait":
      return Infinity;
    default:
      return 0;
  }
});
