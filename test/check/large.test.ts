import { expect, test } from "vitest";
import { counterStory, FLAG_SHAPES, flagStory, hubStory, wanted } from "../../bench/check-stories.ts";
import { analyse } from "./stories.ts";

function decided({ text, endings: expected }) {
  const { complete, endings } = analyse(text);
  expect(complete).toBe(true);
  expect(Object.fromEntries(endings.map(({ name, route }) => [name, route !== undefined]))).toEqual(expected);
  return Object.fromEntries(endings.map(({ name, route }) => [name, route?.choose]));
}

test.each(FLAG_SHAPES)("forty flags read by %s are decided", (shape) => {
  expect(decided(flagStory(shape)).exact).toEqual(
    Array.from({ length: 40 }, (_, flag) => (wanted(flag) ? 1 : 2)),
  );
});

test("hubs of [once] topics are decided", () => {
  expect(decided(hubStory(6, 6)).thorough).toEqual(Array(42).fill(1));
});

test("100,000 lines with five counters are decided, with the lowest routes", () => {
  const { ada } = decided(counterStory({ steps: "ones", midway: "thresholds", finale: "thresholds" }));
  // Ada is option 1, 3 and 2 in scenes 0, 3 and 4 of each five. She needs 480 of those 600, so the rest come last.
  const lowest = Array.from({ length: 1000 }, (_, scene) => (scene < 300 ? 1 : [1, 1, 1, 3, 2][scene % 5]));
  expect(ada).toEqual(lowest);
});

test.each([
  { steps: "varied", midway: "comparisons", finale: "highest" },
  { steps: "rivals", midway: "gates", finale: "together" },
  { steps: "capped", midway: "flags", finale: "thresholds" },
])("counters with $steps steps, $midway midway and $finale at the end are decided", (shape) => {
  decided(counterStory(shape, 200));
});
