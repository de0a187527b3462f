import { simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { read } from "./art/reader.ts";

const folder = new URL(".", import.meta.url);

test.each([
  ["withdrawn", "win", [1, 1, 3, 3, 1]],
  ["sold", "win", [2, 3, 3, 3, 2]],
  ["sold", "lose", [1, 2, 3, 1, 2, 2, 1]],
  ["signs", "lose", [1, 1, 3, 1, 2, 1, 2, 1, 1]],
])("the ending %s follows if you %s at Tennis", async (ending, tennis, choose) => {
  const run = await read(folder, { choose, name: "Robin", tennis });
  expect(run.state.memory.endings).toEqual([ending]);
});

test("the recorded arrival plays back", async () => {
  const run = await simulate(folder, { replay: new URL("arrival.replay.json", folder) });
  run.step(run.replayLeft);
  expect(run.requests.findLast(({ type }) => type === "mirror")).toMatchObject({
    speaker: "Nell",
    text: expect.stringContaining("holding hands"),
  });
});
