import { Random } from "utsushi";
import { expect, test } from "vitest";
import { badness, chooseShot, TRIES } from "./computer.ts";
import {
  buildField,
  cutCrater,
  FORT,
  GROUND,
  groundLine,
  inCrater,
  muzzleOf,
  randomField,
  SKY,
} from "./field.ts";
import { windText } from "./hud.ts";
import { fire, newMatch, stepMatch } from "./match.ts";
import { launch, shotToward, stepShell, tryShot } from "./shell.ts";

/** Level ground at line 440, with forts at (100, 437) and (540, 437). */
const plain = (heights = [100, 100], right = 540) => buildField(0, heights, 100, right);
const calm = (field = plain()) => ({ ...newMatch(field, new Random(1)), wind: 0 });
const range = (values) => [Math.min(...values), Math.max(...values)];

function finishTurn(match, random = new Random(1)) {
  while (match.phase.name === "flight" || match.phase.name === "blast") stepMatch(match, random);
}

function blastAt(match, at) {
  match.phase = { name: "blast", at, outer: 0, hollow: 0 };
  finishTurn(match);
}

test("random fields keep to their ranges, ends included", () => {
  const random = new Random(2);
  const fields = Array.from({ length: 700 }, () => {
    const { heights, forts, sky } = randomField(random);
    for (const fort of forts) expect(fort.y).toBe(groundLine(heights, fort.x) - 3);
    return { heights, forts, sky };
  });
  expect(range(fields.map(({ heights }) => heights.length))).toEqual([6, 24]);
  expect(range(fields.flatMap(({ heights }) => heights))).toEqual([5, 324]);
  expect(range(fields.flatMap(({ forts }) => [forts[0].x, 640 - forts[1].x]))).toEqual([64, 213]);
  expect(range(fields.map(({ sky }) => sky))).toEqual([0, 2]);
});

test("the ground is a polyline, and each fort is 8×12 with its muzzle 6 above its centre", () => {
  const { pixels, forts } = plain([5, 305, 5, 5]);
  expect([0, 71, 213, 426, 639].map((x) => pixels.read({ x, y: 0, w: 1, h: 540 }).indexOf(GROUND))).toEqual([
    535, 435, 235, 535, 535,
  ]);
  expect(FORT.map((index) => pixels.read().filter((pixel) => pixel === index).length)).toEqual([96, 96]);
  expect(muzzleOf(forts[1])).toEqual({ x: 540, y: 526 });
  expect(pixels.palette.colors).toEqual([0x000010, 0x00a020, 0x0840ff, 0xff4008]);
});

test("a shot is a tenth of the way to the pointer, and at most 20 long", () => {
  expect(shotToward({ x: 10, y: 100 }, { x: 50, y: 20 })).toEqual({ x: 4, y: -8 });
  expect(shotToward({ x: 0, y: 400 }, { x: 300, y: 0 })).toEqual({ x: 12, y: -16 });
  expect(shotToward({ x: 7, y: 7 }, { x: 7, y: 7 })).toEqual({ x: 0, y: 0 });
});

test("a shell moves, and then gains 0.5 downward and a tenth of the wind", () => {
  const field = plain();
  expect(stepShell(launch(field, 0, { x: 4, y: -8 }), field, 0, -5)).toEqual({
    at: { x: 104, y: 423 },
    velocity: { x: 3.5, y: -7.5 },
    fate: "flying",
  });
});

test("at no speed does a shell jump a wall two pixels thick", () => {
  const field = plain();
  field.pixels.fillRect({ x: 130, y: 0, w: 2, h: 540 }, GROUND);
  for (let speed = 6; speed <= 20; speed += 0.13)
    expect([130, 131]).toContain(tryShot(field, 0, 0, { x: speed, y: -3 }).at.x);
});

test("a shell passes through its own fort, and hits the other", () => {
  const field = plain();
  expect(tryShot(field, 0, 0, { x: 0, y: 1 }).at.y).toBeGreaterThan(442);
  const { at } = tryShot(field, 1, 0, { x: -11, y: -9.7 });
  expect(field.pixels.get(at.x, at.y)).toBe(FORT[0]);
});

test("leaving left, right or below is a miss, but above the top a shell flies on", () => {
  const field = plain([324, 324]);
  expect(tryShot(field, 0, 0, { x: -12, y: -9 }).fate).toBe("missed");
  expect(tryShot(field, 1, 0, { x: 12, y: -9 }).fate).toBe("missed");
  expect(tryShot(field, 0, 0, { x: 1, y: -19.9 })).toMatchObject({ fate: "hit", at: { x: 181 } });
  field.pixels.fillRect({ x: 96, y: 219, w: 8, h: 540 }, SKY);
  expect(tryShot(field, 0, 0, { x: 0, y: 3 })).toMatchObject({ fate: "missed", at: { x: 100 } });
});

test("the trail is the last 32 positions", () => {
  const match = calm();
  fire(match, { x: 1, y: -19 });
  for (let step = 0; step < 40; step++) stepMatch(match, new Random(1));
  expect(match.trail.map(({ x }) => x)).toEqual(Array.from({ length: 32 }, (_, i) => 109 + i));
});

test("a blast grows by 3, hollows by 2, and only then is cut out", () => {
  const match = calm();
  match.phase = { name: "blast", at: { x: 300, y: 480 }, outer: 0, hollow: 0 };
  const seen = [];
  while (!stepMatch(match, new Random(1))) {
    seen.push(`${match.phase.outer}/${match.phase.hollow}`);
    expect(match.field.pixels.get(300, 480)).toBe(GROUND);
  }
  expect(seen.join(" ")).toBe("3/0 6/0 9/0 10/0 10/2 10/4 10/6 10/8");
  // The ground above the cave has not fallen.
  expect([469, 470, 490, 491].map((y) => match.field.pixels.get(300, y))).toEqual([GROUND, SKY, SKY, GROUND]);
});

test("player 1 starts; each turn has a new wind; the radius grows with each blast and not with a miss", () => {
  const match = calm();
  expect([match.turn, match.radius]).toEqual([0, 10]);
  for (const x of [300, 350]) blastAt(match, { x, y: 440 });
  const [random, winds] = [new Random(3), new Set()];
  for (let turn = 0; turn < 100; turn++) {
    expect([match.turn, match.radius]).toEqual([turn % 2, 12]);
    fire(match, { x: turn % 2 ? 15 : -15, y: -10 });
    finishTurn(match, random);
    winds.add(match.wind);
  }
  expect([...winds].sort((a, b) => a - b)).toEqual([-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5]);
  expect([-3, 0, 5].map(windText)).toEqual(["<<<", "CALM", ">>>>>"]);
});

test.each([
  [111, 540, { name: "aiming" }],
  [110, 540, { name: "over", winner: 1 }],
  [535, 540, { name: "over", winner: 0 }],
  [108, 116, { name: "over", winner: "draw" }],
])("only the centre pixel counts: a blast at %i with red at %i gives %o", (x, red, phase) => {
  const match = calm(plain(undefined, red));
  blastAt(match, { x, y: 437 });
  expect(match.phase).toEqual(phase);
});

test("the computer foresees exactly which pixels a crater takes", () => {
  for (const radius of [10, 11, 25, 48]) {
    const field = plain([324, 324]);
    const at = { x: 320, y: 400 };
    cutCrater(field, at, radius);
    const wrong = field.pixels
      .read({ x: 260, y: 340, w: 121, h: 121 })
      .filter(
        (pixel, i) =>
          (pixel === SKY) !== inCrater(at, radius, { x: 260 + (i % 121), y: 340 + Math.floor(i / 121) }),
      );
    expect(wrong).toHaveLength(0);
  }
});

test("the computer ranks destroying itself last, and a miss by where it left the field", () => {
  const match = calm();
  expect(TRIES.normal).toBe(15);
  expect(badness(match, { x: 0, y: 1 })).toBe(Infinity);
  const { at } = tryShot(match.field, 0, 0, { x: 14, y: -14 });
  expect(badness(match, { x: 14, y: -14 })).toBeCloseTo(Math.hypot(at.x - 540, at.y - 437));
});

test("the computer leans into the wind, and tunnels through a wall that it cannot clear", () => {
  const meanSpeed = (wind) =>
    Array.from(
      { length: 20 },
      (_, seed) => chooseShot({ ...calm(plain(undefined, 260)), wind }, "hard", new Random(seed)).x / 20,
    ).reduce((a, b) => a + b);
  expect(meanSpeed(-5)).toBeGreaterThan(meanSpeed(5) + 5);

  const [match, random] = [calm(plain(undefined, 400)), new Random(4)];
  match.field.pixels.fillRect({ x: 200, y: 0, w: 100, h: 440 }, GROUND);
  const reached = Array.from({ length: 12 }, () => {
    [match.turn, match.wind] = [0, 0];
    fire(match, chooseShot(match, "hard", random));
    finishTurn(match, random);
    return match.trail.at(-1).x;
  });
  expect(reached[0]).toBeLessThan(203);
  expect(Math.max(...reached)).toBeGreaterThan(320);
  expect(match.field.pixels.get(250, 100)).toBe(GROUND);
});

test("200 matches between computers all end, and hard beats easy in four of five", () => {
  let hardWins = 0;
  for (let seed = 1; seed <= 200; seed++) {
    const [random, hard] = [new Random(seed), seed % 2];
    const match = newMatch(randomField(random), random);
    for (let turns = 0; turns < 300 && match.phase.name !== "over"; turns++) {
      fire(match, chooseShot(match, match.turn === hard ? "hard" : "easy", random));
      finishTurn(match, random);
    }
    expect(match.phase.name, `seed ${seed}`).toBe("over");
    if (match.phase.winner === hard) hardWins++;
  }
  expect(hardWins).toBeGreaterThanOrEqual(160);
});
