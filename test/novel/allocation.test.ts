import { expect, test } from "vitest";
import { allocatorsInNode, MOST_WITH_FRACTIONS } from "../web/allocators.ts";
import { classicOf, config, open, picture, start, storyOf } from "./reader.ts";

const GAME = `import { defineGame } from "utsushi";
export default defineGame({ size: [40, 30], outcomes: ["won"], start: () => ({}), update() {}, draw() {} });`;
const FILES = {
  ...config({ size: [160, 120] }),
  "roll.txt": "# Words\nAnn",
  "dark.png": picture("#222", 16, 16),
  "game.ts": GAME,
};
const storyWith = (script) => start(storyOf(`#character ann, "Ann"\n#bg red.png\n${script}`, FILES));

/** Steps for ever, with `hold` to keep the story from moving on. */
async function expectSteady({ run }, hold = () => {}) {
  const step = () => {
    hold(run.state);
    run.step();
  };
  expect(await allocatorsInNode(step, MOST_WITH_FRACTIONS)).toEqual({});
}

test("a story that types or waits allocates nothing", async () => {
  const reader = await storyWith(`Ann: ${"word ".repeat(20)}\n`);
  await expectSteady(reader, ({ reading }) => (reading.shown %= 30));
  expect(reader.rests).toBe(false);
  await expectSteady(reader.settle());
});

test.each([
  ...["crossfade", "fade", "curtain", "rule=dark.png", "melt, 500"].map((how) => [
    `#bg blue.png, ${how}`,
    "transition",
  ]),
  ["#show ann, ann.png, left, move", "transition"],
  ["#shake X", "shake"],
  ['#card "One"', "card"],
  ["#credits roll.txt", "credits"],
])("nor does %s", async (command, type) => {
  const reader = await storyWith(`${command}\nAfter.`);
  await expectSteady(reader, ({ reading }) => (reading.ticks %= 28));
  expect(reader.run.state.reading.playing.type).toBe(type);
});

test.each([
  ["a game", "#game game.ts, result", []],
  ["a choice", "#select\n> a\n> b\n#end", []],
  ["a question", "#text_input name", []],
  ["the settings", "One.", ["Menu", "Settings"]],
  ["the slots", "One.", ["Save", "Slot 1"]],
  ["the title", "One.", ["Menu", "Frame rate", "Exit", "Yes"]],
])("nor does %s", async (_, script, clicks) => {
  await expectSteady((await storyWith(script)).click(...clicks));
});

test("nor does a notice, over a classic page with covered and copied text and a blinking cursor", async () => {
  const script =
    "#g_load PT,ann.png\n■■■#g_copy BS,0,0,PT,0,0,30,30\n■#g_copy BS,300,200,BS,20,20,80,26\n■#halt";
  const reader = (await open(classicOf(script))).settle().keys("KeyQ");
  await expectSteady(reader, ({ notice }) => (notice.ticks = 9));
  expect(reader.mirror.status).toBe("Saved");
});
