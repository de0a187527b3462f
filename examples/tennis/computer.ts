// The computer's player. It can work out where the ball will land, so what makes it beatable is built in: it
// starts late, and its aim strays more the faster the ball flies.
import { clamp } from "utsushi";
import { BALL_SIZE, BAR, COURT, landing } from "./ball.ts";
import { type Match, opponent, receiver, type Side } from "./rules.ts";

export type Strength = "easy" | "normal" | "hard";

/**
 * `pace`: pixels a tick. `sight`: how near the ball must be before it sets off. `stray`: its worst error, in
 * pixels for each unit of the ball's speed. `cunning`: how far off centre it takes the ball, to wrong-foot you.
 */
const SKILLS = {
  easy: { pace: 4, sight: 300, stray: 14, cunning: 0 },
  normal: { pace: 5, sight: 380, stray: 8, cunning: 4 },
  hard: { pace: 6, sight: 480, stray: 4.5, cunning: 12 },
} as const;

/** How far it wants to move its bar this tick. `luck`, from −1 to 1, should be drawn anew for each shot. */
export function computerMove(match: Match, side: Side, strength: Strength, luck: number): number {
  const { pace, sight, stray, cunning } = SKILLS[strength];
  const { ball, bars } = match;
  const middle = bars[side].x + BAR.w / 2;
  const coming = receiver(ball) === side && Math.abs(bars[side].y - ball.y) < sight;
  if (!coming) return clamp((COURT.left + COURT.right) / 2 - middle, -pace / 2, pace / 2);

  const spot = landing(ball, bars[side].y + (side === 0 ? BAR.h + BALL_SIZE / 2 : -BALL_SIZE / 2));
  // To send the ball away from the other bar, stand on the other bar's side of it.
  const lean = cunning * (bars[opponent(side)].x + BAR.w / 2 < spot ? -1 : 1);
  return clamp(spot + lean + luck * stray * ball.speed - middle, -pace, pace);
}
