// The computer knows no ballistics. It imagines some random shots and fires the best, and that is enough for it to
// allow for the wind, and to dig through a hill that it cannot get over.
import { hypot, type Point, type Random } from "utsushi";
import { inCrater, other } from "./field.ts";
import type { Match } from "./match.ts";
import { shotAt, tryShot } from "./shell.ts";

/** How many shots it imagines. */
export const TRIES = { easy: 5, normal: 15, hard: 150 };
export type Strength = keyof typeof TRIES;

/** How far from the enemy a shot would end. One that would destroy the gunner is worse than any other. */
export function badness({ field, turn, wind, radius }: Match, velocity: Point): number {
  const { at, fate } = tryShot(field, turn, wind, velocity);
  if (fate === "hit" && inCrater(at, radius, field.forts[turn])) return Infinity;
  const enemy = field.forts[other(turn)];
  return hypot(at.x - enemy.x, at.y - enemy.y);
}

export function chooseShot(match: Match, strength: Strength, random: Random): Point {
  const shots = Array.from({ length: TRIES[strength] }, () =>
    shotAt(2 * Math.PI * random.float(), random.float()),
  );
  const scores = shots.map((shot) => badness(match, shot));
  return shots[scores.indexOf(Math.min(...scores))]!;
}
