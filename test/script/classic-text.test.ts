import { COMMAND_TOPICS, preventsPlay } from "utsushi/story";
import { describe, expect, test } from "vitest";
import { classic, compile, problemsOf, programOf, read, stepsOf } from "./stories.ts";

const play = (text, replies = []) => read(classic(text), replies);
const lastStage = (text) => stepsOf(programOf(classic(text))).at(-1).after.stage;

test("there are 32 classic commands", () => {
  expect(
    COMMAND_TOPICS["Classic commands"].flatMap(({ name, alias }) => (alias ? [name, alias] : [name])),
  ).toHaveLength(32);
});

describe("text", () => {
  test.each([
    ["line ends and tabs are ignored, spaces show", "a\n\tb\tc\n d \n", ["abc d "]],
    ["; breaks the line", "a;b;\n;c", ["a\nb\n\nc"]],
    ["an event holds what came since the last, untrimmed", "a、#w b。#w ;\nc#halt", ["a、", "b。", "\nc"]],
    ["one space after a command is dropped", "a#delay 5  b#w  c#WAIT\u3000d", ["a b", " c", "\u3000d"]],
    ["white space alone is dropped", "a#w ;#w ; #page b#w ;", ["a", "b"]],
    [
      "#page and #g_change end an event; other commands do not",
      "a#page b#g_change\nc#shake X d#g_load BG,x.bmp e#sp f",
      ["a", "b", "cdef"],
    ],
    ["a name ends at its last ASCII character", "あ#wい#pageう", ["あ", "い", "う"]],
    ["a number ends at its last digit", "#delay 500ms#delay ５００円#flag_on 1st#delay 9...", ["ms円st..."]],
    [
      "a keyword ends at its last ASCII name character",
      "#shake XY揺れた#shake x!#g_change CURTAIN幕",
      ["揺れた!", "幕"],
    ],
    [
      "a comma stays text unless another argument fits",
      "#delay 5,a#play_wav a.wav,b#play_wav a.wav,LOOP,c#set_text_color 1, 2 ,3,4",
      [",a,b,c,4"],
    ],
    ["prose may follow #g_change", "#g_change Morning came.#w#g_change 朝だ", ["Morning came.", "朝だ"]],
    ["text may follow a file's name", "#play_wav bell.wav鐘だ#g_load BG,a.bmp;x", ["鐘だ\nx"]],
    ["/ and } are text unless alone on a line", "a/b}\n/c\n} d", ["a/b}/c} d"]],
    ["## starts a comment anywhere", "a## b\n## c\n#w## d\ne", ["a", "e"]],
    ["a # that starts no name is text", "C# and #!", ["C# and #!"]],
    ["escapes", `${String.raw`\#w\;\{\\ C:\new`}\n\\/`, ["#w;{\\ C:\\new/"]],
    ["text falls through labels and jumps", "a\n*X:\nb#jump *Y c\n*Y\nd", ["abd"]],
    ["*name with more on its line is text", "*a* b", ["*a* b"]],
    ["ruby readings are left out", "渡し舟《ぶね》と｜あの人《かれ》", ["渡し舟とあの人"]],
    ["#halt ends the story", "a#halt b", ["a"]],
    ["a name before a colon is only text", '#character n,"N"\nN: a', ["N: a"]],
  ])("%s", (_, text, expected) => expect(play(text)).toEqual(expected));

  test("only #w, #halt and the end wait", () => {
    const waits = stepsOf(programOf(classic("a#w b#page #w c#text_input 0\nd")), ["x"]).flatMap(
      ({ event }) => (event.type === "passage" ? [`${event.text}:${event.wait}`] : []),
    );
    expect(waits).toEqual(["a:true", "b:false", ":true", "c:false", "d:true"]);
  });
});

describe("flow", () => {
  const SELECT =
    "問#select3 {\n\t一\n\t二 ## note\n\t三\n/\n\tA#w ;\n/\n\t#if_flag 1 {\n\t\ton\n\t/\n\t\toff\n\t}\n/\n}\n後";

  test("#select3 has three options and three bodies, and blocks nest", () => {
    expect(play(SELECT, [1])).toEqual(["問", "[一|二|三]", "A", "\n後"]);
    expect(play(SELECT, [2])).toEqual(["問", "[一|二|三]", "off後"]);
    expect(play(`#flag_on 1\n${SELECT}`, [2]).at(-1)).toBe("on後");
    expect(play(SELECT, [3]).at(-1)).toBe("後");
  });

  test.each([
    "#select3 {\na\nb\n/\n/\n/\n}",
    "#select3 {\na\nb\nc\n/\n/\n}",
    "#select3 {\na\nb\nc\n/\n/\n/",
    "#if_flag 1 {\n/\n/\n}",
    "}",
    "/",
    "#if_flag 1 {\n#end\n}",
  ])("%j is a syntax error", (text) => {
    expect(problemsOf(classic(text)).map((problem) => problem.split(" ")[0])).toEqual(["syntax"]);
  });

  test("flags and strings are variables, by number or name", () => {
    expect(
      play(
        "#flag_on 03#flag_on 鍵\n#flag_off 鍵\n#set_str 0,a, b;#w {flag3}\n#set_str who\n{flag3}{鍵}{str0}[{who}]",
      ),
    ).toEqual(["truefalsea, b;#w true[]"]);
    expect(play("a#text_input 1,名前は？\n{str1}#text_input n;{n}", ["x", "y"])).toEqual([
      "a",
      "?名前は？",
      "x",
      "?",
      "\ny",
    ]);
  });

  test("#file_change goes on in another script, with its flags", () => {
    const files = {
      "default.txt": "a#flag_on 1#file_change NEXT.TXT",
      "next.txt": "b#file_change next.txt,L\n*K\nno\n*L\n{flag1}",
    };
    expect(read(files)).toEqual(["abtrue"]);
    expect(read({ "default.txt": "a#file_change b.story", "b.story": "b" })).toEqual(["a", "b"]);
    expect(play("a#file_change gone.txt")).toEqual(["a", "!missing-file"]);
  });

  test("every new command works here too", () => {
    const text =
      "#var n = 1\n#set n += 1;#if n == 2 二#else 他#end #call sub\n#select\n\tどれ？\n\t> [n > 5] X\n\t> Y\n\t\t#bg a.png, fade, 9 {#i}y{#/i}\n#end\n#ending e\n*sub\ns#return";
    expect(play(text, [1])).toEqual(["\n二s", "どれ？[Y]", "y", "=e"]);
  });

  test("an unknown command is passed over; a bad argument stops play when it is reached", () => {
    expect(play("a#wobble b#w c#delay x#w d")).toEqual(["ab", "c", "!bad-argument"]);
    const { problems } = compile(classic("#wobble #g_change CURTIAN\n#shake Z\n#g_load XX,a.bmp"));
    expect(problems.map(({ code }) => code)).toEqual([
      "unknown-command",
      "bad-argument",
      "bad-argument",
      "bad-argument",
    ]);
    expect(problems.some(preventsPlay)).toBe(false);
    expect(compile("#wobble").problems.some(preventsPlay)).toBe(true);
  });
});

describe("the stage", () => {
  test("a picture in BG shows after #page", () => {
    expect(lastStage("#g_load BG,a.bmp text").surfaces.BS).toEqual([]);
    expect(lastStage("#g_load bg,a.bmp text#page")).toMatchObject({
      surfaces: { BS: [{ file: "a.bmp", w: 640, h: 480 }] },
      page: [],
    });
  });

  test("#g_change is a curtain unless it says otherwise", () => {
    const effects = stepsOf(programOf(classic("#g_change\n#g_change STRETCH_X\n#g_change melt"))).map(
      ({ event }) => event.effect,
    );
    expect(effects).toEqual(["curtain", "stretch_x", "melt", undefined]);
  });

  test("music loops, and one track replaces another", () => {
    expect(lastStage("#play_midi a.mid#play_mp3 b.mp3#play_wav c.wav,LOOP")).toMatchObject({
      music: { file: "b.mp3" },
      loop: "c.wav",
    });
    expect(lastStage("#play_midi a.mid#play_wav c.wav loop#stop_midi#stop_wav")).toMatchObject({
      music: { file: null },
      loop: null,
    });
  });

  test("text settings last, and the page keeps its text", () => {
    const style = {
      size: 30,
      waitMs: 0,
      color: "#0102ff",
      area: { left: 1, top: 2, right: 300, bottom: 400 },
    };
    const { page } = lastStage(
      "a#w ;#set_font_size 30#set_text_wait 0#set_text_color 1,2,255#set_text_area 1,2,300,400 b#w c",
    );
    expect(page.map((item) => [item.text, item.style])).toEqual([
      ["a", {}],
      ["\n", {}],
      ["b", style],
      ["c", style],
    ]);
  });

  test("debugging output stays out of the text", () => {
    const events = stepsOf(
      programOf(classic("#flag_on 2#disp_flag 2#save_point_mode manual#disp_save_point_mode")),
    ).map(({ event }) => event.text);
    expect(events).toEqual(["flag2 = true", "save_point_mode = MANUAL", undefined]);
  });
});
