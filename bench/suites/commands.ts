import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { CLI } from "../../test/browser/built.ts";
import { launchChromium, newPage } from "../../test/browser/harness.ts";
import { gameFiles, SMALL_GAMES, writeGame } from "../../test/tools/small-games.ts";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const VITE = inRepository("node_modules/vite/bin/vite.js");
const DRAWN = "drawn";

/** From starting `dev` until a page could run, and from saving a file until the page is told. */
async function timeDev(folder: string, file: string): Promise<[start: number, reload: number]> {
  const began = performance.now();
  const server = spawn(process.execPath, [CLI, "dev", folder, "--port", "0"]);
  try {
    const [url] = /http:\S+/.exec(`${await once(server.stdout, "data")}`)!;
    const news = (await fetch(`${url}status`)).body!.getReader();
    await Promise.all([news.read(), fetch(`${url}engine/client.js`)]);
    const start = performance.now() - began;
    const reload = await time(async () => {
      appendFileSync(join(folder, file), "\n");
      await news.read();
    });
    await news.cancel();
    return [start, reload];
  } finally {
    server.kill();
  }
}

/** Makes a game's folder a project for Vite too, which bundles the same game and engine but converts no assets. */
function addVitePage(folder: string): void {
  const start =
    'import { play } from "utsushi/web"; import game from "./game.ts"; play(game, document.body, { assets: "." });';
  writeFileSync(join(folder, "index.html"), `<!doctype html><script type="module">${start}</script>`);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(inRepository(""), join(folder, "node_modules/utsushi"), "junction");
}

/** From starting a server until a page that is then opened has drawn. */
async function timeFirstFrame(browser: Browser, args: readonly string[]): Promise<number> {
  const page = await newPage(browser);
  const began = performance.now();
  const server = spawn(process.execPath, args, { env: { NO_COLOR: "1" } });
  try {
    let said = "";
    while (!said.includes("http:")) said += await once(server.stdout, "data");
    await Promise.all([
      page.waitForEvent("console", (message) => message.text() === DRAWN),
      page.goto(/http:\S+/.exec(said)![0], { waitUntil: "commit" }),
    ]);
    return performance.now() - began;
  } finally {
    server.kill();
    await page.context().close();
  }
}

/** `dev` beside Vite's server, which is given its assets converted. Each has the best of three. */
async function firstFrameRow(folder: string): Promise<Row> {
  writeGame(folder, gameFiles({ draw: `console.log("${DRAWN}");` }));
  addVitePage(folder);
  execFileSync(process.execPath, [CLI, "assets", folder, "-o", join(folder, "public")]);
  const browser = await launchChromium();
  const best = async (...args: string[]): Promise<number> => {
    const times: number[] = [];
    while (times.length < 3) times.push(await timeFirstFrame(browser, args));
    return Math.min(...times);
  };
  try {
    const ours = await best(CLI, "dev", folder, "--port", "0");
    const peers = { Vite: await best(VITE, folder, "--host", "127.0.0.1") };
    return { name: "dev sprite: to a frame in Chromium", ours, peers };
  } finally {
    await browser.close();
  }
}

const LINES = [
  "--help",
  "new made --template game",
  "new made --template story",
  "render platformer --ticks 600 -o made/a.png",
  "render platformer --ticks 600 -o made/a.gif",
  "render novel --ticks 600 -o made/a.png",
  "fx melt picture.png -o made/a.gif",
  "build sprite -o made",
  "build platformer -o made",
  "build platformer --single -o made",
  "build novel --zip -o made",
  "play novel --json",
  "check novel",
  "graph novel -o made.svg",
];
const GAMES = ["sprite", "platformer"];

/** With a pattern, as in `npm run bench -- commands build`, only the commands that match are timed. */
export async function run(): Promise<void> {
  const wanted = new RegExp(process.argv[3] ?? "");
  const scratch = mkdtempSync(join(tmpdir(), "utsushi-bench-"));
  const timeNode = (...args: string[]): Promise<number> =>
    time(() => {
      rmSync(join(scratch, "made"), { recursive: true, force: true });
      execFileSync(process.execPath, args, { cwd: scratch, stdio: "ignore" });
    });
  try {
    for (const name of ["platformer", "tennis", "novel"]) {
      cpSync(inRepository(`examples/${name}`), join(scratch, name), { recursive: true });
    }
    cpSync(inRepository("docs/pictures/platformer.png"), join(scratch, "picture.png"));
    writeGame(join(scratch, "sprite"), SMALL_GAMES["one sprite"]!);
    for (const name of GAMES) addVitePage(join(scratch, name));

    const bare = await timeNode("-e", "0");
    const rows: Row[] = [{ name: "a bare node -e 0", ours: bare }];
    for (const line of LINES.filter((one) => wanted.test(one))) {
      const ours = await timeNode(CLI, ...line.split(" "));
      const game = GAMES.find((name) => line === `build ${name} -o made`);
      rows.push({
        name: line.replace(" -o made/", " -o ").replace(" -o made", " -o out"),
        ours,
        peers: { Vite: game ? await timeNode(VITE, "build", game) : undefined },
        note: line === "--help" ? `${(ours / bare).toFixed(2)} times a bare node; the limit is 2` : undefined,
      });
    }
    for (const [name, file] of Object.entries({ platformer: "game.ts", novel: "main.story" })) {
      if (!wanted.test(`dev ${name}`)) continue;
      const [start, reload] = await timeDev(join(scratch, name), file);
      rows.push({ name: `dev ${name}: start`, ours: start }, { name: `dev ${name}: reload`, ours: reload });
    }
    if (wanted.test("dev sprite")) rows.push(await firstFrameRow(join(scratch, "signalling")));
    report("Commands, each from a cold start", rows);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
