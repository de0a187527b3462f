// The package as users get it: packed, or built from a git URL, and installed far from this checkout. It needs a registry.
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { execute, folderOf, ROOT, serve, write } from "../tools/workshop.ts";

const SLOW = 900_000;
// What npm tells this test run about the checkout must not reach the npm that the test runs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local)|INIT_CWD|NODE_)/.test(name),
  ),
);

async function succeed(cwd, program, ...args) {
  const { status, out, err } = await execute(program, args, { cwd, env, maxBuffer: 1 << 26 });
  expect(status, `${program} ${args.join(" ")}\n${out}\n${err}`).toBe(0);
  return out;
}

const install = (cwd, ...what) =>
  succeed(cwd, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...what);

/** Packing builds dist/ afresh, which other tests are using, so it is done in a copy. */
const copy = folderOf();
let tarball = "";

beforeAll(async () => {
  const filter = (path) => !["node_modules", "dist", ".git", ".peers"].includes(basename(path));
  cpSync(ROOT, copy, { recursive: true, preserveTimestamps: true, filter });
  const git = (...args) =>
    succeed(copy, "git", "-c", "user.name=Test", "-c", "user.email=test@example.test", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-verify", "--no-gpg-sign", "-m", "Copy");
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  tarball = join(copy, (await succeed(copy, "npm", "pack", "--silent")).trim().split("\n").at(-1));
}, SLOW);

test("publint finds nothing in the tarball", async () => {
  const bytes = new Uint8Array(readFileSync(tarball));
  expect((await publint({ pack: { tarball: bytes.buffer } })).messages).toEqual([]);
});

describe.each([
  ["its tarball", () => tarball],
  ["a git URL", () => `git+${pathToFileURL(copy)}`],
])("installed from %s", (_, source) => {
  const home = folderOf({ "package.json": "{}" });
  const bin = (project) => join(project, "node_modules/.bin/utsushi");
  beforeAll(() => install(home, source()), SLOW);

  async function start(template) {
    const project = join(folderOf(), `my "${template}"`);
    await succeed(home, bin(home), "new", project, "--template", template);
    await install(project);
    await succeed(project, "npm", "test");
    await succeed(project, "npm", "run", "build");
    await succeed(project, bin(project), "render", "--ticks", "30", "-o", "dist/a.gif");
    expect(["index.html", "a.gif"].map((name) => existsSync(join(project, "dist", name)))).toEqual([
      true,
      true,
    ]);
    const { url, stop } = await serve(bin(project), "dev", project, "--port", "0");
    expect(await (await fetch(url)).text()).toContain(`My &#34;${template}&#34;`);
    expect((await fetch(`${url}engine/client.js`)).status).toBe(200);
    stop();
    return project;
  }

  test("a new game passes its tests and its type check, which can fail", { timeout: SLOW }, async () => {
    const project = await start("game");
    await succeed(project, "npm", "run", "typecheck");
    const game = readFileSync(join(project, "game.ts"), "utf8");
    write(project, { "game.ts": game.replace('clear("night")', 'clear("nihgt")') });
    expect((await execute("npm", ["run", "typecheck"], { cwd: project, env })).out).toContain("nihgt");
    write(project, { "game.ts": game.replace('clear("night")', 'clear("dusk")') });
    expect((await execute("npm", ["test"], { cwd: project, env })).out).toContain("start.actual.png");
  });

  test("a new story passes its test and its check, and plays to an ending", { timeout: SLOW }, async () => {
    const project = await start("story");
    expect(JSON.parse(await succeed(project, bin(project), "check", "--json")).problems).toEqual([]);
    expect(await succeed(project, bin(project), "play", "--choose", "1,1")).toContain("turned for home");
  });
});
