import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { COMMANDS } from "utsushi/story";
import { expect, test } from "vitest";
import { problemsOf } from "./stories.ts";

test("docs/story-commands.md is current; `npx tsx scripts/story-reference.ts` renews it", () => {
  const page = execFileSync(process.execPath, ["--import", "tsx", "scripts/story-reference.ts", "--print"], {
    encoding: "utf8",
  });
  expect(readFileSync("docs/story-commands.md", "utf8")).toBe(page);
});

test.each(["main.story", "default.txt"])("every command's example compiles cleanly in %s", (file) => {
  const examples = [...COMMANDS.values()].map(({ example }) => example).join("\n");
  expect(problemsOf({ [file]: examples, "night.txt": "*pier" })).toEqual([]);
});
