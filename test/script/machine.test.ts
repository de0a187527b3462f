import fc from "fast-check";
import {
  advance,
  EMPTY_MEMORY,
  filesAhead,
  filesOnStage,
  formatProblem,
  hasMark,
  listMarks,
  repeatStep,
  startStory,
  withMark,
} from "utsushi/story";
import { describe, expect, test } from "vitest";
import { classic, compile, problemsOf, programOf, read, stepsOf } from "./stories.ts";

const eventsOf = (script) => stepsOf(programOf(script)).map(({ event }) => event);
const stageOf = (script) => stepsOf(programOf(script)).at(-1).after.stage;

describe("flow", () => {
  test("#else if picks the first that holds", () => {
    const script = (n) =>
      `#var n = ${n}\n#if n > 2\nA\n#else if n > 1\nB\n#ELSE IF n > 0\nC\n#else\nD\n#end\nE`;
    expect([3, 2, 1, 0].map((n) => read(script(n)).join(""))).toEqual(["AE", "BE", "CE", "DE"]);
  });

  test("a jump keeps the call stack", () => {
    expect(read("#call a\nback\n#halt\n*a\n#jump b\n*b\nin\n#return")).toEqual(["in", "back"]);
  });

  test.each([
    ["#return", "dead-end"],
    ["#call a\n*a", "dead-end"],
    ["*a\n#call a", "dead-end"],
    ["#select\n> [false] A\n#end", "dead-end"],
    ["*a\n#jump a", "endless-loop"],
    ['#var s = "ab"\n*a\n#set s += s\n#jump a', "bad-value"],
    ["#var n = 2\n*a\n#set n = n * n\n#jump a", "bad-value"],
  ])("%j stops with %s", (script, code) => expect(read(script)).toEqual([`!${code}`]));

  test("loops that show nothing to read stop too", () => {
    for (const scripts of ["*a\n#delay 1\n#jump a", classic("*a\n;#jump a"), classic("*a\nx#jump a")]) {
      const program = programOf(scripts);
      let step = advance(program, startStory(program), EMPTY_MEMORY);
      while (step.event.type !== "fault") step = advance(program, step.after, step.memory);
      expect(step.event.code).toBe("endless-loop");
    }
  });

  test("the limits themselves are allowed", () => {
    const calls = (depth) =>
      read(`#var n = 0\n#call a\nok\n#halt\n*a\n#set n += 1\n#if n < ${depth}\n#call a\n#end\n#return`);
    expect([calls(256), calls(257)]).toEqual([["ok"], ["!dead-end"]]);
    const nested = (depth) => `${"#if true\n".repeat(depth)}x\n${"#end\n".repeat(depth)}`;
    expect([problemsOf(nested(64)), problemsOf(nested(20_000))]).toEqual([[], ["syntax 65:1"]]);
    expect(read("#var n = 0\n*a\n#set n += 1\n#if n < 300000\n#jump a\n#end\n{n}")).toEqual(["300000"]);
    for (const deep of [`${"(".repeat(9999)}1`, `${"-".repeat(9999)}1`, `${"1+".repeat(9999)}1`]) {
      expect(problemsOf(`{${deep}}`)).toEqual([expect.stringMatching(/^syntax/)]);
    }
  });
});

describe("problems", () => {
  test("all are found in one run, in order, with columns in code points", () => {
    const script = "😀𠮷{x}\n#jmup a\n#if 1 +\n#else\n#end\n#end\n＃jump a\nSee #delay 5\n#select\n> a";
    expect(problemsOf(script)).toEqual([
      "unknown-variable 1:4",
      "unknown-command 2:1",
      "syntax 3:8",
      "syntax 6:1",
      "looks-like-command 7:1",
      "looks-like-command 8:5",
      "syntax 9:1",
    ]);
  });

  test("a problem shows its place, its line, a caret and the likely fix", () => {
    const { problems, sources } = compile({
      "main.story": "\n\t#jump piir\n舟は{#shake Z}",
      "two.story": "*pier",
    });
    expect(problems.map((problem) => formatProblem(problem, sources)).join("\n")).toBe(
      [
        'main.story:2:8  no label "piir"',
        "    2 |  #jump piir",
        '      |        ^^^^ did you mean "pier" (two.story:1)?',
        'main.story:3:11  #shake needs X or Y or XY here, not "Z"',
        "    3 | 舟は{#shake Z}",
        "      |             ^ write #shake axis",
      ].join("\n"),
    );
  });

  test.each([
    ["#pause 500", '"#delay"'],
    ["#bg sea.png, dissolve", '"crossfade"'],
    ["A {b}loud word.", "{#b}"],
    ["A word.{/b}", '"{#/b}"'],
    ["#set n *= 2", "+= or -="],
    ['e "Good morning."', "write e:"],
  ])("another engine's way of writing %s gets this one's", (line, fix) => {
    const { problems, sources } = compile(`#character e, "Edie"\n#var n = 1\n${line}\nThe e "rule" holds.`);
    expect(problems.map((problem) => formatProblem(problem, sources))).toEqual([
      expect.stringContaining(fix),
    ]);
  });

  test.each([
    ["# jump pier", "remove the space after the #"],
    ["# Chapter 1", "a comment starts with ##"],
    ["#var who = Sam", 'write "Sam"'],
    ["#var met = yes", "write true"],
    ["#var love", "#var love = 0"],
    ["#var my score = 0", "my_score"],
    ["#set n + 2", "write #set n += 2"],
    ["#set n--", "write #set n -= 1"],
    ["#set n to 3", "write #set n = 3"],
    ["#jump the pier", "the_pier"],
    ["#if n => 2\n#end", "write >="],
    ["#if not n\n#end", "write !"],
    ["#if n == Sam\n#end", 'or write "Sam"'],
    ["#if n\n#end if", "write #end alone"],
    ["#select Which way?\n> a\n#end", "on the next line"],
    ["#select\n> [if n > 1] a\n#end", "leave out the if"],
    ["#select\n> [Lie] I am rich\n#end", "to show a bracket"],
    ["#select\n> a\n  #if n\n> b\n#end", "the #end on line 6 closes the #if on line 4"],
    ["She said it {quietly}.", "to show a brace"],
    ["#wait 2", "#delay"],
    ["#delay 2s", "milliseconds"],
    ["#delay 2 seconds", "1500 is a second and a half"],
    ["#scene black, fade, 0.5s", "1500 is a second and a half"],
    ["#bg my room.png", '"my room.png"'],
    ["#show tom", "for example: #show noa, "],
  ])("a beginner's %j gets one error, with its cure", (lines, cure) => {
    const { problems, sources } = compile(`#var n = 1\n${lines}`);
    expect(problems.map((problem) => formatProblem(problem, sources))).toEqual([
      expect.stringContaining(cure),
    ]);
  });

  test("a passage cannot leave a block open, or close one outside it", () => {
    expect(problemsOf("a{#if true}b\n#if true\nc{#end}\n#end")).toEqual(["syntax 1:3", "syntax 3:3"]);
  });
});

describe("the stage", () => {
  test("#scene removes the figures, and #bg keeps them", () => {
    expect(stageOf("#show a, a.png\n#bg b.png")).toMatchObject({
      background: "b.png",
      figures: [{ id: "a", place: "center" }],
    });
    expect(stageOf("#show a, a.png\n#scene #000")).toMatchObject({ background: "#000000", figures: [] });
  });

  test("showing again changes the picture or the place, and keeps the rest", () => {
    const { figures } = stageOf(
      "#show a, a.png, right, z=2, flip=true\n#show b, b.png, 10:-20\n#show c, c.png\n#show a, a2.png\n#hide c",
    );
    expect(figures).toEqual([
      { id: "b", file: "b.png", place: { x: 10, y: -20 }, z: 0, flip: false },
      { id: "a", file: "a2.png", place: "right", z: 2, flip: true },
    ]);
  });

  test("changes in #together make one transition", () => {
    const steps = stepsOf(
      programOf(
        "#bg old.png\n#together\n#hide x\n#bg new.png, fade, 200\n#show a, a.png, left, crossfade\n#end",
      ),
    );
    expect(steps.map(({ event }) => event.type)).toEqual(["transition", "end"]);
    expect(steps[0].event).toMatchObject({
      effect: "fade",
      ms: 200,
      from: { background: "old.png", figures: [] },
    });
    expect(steps[0].after.stage).toMatchObject({ background: "new.png", figures: [{ id: "a" }] });
  });

  test("sound, cards and brightness", () => {
    const script =
      '#music a.ogg, 500\n#ambient b.ogg\n#sound c.wav\n#card "One"\n#brightness -255, 300\n#credits c.txt\n#box hide\n#voice v.ogg\nA\nB\n#music STOP, ms=90\n#ending e, "Dawn"';
    expect(eventsOf(script)).toMatchObject([
      { type: "sound", file: "c.wav" },
      { type: "card", text: "One" },
      { type: "brightness", from: 0, ms: 300 },
      { type: "credits", file: "c.txt" },
      {
        voice: "v.ogg",
        stage: {
          music: { file: "a.ogg", fadeMs: 500 },
          ambient: { file: "b.ogg" },
          box: false,
          brightness: -255,
        },
      },
      { voice: null },
      { type: "end", ending: "e", title: "Dawn" },
    ]);
    expect(stageOf(script).music).toEqual({ file: null, fadeMs: 90 });
  });

  test("an NVL page gathers its passages, and never grows without bound", () => {
    expect(stageOf("A\n#mode nvl\nB\nC").page.map((item) => item.text ?? item.type)).toEqual([
      "paragraph",
      "B",
      "paragraph",
      "C",
    ]);
    expect(stageOf(`#mode nvl\n${"x\n".repeat(400)}`).page).toHaveLength(256);
  });

  test("patches give the picture that copying pixels would", () => {
    const surface = fc.constantFrom("BS", "BG", "PT");
    const at = fc.integer({ min: -3, max: 18 }).map((n) => n * 40);
    const size = fc.nat(18).map((n) => n * 40);
    const cells = (of) => Array.from({ length: 16 * 12 }, (_, n) => of((n % 16) * 40, (n >> 4) * 40));
    const inside = (x, y, left = 0, top = 0, w = 640, h = 480) =>
      x >= left && y >= top && x < left + w && y < top + h;
    const property = fc.property(
      fc.array(fc.tuple(surface, at, at, surface, at, at, size, size), { maxLength: 12 }),
      (copies) => {
        const pixels = {
          BS: cells(() => []),
          BG: cells((x, y) => [`a.bmp ${x} ${y}`]),
          PT: cells((x, y) => [`b.bmp ${x} ${y}`]),
        };
        for (const [dst, dx, dy, src, sx, sy, w, h] of copies) {
          pixels[dst] = cells((x, y) => {
            const copied = inside(x, y, dx, dy, w, h) && inside(x - dx + sx, y - dy + sy);
            return copied
              ? pixels[src][((y - dy + sy) / 40) * 16 + (x - dx + sx) / 40]
              : pixels[dst][(y / 40) * 16 + x / 40];
          });
        }
        const { surfaces } = stageOf(
          `#g_load BG,a.bmp\n#g_load PT,b.bmp\n${copies.map((copy) => `#g_copy ${copy}`).join("\n")}`,
        );
        for (const name of ["BS", "BG", "PT"]) {
          const shown = (x, y) =>
            surfaces[name]
              .filter((p) => inside(x, y, p.x, p.y, p.w, p.h))
              .map((p) => `${p.file} ${x - p.x + p.sx} ${y - p.y + p.sy}`);
          expect(cells(shown)).toEqual(pixels[name]);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test("an animation that mends the ground behind it leaves a short description", () => {
    const frames = Array.from(
      { length: 500 },
      (_, x) => `#g_copy BS,${x},99,BG,${x},99,32,32#g_copy BS,${x + 1},99,PT,0,0,32,32`,
    );
    expect(
      stageOf(classic(`#g_load BG,a.bmp#g_load PT,b.bmp#page\n${frames.join("\n")}`)).surfaces.BS.length,
    ).toBeLessThan(8);
  });

  test("files are listed for the stage, and ahead of need down every branch", () => {
    const program = programOf(
      "#bg a.png\n#music m.mid\n#call sub\n#bg after.png\n#halt\n*sub\nHere.\n#select\n> A\n#sound s.wav\n> B\n#show x, x.png\n#end\n#return",
    );
    const [{ after }] = stepsOf(program);
    expect(filesOnStage(after.stage)).toEqual([
      { file: "a.png", kind: "picture" },
      { file: "m.mid", kind: "music" },
    ]);
    expect(filesAhead(program, after).map(({ file }) => file)).toEqual(["s.wav", "x.png", "after.png"]);
    expect(filesAhead(program, after, { count: 1 })).toHaveLength(1);
  });
});

describe("state", () => {
  const SCRIPT =
    "#var n = 0\n#global g = 0\n*a\n#bg a.png, fade\n{#set n += random(1, 9)}{#set g += 1}{n}\n#select\nPick {random(1, 99)}\n> [once] A\n> B\n#end\n#text_input s\n#jump a";
  const REPLIES = [1, "x", 1, "y"];

  test("a program survives JSON, and the machine changes nothing that it is given", () => {
    const freeze = (value) =>
      typeof value === "object" && value
        ? Object.freeze(Object.assign(value, ...Object.values(value).map((part) => freeze(part) && {})))
        : value;
    const program = programOf(SCRIPT);
    const steps = stepsOf(program, REPLIES);
    const before = JSON.stringify(steps);
    expect(stepsOf(freeze(JSON.parse(JSON.stringify(program))), REPLIES)).toEqual(steps);
    for (const step of steps) repeatStep(program, step.before, step.memory);
    expect(JSON.stringify(steps)).toBe(before);
  });

  test("rollback gives the same step, rolls no dice again and leaves globals alone", () => {
    const program = programOf(SCRIPT);
    const steps = stepsOf(program, REPLIES).filter(({ event }) => event.type !== "transition");
    const { memory } = steps.at(-1);
    for (const { event, before, after } of steps) {
      expect(repeatStep(program, before, memory)).toEqual({ event, before, after, memory });
    }
  });

  test("a global that is set to what it holds leaves the memory as it is", () => {
    const [first, second, third] = stepsOf(
      programOf("#global g = 0\n#set g = 1\nA\n#set g = 1\nB\n#set g = true\nC"),
    );
    expect(second.memory).toBe(first.memory);
    expect(third.memory.globals).toEqual({ g: true });
  });

  test("a state does not grow with the script", () => {
    const sizeWith = (lines) =>
      JSON.stringify(
        stepsOf(programOf(`A\n${"#select\n> [once] x\n#end\nB\n".repeat(lines)}`), [1, 1]).at(-1).after,
      ).length;
    expect(sizeWith(5000)).toBe(sizeWith(5));
  });

  test("marks behave as a set", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(5000)), fc.nat(5000), (numbers, other) => {
        const marks = numbers.reduce(withMark, []);
        expect(listMarks(marks)).toEqual([...new Set(numbers)].sort((a, b) => a - b));
        expect(hasMark(marks, other)).toBe(numbers.includes(other));
      }),
      { seed: 1 },
    );
  });
});

test("a long silent loop that changes something is not taken for an endless one", () => {
  const loop = (change, test) =>
    read(`#var n = 0\n#global g = 0\n*a\n${change}\n#if ${test}\n#jump a\n#end\nOut`);
  expect(loop("#set n += 1", "n < 5000")).toEqual(["Out"]);
  expect(loop("#set g += 1", "g < 5000")).toEqual(["Out"]);
  expect(loop("#box show", "random(1, 3000) > 1")).toEqual(["Out"]);
  expect(read(`${"#call b\n".repeat(500)}Out\n#halt\n*b\n#jump c\n*c\n#return`)).toEqual(["Out"]);
  expect(loop("#box show", "n == 0")).toEqual(["!endless-loop"]);
});
