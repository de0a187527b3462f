import { Screen } from "utsushi";
import { simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { PAGES } from "./pages.ts";
import { ROWS, SIZE, SLIDER, STAGE_AREA } from "./panel.ts";
import { onDisplay } from "./tearing.ts";

const folder = new URL(".", import.meta.url);

function click(run, x, y) {
  run.point(x, y);
  run.tap("Pointer");
  run.step(2);
}

const pixels = (screen, area = STAGE_AREA) => Buffer.from(screen.read(area)).toString("latin1");

test("every page can be clicked, moves, and stays on the stage", async () => {
  const run = await simulate(folder);
  for (const [page, row] of ROWS.entries()) {
    click(run, row.x + 40, row.y + 5);
    expect(run.state.page).toBe(page);
    const list = { x: 0, y: 0, w: STAGE_AREA.x, h: SIZE[1] };
    const [menu, stage, { x, y }] = [pixels(run.screen, list), pixels(run.screen), run.screen.look];
    run.step(PAGES[page].group === "Transitions" ? 55 : 150);
    expect(pixels(run.screen, list) === menu, PAGES[page].name).toBe(true);
    const shaken = run.screen.look.x !== x || run.screen.look.y !== y;
    expect(shaken || pixels(run.screen) !== stage, PAGES[page].name).toBe(true);
  }
});

test("the slider gives the very frame that playing does, and a pause is idle", async () => {
  const run = await simulate(folder);
  run.tap("pause");
  run.step(2);
  click(run, SLIDER.x + 400, SLIDER.y + 10);
  expect(run.idle).toBe(true);
  const played = await simulate(folder);
  played.step(run.state.tick);
  expect(run.state.tick).toBeGreaterThan(400);
  expect(pixels(run.screen) === pixels(played.screen)).toBe(true);
});

test("a dropped picture takes the banner's place", async () => {
  const run = await simulate(folder);
  run.send(["message", { type: "picture", width: 2, height: 1, rgba: btoa("\xff\0\0\xff\0\0\xff\xff") }]);
  run.step();
  expect([478, 479, 480].map((x) => run.screen.get(x, 239))).toEqual([0, 0xff0000, 0x0000ff]);
});

test("the scanned display shows parts of several drawings and erased lines; whole frames never lack the doll", async () => {
  const lines = (ms) => new Set(Array.from({ length: 480 }, (_, line) => onDisplay(line, ms)));
  const seen = Array.from({ length: 400 }, (_, ms) => lines(100 + ms));
  expect(seen.some((set) => set.has(null))).toBe(true);
  expect(seen.some((set) => set.size > 1 && !set.has(null))).toBe(true);

  const { assets } = await simulate(folder);
  const screen = new Screen(640, 480);
  const bellies = Array.from({ length: 48 }, (_, tick) => {
    screen.frame(() => PAGES.at(-1).draw(screen, { assets }, tick));
    return [160, 480].map((x) => screen.get(x, 290) !== screen.get(5, 475));
  });
  expect(bellies.every(([, whole]) => whole)).toBe(true);
  expect(bellies.every(([scanned]) => scanned)).toBe(false);
});

test("the recorded tour ends at the lesson, slowed down", async () => {
  const run = await simulate(folder, { replay: new URL("tour.replay.json", folder) });
  run.step(run.replayLeft);
  expect(run.state).toMatchObject({ page: PAGES.length - 1, slow: true });
});
