// The gallery's pages. Each is a function of the tick and nothing else, which is why the slider can jump anywhere.
import { type Screen, type Surface, tween } from "utsushi";
import {
  blendPalettes,
  brightened,
  brightnessSweep,
  cyclePalette,
  drip,
  type Effect,
  melt,
  pour,
  shake,
  shatter,
  type TransitionName,
  transitions,
} from "utsushi/effects";
import { type Assets, STAGE } from "./assets.ts";
import { DUSK, drawSea, NOON, RAYS, WAVES } from "./sea.ts";
import { drawTearing, TEARING_TICKS } from "./tearing.ts";

/** What a page shows: the gallery's own pictures, or the one that was dropped on it. */
export interface Props {
  readonly assets: Assets;
  readonly picture: Surface;
  readonly from: Surface;
  readonly to: Surface;
}

export interface Page {
  readonly group: "Effects" | "Transitions" | "Lesson";
  readonly name: string;
  readonly words: string;
  readonly code: string;
  ticks(props: Props): number;
  draw(screen: Screen, props: Props, tick: number): void;
}

/** The pause before and after a movement. */
const REST_TICKS = 40;

export function centre(picture: Surface): [x: number, y: number] {
  return [(STAGE.width - picture.width) >> 1, (STAGE.height - picture.height) >> 1];
}

function effectPage(name: string, effect: Effect, made: string, words: string): Page {
  return {
    group: "Effects",
    name,
    words,
    code: `${made}.draw(screen, picture, x, y, tick)`,
    ticks: ({ picture }) => effect.ticks(STAGE, picture, ...centre(picture)) + REST_TICKS,
    draw: (screen, { picture }, tick) => effect.draw(screen, picture, ...centre(picture), tick),
  };
}

/** There and back, with a rest before each. */
function transitionPage(name: TransitionName, ticks: number, words: string): Page {
  const half = ticks + REST_TICKS;
  return {
    group: "Transitions",
    name,
    words,
    code: `transitions.${name}({ ticks: ${ticks}${name === "rule" ? ", rule" : ""} }).draw(screen, from, to, tick)`,
    ticks: () => 2 * half,
    draw(screen, { assets, from, to }, tick) {
      const transition = transitions[name]({ ticks, rule: assets.swirl });
      if (tick < half) transition.draw(screen, from, to, tick - REST_TICKS);
      else transition.draw(screen, to, from, tick - half - REST_TICKS);
    },
  };
}

const SWEEP = brightnessSweep();
const SHAKES = [shake({ axis: "X" }), shake({ axis: "Y" }), shake({ axis: "XY" })];
const SHAKE_TICKS = 100;

export const PAGES: readonly Page[] = [
  effectPage(
    "melt",
    melt({ delayTicks: 120 }),
    "melt({ delayTicks: 120 })",
    "Rows let go from the bottom up, and smear as they fall.",
  ),
  effectPage(
    "drip",
    drip({ delayTicks: 30 }),
    "drip({ delayTicks: 30 })",
    "Each column melts in its own time, so it runs like wax.",
  ),
  effectPage(
    "shatter",
    shatter({ delayTicks: 120 }),
    "shatter({ delayTicks: 120 })",
    "Every pixel is a particle. Drag the slider to put them back.",
  ),
  effectPage("pour", pour(), "pour()", "The picture fills from the bottom, a row every two ticks."),
  {
    group: "Effects",
    name: "brightness",
    words: "Up to white, down to black and back, losing nothing.",
    code: "screen.brightness(amount), or brightened(picture, amount)",
    ticks: () => SWEEP.ticks,
    // Only the picture is lit here, so that the menu can still be read.
    draw: (screen, { picture }, tick) => screen.blit(brightened(picture, SWEEP.at(tick)), ...centre(picture)),
  },
  {
    group: "Effects",
    name: "shake",
    words: "Sideways, up and down, then both. Nothing is redrawn.",
    code: "screen.offset(shake({ axis }).at(tick))",
    ticks: () => SHAKES.length * SHAKE_TICKS,
    draw(screen, { picture }, tick) {
      screen.blit(picture, ...centre(picture));
      screen.offset(
        SHAKES[Math.floor(tick / SHAKE_TICKS) % SHAKES.length]!.at((tick % SHAKE_TICKS) - REST_TICKS),
      );
    },
  },
  {
    group: "Effects",
    name: "palette cycle",
    words: "No pixel moves. Two runs of the palette go round.",
    code: "screen.palette = cyclePalette(palette, tick, waves, rays)",
    ticks: () => 480,
    draw: (screen, _props, tick) => drawSea(screen, cyclePalette(NOON, tick, WAVES, RAYS)),
  },
  {
    group: "Effects",
    name: "palette blend",
    words: "One picture, and every hour between two palettes.",
    code: "screen.palette = blendPalettes(noon, dusk, amount)",
    ticks: () => 360,
    draw: (screen, _props, tick) =>
      drawSea(screen, blendPalettes(NOON, DUSK, tween(tick, { ticks: 180, repeat: "pingpong" }))),
  },
  transitionPage("curtain", 30, "Revealed from left to right."),
  transitionPage("spread", 30, "Revealed from the centre outward."),
  transitionPage("stretch_x", 30, "The new picture widens from a line."),
  transitionPage("stretch_y", 30, "The new picture grows tall from a line."),
  transitionPage("crossfade", 60, "Blended; on an indexed screen, dithered."),
  transitionPage("fade", 60, "Through black, or any other colour."),
  transitionPage("mosaic", 60, "Through blocks that grow, and then shrink."),
  transitionPage("rule", 90, "In the order of any grey picture: here, a swirl."),
  transitionPage("melt", 150, "The old picture melts off the new one."),
  transitionPage("drip", 180, "The old picture runs off the new one."),
  transitionPage("shatter", 240, "The old picture bursts into 307,200 particles."),
  transitionPage("pour", 120, "The new picture is poured in from the top."),
  {
    group: "Lesson",
    name: "tearing (flickers)",
    words: "Both halves erase the doll and draw it again every 50 ms.",
    code: "Slow it down to watch the beam catch the drawing half done.",
    ticks: () => TEARING_TICKS,
    draw: (screen, { assets }, tick) => drawTearing(screen, assets, tick),
  },
];
