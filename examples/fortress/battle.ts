// A match as it is played: who aims, how fast it steps, and what is heard.
import type { Point, Random, StartContext, Surface, UpdateContext } from "utsushi";
import { type Aim, shotOf, updateAim } from "./aim.ts";
import type { assets, Button } from "./assets.ts";
import { chooseShot, type Strength } from "./computer.ts";
import { muzzleOf, randomField, WIDTH } from "./field.ts";
import { paintLand, scorch } from "./land.ts";
import { fire, type Happening, type Match, newMatch, stepMatch } from "./match.ts";

export type Player = "human" | Strength;

export interface Setup {
  readonly players: readonly [Player, Player];
  readonly oneButton: boolean;
}

export interface Battle {
  readonly setup: Setup;
  readonly match: Match;
  readonly land: Surface;
  /** Ticks since it began, not counting pauses. */
  ticks: number;
  aim: Aim;
  /** Where each side's sight was when it last fired. */
  readonly sights: [Point, Point];
  /** The latest hit, for its sparks and its jolt. */
  impact: { readonly at: Point; readonly radius: number; readonly tick: number } | null;
  /** How far the wind has carried the specks in the air. */
  drift: number;
  /** Ticks since the match was decided. */
  overTicks: number;
}

export type Context = UpdateContext<Button, typeof assets>;

/** Thirty steps a second are few enough for the eye to follow. */
const STEP_TICKS = 2;

function newAim({ setup, match, sights }: Pick<Battle, "setup" | "match" | "sights">, random: Random): Aim {
  const player = setup.players[match.turn];
  if (player !== "human") return { way: "computer", ticks: 0, shot: chooseShot(match, player, random) };
  if (setup.oneButton) return { way: "swing", ticks: 0, angle: null };
  return { way: "sight", sight: sights[match.turn], drawn: false, heldTicks: 0 };
}

export function newBattle(setup: Setup, { random, assets: pictures }: StartContext<typeof assets>): Battle {
  const match = newMatch(randomField(random), random);
  const [blue, red] = match.field.forts;
  const sights: Battle["sights"] = [
    { x: blue.x + 70, y: blue.y - 110 },
    { x: red.x - 70, y: red.y - 110 },
  ];
  const aim = newAim({ setup, match, sights }, random);
  return {
    setup,
    match,
    land: paintLand(match.field, pictures),
    ticks: 0,
    aim,
    sights,
    impact: null,
    drift: 0,
    overTicks: 0,
  };
}

/** One tick. It gives the sound that should be heard, if any, and where from. */
export function updateBattle(battle: Battle, { input, random }: Context): Noise | undefined {
  const { match, aim } = battle;
  battle.ticks++;
  battle.drift += match.wind;
  if (match.phase.name === "over") battle.overTicks++;
  else if (match.phase.name === "aiming") {
    if (!updateAim(aim, input, match.turn)) return;
    const muzzle = muzzleOf(match.field.forts[match.turn]);
    fire(match, shotOf(aim, muzzle, match.turn));
    if (aim.way === "sight") battle.sights[match.turn] = aim.sight;
    return noise("shot", muzzle);
  } else if (battle.ticks % STEP_TICKS === 0) {
    const happening = stepMatch(match, random);
    return happening && react(battle, happening, random);
  }
}

interface Noise {
  readonly sound: "shot" | "boom" | "lost" | "rubble" | "fanfare";
  readonly pan: number;
}

const noise = (sound: Noise["sound"], from: Point): Noise => ({ sound, pan: 1.2 * (from.x / WIDTH - 0.5) });

function react(battle: Battle, { name, at, radius }: Happening, random: Random): Noise {
  const { field, phase } = battle.match;
  if (name === "hit") battle.impact = { at, radius, tick: battle.ticks };
  if (name === "crater") scorch(battle.land, field, at, radius);
  if (phase.name === "aiming") battle.aim = newAim(battle, random);
  if (phase.name === "over") return { sound: "fanfare", pan: 0 };
  return noise(name === "hit" ? "boom" : name === "missed" ? "lost" : "rubble", at);
}
