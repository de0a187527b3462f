// Projects in temporary folders, and the command line run on them as a user would.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Surface } from "utsushi";
import { encodePng } from "utsushi/node";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const MAIN = join(ROOT, "dist/cli/main.js");

const scratch = mkdtempSync(join(tmpdir(), "utsushi-"));
const servers = new Set();
afterAll(() => {
  for (const server of servers) server.kill();
  rmSync(scratch, { recursive: true, force: true });
});

export function write(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** A new folder with these files in it. */
export const folderOf = (files = {}) => write(mkdtempSync(join(scratch, "project-")), files);

export function square(color, size = 8) {
  const surface = Surface.rgba(size, size);
  surface.clear(color);
  return encodePng(surface);
}

export const WALKER = `import { defineGame, image } from "utsushi";
export default defineGame({
  size: [160, 120],
  buttons: { right: ["ArrowRight"] },
  assets: { hero: image("hero.png") },
  start: () => ({ x: 10 }),
  update(state, { input }) {
    if (input.pressed("right")) state.x += 20;
  },
  draw(state, screen, assets) {
    screen.clear("#102030");
    screen.blit(assets.hero, state.x, 50);
  },
});
`;

/** A game whose red square jumps to the right on each press. */
export const walker = (source = WALKER) => folderOf({ "game.ts": source, "assets/hero.png": square("#f00") });

/** Runs a program to its end, whatever its status. */
export function execute(program, args, options = {}) {
  return new Promise((done) =>
    execFile(program, args, options, (error, out, err) => done({ status: error?.code ?? 0, out, err })),
  );
}

export const utsushi = (...args) => execute(process.execPath, [MAIN, ...args]);

/** Starts a Node program that prints an address, and gives that. It is stopped after the file's tests. */
export async function serve(...args) {
  const server = spawn(process.execPath, args, { cwd: ROOT, stdio: ["ignore", "pipe", "ignore"] });
  servers.add(server);
  const [first] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  return { url: /http:\S+/.exec(first)[0], stop: () => server.kill() };
}

export const dev = (folder, ...args) => serve(MAIN, "dev", folder, "--port", "0", ...args);
