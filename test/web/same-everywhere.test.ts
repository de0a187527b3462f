import { execFileSync } from "node:child_process";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Random } from "utsushi";
import { decodeImage, simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { CLI } from "../browser/built.ts";
import { countDifferences, PATIENCE_MS, shownPixels } from "../browser/harness.ts";
import { hashesInNode, PAGE_HASHES, writeReplayPage } from "../browser/replay-page.ts";
import { usePages } from "./page.ts";

const lab = usePages();
const utsushi = (...words) => execFileSync(process.execPath, [CLI, ...words]);

const GAME = `
import { defineGame, image } from "utsushi";
export default defineGame({
  size: [320, 200],
  assets: { lake: image("lake.png"), glows: image("glows.png"), font: image("font.bmp", { key: 0 }) },
  start: () => ({ x: 0 }),
  update(state, { idle }) {
    if (state.x < 20) state.x++;
    else idle();
  },
  draw({ x }, screen, { lake, glows, font }) {
    screen.blit(lake, -100, -150);
    screen.blit(font, x, 30);
    screen.blit(glows, 3 * x, 90, { alpha: 0.8 });
  },
});`;

test("a built game with a BMP and PNGs shows exactly the pixels that render gives", async () => {
  const folder = join(lab.folder, "project");
  await mkdir(join(folder, "assets"), { recursive: true });
  await writeFile(join(folder, "game.ts"), GAME);
  for (const path of ["cursor/assets/lake.png", "cursor/assets/glows.png", "tennis/assets/font.bmp"])
    await copyFile(join("examples", path), join(folder, "assets", path.split("/")[2]));
  utsushi("build", folder, "-o", join(lab.folder, "built"));
  utsushi("render", folder, "--ticks", "30", "-o", join(lab.folder, "rendered.png"));
  const { rgba } = await decodeImage(await readFile(join(lab.folder, "rendered.png")));
  for (const presenter of ["webgl", "canvas"]) {
    const page = await lab.open({ presenter, viewport: { width: 320, height: 200 } });
    await page.goto(`${lab.site.url}built/`);
    await expect
      .poll(async () => countDifferences((await shownPixels(page)).rgba, rgba), { timeout: PATIENCE_MS })
      .toBe(0);
  }
});

test("a recorded Tennis match has the same hashes in Node and Chromium, and ends on the same picture", async () => {
  const run = await simulate("examples/tennis", { seed: 7 });
  const random = new Random(7);
  run.tap("confirm");
  run.step(2);
  expect(run.state.atTitle).toBe(false);
  while (run.state.play.match.winner === null && run.tick < 100_000) {
    run.point(random.int(0, 300), random.int(0, 479));
    run.tap("Pointer");
    run.step(2);
    for (let wait = 0; wait < 30 && run.state.play.match.winner === null; wait++) run.step();
  }
  expect(run.state.play.match.winner).not.toBeNull();

  const replay = run.replay();
  await writeReplayPage("examples/tennis", replay, join(lab.folder, "tennis"));
  const page = await lab.open({ presenter: "webgl" });
  await page.goto(`${lab.site.url}tennis/`);
  const hashes = await page.evaluate(PAGE_HASHES);
  expect(hashes).toEqual(await hashesInNode("examples/tennis", replay));
  expect(hashes.at(-1)).toBe(run.hash());
  expect(countDifferences((await shownPixels(page)).rgba, run.screen.toRGBA())).toBe(0);
});
