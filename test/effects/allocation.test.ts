import { Screen, Surface } from "utsushi";
import { blendPalettes, cyclePalette, fadeOut, shake, TRANSITION_NAMES, transitions } from "utsushi/effects";
import { expect, test } from "vitest";
import { allocatorsInNode, MOST_WITH_FRACTIONS } from "../web/allocators.ts";
import { PALETTE, speckled } from "./pictures.ts";

/** What allocates while ticks 0 to 29 are drawn over and over, and made ready for the display. */
function allocatorsOf(palette, draw) {
  const screen = new Screen(160, 120, palette);
  const frame = () => draw(screen, screen.frames % 30);
  return allocatorsInNode(() => {
    screen.frame(frame);
    screen.composed();
  }, MOST_WITH_FRACTIONS);
}

test.each(TRANSITION_NAMES)("screen.transition allocates nothing with %s", async (name) => {
  const [before, after] = [1, 2].map((seed) => speckled("solid", 160, 120, seed));
  const transition = transitions[name]({ ticks: 30, rule: Surface.fromIndices(2, 1, [40, 200]) });
  const drawOld = (screen) => screen.blit(before, 0, 0);
  const drawNew = (screen) => screen.blit(after, 0, 0);
  const draw = (screen, tick) => screen.transition(transition, tick, drawOld, drawNew);
  expect(await allocatorsOf(undefined, draw)).toEqual({});
});

const NAMED = { night: "#1d2b53", chalk: "#fff1e8", rose: "#ff004d" };
const WAVES = { first: 0, last: 199, stepTicks: 7, smooth: true };
const RAYS = { first: 255, last: 200 };
const [dusk, jolt, pinned] = [fadeOut(), shake(), { pinned: [0] }];

test.each([
  ["a cycle", PALETTE, (screen, tick) => (screen.palette = cyclePalette(PALETTE, tick, WAVES, RAYS))],
  ["a blend", NAMED, (screen, tick) => (screen.palette = blendPalettes(NAMED, PALETTE, tick / 30))],
  ["an indexed fade", PALETTE, (screen, tick) => screen.brightness(dusk.at(tick), pinned)],
  ["a true-colour fade", undefined, (screen, tick) => screen.brightness(dusk.at(tick))],
  ["a shake", undefined, (screen, tick) => screen.offset(jolt.at(tick))],
])("nor does %s that has come round once", async (_, palette, draw) => {
  expect(await allocatorsOf(palette, draw)).toEqual({});
});
