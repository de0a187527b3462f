import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeImage, formatReplay, simulate } from "utsushi/node";
import { describe, expect, test } from "vitest";
import { watch } from "../formats/gif-viewer.ts";
import { execute, folderOf, MAIN, utsushi, WALKER, walker, write } from "./workshop.ts";

describe("utsushi render", () => {
  const runner = () => walker(WALKER.replace('if (input.pressed("right")) state.x += 20', "state.x++"));

  test("writes the frame that simulate gives, as a PNG and as the end of a GIF", async () => {
    const folder = runner();
    const [png, gif] = ["out/a.png", "a.gif"].map((name) => join(folder, name));
    for (const file of [png, gif])
      expect((await utsushi("render", folder, "--ticks", "90", "-o", file)).status).toBe(0);
    const run = await simulate(folder);
    run.step(90);
    expect(Buffer.from((await decodeImage(readFileSync(png))).rgba).equals(run.screen.toRGBA())).toBe(true);
    const shown = watch(readFileSync(gif));
    expect(shown.at(-1).rgba.equals(run.screen.toRGBA())).toBe(true);
    expect(shown.reduce((sum, { ms }) => sum + ms, 0)).toBe(1500);
    expect(readFileSync(gif).length).toBeLessThan(6000);
  });

  test("plays a replay to its end, enlarged", async () => {
    const folder = walker();
    const run = await simulate(folder);
    run.tap("right");
    run.step(5);
    write(folder, { "a.json": formatReplay(run.replay()) });
    await utsushi(
      "render",
      folder,
      "--replay",
      join(folder, "a.json"),
      "--scale",
      "2",
      "-o",
      join(folder, "a.png"),
    );
    const { width, rgba } = await decodeImage(readFileSync(join(folder, "a.png")));
    expect([width, rgba[(100 * 320 + 59) * 4], rgba[(100 * 320 + 60) * 4]]).toEqual([320, 0x10, 255]);
  });
});

describe("the command line", () => {
  test.each([
    [[]],
    [["rendre"]],
    [["render", "--ticks", "1"]],
    [["render", "-o", "a.png"]],
    [["render", "--ticks", "-1", "-o", "a.png"]],
    [["render", "--ticks", "1", "-o", "a.jpg"]],
    [["build", "--zip", "--single"]],
    [["new", "a", "--template", "novel"]],
    [["dev", "--port", "70000"]],
  ])("%j is wrong usage", async (args) => {
    expect((await execute(process.execPath, [MAIN, ...args], { cwd: folderOf() })).status).toBe(2);
  });

  test("faulty input gets a message, status 1 and no file", async () => {
    const broken = walker(WALKER.replace("screen.blit", "screen.blot"));
    const out = join(folderOf(), "a.gif");
    for (const [folder, to, message] of [
      [broken, out, /^game\.ts:12:12 +screen\.blot is not a function\n/],
      [folderOf(), out, /there is no game\.ts, main\.story or default\.txt here/],
      [join(broken, "lost"), out, /lost: there is no such folder/],
      [walker(), join(broken, "game.ts/a.png"), /game\.ts: /],
    ]) {
      const { status, err } = await utsushi("render", folder, "--ticks", "2", "-o", to);
      expect([status, existsSync(to)]).toEqual([1, false]);
      expect(err).toMatch(message);
      expect(err).not.toMatch(/^\s+at /m);
    }
  });

  test("ends though the game left a timer running", async () => {
    const folder = walker(`setInterval(() => {}, 1000);\n${WALKER}`);
    expect((await utsushi("render", folder, "--ticks", "1", "-o", join(folder, "a.png"))).status).toBe(0);
  });

  test("--help loads no command", async () => {
    const hook = `export async function load(url, context, next) { process._rawDebug(url); return next(url, context); }`;
    const register = `import { register } from "node:module"; register("./hook.mjs", import.meta.url);`;
    const cwd = folderOf({ "hook.mjs": hook, "register.mjs": register });
    const { status, out, err } = await execute(
      process.execPath,
      ["--import", "./register.mjs", MAIN, "--help"],
      { cwd },
    );
    expect([status, /render +save a picture/.test(out)]).toEqual([0, true]);
    expect(err.match(/dist\/.*/g)).toEqual(["dist/cli/main.js", "dist/node/engine.js"]);
  });
});

test("an imported file that is empty is named", async () => {
  const folder = write(walker(`import "./levels.json";\n${WALKER}`), { "levels.json": "" });
  const { status, err } = await utsushi("render", folder, "--ticks", "1", "-o", join(folder, "a.png"));
  expect([status, err]).toEqual([1, expect.stringMatching(/^levels\.json: /)]);
});
