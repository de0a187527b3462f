// `npm run bench -- drawing [PATTERN]`: each scene, or those whose names match, beside SDL3, pixman and Canvas 2D.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openPages } from "../browser-pages.ts";
import { WORK } from "../c-program.ts";
import { buildNativePeer, nativeTrial, type Trial } from "../drawing/native.ts";
import type { PageTrial } from "../drawing/page.ts";
import { SCENES, type Scene } from "../drawing/scenes.ts";
import { type Row, report } from "../report.ts";

const CHECKED_TICK = 7;
const BUDGET_MS = 250;
/** Every contender runs this many times, in turn, and its best median counts. */
const ROUNDS = 2;

function inNode(scene: Scene): Trial {
  const script = fileURLToPath(new URL("../drawing/trial.ts", import.meta.url));
  const parameters = [scene.name, `${CHECKED_TICK}`, `${2 * BUDGET_MS}`, `${WORK}/ours`];
  const ms = Number(execFileSync(process.execPath, [...process.execArgv, script, ...parameters]));
  return { ms, rgba: readFileSync(`${WORK}/ours`) };
}

/** Peers round blends and stretches in their own ways, and under many layers that adds up. All else is exact. */
function toleranceOf(scene: Scene): number {
  const layers = scene.layers();
  if (layers.some((layer) => layer.pictures.some(({ kind }) => kind === "soft"))) return 10;
  return layers.some((layer) => layer.fading || layer.stretched) ? 2 : 0;
}

export async function run(): Promise<void> {
  const native = buildNativePeer();
  const pages = await openPages(new URL("../drawing/page.ts", import.meta.url));
  const inPage = async (browser: string, ...parameters: unknown[]): Promise<Trial> => {
    const { ms, rgba } = await pages.call<PageTrial>(browser, "trial", ...parameters);
    return { ms, rgba: Buffer.from(rgba, "base64") };
  };
  const rows: Row[] = [];
  const pageRows = new Map([...pages.versions.keys()].map((browser) => [browser, [] as Row[]]));
  for (const scene of SCENES.filter(({ name }) => name.match(process.argv[3] ?? ""))) {
    const { name, must, goal } = scene;
    const { indexed } = scene.layers()[0]!.pictures[0]!;
    const modes = indexed ? ["sdl", "sdl-rle"] : ["sdl", "sdl-rle", "sdl-premultiplied", "pixman"];
    const tolerance = toleranceOf(scene);
    const best: Record<string, number> = {};
    for (let round = 0; round < ROUNDS; round++) {
      const ours = inNode(scene);
      const note = (who: string, { ms, rgba }: Trial, allowed = tolerance): void => {
        const at = ours.rgba.findIndex((value, index) => !(Math.abs(value - rgba[index]!) <= allowed));
        if (at >= 0) throw new Error(`${name}: ${who} drew another picture, first at pixel ${at >> 2}`);
        best[who] = Math.min(ms, best[who] ?? Infinity);
      };
      note("node", ours);
      for (const mode of native ? modes : [])
        note(mode === "pixman" ? mode : "SDL3", nativeTrial(native!, scene, mode, CHECKED_TICK, BUDGET_MS));
      note("canvas", await inPage("chromium", name, "canvas", CHECKED_TICK, BUDGET_MS));
      for (const browser of pages.versions.keys()) {
        note(browser, await inPage(browser, name, "utsushi", CHECKED_TICK, 2 * BUDGET_MS), 0);
      }
    }
    const peers = { SDL3: best.SDL3, pixman: best.pixman, "Canvas 2D": best.canvas };
    rows.push({ name, must, goal, ours: best.node!, peers });
    for (const [browser, list] of pageRows) list.push({ name, must, goal, ours: best[browser]!, peers });
  }
  await pages.close();
  report("A frame in Node, from run.step() to finished pixels", rows);
  for (const [browser, list] of pageRows) report(`The same frames in ${pages.versions.get(browser)}`, list);
}
