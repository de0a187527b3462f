import { readFileSync } from "node:fs";
import {
  EMPTY_MEMORY,
  hasMark,
  loadStory,
  packReadMarks,
  saveStory,
  unpackReadMarks,
  withMark,
} from "utsushi/story";
import { describe, expect, test } from "vitest";
import { classic, programOf, stepsFrom, stepsOf, transcript } from "./stories.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const FERRY = fixture("ferry/main.story");
const viaJson = (data) => JSON.parse(JSON.stringify(data));
/** Scripts are written on one line here, with `|` between theirs. */
const build = (script) =>
  programOf(
    Object.fromEntries(
      Object.entries(typeof script === "string" ? { "main.story": script } : script).map(([file, text]) => [
        file,
        text.replaceAll("|", "\n"),
      ]),
    ),
  );

/** Saves on the nth thing to read, loads that into the edited story and reads on. A notice is a leading `~`. */
function resume(before, nth, after, { replies = [], later = [] } = {}) {
  const old = build(before);
  const step = stepsOf(old, replies).filter((one) => transcript([one]).length > 0)[nth - 1];
  const program = build(after);
  const loaded = loadStory(program, viaJson(saveStory(old, step.before)), EMPTY_MEMORY);
  return `${loaded.moved ? "~" : ""}${transcript(stepsFrom(program, loaded.step, later)).join(" ")}`;
}

describe("in the same story", () => {
  const CLASSIC = classic(
    "#g_load BG,a.bmp#g_change\n#play_midi a.mid\n一#w ;#sp\n二#delay 5 三#w #w ;\n#select3 {\na\nb\nc\n/\n#flag_on 1 甲\n/\n/\n}\n#g_copy BS,1,1,BG,0,0,9,9 乙#page 丙#text_input 0\n{str0}{flag1}#halt",
  );

  test.each([
    ["new text", FERRY, ["Ren", 1, 1, "won"]],
    ["classic text", CLASSIC, [1, "x"]],
    [
      "questions in mid-passage",
      "#var n = 0\nA{#set n += 1}{#call s}B{#text_input t}C{n}\n#halt\n*s\n#if true\n#delay 1\n#else\n#end\nD\n#return",
      ["x"],
    ],
  ])("%s: from any step, loading plays on the same and saves the same", (_, script, replies) => {
    const program = programOf(script);
    const steps = stepsOf(program, replies);
    steps.forEach((step, index) => {
      const save = viaJson(saveStory(program, step.before));
      const loaded = loadStory(program, save, step.memory);
      const rest = steps.slice(step.before === step.after && step.event.type !== "end" ? index + 1 : index);
      const used = steps.slice(0, index).filter(({ after }) => after.asking).length;
      const again = stepsFrom(program, loaded.step, replies.slice(used));
      expect(loaded.moved).toBe(false);
      expect(again.map(({ event }) => event)).toEqual(rest.map(({ event }) => event));
      if (step.before !== step.after)
        expect(JSON.stringify(saveStory(program, loaded.step.before))).toBe(JSON.stringify(save));
    });
  });

  test("nothing in the passage runs twice, and loading leaves globals alone", () => {
    const program = build("#var n = 0|#global g = 0|A|{#set n += 1}{#set g += 1}{n}|{n} {g}");
    const save = saveStory(program, stepsOf(program)[1].before);
    const { step } = loadStory(program, save, { globals: { g: 7 }, endings: [] });
    expect(transcript(stepsFrom(program, step))).toEqual(["1", "1 7"]);
  });

  test("MANUAL saves the last save point, and AUTO the very passage", () => {
    const script = (mode) => classic(`#save_point_mode ${mode}|a#w #sp #flag_on 1 b{flag1}#w c#w d`);
    expect(resume(script("MANUAL"), 3, script("MANUAL"))).toBe("btrue c d");
    expect(resume(script("AUTO"), 3, script("AUTO"))).toBe("c d");
    expect(resume(script("MANUAL"), 1, script("MANUAL"))).toBe("a btrue c d");
    expect(resume("A|#sp|B|#save_point_mode manual|C", 3, "A|New|#sp|B|#save_point_mode manual|C")).toBe(
      "B C",
    );
  });

  test("a save of the first release still opens", () => {
    const program = programOf(FERRY, { id: "ferry" });
    const { step, moved } = loadStory(program, JSON.parse(fixture("ferry.save.json")), EMPTY_MEMORY);
    expect(moved).toBe(false);
    expect(step.event.stage).toMatchObject({
      background: "pier.png",
      mode: "nvl",
      music: { file: "dusk.ogg" },
      figures: [{ file: "noa-glad.png" }],
    });
    expect(transcript(stepsFrom(program, step, [1, "won"]))).toEqual([
      "She waited for you to laugh.",
      "<Noa>Well, Ren?[Pay the fare|Walk home]",
      expect.stringMatching(/^You won the race with 2 coins/),
      "=ashore",
    ]);
  });
});

describe("at the very passage", () => {
  const CAST = '#character mika, "Mika"|#character aki, "Aki"|';

  test.each([
    ["lines are added", "A|B|C", 2, "X|A|Y|B|Z|C", "B Z C"],
    ["lines are removed", "A|B|C|D", 3, "C", "C"],
    ["lines are reordered", "A|B|C|D", 2, "C|D|B|A", "B A"],
    [
      "a line much like it is added",
      "Line A|Line B|Line C",
      2,
      "Line A|Line X|Line B|Line C",
      "Line B Line C",
    ],
    ["its typo is fixed", "A|Teh boat left.|C", 2, "X|A|The boat left.|C", "The boat left. C"],
    ["its typo is fixed, in Japanese", "あ|はぃ|う", 2, "あ|はい|う", "はい う"],
    [
      "its typo is fixed into a line that is there already",
      "I see.|A|I sea.|B",
      3,
      "I see.|A|I see.|B",
      "I see. B",
    ],
    [
      "a number in it is corrected",
      "A|It costs 30 yen.|C",
      2,
      "A|X|It costs 300 yen.|C",
      "It costs 300 yen. C",
    ],
    ["its capitals and signs are corrected", "A|THE END...|C", 2, "A|The End…|C", "The End… C"],
    ["a missing word is put in", "A|I to go.|C", 2, "A|I have to go.|C", "I have to go. C"],
    ["its speaker's name is corrected", `${CAST}A|Mikka: Hi.|C`, 2, `${CAST}A|Mika: Hi.|C`, "<Mika>Hi. C"],
    [
      "it is given to another speaker",
      `${CAST}A|Aki: Hello.|C`,
      2,
      `${CAST}A|Mika: Hello.|C`,
      "<Mika>Hello. C",
    ],
    [
      "it is corrected and moved among its like",
      "Day 1|Dya 2|Day 3|Day 4",
      2,
      "Day 1|Day 3|Day 4|Day 2",
      "Day 2",
    ],
    [
      "one of a series takes its place, with a notice",
      "Day 1|Day 2|Day 3",
      2,
      "Day 1|Day 9|Day 3",
      "~Day 9 Day 3",
    ],
    ["two letters of a short word change places", "A|Teh|C", 2, "A|The|C", "The C"],
    [
      "words are added to it, with a notice",
      "A|The boat left.|C",
      2,
      "A|The boat left at dawn.|C",
      "~The boat left at dawn. C",
    ],
    ["its label is renamed", "*a|A|B|#halt|*b|B|Z", 2, "*c|A|B|#halt|*b|B|Z", "B"],
    ["its one-line scene is renamed and corrected", "*a|Teh end.", 1, "*b|The end.", "The end."],
    ["its scene moves", "#jump a|*a|A|B", 2, { "main.story": "#jump a", "sub/x.story": "Z|*a|A|B|C" }, "B C"],
    ["its file is renamed", "A|B", 2, { "new.story": "X|A|B" }, "B"],
    ["a new label splits its scene", "*a|A|B|C|D", 4, "*a|A|*b|B|C|D|E", "D E"],
    ["its label is removed", "*a|A|*b|B|C", 3, "*a|A|B|C", "C"],
    ["its old label goes to a new scene", "*a|A|B|C", 2, "*a|X|Y|*b|A|B|C", "B C"],
    ["it is put inside an #if", "Yes|A|Yes|B", 3, "Yes|A|#if true|Yes|#end|B", "Yes B"],
    ["it is taken out of an #if", "Yes|A|#if true|Yes|#end|B", 3, "Yes|A|Yes|B", "Yes B"],
    [
      "its condition changes",
      "#if 1|Yes|A|#else|Yes|B|#end",
      1,
      "#if 0|No|#else if 2|Yes|A|#else|Yes|B|#end",
      "Yes A",
    ],
    ["twins: by scene", "*a|Yes|*b|Yes|*c|Yes|Z", 2, "*c|Yes|Z|*b|Yes|*a|Yes", "Yes Yes"],
    ["twins: by scene, all renamed", "*a|Yes|*b|Yes|*c|Yes|Z", 2, "*x|Yes|*y|Yes|*z|Yes|Z", "Yes Yes Z"],
    ["twins: by neighbours", "A|Yes|B|Yes|C", 4, "Yes|X|A|Yes|B|Yes|C", "Yes C"],
    ["twins: by neighbours, with one removed", "A|Yes|B|Yes|C", 4, "A|B|Yes|C", "Yes C"],
    ["twins: by neighbours that move with them", "A|Yes|B|Yes|C|Yes", 2, "B|Yes|A|Yes|C|Yes", "Yes C Yes"],
    ["twins: by order", "Yes|Yes|Yes|Yes", 3, "X|Yes|Yes|Y|Yes|Yes", "Yes Yes"],
  ])("%s", (_, before, nth, after, expected) => expect(resume(before, nth, after)).toBe(expected));

  test("twins: by branch, with options added, removed and reordered", () => {
    const before = "#select|> A|Yes|a|> B|Yes|b|> C|Yes|c|#end";
    expect(resume(before, 2, "#select|> N|Yes|n|> C|Yes|c|> B|Yes|b|#end", { replies: [2] })).toBe("Yes b");
    expect(
      resume("#select|> A|Yes|> B|Yes|#end", 2, "#select|> B|Yes|b|> A|Yes|a|#end", { replies: [1] }),
    ).toBe("Yes a");
  });

  test("an open choice, whatever becomes of its options and prompt", () => {
    expect(resume("X|#select|Which?|> A|> B|#end", 2, "X|Y|#select|Pick one.|> C|> B|> A|#end")).toBe(
      "Pick one.[C|B|A]",
    );
    expect(
      resume(
        "#select|> A|> B|#end|#select|> A|> B|#end|Z",
        2,
        "X|#select|> A|> B|#end|#select|> A|> B|#end|Z",
        { replies: [1], later: [1] },
      ),
    ).toBe("[A|B] Z");
  });

  test("classic passages, by their words and not their line breaks", () => {
    expect(resume(classic("a#w ;|b#w ;|c#halt"), 2, classic("a#w ;|new#w ;|b#w ;|c#halt"))).toBe("\nb \nc");
    expect(resume(classic("a#w|bbb#w"), 2, classic("a#w|new |bbb#w"))).toBe("new bbb");
  });

  test("each call is matched again", () => {
    const sub = (name) => `#halt|*${name}|In|#return`;
    expect(resume(`#call s|A|#call s|B|${sub("s")}`, 3, `X|#call t|Y|#call t|A|#call t|B|${sub("t")}`)).toBe(
      "In B",
    );
    expect(resume(`A|#call s|B|${sub("s")}`, 2, `A|B|${sub("s")}`)).toBe("~In B");
  });

  test("variables keep their values, and new ones get their defaults", () => {
    expect(resume("#var a = 0|#var gone = 1|#set a = 5|A", 1, "#var b = 7|#var a = 1|A|{a} {b}")).toBe(
      "A 5 7",
    );
  });

  test("once-marks and seen labels survive", () => {
    const before = "*intro|Hello there.|*top|#select|> [once] Ask one|> [once] Ask two|#end|A|#jump top";
    const after =
      "*unused|*opening|Hello there.|*top|#select|> [once] New|> [once] Ask two!|> [once] Ask one|#end|A|{seen(opening)} {seen(unused)}|#jump top";
    expect(resume(before, 3, after, { replies: [2] })).toBe("A true false [New|Ask one]");
  });

  test("in a scene of 20,000 lines from a stock of five", () => {
    const lines = Array.from(
      { length: 20_000 },
      (_, n) => `Line ${"abcde"[(Math.imul(n * n + 1, 0x9e3779b1) >>> 9) % 5]}`,
    );
    const old = build(lines.join("|"));
    const save = saveStory(old, stepsOf(old, [], { most: 12_345 }).at(-1).before);
    expect(JSON.stringify(save).length).toBeLessThan(20_000);
    const edited = lines.toSpliced(12_340, 0, "New").toSpliced(100, 3000);
    expect(loadStory(build(edited.join("|")), save, EMPTY_MEMORY)).toMatchObject({
      moved: false,
      step: { event: { at: 12_344 + 1 - 3000 } },
    });
  });
});

describe("when the passage is gone", () => {
  test.each([
    ["the next that survives", "A|Gone|Also gone|C", 2, "A|Something new|C", "~C"],
    [
      "not a new one of its series",
      "Day 1|Day 2|Day 3|Day 4",
      2,
      "Day 1|Day 3|Day 4|Day 5",
      "~Day 3 Day 4 Day 5",
    ],
    ["nor one that comes before", "Room A|Room B|Room C", 2, "Room Z|Room A|Room C", "~Room C"],
    ["not its twin", "A|Yes|B|Yes|C", 2, "A|B|Yes|C", "~B Yes C"],
    [
      "not a neighbour with a typo fixed",
      "A|The old mill.|The old hlil.|C",
      2,
      "A|The old hill.|C",
      "~The old hill. C",
    ],
    [
      "commands after it still run, and those before it do not",
      "#var n = 0|#set n += 1|Gone|#set n += 10|{n}",
      1,
      "#var n = 0|#set n += 1|#set n += 10|{n}",
      "~11",
    ],
    ["else the scene's start", "X|*a|A|Gone|*b|B", 3, "X|*a|A|*b|B", "~A B"],
    ["never past a choice", "*a|A|Gone|#select|> x|#end|B", 2, "*a|A|#select|> x|#end|B", "~A [x]"],
    [
      "a prompt is a passage",
      "*a|A|Gone|#select|Well?|> x|#end",
      2,
      "*a|A|#select|Well?|> x|#end",
      "~Well?[x]",
    ],
    ["never in a sibling branch", "#if true|Yes|#else|Yes|B|#end|C", 1, "#if true|#else|Yes|B|#end|C", "~C"],
    [
      "not its twin in an #if that now fills the #else",
      "#if 0|A|#else|#if 0|B|#else|Yes|#end|Yes|#end|C",
      2,
      "#if 0|A|#else|#if 0|B|#else|Yes|#end|#end|C",
      "~C",
    ],
    ["never past a jump", "A|#if true|Gone|#jump z|#end|B|*z|Z", 2, "A|#if true|#jump z|#end|B|*z|Z", "~A Z"],
  ])("%s", (_, before, nth, after, expected) => expect(resume(before, nth, after)).toBe(expected));

  test("with its option", () => {
    expect(
      resume("#select|> Left|Yes|> Right|Yes|r|#end|C", 2, "#select|> Right|Yes|r|#end|C", { replies: [1] }),
    ).toBe("~C");
  });

  test("a guess between twins is announced", () => {
    expect(resume("A|Yes|Yes|B", 3, "A|Yes|Yes|Yes|B")).toMatch(/^~Yes/);
  });

  test("if the scene is gone too, loading fails, though its line is elsewhere", () => {
    expect(() => resume("*a|A|Yes|*b|Bee|Yes|Sea", 4, "*a|A|Yes")).toThrow(
      /no longer has \("b" in main.story\)/,
    );
    expect(() => resume("*a|A|*b|Bee|Yes|Sea", 3, "*a|A|*c|Other|Yes|Words")).toThrow(/no longer has/);
  });
});

describe("a save that cannot be used", () => {
  const program = programOf(FERRY, { id: "ferry" });
  const load = (change) => () => {
    const save = JSON.parse(fixture("ferry.save.json"));
    return loadStory(program, change(save) ?? save, EMPTY_MEMORY);
  };

  test.each([
    [() => [1, 2], /not a save/],
    [(save) => ({ ...save, version: 2 }), /newer release/],
    [(save) => ({ ...save, story: "other" }), /another story \("other"/],
    [(save) => void save.state.random.pop(), /damaged \(state.random/],
    [(save) => void save.state.variables.push(["coins", {}]), /damaged/],
    [(save) => void Object.assign(save.state.position, { node: 999 }), /damaged/],
    [(save) => void Object.assign(save.scenes[0].excerpt, { shape: "b".repeat(1e5) }), /damaged/],
  ])("is refused with a message (%#)", (change, message) => {
    expect(load(change)).toThrow(
      expect.objectContaining({ name: "InputError", message: expect.stringMatching(message) }),
    );
  });

  test("changes no prototype", () => {
    const text = fixture("ferry.save.json")
      .replace('"stage":{', '"stage":{"__proto__":{"polluted":1},')
      .replace('"coins"', '"__proto__"');
    const { step } = loadStory(program, JSON.parse(text), EMPTY_MEMORY);
    expect([step.before.stage.polluted, {}.polluted]).toEqual([undefined, undefined]);
  });
});

test("read marks survive edits, and new lines are unread", () => {
  const old = build(
    "*a|Yes|Teh boat had left.|#select|> L|Yes|Left bank.|> R|Yes|Right bank.|#end|*b|Last line.",
  );
  const marks = stepsOf(old, [2]).reduce(
    (all, { event }) => (event.type === "passage" ? withMark(all, event.at) : all),
    [],
  );
  expect(unpackReadMarks(old, viaJson(packReadMarks(old, marks)))).toEqual(marks);
  const now = build({
    "main.story":
      "*c|Fresh words.|Yes|The boat had left.|#select|> R|Yes|Right bank.|> L|Yes|Left bank.|#end|#jump b",
    "b.story": "*b|Last line.|Yes",
  });
  const kept = unpackReadMarks(now, viaJson(packReadMarks(old, marks)));
  const lines = now.code.flatMap(({ op, text }, at) =>
    op === "say" ? [`${hasMark(kept, at) ? "+" : "-"}${text}`] : [],
  );
  expect(lines).toEqual([
    "-Fresh words.",
    "+Yes",
    "+The boat had left.",
    "+Yes",
    "+Right bank.",
    "-Yes",
    "-Left bank.",
    "+Last line.",
    "-Yes",
  ]);
  expect(() => unpackReadMarks(now, { format: "utsushi-read-marks", version: 1 })).toThrow(/damaged/);
});
