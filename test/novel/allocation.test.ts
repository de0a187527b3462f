import { expect, test } from "vitest";
import { allocatorsInNode, MOST_WITH_FRACTIONS } from "../web/allocators.ts";
import { config, start, storyOf } from "./reader.ts";

const GAME = `import { defineGame } from "utsushi";
export default defineGame({ size: [40, 30], outcomes: ["won"], start: () => ({}), update() {}, draw() {} });`;
const FILES = {
  ...config({ size: [160, 120] }),
  "roll.txt": "# Words\nAnn",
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
])("nor does %s", async (_, script, clicks) => {
  await expectSteady((await storyWith(script)).click(...clicks));
});
