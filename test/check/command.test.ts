import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseXml } from "@rgrove/parse-xml";
import { Surface } from "utsushi";
import { encodePng } from "utsushi/node";
import { formatProblem } from "utsushi/story";
import { describe, expect, test } from "vitest";
import { checkStory } from "../../dist/node/check/check-story.js";
import { drawStory } from "../../dist/node/check/draw-story.js";
import { openStory } from "../../dist/node/story/open.js";
import { openStoryProject } from "../../dist/node/story-project.js";
import { folderWith } from "../script/stories.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PICTURE = encodePng(Surface.rgba(4, 4));
const LONG = "The tide went out and took the whole afternoon with it. ".repeat(12);

const utsushi = (...args) =>
  spawnSync(process.execPath, [join(ROOT, "dist/cli/main.js"), ...args], { encoding: "utf8" });

async function found(files) {
  const { problems } = await checkStory(await openStory(folderWith(files)));
  return problems.map(({ code, file, line, column }) => `${code} ${file}:${line}:${column}`);
}

describe("utsushi check", () => {
  test("--json lists every kind of problem in one run, in order", () => {
    const folder = folderWith({
      "main.story": [
        '#character noa, "Noa"',
        "#var n = 0",
        "#bg peir.png",
        "#bg cut.png",
        "#shak X",
        "#delay soon",
        "Nao: Hello, {nmae}.",
        "＃jump twice",
        "𠮷 and \u{13000}.",
        LONG,
        "An open { brace.",
        "#select",
        "> Divide",
        "{1 / n}",
        "> Return",
        "#return",
        "> Loop",
        "*twice",
        "#jump twice",
        "> Lose the way",
        "#jump harbor",
        "> [n > 0] Never",
        "> Go on",
        "#end",
        "*twice",
      ].join("\n"),
      "pier.png": PICTURE,
      "cut.png": PICTURE.subarray(0, 30),
    });
    const { status, stdout } = utsushi("check", folder, "--json");
    const { complete, problems } = JSON.parse(stdout);
    expect([status, complete]).toEqual([1, true]);
    expect(problems.map(({ code, severity, line }) => `${severity} ${code} ${line}`)).toEqual([
      "error missing-file 3",
      "error bad-file 4",
      "error unknown-command 5",
      "error bad-argument 6",
      "warning unknown-speaker 7",
      "error unknown-variable 7",
      "warning looks-like-command 8",
      "error missing-glyph 9",
      "warning text-overflow 10",
      "error syntax 11",
      "error bad-value 14",
      "error dead-end 16",
      "error endless-loop 18",
      "error unknown-label 21",
      "warning unreachable 22",
      "warning falls-off-end 25",
      "error duplicate-label 25",
      "warning unused-file 1",
    ]);
    expect(problems[0]).toEqual({
      code: "missing-file",
      severity: "error",
      file: "main.story",
      line: 3,
      column: 5,
      message: 'there is no file "peir.png"; did you mean "pier.png"?',
    });
    expect(problems[11]).toMatchObject({ choose: [2], answer: [] });
  });

  test("the command that it prints for a fault comes to that fault", () => {
    const folder = folderWith({
      "main.story": `#global met = false
#text_input word
#select
> Meet
  #set met = true
> [met && word == "it's $HOME" && random(1, 20) == 3] Fall
  #return
#end
#ending safe`,
    });
    const { status, stdout } = utsushi("check", folder);
    expect(status).toBe(1);
    expect(stdout).toContain("    7 |   #return\n      |   ^^^^^^^");
    expect(stdout).toContain("✓ safe  --choose 1 --answer Ren");
    const [, options] = /= utsushi (play .*)/.exec(stdout);
    const command = `"${process.execPath}" "${join(ROOT, "dist/cli/main.js")}" ${options} --json`;
    const played = spawnSync("sh", ["-c", command], { encoding: "utf8" });
    expect([played.status, played.stderr.split("  ")[0]]).toEqual([1, "main.story:7:3"]);
  });

  test("warnings alone give status 0", () => {
    const { status, stdout } = utsushi(
      "check",
      folderWith({ "main.story": "Hello.\n#ending done\nLost." }),
      "--json",
    );
    expect(status).toBe(0);
    expect(JSON.parse(stdout).endings).toEqual([{ name: "done", reachable: true, choose: [], answer: [] }]);
  });

  test("build refuses a story with an error on a route", () => {
    const folder = folderWith({ "main.story": "Hello.\n#return" });
    const { status, stderr } = utsushi("build", folder, "-o", join(folder, "out"));
    expect([status, readdirSync(folder)]).toEqual([1, ["main.story"]]);
    expect(stderr).toContain("#return with no #call");
  });

  test.each(["examples/classic", "examples/novel", "templates/story"])("%s is clean", async (path) => {
    const { complete, endings, problems } = await checkStory(await openStory(join(ROOT, path)));
    expect([complete, problems]).toEqual([true, []]);
    expect(endings.every(({ route }) => route)).toBe(true);
  });
});

describe("text and files", () => {
  test("prose that only looks odd is clean", async () => {
    const prose = [
      "* * *",
      "*sigh*",
      "Note: this; and/or C#.",
      "> quoted",
      "“Œuvre”—€5…\tcafe\u0301",
      "　《本》｜①♪～―",
      "50% \\{sic}",
    ];
    expect(await found({ "main.story": `${prose.join("\r\n")}\r\n#halt` })).toEqual([]);
  });

  test("prose that names a variable or a label as code would is pointed out", async () => {
    const slips = ["gold += 1", "$ gold = 2", "jump pier", "You have [gold].", "-> pier"];
    const options = ["#select", "> Buy [gold > 1]", "> (once) Look", "> [gold == 0] Sigh [sadly]", "#end"];
    const clean = ["silver += 1", "jump higher", "You have \\[gold] and $5.", "// so", "> Go", "  Gone."];
    const story = ["#var gold = 0", ...slips, ...options, ...clean, "*pier", "#halt"].join("\n");
    expect(await found({ "main.story": story })).toEqual(
      [2, 3, 4, 5, 6, 8, 9].map((line) => `looks-like-command main.story:${line}:1`),
    );
  });

  test("a label with spaces is pointed out, and other lines with a star are not", async () => {
    const slips = ["*Tea House", "*chapter 2:", "*Back at the Pier"];
    const clean = ["*sighs deeply", "*Big Sigh*", "* Green Tea", "\\*Tea House"];
    expect(await found({ "main.story": [...slips, ...clean, "#halt"].join("\n") })).toEqual(
      [1, 2, 3].map((line) => `looks-like-command main.story:${line}:1`),
    );
  });

  test("a misspelt figure is pointed out, and so is the file that a misspelt name was meant for", async () => {
    const folder = folderWith({
      "main.story": "#show mika, mkia.png\n#hide mkia\n#hide mika\n#halt",
      "mika.png": "",
    });
    const { problems } = await checkStory(await openStory(folder));
    expect(problems.map(({ code, line, hint }) => [code, line, hint])).toEqual([
      ["missing-file", 1, 'did you mean "mika.png"?'],
      ["unknown-speaker", 2, 'did you mean "mika"?'],
      ["unused-file", 1, "main.story:1 may have misspelt its name"],
    ]);
  });

  test("a missing file is worded alike by check and by the player, in a theme too", async () => {
    const folder = folderWith({
      "main.story": '#bg "a; b.png"\n#halt',
      "utsushi.json": '{"theme":{"titleLogo":"c.png"}}',
    });
    const story = await openStory(folder);
    const messages = (await checkStory(story)).problems.map((one) => formatProblem(one, story.sources));
    expect(messages.map((one) => one.split("\n")[0].split("; put")[0])).toEqual([
      'main.story:1:5  there is no file "a; b.png"',
      'utsushi.json:1:23  there is no file "c.png"',
    ]);
    await expect(openStoryProject(folder)).rejects.toThrow(messages.join("\n"));
  });

  test("overflow follows the mode, the type size and the theme on each route", async () => {
    const medium = LONG.slice(0, 200);
    const story = `#call page\n${LONG}\n#mode adv\n${medium}\n{#set_font_size 60}${medium}\n${medium}\n#halt\n*page\n#mode nvl\n#return`;
    expect(await found({ "main.story": story })).toEqual(["text-overflow main.story:5:1"]);
    const narrow = { "main.story": `${medium}\n#halt`, "utsushi.json": '{ "theme": { "lines": 2 } }' };
    expect(await found(narrow)).toEqual(["text-overflow main.story:1:1"]);
  });

  test("an option can overflow, and classic text cannot, since it turns the page", async () => {
    const script = `${LONG.repeat(9)}#w\n#select3 {\na\n${LONG}\nc\n/\n/\n/\n}\n#halt`;
    expect(await found({ "default.txt": script })).toEqual(["text-overflow default.txt:4:1"]);
  });

  test("a glyph is missed wherever it can be shown, and nowhere else", async () => {
    const lines = [
      '#character a, "\u{13000}"',
      '#var s = ""',
      '#var t = "\u{13001}" ## \u{13001}',
      '#set s = "x\u{13002}"',
      "a: 𠮷{s}\u{13003}",
    ];
    expect(
      await found({
        "main.story": `${lines.join("\n")}\n#credits end.txt\n#halt`,
        "end.txt": "By\r\n\u{13004}",
      }),
    ).toEqual([
      "missing-glyph main.story:1:16",
      "missing-glyph main.story:4:12",
      "missing-glyph main.story:5:8",
      "missing-glyph main.story:6:10",
    ]);
  });

  test("files are read for what they are used as", async () => {
    const files = {
      "default.txt": "#g_load BG,A.PNG\n#play_wav a.png\n#play_midi tune.mid\n#g_load BG,../a.png\n#halt",
      "Gdat/a.png": PICTURE,
      "midi/tune.mid": "MThd",
      "utsushi.json": '{\n "font": "gone.ttf"\n}',
    };
    expect(await found(files)).toEqual([
      "bad-file default.txt:2:11",
      "bad-file default.txt:3:12",
      "missing-file default.txt:4:12",
      "missing-file utsushi.json:2:10",
    ]);
  });

  test("a game's outcomes and files are taken from its module", async () => {
    const game = `import { defineGame, image } from "utsushi";
      export default defineGame({ size: [8, 8], outcomes: ["won", "lost"], assets: { oar: image("oar.png") }, start: () => ({}), update() {}, draw() {} });`;
    const story = '#game row/game.ts, race\n#if race == "drew"\nNever.\n#end\n#halt';
    expect(await found({ "main.story": story, "row/game.ts": game, "row/assets/oar.png": PICTURE })).toEqual([
      "unreachable main.story:3:1",
    ]);
    expect(await found({ "main.story": story, "row/game.ts": game })).toContain("bad-file main.story:1:7");
  });

  test("a build, and a picture that the README shows, are not unused", async () => {
    const files = {
      "main.story": "#halt",
      "dist/.utsushi-build": "",
      "dist/a.png": PICTURE,
      "README.md": "![](b.png)",
      "b.png": PICTURE,
    };
    expect(await found({ ...files, "assets/c.png": PICTURE })).toEqual(["unused-file assets/c.png:1:1"]);
  });
});

describe("utsushi graph", () => {
  const elementsOf = (node) =>
    [node, ...(node.children ?? []).flatMap(elementsOf)].filter(({ name }) => name);
  const boxesOf = (svg) =>
    elementsOf(parseXml(svg))
      .filter(({ attributes }) => attributes.id?.startsWith("box"))
      .map((box) => [
        box.attributes.class,
        ...box.children.filter(({ name }) => name === "text").map(({ text }) => text),
      ]);

  test("draws scenes, choices and endings, marks the unreachable, and keeps text as text", () => {
    const folder = folderWith({
      "main.story":
        '*pier\n<script>&amp; "]; \\N\u0001\n#select\n> <a href="x">\n#ending home\n> [false] Swim\n#jump deep\n#end\n*deep\n#ending drowned',
    });
    expect(utsushi("graph", folder, "-o", join(folder, "out/map.svg")).status).toBe(0);
    expect(boxesOf(readFileSync(join(folder, "out/map.svg"), "utf8"))).toEqual([
      ["scene", "pier", '<script>&amp; "]; \\N\ufffd'],
      ["choice", '1  <a href="x">', "2  Swim"],
      ["ending", "home"],
      ["scene unreachable", "deep", "unreachable"],
      ["ending unreachable", "drowned", "unreachable"],
    ]);
  });

  test("at 500 scenes, links that would cross the map become signposts", async () => {
    const scenes = Array.from(
      { length: 500 },
      (_, scene) => `*s${scene}\n#select\n> On\n> Restart\n#jump s0\n> Quit\n#ending quit\n#end`,
    );
    const svg = await drawStory(
      await openStory(folderWith({ "main.story": `${scenes.join("\n")}\n#ending done` })),
    );
    expect(boxesOf(svg).filter(([kind]) => kind === "scene")).toHaveLength(500);
    expect(Number(/ width="(\d+)"/.exec(svg)[1])).toBeLessThan(2500);
  });

  test.each(["", "#halt", "#select\n> a\n#end", "*a\n#jump a", "#jump nowhere"])(
    "copes with %j",
    async (text) => {
      expect(
        boxesOf(await drawStory(await openStory(folderWith({ "main.story": text })))).length,
      ).toBeGreaterThan(0);
    },
  );
});
