import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { writeProject } from "../../fuzz/samples/project.ts";
import { CLI } from "../browser/built.ts";

/**
 * Runs the command in a new folder of these files, and has the system stop it past a cap on memory or on processor
 * time, which other work on the machine does not use up. A number stands for a file of that many zeros.
 */
export function runCapped(command, files, { megabytes = 256, seconds = 10 } = {}) {
  const entries = Object.entries(files);
  const cwd = writeProject(
    Object.fromEntries(entries.map(([name, body]) => [name, body.length ? body : ""])),
  );
  for (const [name, body] of entries) if (typeof body === "number") truncateSync(join(cwd, name), body);
  const caps = `ulimit -c 0 && ulimit -t ${seconds} && ulimit -d ${(megabytes + 384) * 1024} && exec "$@"`;
  const node = [process.execPath, `--max-old-space-size=${megabytes}`, CLI, ...command.split(" ")];
  return spawnSync("sh", ["-c", caps, "sh", ...node], { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** A game that only loads one asset, declared by this code. */
export const gameWith = (asset) => ({
  "game.ts": `import { defineGame, image } from "utsushi";
    import { sheet, tilemap } from "utsushi/tiles";
    export default defineGame({ size: [8, 8], assets: { it: ${asset} }, start: () => ({}), update() {}, draw() {} });`,
});

export const RENDER = "render . --ticks 1 -o out.png";

export const repeated = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join("");

export const mapWith = (body, side = 2) =>
  `<map width="${side}" height="${side}" tilewidth="2" tileheight="2"><tileset firstgid="1" source="tiles.tsx"/>${body}</map>`;

export const layerOf = (width, height, compression, bytes) =>
  `<layer width="${width}" height="${height}"><data encoding="base64" compression="${compression}">${bytes.toString("base64")}</data></layer>`;
