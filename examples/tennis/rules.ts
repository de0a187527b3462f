// A match: serves, rallies and points. Like ball.ts, it knows nothing of keys, pixels or sound.
import { clamp } from "utsushi";
import { BALL_SIZE, BAR, type Ball, type Bar, type Bounce, COURT, fly, slide } from "./ball.ts";

/** 0 is player 1, at the top; 1 is player 2. */
export type Side = 0 | 1;
export type Pair<Value> = readonly [Value, Value];

export type Match = {
  readonly ball: Ball;
  readonly bars: Pair<Bar>;
  readonly points: Pair<number>;
  /** Returns since the serve. */
  readonly rally: number;
  /** Ticks until the serve. */
  readonly waitTicks: number;
  readonly winner: Side | null;
};

/** What happened during a tick, for sound and sparks to follow. */
export type Happening =
  | { readonly type: "serve" }
  | ({ readonly type: "bounce" } & Bounce)
  | { readonly type: "point"; readonly side: Side; readonly x: number };

export const SIDES = [0, 1] as const;
export const POINTS_TO_WIN = 3;
/** Pixels a tick. */
export const BAR_SPEED = 6;
export const SERVE_WAIT_TICKS = 60;
export const BALL_SPEED = { serve: 2, gain: 0.2, most: 6 } as const;
const CENTRE = { x: 390, y: 240 };
const BASELINE_GAP = 24;
const DIAGONAL = 1.41;

export function opponent(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** The side that the ball is flying towards. */
export function receiver(ball: Ball): Side {
  return ball.dy < 0 ? 0 : 1;
}

function serve(to: Side, leftwards: boolean): Pick<Match, "ball" | "rally" | "waitTicks"> {
  const [dx, dy] = [leftwards ? -DIAGONAL : DIAGONAL, to === 0 ? -DIAGONAL : DIAGONAL];
  return { ball: { ...CENTRE, dx, dy, speed: BALL_SPEED.serve }, rally: 0, waitTicks: SERVE_WAIT_TICKS };
}

export function newMatch(): Match {
  const x = CENTRE.x - BAR.w / 2;
  const bars = [
    { x, y: COURT.top + BASELINE_GAP },
    { x, y: COURT.bottom - BASELINE_GAP - BAR.h },
  ] as const;
  return { ...serve(1, true), bars, points: [0, 0], winner: null };
}

/** The loser of a point receives the next serve, which goes left and right by turns. */
function score(match: Match, side: Side): Match {
  const [first, second] = match.points;
  const points = side === 0 ? ([first + 1, second] as const) : ([first, second + 1] as const);
  if (points[side] >= POINTS_TO_WIN) return { ...match, points, winner: side };
  return { ...match, points, ...serve(opponent(side), (first + second) % 2 === 1) };
}

/** The match one tick later. `moves` say how far each player wants to go, in pixels; right is positive. */
export function playTick(match: Match, moves: Pair<number>): { match: Match; happenings: Happening[] } {
  if (match.winner !== null) return { match, happenings: [] };
  const move = (side: Side) => slide(match.bars[side], clamp(moves[side], -BAR_SPEED, BAR_SPEED), match.ball);
  const bars = [move(0), move(1)] as const;
  if (match.waitTicks > 0) {
    const waitTicks = match.waitTicks - 1;
    return { match: { ...match, bars, waitTicks }, happenings: waitTicks === 0 ? [{ type: "serve" }] : [] };
  }

  const { ball, bounces } = fly(match.ball, bars);
  const happenings: Happening[] = bounces.map((bounce) => ({ type: "bounce", ...bounce }));
  const rally = match.rally + (receiver(ball) === receiver(match.ball) ? 0 : 1);
  const speed = Math.min(BALL_SPEED.serve + rally * BALL_SPEED.gain, BALL_SPEED.most);
  const next = { ...match, bars, rally, ball: { ...ball, speed } };
  if (ball.y > COURT.top - BALL_SIZE / 2 && ball.y < COURT.bottom + BALL_SIZE / 2)
    return { match: next, happenings };

  const side = opponent(receiver(ball));
  return { match: score(next, side), happenings: [...happenings, { type: "point", side, x: ball.x }] };
}
