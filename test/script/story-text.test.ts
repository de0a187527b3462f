import { describe, expect, test } from "vitest";
import { compile, problemsOf, programOf, read, stepsOf } from "./stories.ts";

const spansOf = (script) => stepsOf(programOf(script))[0].event.spans;
const NOA = '#character noa, "Noa", #9fd8ff, sprites=noa-*.png\n';

describe("passages", () => {
  test("each line is a passage; indentation and blank lines mean nothing", () => {
    expect(read("One.\n\n\t  Two.  \n \u3000\nThree.")).toEqual(["One.", "Two.", "Three."]);
  });

  test("a leading full-width space is kept, after indentation too", () => {
    expect(read("\u3000雨だ。\n\t\u3000風だ。")).toEqual(["\u3000雨だ。", "\u3000風だ。"]);
  });

  test.each([
    "a; b",
    "/",
    "}",
    "either/or",
    "I write C# now",
    "*sigh*",
    "* * *",
    "*",
    "*two words",
    "Note: this",
    "> quoted",
    "a ## b",
    "No. #1",
    "[aside]",
    "50% off",
    "＊＊＊",
    "1:30 pm",
    "a｜b",
    "“Hi,” she said.",
  ])("%s is plain prose", (line) => {
    expect(read(NOA + line)).toEqual([line]);
    expect(problemsOf(NOA + line)).toEqual([]);
  });

  test("comments start a line, or follow a command or a label", () => {
    expect(
      read('## top\n  ## indented\n#var a = "x ## y" ## why\n*here ## note\n#delay 5## tight\n{a}'),
    ).toEqual(["x ## y"]);
  });

  test("a backslash escapes a special character, and shows before any other", () => {
    expect(read(`${String.raw`\#1 \{x\} a\\b C:\temp 漢\《じ》 one\ntwo \o/ end`}\\`)).toEqual([
      "#1 {x} a\\b C:\\temp 漢《じ》 one\ntwo \\o/ end\\",
    ]);
    expect(read(`${NOA}\\*gate\nNoa\\: hi\n\\## shown`)).toEqual(["*gate", "Noa: hi", "## shown"]);
  });

  test("an unmatched brace is an error that suggests the escape", () => {
    for (const line of ["a { b", "a {b c} d", "a {} b", "a {#delay 5"]) {
      const error = compile(`#var b = 1\n${line}`).problems[0];
      expect(error).toMatchObject({ code: "syntax", line: 2 });
      expect(error.message).toContain("\\{");
    }
  });

  test("an inserted value is plain text, never markup", () => {
    const name = "{#ending x}漢《か》\\n";
    expect(read("#text_input n\n{n}!", [name])).toEqual(["?", `${name}!`]);
  });

  test("a line that comes to nothing is no passage", () => {
    expect(read("#var a = 0\n{#set a = 2}\n{#if a == 1}one{#end}\n{#delay 5}\n{a}")).toEqual(["2"]);
    expect(stepsOf(programOf("{#delay 5}"))[0].event).toMatchObject({ blank: true, wait: false });
    expect(stepsOf(programOf("#w"))[0].event).toMatchObject({ blank: true, wait: true });
  });

  test("commands in mid-passage run in order", () => {
    expect(
      read("#var a = 1\n{a}{#set a += 1}{a} {#if a > 5}big{#else if a > 1}fair{#else}small{#end}."),
    ).toEqual(["12 fair."]);
    const spans = spansOf("A{#delay 400} B{#w}{#show n, n.png}C");
    expect(spans.map((span) => span.text ?? span.cue?.type ?? span.stage.figures[0].file)).toEqual([
      "A",
      "delay",
      " B",
      "wait",
      "n.png",
      "C",
    ]);
  });

  test("a passage is shown before a jump, call or question in it", () => {
    expect(
      read(`${NOA}Noa: Go{#call sub} on{#jump out} never\n*sub\nIn.\n#return\n*out\nOut.{#ending e}`),
    ).toEqual(["<Noa>Go", "In.", "<Noa> on", "Out.", "=e"]);
  });

  test("a set_text_ command in a passage lasts to its end; on its own line it lasts", () => {
    const steps = stepsOf(programOf("#set_text_wait 9\nA{#set_text_wait 1}{#set_text_color 255,0,0}B\nC"));
    expect(steps[0].event.spans.at(-1).style).toEqual({ waitMs: 1, color: "#ff0000" });
    expect(steps[1].event.spans[0].style).toEqual({ waitMs: 9 });
  });

  test("emphasis nests, and is left out of the words", () => {
    const script = "{#i}a{#b}b{#/i}c{#/b}{#dots}d{#/dots}{#color #f00}e{#color blue}f{#/color}g{#/color}h";
    expect(read(script)).toEqual(["abcdefgh"]);
    const looks = spansOf(script).flatMap(({ type, style }) =>
      type === "text" ? [style.color ?? Object.keys(style).join()] : [],
    );
    expect(looks).toEqual(["italic", "italic,bold", "bold", "dots", "#ff0000", "#0000ff", "#ff0000", ""]);
  });
});

describe("ruby", () => {
  const rubyOf = (line) =>
    spansOf(`#var n = "蛍"\n${line}`)
      .map(({ text, ruby }) => (ruby ? `${text}(${ruby})` : text))
      .join("|");

  test.each([
    ["この渡し舟《ぶね》だ", "この渡し|舟(ぶね)|だ"],
    ["の時々《ときどき》", "の|時々(ときどき)"],
    ["一ヶ月《いっかげつ》〆切《しめきり》〇《まる》", "一ヶ月(いっかげつ)|〆切(しめきり)|〇(まる)"],
    ["あ𠮷田《よしだ》", "あ|𠮷田(よしだ)"],
    ["夜｜渡し舟《わたしぶね》", "夜|渡し舟(わたしぶね)"],
    ["a｜b ｜ferry《boat》", "a｜b |ferry(boat)"],
    ["｜{n}さん《ほたるさん》", "蛍さん(ほたるさん)"],
    ["あの《本》と《話》", "あの《本》と《話》"],
    ["漢《》", "漢《》"],
    ["漢《か》《ん》", "漢(か)|《ん》"],
    ["漢《開いたまま", "漢《開いたまま"],
  ])("%s", (line, expected) => expect(rubyOf(line)).toBe(expected));
});

describe("speakers", () => {
  test("by id or name, with a colon of either width or a corner bracket", () => {
    expect(read(`${NOA}Noa: a\nnoa:b\nNoa：c\nNoa「d」\nＮｏａ: e\nNOA: f\nNoa said: g`)).toEqual([
      "<Noa>a",
      "<Noa>b",
      "<Noa>c",
      "<Noa>「d」",
      "<Noa>e",
      "NOA: f",
      "Noa said: g",
    ]);
  });

  test("a character may be declared later, or in another file", () => {
    expect(read({ "main.story": "Old Tom: Aye.", "cast.story": "#CHARACTER tom “Old Tom”" })).toEqual([
      "<Old Tom>Aye.",
    ]);
  });

  test("a name may hold a variable", () => {
    expect(read('#character me, "{who} Jr."\n#text_input who\nme: Hi\n{who} Jr.: Ho', ["Al"])).toEqual([
      "?",
      "<Al Jr.>Hi",
      "<Al Jr.>Ho",
    ]);
  });

  test("a face changes her picture, if she is shown", () => {
    const script = `${NOA}Noa (glad): a\n#show noa, noa-calm.png, left\nNoa (sad): b\nNoa（cross）「c」`;
    const steps = stepsOf(programOf(script));
    expect(
      steps.slice(0, 3).map(({ event }) => event.stage.figures.map(({ file, place }) => `${file} ${place}`)),
    ).toEqual([[], ["noa-sad.png left"], ["noa-cross.png left"]]);
    expect(steps[0].event.speaker).toEqual({ id: "noa", name: "Noa", color: "#9fd8ff" });
    expect(compile(script).files.map(({ file }) => file)).toEqual([
      "noa-glad.png",
      "noa-calm.png",
      "noa-sad.png",
      "noa-cross.png",
    ]);
  });

  test("a near miss is a warning, and narration about her is not", () => {
    expect(
      problemsOf(
        '#character m, "ミカ"\n#character n, Nora\nNorra: a\nnora: b\nミカは「あ」と言った。\nQ: c\nWarning: d',
      ),
    ).toEqual(["unknown-speaker 3:1", "unknown-speaker 4:1"]);
  });
});

describe("labels", () => {
  test("text falls through; names are compared after NFKC, and case matters", () => {
    expect(read("#jump *ａ-１\n*A-1\nno\n*a-1:\nyes\n*港\nmore")).toEqual(["yes", "more"]);
    expect(problemsOf("#jump top\n*TOP")).toEqual(["unknown-label 1:7"]);
  });

  test("a label is sought in its own file, then in the one other that has it", () => {
    const files = { "main.story": "#call x\n#jump y\n*x\nown\n#return", "b/b.story": "*x\nother\n*y\nfar" };
    expect(read(files)).toEqual(["own", "far"]);
    expect(problemsOf({ ...files, "c.story": "*y" })).toEqual(["duplicate-label 2:7"]);
    expect(problemsOf("*a\n*a")).toEqual(["duplicate-label 2:2"]);
  });

  test("a file's end ends the story, and does not run into the next file", () => {
    expect(read({ "main.story": "a", "next.story": "b" })).toEqual(["a"]);
  });
});

describe("choices", () => {
  test("bodies may be empty, and nest", () => {
    const script = "#select\n> A\n> B\n#select\n> C\nc\n> D\n#end\nb\n#end\nafter";
    expect(read(script, [1])).toEqual(["[A|B]", "after"]);
    expect(read(script, [2, 1])).toEqual(["[A|B]", "[C|D]", "c", "b", "after"]);
  });

  test("conditions, [once] and [else]", () => {
    const script =
      "#var n = 0\n*top\n#select\n> [once] A\n> [n == 1] [ONCE] B\n> [else] C\n#ending e\n#end\n#set n += 1\n#jump top";
    expect(read(script, [1, 1, 1])).toEqual(["[A]", "[B]", "[C]", "=e"]);
  });

  test("the last passage before the first option is the prompt", () => {
    expect(read(`${NOA}#select\nFirst.\nNoa: Well?\n#sound a.wav\n> Yes\n#end`)).toEqual([
      "First.",
      "<Noa>Well?[Yes]",
    ]);
    expect(read("#select\n#if false\nA?\n#else\nB?\n#end\n> Yes\n#end")).toEqual(["B?[Yes]"]);
    expect(read("Before.\n#select\n> Yes\n#end")).toEqual(["Before.", "[Yes]"]);
  });

  test("> is text unless it is directly inside #select", () => {
    expect(read("#select\n> A\n#if true\n> quote\n#end\n\\> too\n#end", [1])).toEqual([
      "[A]",
      "> quote",
      "> too",
    ]);
  });

  test("an option may hold values, ruby, emphasis and {#if}", () => {
    expect(
      read(
        '#var n = 2\n#select\n>Pay {n}\n> 舟《ふね》 {#i}now{#/i}\n> {#if n > 2}a{#else if n > 1}b{#else}c{#end}!\n> \\[x]\n> ["]" == "]"] y\n#end',
      ),
    ).toEqual(["[Pay 2|舟 now|b!|[x]|y]"]);
    expect(problemsOf("#select\n> a{#delay 5}\n#end")).toEqual(["syntax 2:5"]);
  });
});

describe("arguments", () => {
  const stageOf = (script) =>
    stepsOf(programOf(`${script}\nx`)).find(({ event }) => event.type === "passage").event.stage;
  const cueOf = (script) => stepsOf(programOf(script))[0].event;

  test.each([
    "#show n, n.png, left, fade, 300",
    "#SHOW n n.png LEFT Fade 300",
    "#show　n，n.png，left，fade，３００",
    '#show n "n.png" left ms=300, with = fade',
    "#show n,“n.png”,place=left,fade,300 ## c",
  ])("%s", (line) => {
    expect(stageOf(line).figures).toEqual([{ id: "n", file: "n.png", place: "left", z: 0, flip: false }]);
    expect(cueOf(line)).toMatchObject({ type: "transition", effect: "fade", ms: 300 });
  });

  test("quoted text keeps its commas, spaces and full-width signs", () => {
    expect(
      read('#text_input a, "名前は？ １, 2"\n#text_input b 名前は？\n#text_input c, "Say “hi”, {a + "!"}"', [
        "x",
        "y",
      ]),
    ).toEqual(["?名前は？ １, 2", "?名前は？", "?Say “hi”, x!"]);
    expect(stageOf('#bg "my room, night.png"').background).toBe("my room, night.png");
    expect(stageOf("#bg bg\\night.png").background).toBe("bg\\night.png");
  });

  test("a number may be computed, and is checked when it is", () => {
    expect(cueOf("#var n = 2\n#delay {n * 100}")).toEqual({ type: "delay", ms: 200 });
    expect(read("#var n = 999\n#brightness {n}")).toEqual(["!bad-value"]);
  });

  test.each([
    ["#delay", 7],
    ["#delay soon", 8],
    ["#delay 400ms", 8],
    ["#delay -1", 8],
    ["#delay 1, 2", 11],
    ["#bg a.png, wobble", 12],
    ["#bg a.png, rule", 1],
    ["#bg a.png, speed=3", 12],
    ["#bg a.png, ms=x", 15],
    ["#bg {a}.png", 5],
    ["#show n, n.png, middle", 17],
    ["#mode film", 7],
    ["#brightness 256", 13],
    ["#flag_on 256", 10],
    ["#card Two words", 11],
    ["#character a, A, #12", 18],
    ["#return now", 9],
    ["#var a = random(1, 2)", 6],
    ["#set 3", 6],
  ])("%s is a bad argument", (line, column) =>
    expect(problemsOf(line)).toEqual([`bad-argument 1:${column}`]),
  );

  test("every classic command works here too", () => {
    expect(
      read(
        "#flag_on 3\n#set_str 0,a; b #w, c ## note\n#if_flag 3 {\n{flag3} {str0}\n/\nno\n}\n#select3 {\nA\nB\nC\n/\na\n/\n/\nc\n}\n/\n#halt\nnever",
        [3],
      ),
    ).toEqual(["true a; b #w, c", "[A|B|C]", "c", "/"]);
  });
});

test("an escaped colon draws no warning, and a mistyped number is not taken for a name to declare", () => {
  expect(problemsOf('#character mika, "Mika"\nMika\\: a name on a door')).toEqual([]);
  expect(compile("{1e3}").problems[0].hint).toContain("plain digits");
});
