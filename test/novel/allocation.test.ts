import { expect, test } from "vitest";
import { allocatorsInNode, MOST_WITH_FRACTIONS } from "../web/allocators.ts";
import { start, storyOf } from "./reader.ts";

test("a story that types or waits allocates nothing", async () => {
  const { run } = await start(storyOf(`${"word ".repeat(20)}\n`));
  const { reading } = run.state;
  const type = () => {
    reading.shown %= 90;
    run.step();
  };
  expect(await allocatorsInNode(type, MOST_WITH_FRACTIONS)).toEqual({});
  expect(reading.playing).toBeNull();
  run.step(400);
  expect(reading.playing.type).toBe("wait");
  expect(await allocatorsInNode(() => run.step(), MOST_WITH_FRACTIONS)).toEqual({});
});
