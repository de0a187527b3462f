import { expect, test } from "vitest";
import { problemsOf, programOf, read, stepsOf } from "./stories.ts";

const show = (expression) =>
  read(`#var n = 3\n#var s = "a"\n#var 好感度 = -1.5\n#var class = TRUE\n#var 2nd = 2\n<{${expression}}>`)[0];

test.each([
  ["1 + 2 * 3", "7"],
  ["(1 + 2) * 3", "9"],
  ["10 - 2 - 3", "5"],
  ["7 / 2", "3.5"],
  ["7 % 4", "3"],
  ["n--1", "4"],
  ["-n * 0", "0"],
  ["010", "10"],
  ["0.1 + .2", "0.3"],
  ["好感度 * ２ ＋ 1", "-2"],
  ["（ｎ　＞＝　３）", "true"],
  ["2nd + class", "3"],
  ['s + n + "b"', "a3b"],
  ["1 + 2 + s", "3a"],
  ["“１，” + ‘it’s’", "１，it’s"],
  ['"a\\"}\\\\"', 'a"}\\'],
  ['s == "a" && n != 3', "false"],
  ["false || n < 4 && !false", "true"],
  ['"3" == n', "false"],
  ['"a" < "b"', "true"],
  ["false && 1 / 0", "false"],
  ["MIN(n, 1, 2) + max(n, 9) + Floor(好感度)", "8"],
  ["random(4, 4)", "4"],
])("%s is %s", (expression, value) => expect(show(expression)).toBe(`<${value}>`));

test.each([
  "s - 1",
  "s * 2",
  "-s",
  "1 / 0",
  "n % (n - 3)",
  "floor(s)",
  "min(s, 1)",
  "s < 1",
  "random(2, 1)",
  "random(s, 1)",
])("%s is a bad value", (expression) => {
  expect(show(expression)).toBe("!bad-value");
});

test.each([
  "n.length",
  "n[0]",
  "alert(1)",
  "n = 1",
  "n ? 1 : 2",
  "n ** 2",
  "n++",
  "`a`",
  "n & 1",
  "(n",
  "n and n",
  "() => 1",
  "n +",
  '"a',
  "n, n",
])("a script cannot say %s", (expression) => {
  expect(problemsOf(`#var n = 1\n#set n = ${expression}`)).toEqual([expect.stringMatching(/^syntax 2:/)]);
});

test("names of the host language mean nothing", () => {
  expect(problemsOf("{constructor}{globalThis}")).toEqual(["unknown-variable 1:2", "unknown-variable 1:15"]);
  expect(
    read("#global __proto__ = 1\n#global toString = 2\n#set __proto__ += toString\n{__proto__}"),
  ).toEqual(["3"]);
});

test("random covers both ends, and follows the seed", () => {
  const rolls = (seed) => read("*a\n{random(1, 3)}\n#jump a", [], { seed, most: 60 });
  expect(new Set(rolls(1))).toEqual(new Set(["1", "2", "3"]));
  expect(rolls(1)).toEqual(rolls(1));
  expect(rolls(1)).not.toEqual(rolls(2));
});

test("a variable may be declared anywhere, and passing the declaration does nothing", () => {
  expect(read("{n}\n#set n -= 1\n#var n = 2 * 3\n{n}")).toEqual(["6", "5"]);
  expect(problemsOf("#set m = 1")).toEqual(["unknown-variable 1:6"]);
  expect(problemsOf("#var a = 1\n#var a = 2\n#var b = a")).toEqual(["bad-argument 2:6", "bad-argument 3:6"]);
  expect(read('{who}\n#game g.ts, result\n{result}\n#text_input who\n#var who = "you"', ["won"])).toEqual([
    "you",
    "won",
    "?",
  ]);
});

test("seen is for this playthrough; reached and globals are for all", () => {
  const script =
    "#global runs = 0\n#set runs += 1\n{runs} {seen(far-end)} {reached(home)}\n*far-end\n{seen(*far-end)}\n#ending home";
  expect(read(script)).toEqual(["1 false false", "true", "=home"]);
  const { memory } = stepsOf(programOf(script)).at(-1);
  expect(memory).toEqual({ globals: { runs: 1 }, endings: ["home"] });
  expect(read(script, [], { memory })[0]).toBe("2 false true");
  expect(problemsOf("{seen(x)}{reached(y)}")).toEqual(["unknown-label 1:7", "unknown-label 1:19"]);
});
