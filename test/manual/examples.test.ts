// The code of the reference pages is type-checked and run, and their pictures are made by the code under them.
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Surface } from "utsushi";
import { expectPictureFile, formatReplay, simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { execute, folderOf, ROOT, utsushi, write } from "../tools/workshop.ts";
import { expectTypesToCheck, partsOf, readPage } from "./pages.ts";
import { enlarged, hold } from "./posing.ts";

const all = folderOf();
let count = 0;

/** A game of these files, with the pictures of a new project. */
function projectOf(files) {
  const folder = write(join(all, `${count++}`, "slime"), files);
  cpSync(join(ROOT, "templates/game/assets"), join(folder, "assets"), { recursive: true });
  return folder;
}

async function play(files) {
  const run = await simulate(projectOf(files));
  run.point(80, 90);
  hold(run, ["Pointer"], 30);
  expect(new Set(run.screen.toRGBA()).size, "it draws something").toBeGreaterThan(1);
  return run;
}

test("the examples of drawing.md run, and draw its pictures", async () => {
  const parts = partsOf("drawing.md");
  for (const [at, { code }] of parts.entries()) {
    if (!code) continue;
    const source = code.includes("defineGame")
      ? code
      : parts[0].code.replace(/^ *screen\.blit.*$/m, () => code);
    const { screen } = await play({ "game.ts": source });
    const picture = parts[at - 1]?.picture;
    if (!picture) continue;
    const top = Surface.rgba(160, 44);
    top.blit(screen, 0, 0);
    expectPictureFile(enlarged(top, 4), join(ROOT, "docs/pictures", picture));
  }
});

test("the examples of games.md run, and its replay is a true one", async () => {
  const parts = partsOf("games.md");
  const several = Object.fromEntries(parts.filter(({ file }) => file).map(({ file, code }) => [file, code]));
  await play(several);
  for (const { file, code } of parts) if (!file) await play({ "game.ts": code });

  const run = await simulate(projectOf({ "game.ts": parts[0].code }));
  run.step(2);
  hold(run, ["ArrowRight"], 3);
  run.point(20, 30);
  run.step();
  expect(formatReplay(run.replay())).toBe(several["replay.json"]);
});

test("all of those examples type-check", async () => {
  expect(count).toBeGreaterThan(10);
  await expectTypesToCheck(all);
});

test("the cheat sheet names every function and every method for drawing", async () => {
  const entries = ["", "/effects", "/text", "/tiles", "/web", "/node"];
  const modules = await Promise.all(entries.map((entry) => import(`utsushi${entry}`)));
  const surface = readPage("api/utsushi.md").split("### Surface\n")[1].split("\n#")[0];
  const names = [...modules.flatMap(Object.keys), ...surface.match(/(?<=^\| `(Surface\.)?)\w+/gm)];
  const words = new Set(readPage("cheat-sheet.md").match(/\w+/g));
  expect(names.filter((name) => !words.has(name))).toEqual([]);
});

test("the cheat sheet has every command, with exactly its options", async () => {
  const lines = partsOf("cheat-sheet.md")[0].code.trim().split("\n");
  const commands = (await utsushi("--help")).out.split("Commands:")[1].match(/(?<=^ {2})(?!help)\w+/gm);
  expect(lines.map((line) => line.split(" ")[1]).sort()).toEqual(commands.sort());
  for (const line of lines) {
    const { out } = await utsushi(line.split(" ")[1], "--help");
    expect(line.match(/(?<= )--?[a-z][\w-]*/g).sort()).toEqual(
      out.match(/(?<=^ {2})(?!-h)--?[\w-]+/gm).sort(),
    );
  }
});

test("the cheat sheet's story plays", async () => {
  const story = folderOf({ "main.story": partsOf("cheat-sheet.md").at(-1).code });
  const answers = ["Sam", "won", "Sam"].flatMap((answer) => ["--answer", answer]);
  const { status, out, err } = await utsushi("play", story, "--choose", "2,2", ...answers);
  expect({ status, err }).toEqual({ status: 0, err: "" });
  expect(out).toContain("You have 3 coins, Sam.");
  expect(out).toContain("An early night");
});

test("every export is documented, and docs/api is current; `npm run docs` renews it", async () => {
  const script = ["--import", "tsx", "scripts/api-reference.ts", "--check"];
  expect(await execute(process.execPath, script, { cwd: ROOT })).toEqual({ status: 0, out: "", err: "" });
});

test("every link in the manual leads to a file, and to a heading in it", () => {
  const pages = ["docs", "examples"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((path) => path.endsWith(".md"))
      .map((path) => join(ROOT, folder, path)),
  );
  const proseOf = (path) => readFileSync(path, "utf8").replace(/^```.*?^```/gms, "");
  const anchorsOf = (path) =>
    Array.from(proseOf(path).matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    Array.from(
      proseOf(page)
        .replace(/`.*?`/g, "")
        .matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g),
    )
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        if (!statSync(target, { throwIfNoEntry: false })) return true;
        // A heading that repeats is numbered.
        return (
          anchor && !anchorsOf(target).some((name) => [anchor, anchor.replace(/-\d$/, "")].includes(name))
        );
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
