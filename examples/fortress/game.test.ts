import { fileURLToPath } from "node:url";
import { simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { cutCrater, SKY } from "./field.ts";
import { scorch } from "./land.ts";

const folder = fileURLToPath(new URL(".", import.meta.url));

function tap(run, ...buttons) {
  for (const button of buttons) {
    run.tap(button);
    run.step(2);
  }
}

function click(run, x, y) {
  run.point(x, y);
  tap(run, "Pointer");
}

async function started(...choices) {
  const run = await simulate(folder, { seed: 3 });
  tap(run, ...choices, "fire");
  run.step(30);
  return run;
}

test("a click on START begins a match of a person against the computer, and does not fire", async () => {
  const run = await simulate(folder);
  click(run, 320, 268);
  run.step(30);
  expect(run.state).toMatchObject({
    mode: "playing",
    setup: { players: ["human", "normal"] },
    battle: { match: { turn: 0, phase: { name: "aiming" } } },
  });
});

test("a finger drags the sight, the yellow line follows, and lifting it fires", async () => {
  const run = await started();
  const { match } = run.state.battle;
  const { x, y } = match.field.forts[0];
  run.point(x, y - 50);
  run.press("Pointer");
  run.step(1);
  run.point(x + 100, y - 106);
  run.step(1);
  expect([0, 5, 10].map((along) => run.screen.get(x + along, y - 6 - along))).toEqual([
    0xffff00, 0xffff00, 0xffff00,
  ]);
  run.release("Pointer");
  run.step(1);
  expect(match.phase.shell.velocity).toEqual({ x: 10, y: -10 });
});

test("the pad alone moves the sight and fires", async () => {
  const run = await started();
  tap(run, "PadRight", "PadUp", "PadUp");
  run.press("PadA");
  run.step(1);
  expect(run.state.battle.match.phase.shell.velocity).toEqual({
    x: expect.closeTo(7.1),
    y: expect.closeTo(-10.6),
  });
});

test("one button stops the angle, and then the power", async () => {
  const run = await started("up", "right", "down");
  run.step(65 - run.state.battle.aim.ticks);
  tap(run, "fire");
  run.step(75 - run.state.battle.aim.ticks);
  run.press("fire");
  run.step(1);
  expect(run.state.battle.match.phase.shell.velocity).toEqual({
    x: expect.closeTo(0),
    y: expect.closeTo(-20),
  });
});

test("a key, the button on the screen and losing focus each pause it; R makes a new field", async () => {
  const run = await started();
  for (const pause of [() => tap(run, "pause"), () => click(run, 620, 20), () => run.send(["blur"])]) {
    pause();
    run.step(1);
    const { ticks } = run.state.battle;
    run.step(20);
    expect([run.state.battle.ticks, run.idle]).toEqual([ticks, true]);
    click(run, 320, 268);
    expect([run.state.mode, run.state.battle.match.phase.name]).toEqual(["playing", "aiming"]);
  }
  const { heights } = run.state.battle.match.field;
  tap(run, "KeyR");
  expect(run.state.battle.match.field.heights).not.toEqual(heights);
});

test.each([10, 30, 60])(
  "a crater of radius %i costs in proportion to itself, not to the field",
  async (radius) => {
    const run = await started();
    const { match, land } = run.state.battle;
    const at = { x: 320, y: 539 - radius };
    cutCrater(match.field, at, radius);
    scorch(land, match.field, at, radius);
    run.step(0);
    // The sky and the land are drawn again, in a box round the scorched rim that is widened to whole cells.
    const side = 2 * radius + 1;
    expect(run.screen.pixelsWritten).toBeGreaterThan(side * side);
    expect(run.screen.pixelsWritten).toBeLessThan(3 * (side + 24) * (side + 14));
  },
);

test("no tick of a turn draws as much as half of the field, though it ends in a crater", async () => {
  const run = await started();
  const { match } = run.state.battle;
  click(run, match.field.forts[0].x + 45, match.field.forts[0].y - 70);
  while (match.turn === 0) {
    run.step();
    expect(run.screen.pixelsWritten).toBeLessThan((640 * 540) / 2);
  }
  expect(match.radius).toBe(11);
});

test("the recorded match plays out as it did, and the land that is shown is the field that collides", async () => {
  const run = await simulate(folder, { replay: `${folder}match.replay.json` });
  run.step(run.replayLeft);
  const { match, land } = run.state.battle;
  expect(run.state.wins).toEqual([1, 0]);
  const rgba = land.read();
  expect(
    match.field.pixels.read().filter((pixel, at) => rgba[4 * at + 3] !== (pixel === SKY ? 0 : 255)),
  ).toHaveLength(0);
});
