// How the ball flies and bounces. Every function here gives a new value and changes nothing.
import { clamp } from "utsushi";

export const COURT = { left: 150, right: 630, top: 0, bottom: 480 } as const;
export const BAR = { w: 48, h: 6 } as const;
export const BALL_SIZE = 8;
const HALF = BALL_SIZE / 2;

/** `x` and `y` are its centre. Each tick it goes `speed` times (dx, dy). */
export type Ball = {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly speed: number;
};

/** Its top left corner. */
export type Bar = { readonly x: number; readonly y: number };

export type Bounce = {
  readonly off: "wall" | "face" | "side" | "corner";
  readonly x: number;
  readonly y: number;
};

/** Where each sixth of a bar's face sends the ball, from the left: across, and away from the bar. */
export const SIXTHS = [
  [-1.73, 1],
  [-1.41, 1.41],
  [-1, 1.73],
  [1, 1.73],
  [1.41, 1.41],
  [1.73, 1],
] as const;

/** A ball that catches a bar by less than this, both ways, has met its corner. */
const CORNER_PIXELS = 1;
/** Forgives the last digit of a fraction, so that a ball resting on a bar counts as outside it. */
const HAIR = 1e-6;

type Hit = { readonly time: number; readonly off: Bounce["off"]; readonly bar?: Bar };

/** When a point moving along one axis enters and leaves the stretch from `low` to `high`, in ticks. */
function crossing(position: number, velocity: number, low: number, high: number): [number, number] {
  const [a, b] = [(low - position) / velocity, (high - position) / velocity];
  return a < b ? [a, b] : [b, a];
}

/** Solving for the moment of contact, and not testing for overlap afterwards, is what stops tunnelling. */
function barHit(ball: Ball, bar: Bar): Hit {
  const [vx, vy] = [ball.dx * ball.speed, ball.dy * ball.speed];
  const [enterX, leaveX] = crossing(ball.x, vx, bar.x - HALF, bar.x + BAR.w + HALF);
  const [enterY, leaveY] = crossing(ball.y, vy, bar.y - HALF, bar.y + BAR.h + HALF);
  const time = Math.max(enterX, enterY);
  if (time < -HAIR || time >= Math.min(leaveX, leaveY)) return { time: Infinity, off: "face" };
  const caught = Math.max((time - enterX) * Math.abs(vx), (time - enterY) * Math.abs(vy));
  const off = caught < CORNER_PIXELS ? "corner" : enterY > enterX ? "face" : "side";
  return { time: Math.max(time, 0), off, bar };
}

function wallHit(ball: Ball): Hit {
  const [, leave] = crossing(ball.x, ball.dx * ball.speed, COURT.left + HALF, COURT.right - HALF);
  return { time: Math.max(leave, 0), off: "wall" };
}

function advance(ball: Ball, ticks: number): Ball {
  return { ...ball, x: ball.x + ball.dx * ball.speed * ticks, y: ball.y + ball.dy * ball.speed * ticks };
}

function rebound(ball: Ball, { off, bar }: Hit): Ball {
  if (off === "corner") return { ...ball, dx: -ball.dx, dy: -ball.dy };
  if (off !== "face" || !bar) return { ...ball, dx: -ball.dx };
  const sixth = clamp(Math.floor(((ball.x - bar.x) * SIXTHS.length) / BAR.w), 0, SIXTHS.length - 1);
  const [dx, away] = SIXTHS[sixth]!;
  return { ...ball, dx, dy: ball.dy > 0 ? -away : away };
}

/** The ball one tick later, and what it bounced off on the way. */
export function fly(start: Ball, bars: readonly Bar[]): { ball: Ball; bounces: Bounce[] } {
  const bounces: Bounce[] = [];
  let [ball, left] = [start, 1];
  for (;;) {
    const hit = bars
      .map((bar) => barHit(ball, bar))
      .reduce((a, b) => (b.time < a.time ? b : a), wallHit(ball));
    if (hit.time > left) return { ball: advance(ball, left), bounces };
    // Pinched between a bar and a wall, it would rattle for ever. It slips out along the wall.
    if (bounces.filter(({ off }) => off === "side").length > 1)
      return { ball: { ...ball, y: advance(ball, left).y }, bounces };
    ball = rebound(advance(ball, hit.time), hit);
    left -= hit.time;
    bounces.push({ off: hit.off, x: ball.x, y: ball.y });
  }
}

/** A bar moved sideways. It stops at the walls, and at the ball, which therefore is never inside it. */
export function slide(bar: Bar, pixels: number, ball: Ball): Bar {
  let [lowest, highest]: [number, number] = [COURT.left, COURT.right - BAR.w];
  if (Math.abs(ball.y - bar.y - BAR.h / 2) < HALF + BAR.h / 2 - HAIR) {
    if (ball.x < bar.x) lowest = ball.x + HALF;
    else highest = ball.x - HALF - BAR.w;
  }
  return { ...bar, x: clamp(bar.x + pixels, lowest, highest) };
}

/** Where the ball's centre will be when it reaches the height `y`, after any bounces off the walls. */
export function landing(ball: Ball, y: number): number {
  const [left, width] = [COURT.left + HALF, COURT.right - COURT.left - BALL_SIZE];
  // Bouncing between two walls is flying straight on through mirror images of the court.
  const unfolded = Math.abs(ball.x - left + (ball.dx * (y - ball.y)) / ball.dy) % (2 * width);
  return left + width - Math.abs(unfolded - width);
}
