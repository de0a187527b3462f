import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SMALL_GAMES, writeGame } from "../../test/tools/small-games.ts";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const MAIN = inRepository("dist/cli/main.js");
const VITE = inRepository("node_modules/vite/bin/vite.js");

/** From starting `dev` until a page could run, and from saving a file until the page is told. */
async function timeDev(folder: string, file: string): Promise<[start: number, reload: number]> {
  const began = performance.now();
  const server = spawn(process.execPath, [MAIN, "dev", folder, "--port", "0"]);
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

/** From starting Vite's server until it has served the game's own module, and none of the engine's. */
async function timeViteDev(folder: string): Promise<number> {
  const began = performance.now();
  const server = spawn(process.execPath, [VITE, folder, "--host", "127.0.0.1"], { env: { NO_COLOR: "1" } });
  try {
    for await (const text of server.stdout) {
      const [url] = /http:\S+/.exec(`${text}`) ?? [];
      if (!url) continue;
      await (await fetch(`${url}game.ts`)).text();
      break;
    }
    return performance.now() - began;
  } finally {
    server.kill();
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
      const ours = await timeNode(MAIN, ...line.split(" "));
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
      const peers = { Vite: GAMES.includes(name) ? await timeViteDev(join(scratch, name)) : undefined };
      rows.push(
        { name: `dev ${name}: start`, ours: start, peers },
        { name: `dev ${name}: reload`, ours: reload },
      );
    }
    report("Commands, each from a cold start", rows);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
