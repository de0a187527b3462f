// The two ways for a person to aim, and the show that the computer makes of it.
import { clamp, ease, type Input, type Point, tween } from "utsushi";
import type { Button } from "./assets.ts";
import { HEIGHT, type Side, WIDTH } from "./field.ts";
import { shotAt, shotToward } from "./shell.ts";

export type Aim =
  /** The pointer, or the arrows, move the sight. `drawn` is set while a press that began in this turn is held. */
  | { readonly way: "sight"; sight: Point; drawn: boolean; heldTicks: number }
  /** One button stops the angle, and then the power. */
  | { readonly way: "swing"; ticks: number; angle: number | null }
  | { readonly way: "computer"; ticks: number; readonly shot: Point };

const SWING = { from: 0, to: Math.PI, ticks: 130, repeat: "pingpong" } as const;
const GAUGE = { from: 0.05, to: 1, ticks: 75, repeat: "pingpong" } as const;
const THINKING = { from: 0.01, ticks: 30, delayTicks: 25, ease: ease.outCubic };
const COMPUTER_FIRES_AT = 65;

/** The swing starts level, toward the enemy. */
function swingAngle(ticks: number, side: Side): number {
  return side === 0 ? tween(ticks, SWING) : Math.PI - tween(ticks, SWING);
}

/** The velocity that a shot would have if it were fired now. */
export function shotOf(aim: Readonly<Aim>, muzzle: Point, side: Side): Point {
  switch (aim.way) {
    case "sight":
      return shotToward(muzzle, aim.sight);
    case "swing":
      return aim.angle === null
        ? shotAt(swingAngle(aim.ticks, side), 0.5)
        : shotAt(aim.angle, tween(aim.ticks, GAUGE));
    case "computer": {
      const share = tween(aim.ticks, THINKING);
      return { x: aim.shot.x * share, y: aim.shot.y * share };
    }
  }
}

/** One tick of aiming. True means fire. */
export function updateAim(aim: Aim, input: Input<Button>, side: Side): boolean {
  const { pointer } = input;
  switch (aim.way) {
    case "sight": {
      const [across, down] = [input.axis("left", "right"), input.axis("up", "down")];
      aim.heldTicks = across || down ? aim.heldTicks + 1 : 0;
      const pace = Math.min(4, 1 + Math.floor(aim.heldTicks / 12));
      if (pointer.moved || pointer.pressed) aim.sight = { x: pointer.x, y: pointer.y };
      else if (aim.heldTicks > 0) {
        aim.sight = {
          x: clamp(aim.sight.x + across * pace, 0, WIDTH - 1),
          y: clamp(aim.sight.y + down * pace, 0, HEIGHT - 1),
        };
      }
      // A click fires as it ends, so a finger can drag the sight into place first.
      const clicked = aim.drawn && pointer.released;
      aim.drawn = pointer.pressed || (aim.drawn && pointer.held);
      return clicked || input.pressed("fire");
    }
    case "swing":
      if (!input.pressed("fire") && !pointer.pressed) aim.ticks++;
      else if (aim.angle === null) [aim.angle, aim.ticks] = [swingAngle(aim.ticks, side), 0];
      else return true;
      return false;
    case "computer":
      return ++aim.ticks >= COMPUTER_FIRES_AT;
  }
}
