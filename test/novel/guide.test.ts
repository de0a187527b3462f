// The code in the writer's guide and the player's page, run as it is printed.
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { execute, folderOf, ROOT, utsushi } from "../tools/workshop.ts";
import { start } from "./reader.ts";

const blocks = (page, language) =>
  [...readFileSync(join(ROOT, "docs", page), "utf8").matchAll(/```(\w*)\n(.*?)```/gs)].flatMap(
    ([, tag, code]) => (tag === language ? code : []),
  );

const folder = folderOf({
  "main.story": blocks("writing-stories.md", "story").join("\n"),
  "utsushi.json": blocks("story-player.md", "json")[0],
  "story.test.mjs": blocks("story-player.md", "js")[0],
});
cpSync(join(ROOT, "templates/story/assets"), join(folder, "assets"), { recursive: true });

test("the guide's story plays to its harder ending", async () => {
  const reader = (await start(folder)).next(3).send({ type: "text", text: "Kit", done: true });
  expect(reader.text).toBe("Kit. I'll put it in the log.");
  expect(reader.next().click("Ask").next().click("Share").next().click("Offer").next(3).text).toBe(
    "The End: The light",
  );
});

test("the guide's story passes the check", async () => {
  const { status, out } = await utsushi("check", folder, "--json");
  const { endings, problems } = JSON.parse(out);
  expect([status, endings.map(({ reachable }) => reachable), problems]).toEqual([0, [true, true], []]);
});

test("the sample test passes", async () => {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/utsushi"), "junction");
  expect(await execute(process.execPath, ["story.test.mjs"], { cwd: folder })).toMatchObject({
    status: 0,
    err: "",
  });
});
