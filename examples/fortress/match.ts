// The rules of a match: turns, flight, blast and result. Nothing here knows of buttons, sound or the screen.
import type { Point, Random } from "utsushi";
import { cutCrater, type Field, other, type Side, stands } from "./field.ts";
import { launch, type Shell, stepShell } from "./shell.ts";

const FIRST_RADIUS = 10;
const STRONGEST_WIND = 5;
export const TRAIL_LENGTH = 32;
/** How many pixels a blast grows in a step, and how many its hollow does. */
const GROWTH = 3;
const HOLLOWING = 2;

export type Phase =
  | { readonly name: "aiming" }
  | { readonly name: "flight"; readonly shell: Shell }
  | { readonly name: "blast"; readonly at: Point; readonly outer: number; readonly hollow: number }
  | { readonly name: "over"; readonly winner: Side | "draw" };

export interface Match {
  readonly field: Field;
  turn: Side;
  /** Positive blows to the right. */
  wind: number;
  /** The radius of the next crater. */
  radius: number;
  phase: Phase;
  /** The latest shell's last positions, oldest first. */
  trail: readonly Point[];
}

/** What a step brought about, for those who make the noises. */
export interface Happening {
  readonly name: "hit" | "missed" | "crater";
  readonly at: Point;
  readonly radius: number;
}

const newWind = (random: Random): number => random.int(-STRONGEST_WIND, STRONGEST_WIND);

export function newMatch(field: Field, random: Random): Match {
  return {
    field,
    turn: 0,
    wind: newWind(random),
    radius: FIRST_RADIUS,
    phase: { name: "aiming" },
    trail: [],
  };
}

export function fire(match: Match, velocity: Point): void {
  match.phase = { name: "flight", shell: launch(match.field, match.turn, velocity) };
  match.trail = [];
}

function endTurn(match: Match, random: Random): void {
  const [blue, red] = [stands(match.field, 0), stands(match.field, 1)];
  if (blue && red) {
    match.turn = other(match.turn);
    match.wind = newWind(random);
    match.phase = { name: "aiming" };
  } else match.phase = { name: "over", winner: blue ? 0 : red ? 1 : "draw" };
}

/** Moves a flight or a blast on by one step. */
export function stepMatch(match: Match, random: Random): Happening | undefined {
  const { phase, radius } = match;
  if (phase.name === "flight") {
    const shell = stepShell(phase.shell, match.field, match.turn, match.wind);
    const { at, fate } = shell;
    match.trail = [...match.trail, at].slice(-TRAIL_LENGTH);
    if (fate === "missed") endTurn(match, random);
    else
      match.phase = fate === "hit" ? { name: "blast", at, outer: 0, hollow: 0 } : { name: "flight", shell };
    return fate === "flying" ? undefined : { name: fate, at, radius };
  }
  if (phase.name !== "blast") return;
  if (phase.outer < radius) match.phase = { ...phase, outer: Math.min(radius, phase.outer + GROWTH) };
  else if (phase.hollow + HOLLOWING < radius) match.phase = { ...phase, hollow: phase.hollow + HOLLOWING };
  else {
    cutCrater(match.field, phase.at, radius);
    match.radius++;
    endTurn(match, random);
    return { name: "crater", at: phase.at, radius };
  }
}
