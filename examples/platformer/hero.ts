import { clamp, type Rect } from "utsushi";
import { moveBox } from "utsushi/tiles";
import type { Context } from "./assets.ts";

// Speeds are in pixels a tick.
const RUN = 1.7;
const GRIP = 0.22;
const GRAVITY = 0.24;
const JUMP = 5;
const FASTEST_FALL = 4.5;
/** A jump still counts this long after leaving a ledge, or before landing. */
const GRACE_TICKS = 6;

export function newHero({ x, y, w, h }: Rect) {
  return { x, y, w, h, dx: 0, dy: 0, facing: 1, airTicks: 0, jumpWanted: 0, jumping: false };
}
export type Hero = ReturnType<typeof newHero>;

/** Throws the hero upward, whether or not the button is held. */
export function launch(hero: Hero, speed: number): void {
  hero.dy = -speed;
  hero.airTicks = GRACE_TICKS;
  hero.jumping = false;
}

/** Runs and jumps; with `steered` false, only comes to rest. */
export function moveHero(hero: Hero, { input, audio, assets }: Context, steered: boolean): void {
  const way = steered ? input.axis("left", "right") : 0;
  hero.facing = way || hero.facing;
  hero.dx += clamp(way * RUN - hero.dx, -GRIP, GRIP);

  hero.jumpWanted = steered && input.pressed("jump") ? GRACE_TICKS : Math.max(0, hero.jumpWanted - 1);
  if (hero.jumpWanted > 0 && hero.airTicks < GRACE_TICKS) {
    launch(hero, JUMP);
    hero.jumping = true;
    hero.jumpWanted = 0;
    audio.play(assets.jump);
  }
  const cutShort = hero.jumping && hero.dy < 0 && !input.held("jump");
  hero.dy = Math.min(hero.dy + GRAVITY * (cutShort ? 3 : 1), FASTEST_FALL);

  const move = moveBox(hero, hero.dx, hero.dy, assets.map.grid("ground"), {
    drop: steered && input.held("down"),
  });
  hero.x = clamp(move.x, 0, assets.map.width - hero.w);
  hero.y = move.y;
  if (move.wall) hero.dx = 0;
  if (move.floor || move.ceiling) hero.dy = 0;
  hero.airTicks = move.floor ? 0 : hero.airTicks + 1;
}
