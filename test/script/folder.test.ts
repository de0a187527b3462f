import { truncateSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { openProject } from "../../dist/node/project.js";
import { openStory } from "../../dist/node/story/open.js";
import { pngOfDigits } from "../../fuzz/samples/pictures.ts";
import { folderWith, stepsOf, transcript } from "./stories.ts";

const readAt = async (path, replies = []) => transcript(stepsOf((await openStory(path)).program, replies));

test("the entry is main.story, else default.txt, else txt/default.txt, in any case", async () => {
  const files = { "TXT/Default.TXT": "c", "default.txt": "b", "main.story": "a" };
  const entries = Object.entries(files);
  for (const [count, size] of [
    [1, [640, 480]],
    [2, [640, 480]],
    [3, [1280, 720]],
  ]) {
    const root = folderWith(Object.fromEntries(entries.slice(0, count)));
    expect(await readAt(root)).toEqual([entries[count - 1][1]]);
    expect((await openStory(root)).size).toEqual(size);
  }
  const empty = folderWith({ "game.ts": "" });
  await expect(openStory(empty)).rejects.toThrow(/no story here; add a main.story/);
});

test("a script as Notepad or TextEdit saves it by default is refused with the cure", async () => {
  for (const open of [openStory, openProject])
    await expect(open(folderWith({ "main.story.txt": "a" }))).rejects.toThrow(
      /main.story.txt: .* save it as main.story/,
    );
  await expect(openStory(folderWith({ "main.story": "{\\rtf1\\ansi a}" }))).rejects.toThrow(
    "main.story: this is rich text; save it as plain text",
  );
});

test("a script may be named outright; .story files in subfolders join in", async () => {
  const root = folderWith({
    "main.story": "no",
    "side.story": "#jump far",
    "a/b/far.story": "*far\nyes",
    "txt/one.txt": "#file_change two.txt",
    "assets/two.txt": "two",
  });
  expect(await readAt(join(root, "side.story"))).toEqual(["yes"]);
  expect(await readAt(join(root, "txt/one.txt"))).toEqual(["two"]);
});

test("#file_change matches any case and slash, and never leaves the folder", async () => {
  const root = folderWith({
    "in/default.txt": "#file_change TXT\\Ch2.TXT,B",
    "in/txt/ch2.txt": "a\n*B\nb#file_change ../out.txt",
    "out.txt": "secret",
  });
  expect(await readAt(join(root, "in"))).toEqual(["b", "!missing-file"]);
});

const SCRIPT =
  "*始め:\n表の十字路で、ソラは｜本当《ほんとう》のことを話しはじめた。#w ;\n#select3 {\n\t能力を見せる\n\tボートに乗る\n\t予定を聞く\n/\n/\n\t舟は静かに岸を離れていった。#halt\n/\n}\n";

test.each(["utf-8", "utf-8 bom", "utf-16le bom", "utf-16be bom", "shift_jis", "euc-jp"])(
  "%s gives the same program with any line ends",
  async (name) => {
    const clean = await openStory(folderWith({ "default.txt": SCRIPT }));
    expect(transcript(stepsOf(clean.program, [2]))).toEqual([
      "表の十字路で、ソラは本当のことを話しはじめた。",
      "[能力を見せる|ボートに乗る|予定を聞く]",
      "舟は静かに岸を離れていった。",
    ]);
    for (const end of ["\n", "\r\n", "\r"]) {
      const bytes = iconv.encode(SCRIPT.replaceAll("\n", end), name.split(" ")[0], {
        addBOM: name.endsWith("bom"),
      });
      expect((await openStory(folderWith({ "default.txt": bytes }))).program).toEqual(clean.program);
    }
  },
);

test.each(["utf-8", "utf-16le", "utf-16be", "shift_jis", "euc-jp"])(
  "an end-of-file mark is no part of a script in %s",
  async (name) => {
    // In UTF-16 the last byte of this colon can be that of the mark.
    const line = "舟は静かに岸を離れていった。行き先は：";
    for (const mark of ["", "\x1a", "\r\n\x1a"]) {
      const bytes = iconv.encode(line + mark, name, { addBOM: name.startsWith("utf-16") });
      expect(await readAt(folderWith({ "default.txt": bytes }))).toEqual([line]);
    }
  },
);

test.each(["OTTO: Guten Tag.", "BMWs lined the street.", "MZ-80の電源を入れた。", "ID3 was her badge."])(
  "a script may start as a binary format does: %s",
  async (line) => expect(await readAt(folderWith({ "main.story": line }))).toEqual([line]),
);

test("no-break spaces round a speaker's colon are spaces", async () => {
  const [typed, pasted] = [" ", "\u00a0"].map((space) =>
    folderWith({ "main.story": `#character a, "Ann"\nAnn:${space}One.\nAnn${space}:${space}Two.` }),
  );
  expect(await readAt(pasted)).toEqual(await readAt(typed));
  expect(await readAt(pasted)).toEqual(["<Ann>One.", "<Ann>Two."]);
});

test("a picture with a script's name is refused", async () => {
  const folder = folderWith({ "main.story": pngOfDigits("12 34") });
  await expect(readAt(folder)).rejects.toThrow("this is not a text file");
});

test("Windows-1252 is read, and `encoding` settles a doubt", async () => {
  const line = "“Café crème,” she said – déjà vu for 3 €.";
  expect(await readAt(folderWith({ "main.story": iconv.encode(line, "windows-1252") }))).toEqual([line]);
  expect(
    await readAt(
      folderWith({
        "main.story": iconv.encode("表", "shift_jis"),
        "utsushi.json": '{"encoding":"Shift_JIS"}',
      }),
    ),
  ).toEqual(["表"]);
});

test("utsushi.json is read, with a byte-order mark too", async () => {
  const settings = {
    id: "x",
    title: "渡し",
    size: [800, 600],
    font: "a.ttf",
    language: "ja",
    theme: { accent: "#fff" },
  };
  const story = await openStory(
    folderWith({
      "main.story": "",
      "utsushi.json": `\ufeff${JSON.stringify({ $schema: "s", ...settings })}`,
    }),
  );
  expect([story.config, story.size, story.program.id]).toEqual([settings, [800, 600], "x"]);
});

test.each([
  ['{"size": [0, 5]}', /utsushi.json: size › 0 is 0, but must be a whole number/],
  ['{"size": 5}', /size is 5, but must be a width and a height/],
  ['{"titel": "x"}', /no setting "titel"; did you mean "title"/],
  ['{\n"id": "x",\n}', /utsushi.json:3:1: this is not valid JSON/],
  ["[]", /must be an object/],
  ['{"encoding": "klingon"}', /no encoding "klingon"/],
])("utsushi.json %s is refused", async (text, message) => {
  await expect(openStory(folderWith({ "main.story": "a", "utsushi.json": text }))).rejects.toThrow(message);
});

test("a script over 32 MB is refused unread", async () => {
  const root = folderWith({ "main.story": "" });
  truncateSync(join(root, "main.story"), 33 << 20);
  await expect(openStory(root)).rejects.toThrow(/main.story: a script may be at most 32 MB/);
});
