import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const MAIN = inRepository("dist/cli/main.js");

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

export async function run(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "utsushi-bench-"));
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: scratch, stdio: "ignore" });
  try {
    for (const name of ["platformer", "tennis", "novel"]) {
      cpSync(inRepository(`examples/${name}`), join(scratch, name), { recursive: true });
    }
    cpSync(inRepository("docs/pictures/platformer.png"), join(scratch, "picture.png"));
    const rows: Row[] = [{ name: "a bare node -e 0", ours: await time(() => node("-e", "0")) }];
    for (const line of [
      "--help",
      "new made --template game",
      "new made --template story",
      "render platformer --ticks 600 -o made/a.png",
      "render platformer --ticks 600 -o made/a.gif",
      "render novel --ticks 600 -o made/a.png",
      "fx melt picture.png -o made/a.gif",
      "build platformer -o made",
      "build platformer --single -o made",
      "build novel --zip -o made",
      "play novel --json",
      "check novel",
      "graph novel -o made.svg",
    ]) {
      const ours = await time(() => {
        rmSync(join(scratch, "made"), { recursive: true, force: true });
        node(MAIN, ...line.split(" "));
      });
      const note =
        line === "--help"
          ? `${(ours / rows[0]!.ours).toFixed(2)} times a bare node; the limit is 2`
          : undefined;
      rows.push({ name: line.replace(" -o made/", " -o ").replace(" -o made", " -o out"), ours, note });
    }
    for (const [name, file] of Object.entries({ platformer: "game.ts", novel: "main.story" })) {
      const [start, reload] = await timeDev(join(scratch, name), file);
      rows.push({ name: `dev ${name}: start`, ours: start }, { name: `dev ${name}: reload`, ours: reload });
    }
    report("Commands, each from a cold start", rows);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
