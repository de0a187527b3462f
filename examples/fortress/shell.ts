// How a shell flies. The match and the computer's practice shots both use this, so they always agree.
import { cos, hypot, type Point, sin } from "utsushi";
import { type Field, FORT, HEIGHT, muzzleOf, type Side, SKY, WIDTH } from "./field.ts";

export const TOP_SPEED = 20;
/** The speed that each pixel between the muzzle and the pointer gives. */
export const SPEED_PER_PIXEL = 0.1;
const GRAVITY = 0.5;
const WIND_PUSH = 0.1;
const SAMPLE_SPACING = 2;

export interface Shell {
  readonly at: Point;
  readonly velocity: Point;
  /** Once it is no longer flying, `at` is the pixel that it hit, or where it left the field. */
  readonly fate: "flying" | "hit" | "missed";
}

/** The velocity of a shot that is aimed with the pointer. */
export function shotToward(muzzle: Point, pointer: Point): Point {
  const [across, down] = [pointer.x - muzzle.x, pointer.y - muzzle.y];
  const scale = Math.min(SPEED_PER_PIXEL, TOP_SPEED / hypot(across, down));
  return { x: across * scale, y: down * scale };
}

/** The velocity of a shot at an angle above the line to the right, with a power from 0 to 1. */
export function shotAt(radians: number, power: number): Point {
  return { x: TOP_SPEED * power * cos(radians), y: -TOP_SPEED * power * sin(radians) };
}

export function launch(field: Field, side: Side, velocity: Point): Shell {
  return { at: muzzleOf(field.forts[side]), velocity, fate: "flying" };
}

/** The shell one step later. Its path is sampled closely enough that it cannot jump a wall. */
export function stepShell({ at, velocity }: Shell, field: Field, side: Side, wind: number): Shell {
  const samples = Math.max(1, Math.ceil(hypot(velocity.x, velocity.y) / SAMPLE_SPACING));
  for (let sample = 1; sample <= samples; sample++) {
    const x = Math.round(at.x + (velocity.x * sample) / samples);
    const y = Math.round(at.y + (velocity.y * sample) / samples);
    if (x < 0 || x >= WIDTH || y >= HEIGHT) return { at: { x, y }, velocity, fate: "missed" };
    const pixel = y < 0 ? SKY : field.pixels.get(x, y);
    if (pixel !== SKY && pixel !== FORT[side]) return { at: { x, y }, velocity, fate: "hit" };
  }
  return {
    at: { x: at.x + velocity.x, y: at.y + velocity.y },
    velocity: { x: velocity.x + WIND_PUSH * wind, y: velocity.y + GRAVITY },
    fate: "flying",
  };
}

/** Where a shot would end. Nothing is changed. */
export function tryShot(field: Field, side: Side, wind: number, velocity: Point): Shell {
  let shell = launch(field, side, velocity);
  while (shell.fate === "flying") shell = stepShell(shell, field, side, wind);
  return shell;
}
