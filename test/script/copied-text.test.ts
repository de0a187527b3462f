import { EMPTY_MEMORY, loadStory, saveStory } from "utsushi/story";
import { expect, test } from "vitest";
import { classic, programOf, stepsOf } from "./stories.ts";

const lastStage = (script) => stepsOf(programOf(classic(script))).at(-1).after.stage;

/** Each piece on a surface, as its last words, its rectangle and where that was on the page. */
const piecesOn = (name, script) =>
  lastStage(script).copiedText[name].map(
    ({ page, x, y, w, h, sx, sy }) => `${page.at(-1).text} ${x},${y} ${w}x${h} from ${sx},${sy}`,
  );

test("a copy from BS carries its text, and so does a copy of that copy", () => {
  const script = "ink#g_copy PT,5,6,BS,20,20,100,30\n#page\n#g_copy BS,0,0,PT,15,6,500,500\n";
  expect(piecesOn("PT", script)).toEqual(["ink 5,6 100x30 from 20,20"]);
  expect(piecesOn("BS", script)).toEqual(["ink 0,0 90x30 from 30,20"]);
});

test("covered text is not carried", () => {
  const script = "old#g_copy BS,0,0,PT,0,0,640,40\nnew#g_copy PT,0,0,BS,0,0,640,480\n";
  expect(piecesOn("PT", script)).toEqual(["old 0,40 640x440 from 0,40", "new 0,0 640x480 from 0,0"]);
});

test("text on BG comes back with each #page, until a picture is loaded there", () => {
  const script = "ink#g_copy BG,0,0,BS,0,0,640,480\n#page\nmore#page\n";
  expect(piecesOn("BS", script)).toEqual(["ink 0,0 640x480 from 0,0"]);
  expect(piecesOn("BS", `${script}#g_load BG,a.bmp\n#page\n`)).toEqual([]);
});

test("text that is scrolled off the screen is forgotten", () => {
  const scroll = "line#g_copy BS,0,0,BS,0,40,640,440\n#g_copy BS,0,440,PT,0,0,640,40\n";
  expect(piecesOn("BS", scroll.repeat(300))).toHaveLength(11);
});

test("a save keeps it", () => {
  const program = programOf(classic("ink#g_copy PT,0,0,BS,0,0,64,48\n#page\nnext#w"));
  const { before } = stepsOf(program).findLast(({ event }) => event.type === "passage");
  const { step } = loadStory(program, JSON.parse(JSON.stringify(saveStory(program, before))), EMPTY_MEMORY);
  expect(step.before.stage.copiedText.PT).toHaveLength(1);
  expect(step.before.stage).toEqual(before.stage);
});
