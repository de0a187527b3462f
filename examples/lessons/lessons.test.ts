// Each lesson is played a little, and must then look like its picture in the README.
// After a change, UTSUSHI_UPDATE=1 makes the pictures again.
import { readdirSync, readFileSync } from "node:fs";
import { expectPictureFile, simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { enlarged, hold } from "../../test/manual/posing.ts";

const here = (path) => new URL(path, import.meta.url);

/** Drops a slab on the tower when it is `off` pixels out. */
function drop(run, off) {
  run.step(Math.round(((run.state.tower.at(-1).x + off - 8) * 70) / 116) - run.state.age);
  run.tap("drop");
  run.step(2);
}

const PLAYS = {
  "01-shapes": (run) => run.step(),
  "02-input"(run) {
    hold(run, ["right"], 30);
    hold(run, ["up"], 30);
    run.point(170, 50);
    hold(run, ["Pointer"], 28);
    expect(run.state.x).toBeGreaterThan(96);
  },
  "03-sprites": (run) => run.step(60),
  "04-palettes"(run) {
    run.step();
    const before = run.screen.toRGBA();
    run.step(9);
    expect(run.screen.pixelsWritten).toBe(0);
    expect(Buffer.compare(run.screen.toRGBA(), before)).not.toBe(0);
  },
  "05-camera": (run) => run.step(700),
  "06-text": (run) => run.step(200),
  "07-sound"(run) {
    hold(run, ["bass", "D"], 12);
    run.point(150, 57);
    hold(run, ["Pointer"], 6);
    expect(run.audio.events).toHaveLength(2);
  },
  "08-chance"(run) {
    const first = run.state.flowers;
    hold(run, ["sow"], 300);
    expect(run.state.flowers).not.toEqual(first);
  },
  "09-collision"(run) {
    for (let tick = 0; tick < 1530; tick++) {
      run.state.bat.x = run.state.ball.x - (tick % 400 < 250 ? 21 : 6);
      run.step();
    }
    expect(run.state.bricks.length).toBeLessThan(42);
  },
  "10-tiles"(run) {
    run.step(5);
    expect(run.state.pose).toBe("stand");
    hold(run, ["right"], 6);
    hold(run, ["right", "jump"], 16);
    expect(run.state.pose).toBe("leap");
  },
  "11-effects"(run) {
    hold(run, ["next"], 61);
    run.step();
    hold(run, ["next"], 61);
    run.step();
    hold(run, ["next"], 9);
  },
  "12-stored"(run) {
    for (const off of [4, -3, 5, 0, -4, 3, 6, -2, 2, 0, 0, -62]) drop(run, off);
    expect(run.state.over).toBe(true);
    expect(run.idle).toBe(true);
    hold(run, ["drop"], 1);
    for (const off of [5, -6, 4, -5, 6, -3, 4]) drop(run, off);
    run.step(30);
    expect(run.records).toEqual({ "stored.best": 11 });
  },
};

test.each(Object.entries(PLAYS))("%s looks like its picture", async (lesson, play) => {
  const run = await simulate(here(lesson));
  play(run);
  await run.settle();
  expectPictureFile(enlarged(run.screen, 2), here(`pictures/${lesson}.png`));
});

test("every lesson is played here and shown in the README", () => {
  const lessons = readdirSync(here(".")).filter((name) => /^\d\d-/.test(name));
  expect(Object.keys(PLAYS)).toEqual(lessons);
  const readme = readFileSync(here("README.md"), "utf8");
  for (const lesson of lessons) expect(readme).toContain(`(pictures/${lesson}.png)](${lesson}/game.ts)`);
});
