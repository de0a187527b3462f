import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fly, landing, slide } from "./ball.ts";
import { computerMove } from "./computer.ts";
import { newMatch, playTick } from "./rules.ts";

const bar = { x: 300, y: 450 };
const ballAt = (x, y, dx, dy, speed = 1) => ({ x, y, dx, dy, speed });
const direction = ({ ball }) => [ball.dx, ball.dy];
const inPlay = (ball, more = {}) => ({ ...newMatch(), waitTicks: 0, ball, ...more });

describe("the ball", () => {
  test("the first serve leaves (390, 240) at 45°, down and to the left", () => {
    let match = newMatch();
    while (match.waitTicks > 0) ({ match } = playTick(match, [0, 0]));
    expect(match.ball).toMatchObject({ x: 390, y: 240 });
    const { ball } = playTick(match, [0, 0]).match;
    expect(ball.x).toBeCloseTo(387.18);
    expect(ball.y).toBeCloseTo(242.82);
  });

  test("side walls reverse x", () => {
    expect(fly(ballAt(155, 200, -1, 1.73, 3), []).ball).toMatchObject({ x: 156, dx: 1, dy: 1.73 });
    expect(fly(ballAt(625, 200, 1, -1.73, 3), []).ball).toMatchObject({ x: 624, dx: -1, dy: -1.73 });
  });

  test.each([
    [-2, -1.73, 1],
    [4, -1.73, 1],
    [12, -1.41, 1.41],
    [20, -1, 1.73],
    [28, 1, 1.73],
    [36, 1.41, 1.41],
    [44, 1.73, 1],
    [50, 1.73, 1],
  ])("%d pixels along a face, it leaves by (%d, %d), away from the bar", (along, dx, away) => {
    expect(direction(fly(ballAt(299 + along, 445, 1, 1, 2), [bar]))).toEqual([dx, -away]);
    expect(direction(fly(ballAt(299 + along, 461, 1, -1, 2), [bar]))).toEqual([dx, away]);
  });

  test("a bar's side reverses x, and its corner reverses both", () => {
    expect(direction(fly(ballAt(295, 451, 1.73, 1), [bar]))).toEqual([-1.73, 1]);
    expect(direction(fly(ballAt(294.27, 445, 1.73, 1, 2), [bar]))).toEqual([-1.73, -1]);
    expect(direction(fly(ballAt(353, 444.27, -1, 1.73, 2), [bar]))).toEqual([1, -1.73]);
  });

  test("at no speed does it pass through a bar", () => {
    const aimed = fc.property(
      fc.integer({ min: 1, max: 200 }),
      fc.integer({ min: 299, max: 349 }),
      (speed, x) => {
        const { ball } = fly(ballAt(x - speed / 2, 446 - speed * 0.865, 1, 1.73, speed), [bar]);
        return ball.dy < 0 && ball.y < 446;
      },
    );
    fc.assert(aimed, { seed: 1, numRuns: 1000 });
  });

  test("however a bar chases it, even into a wall, it is never inside the bar and never stuck", () => {
    const numbers = (min, max) => fc.double({ min, max, noNaN: true });
    const chased = fc.property(
      numbers(154, 260),
      numbers(150, 240),
      numbers(1, 30),
      fc.constantFrom(-1.73, -1, 1.41),
      numbers(-6, 6),
      (x, barX, speed, dx, move) => {
        let [ball, moving] = [ballAt(x, 440, dx, 1, speed), { x: barX, y: 450 }];
        for (let tick = 0; tick < 40; tick++) {
          moving = slide(moving, move, ball);
          ({ ball } = fly(ball, [moving]));
          expect(Math.abs(ball.x - moving.x - 24) < 27.99 && Math.abs(ball.y - 453) < 6.99).toBe(false);
          expect(ball.x).toBeGreaterThan(153.99);
        }
        expect(Math.abs(ball.y - 453)).toBeGreaterThan(7);
      },
    );
    fc.assert(chased, { seed: 1, numRuns: 1500 });
  });

  test("it lands where `landing` says", () => {
    let ball = ballAt(200, 40, -1.73, 1, 4);
    const foreseen = landing(ball, 440);
    while (ball.y < 440) ({ ball } = fly(ball, []));
    expect(ball.x).toBeCloseTo(foreseen);
  });
});

describe("a match", () => {
  test("bars stop at the walls", () => {
    let match = newMatch();
    for (let tick = 0; tick < 50; tick++) ({ match } = playTick(match, [-99, 99]));
    expect(match.bars.map(({ x }) => x)).toEqual([150, 582]);
  });

  test("each return is faster, and the next serve is slow again", () => {
    const { match } = playTick(inPlay(ballAt(390, 445, 1, 1.73, 2)), [0, 0]);
    expect(match).toMatchObject({ rally: 1, ball: { speed: 2.2 } });
    expect(playTick({ ...match, ball: ballAt(200, -3, 1, -1, 5) }, [0, 0]).match.ball.speed).toBe(2);
  });

  test("a ball past a bar scores for the other side, and the third point wins", () => {
    const scored = (y, dy, points) => playTick(inPlay(ballAt(200, y, 1, dy, 2), { points }), [0, 0]).match;
    expect(scored(483, 1, [0, 0])).toMatchObject({ points: [1, 0], winner: null });
    expect(scored(-3, -1, [2, 1])).toMatchObject({ points: [2, 2], winner: null });
    expect(scored(-3, -1, [2, 2])).toMatchObject({ points: [2, 3], winner: 1 });
  });
});

describe("the computer", () => {
  /** How many of 60 matches the first wins, playing at the top and the bottom by turns. */
  function wins(first, second) {
    const luck = fc.sample(fc.noBias(fc.integer({ min: -100, max: 100 })), { seed: 1, numRuns: 9973 });
    let [won, shot] = [0, 0];
    for (let round = 0; round < 60; round++) {
      const players = round % 2 ? [second, first] : [first, second];
      let match = newMatch();
      for (let tick = 0; match.winner === null; tick++) {
        if (tick > 60_000) throw new Error("the match never ends");
        const { rally } = match;
        ({ match } = playTick(
          match,
          players.map((strength, side) =>
            computerMove(match, side, strength, luck[shot % luck.length] / 100),
          ),
        ));
        if (match.rally !== rally || match.waitTicks === 1) shot++;
      }
      if (match.winner === round % 2) won++;
    }
    return won;
  }

  test("each strength beats the one below it, on either side", () => {
    expect(wins("normal", "easy")).toBeGreaterThan(45);
    expect(wins("hard", "normal")).toBeGreaterThan(45);
  });

  test("the strongest can be beaten", () => {
    expect(wins("hard", "hard")).toBeGreaterThan(15);
  });
});
