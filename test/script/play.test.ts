import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "./stories.ts";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const FERRY = fileURLToPath(new URL("fixtures/ferry", import.meta.url));

function play(args, input = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, "play", ...args], {
    input,
    encoding: "utf8",
  });
  const events = args.includes("--json")
    ? stdout
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line))
    : [];
  return { status, stdout, stderr, events, texts: events.map(({ text, type }) => text ?? type) };
}
const script = (text, name = "main.story") => folderWith({ [name]: text });

test("--json prints one object a line", () => {
  const { status, events } = play([FERRY, "--answer", "Ren", "--choose", "1,1", "--answer", "won", "--json"]);
  expect(status).toBe(0);
  expect(events).toEqual([
    { type: "text", speaker: null, text: "The last ferry lay against the pier." },
    { type: "input", prompt: "Who goes there?", answer: "Ren" },
    {
      type: "choice",
      prompt: "Well, Ren?",
      speaker: "Noa",
      options: ["Ask about the far bank", "Walk home"],
      chosen: 1,
    },
    { type: "text", speaker: "Noa", text: "They say the 灯台 there has no keeper." },
    { type: "text", speaker: null, text: "She waited for you to laugh." },
    {
      type: "choice",
      prompt: "Well, Ren?",
      speaker: "Noa",
      options: ["Pay the fare", "Walk home"],
      chosen: 1,
    },
    { type: "game", file: "rowing.ts", answer: "won" },
    { type: "text", speaker: null, text: expect.stringMatching(/^You won the race with 2 coins left/) },
    { type: "end", ending: "ashore", title: "The Far Bank" },
  ]);
});

test("with --json it never asks: it stops, with no end, when replies run out", () => {
  expect(play([FERRY, "--json"], "Ren\n")).toMatchObject({
    status: 0,
    events: [{}, { type: "input", answer: null }],
  });
  expect(play([FERRY, "--json", "--answer", ""])).toMatchObject({
    status: 0,
    events: [{}, { answer: "" }, { chosen: null }],
  });
});

test("--save saves on the Nth passage; after --load that comes first, and counts", () => {
  const root = script("A\nB\nC\n#select\n> x\nD\n#end");
  const save = join(root, "1.json");
  expect(play([root, "--json", "--stop-after", "2", "--save", save]).texts).toEqual(["A", "B"]);
  expect(play([root, "--json", "--load", save, "--stop-after", "2"]).texts).toEqual(["B", "C"]);
  expect(play([root, "--json", "--load", save, "--save", save]).texts).toEqual(["B", "C", "choice"]);
  expect(play([root, "--json", "--load", save, "--choose", "1"]).events).toEqual([
    { type: "choice", prompt: null, options: ["x"], chosen: 1 },
    { type: "text", speaker: null, text: "D" },
    { type: "end", ending: null },
  ]);
});

test("a moved save says so, and one that cannot be loaded is kept", () => {
  const root = script("*a\nA\nGone\nC");
  const save = join(root, "1.json");
  play([root, "--json", "--stop-after", "2", "--save", save]);
  const bytes = readFileSync(save, "utf8");
  expect(play([script("*a\nA\nC"), "--json", "--load", save]).events.slice(0, 2)).toEqual([
    { type: "notice", code: "save-moved" },
    { type: "text", speaker: null, text: "C" },
  ]);
  expect(play([script("*z\nOther"), "--json", "--load", save, "--save", save])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/1.json: .*no longer has/),
  });
  expect(readFileSync(save, "utf8")).toBe(bytes);
  writeFileSync(save, bytes.slice(0, 99));
  expect(play([root, "--json", "--load", save])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/damaged or cut off\n$/),
  });
  expect(play([root, "--json", "--load", `${save}x`])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cannot be read/),
  });
  expect(play([root, "--json", "--save", join(root, "no/1.json")])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cannot be written/),
  });
});

test("--seed is 1 by default; --global sets globals and earlier endings", () => {
  const root = script(
    '#global n = 0\n#global s = ""\n#global b = false\n{n + 1} {s + 1} {!b} {reached(e)}\n{random(1, 1000000)}\n#ending e',
  );
  const [plain, one, two] = [[], ["--seed", "1"], ["--seed", "2"]].map(
    (more) => play([root, "--json", ...more]).texts,
  );
  expect(plain).toEqual(one);
  expect(plain[1]).not.toBe(two[1]);
  const globals = ["n=-2.5", "s=7", "b=true", "reached(e)=true"].flatMap((setting) => ["--global", setting]);
  expect(play([root, "--json", ...globals]).texts[0]).toBe("-1.5 71 false true");
});

test.each([
  [["--choose", "3"]],
  [["--choose", "0"]],
  [["--choose", "a"]],
  [["--global", "x=1"]],
  [["--stop-after", "-1"]],
])("%j is wrong usage", (args) => {
  expect(play([FERRY, "--json", "--answer", "Ren", ...args]).status).toBe(2);
});

test("a fault in the script gives status 1, its place and no stack trace", () => {
  expect(play([script("A\n#jump nowhere\n{x}"), "--json"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^main.story:2:7 {2}no label "nowhere"\n.*main.story:3:2/s),
  });
  const { status, texts, stderr } = play([script("A\n  {1 / 0}"), "--json"]);
  expect([status, texts, stderr]).toEqual([
    1,
    ["A"],
    "main.story:2:3  division by zero\n    2 |   {1 / 0}\n      |   ^\n",
  ]);
});

test("in classic text an unknown command is a warning, and a bad argument stops play", () => {
  expect(play([script("a#wobble b#halt", "default.txt"), "--json"])).toMatchObject({
    status: 0,
    texts: ["ab", "end"],
    stderr: expect.stringContaining('warning: no command "#wobble"'),
  });
  expect(play([script("a#w #delay x", "default.txt"), "--json"])).toMatchObject({
    status: 1,
    texts: ["a"],
    stderr: expect.stringContaining("default.txt:1:12  #delay needs"),
  });
});

test("a story that repeats itself for ever is stopped, unless a count is given", () => {
  const root = script("*a\nAgain.\n#jump a");
  expect(play([root, "--json"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("endless loop"),
  });
  expect(play([root, "--json", "--stop-after", "50"])).toMatchObject({ status: 0, texts: { length: 50 } });
});

test("globals that change in a loop are not taken for an endless one, and may have any name", () => {
  const root = script(
    "#global __proto__ = 0\n*a\n#set __proto__ += 1\n{__proto__}\n#if __proto__ < 5\n#jump a\n#end",
  );
  expect(play([root, "--json"]).texts).toEqual(["1", "2", "3", "4", "5", "end"]);
});

test("without --json it asks for what the flags do not give, until the reply fits", () => {
  const { status, stdout } = play([FERRY, "--answer", "Ren\x1b[2J"], "9\nhome\n２\n");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Noa: Well, Ren\ufffd\[2J\?\n {2}1\. Ask about the far bank\n {2}2\. Walk home\n.*The end: home\n$/s,
  );
  expect(play([FERRY]).status).toBe(0);
});

test("the answer to a #game must be one of its outcomes", () => {
  const story = folderWith({
    "main.story": "#game duel.ts, result\nYou {result}.",
    "duel.ts": `import { defineGame } from "utsushi";
      export default defineGame({ size: [8, 8], outcomes: ["won", "lost"], start: () => ({}), update() {}, draw() {} });`,
  });
  expect(play([story, "--answer", "lost", "--json"]).texts).toEqual(["game", "You lost.", "end"]);
  const wrong = play([story, "--answer", "win", "--json"]);
  expect(wrong.status).toBe(2);
  expect(wrong.stderr).toContain('--answer "win" is no outcome of duel.ts, which has "won", "lost"');
  expect(play([story], "win\nwon\n").stdout).toContain("You won.");
});
