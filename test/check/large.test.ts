import { Random } from "utsushi";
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

test("on short stories of every shape, bounds alone give the verdicts of the exact search", () => {
  const verdicts = (text, effort) => {
    const { complete, endings, problems } = analyse(text, { effort });
    return {
      complete,
      endings: endings.map(({ reachable }) => reachable),
      lines: problems.map(({ line }) => line),
    };
  };
  for (const steps of ["ones", "varied", "rivals", "capped"]) {
    for (const midway of ["thresholds", "comparisons", "gates"]) {
      for (const finale of ["thresholds", "highest", "together"]) {
        const { text } = counterStory({ steps, midway, finale }, 10);
        const exact = verdicts(text, { exact: 9_000_000, bounded: 0, exactAgain: 0 });
        expect(
          verdicts(text, { exact: 0, bounded: 9_000_000, exactAgain: 0 }),
          `${steps} ${midway} ${finale}`,
        ).toEqual(exact);
      }
    }
  }
});

test("on short calendars, bounds never contradict the exact search, and decide most", () => {
  let decided = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const random = new Random(seed);
    const [days, name] = [random.int(2, 6), () => random.pick(["a", "b", "c"])];
    const option = () => [
      `> ${random.pick(["", "", "[once] ", `[${name()} > 1] `])}Do it`,
      `#set ${name()} += ${random.int(-1, 3)}`,
      random.pick(["", "", "#set day += 1", "#jump today"]),
    ];
    const ending = (index) => [
      `#if ${name()} + ${name()} > ${random.int(0, 6 * days)}`,
      `#ending e${index}`,
      "#end",
    ];
    const text = [
      ...["day", "a", "b", "c"].map((one) => `#var ${one} = 0`),
      ["*today", "#select", option(), option(), "> Rest", "#end"],
      ["#set day += 1", `#if day < ${days}`, "#jump today", "#end"],
      [0, 1, 2].map(ending),
      "#halt",
    ]
      .flat(2)
      .join("\n");
    const [exact, bounded] = [
      { exact: 100_000, bounded: 0, exactAgain: 0 },
      { exact: 0, bounded: 300_000, exactAgain: 0 },
    ].map((effort) => analyse(text, { effort }).endings.map(({ reachable }) => reachable));
    bounded.forEach((verdict, index) => {
      if (verdict !== null && exact[index] !== null) expect(verdict, text).toBe(exact[index]);
    });
    if (!bounded.includes(null)) decided++;
  }
  expect(decided).toBeGreaterThan(45);
});
