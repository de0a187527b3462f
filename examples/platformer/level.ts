// The rules of the level. Everything in it starts as an object on the map's "actors" layer.
import { clamp, lerp, overlaps, type Point, type Rect, sin } from "utsushi";
import { cellAt, cellsUnder, type MapObject, moveBox } from "utsushi/tiles";
import { type Assets, type Context, size } from "./assets.ts";
import { launch, moveHero, newHero } from "./hero.ts";

const BEETLE_SPEED = 0.4;
const STOMP_BOUNCE = 4;
const SPRING_BOUNCE = 7.4;
export const HURT_TICKS = 50;
/** After a fall, creatures are harmless for this long. */
export const SAFE_TICKS = 90;
/** Each second under this is worth points. */
const PAR_SECONDS = 90;
const POINTS = { spark: 50, foe: 100, second: 10 };
const NEVER = -1000;

function newActor(home: MapObject) {
  const { type, x, y, w, h } = home;
  return { type, x, y, w, h, home, facing: -1, used: false, usedAt: NEVER };
}
type Actor = ReturnType<typeof newActor>;

export function newLevel({ map }: Assets) {
  const start: Rect = map.object("player");
  return {
    ticks: 0,
    hero: newHero(start),
    checkpoint: start,
    actors: map.objects.filter(({ layer, type }) => layer === "actors" && type !== "player").map(newActor),
    puffs: [] as (Point & { at: number })[],
    camera: { x: 0, y: map.height - size[1] },
    sparks: 0,
    score: 0,
    hurtAt: NEVER,
    wonAt: null as number | null,
  };
}
export type Level = ReturnType<typeof newLevel>;

export function updateLevel(level: Level, context: Context): void {
  const { map, things } = context.assets;
  level.ticks++;
  level.puffs = level.puffs.filter(({ at }) => level.ticks - at < things.duration("puff"));
  for (const actor of level.actors) moveActor(actor, level.ticks, context.assets);

  const sinceHurt = level.ticks - level.hurtAt;
  if (sinceHurt < HURT_TICKS) return;
  if (sinceHurt === HURT_TICKS) level.hero = newHero(level.checkpoint);
  const { hero, camera } = level;
  moveHero(hero, context, level.wonAt === null);
  for (const actor of level.actors) if (overlaps(hero, actor)) meet(level, actor, context);

  // Only the lower half of a thorny tile has thorns in it.
  const middle = { x: hero.x + 2, y: hero.y, w: hero.w - 4, h: hero.h - 8 };
  const pricked = cellsUnder(map.grid("ground"), middle).some(
    ({ value }) => map.tile(value).type === "thorns",
  );
  if (pricked || cellAt(map.grid("sea"), hero) !== 0) hurt(level, context);

  const ahead = level.wonAt === null ? hero.facing * 20 : -76;
  camera.x = lerp(camera.x, clamp(hero.x + ahead - size[0] / 2, 0, map.width - size[0]), 0.08);
  camera.y = lerp(
    camera.y,
    clamp(hero.y - size[1] * (level.wonAt === null ? 0.5 : 0.72), 0, map.height - size[1]),
    0.06,
  );
}

function moveActor(actor: Actor, ticks: number, { map }: Assets): void {
  if (actor.type === "bat")
    actor.y = actor.home.y + Number(actor.home.properties.swoop) * sin(ticks / 30 + actor.x);
  if (actor.type !== "beetle") return;
  const ground = map.grid("ground");
  const move = moveBox(actor, actor.facing * BEETLE_SPEED, 0, ground);
  const footing = cellAt(ground, { x: move.x + (actor.facing > 0 ? actor.w : 0), y: actor.y + actor.h });
  actor.x = move.x;
  if (move.wall || footing === 0) actor.facing *= -1;
}

function meet(level: Level, actor: Actor, context: Context): void {
  const { audio, assets, stored } = context;
  const { hero, ticks } = level;
  const fromAbove = hero.dy > 0 && hero.y + hero.h - hero.dy <= actor.y + actor.h / 2;
  if (actor.type === "spring") {
    if (hero.dy < 0) return;
    launch(hero, SPRING_BOUNCE);
    audio.play(assets.spring);
  } else if (actor.used) return;
  else if (actor.type === "spark") {
    level.sparks++;
    level.score += POINTS.spark;
    puff(level, actor);
    audio.play(assets.spark);
  } else if (actor.type === "lamp") {
    level.checkpoint = { x: actor.x, y: actor.y + actor.h - hero.h, w: hero.w, h: hero.h };
    puff(level, { ...actor, y: actor.y + actor.h - 48, h: 48 });
    audio.play(assets.lamp);
  } else if (actor.type === "lighthouse") {
    level.wonAt = ticks;
    level.score += Math.max(0, PAR_SECONDS - Math.floor(ticks / 60)) * POINTS.second;
    stored.best = Math.max(stored.best, level.score);
    audio.play(assets.fanfare);
  } else if (fromAbove) {
    level.score += POINTS.foe;
    launch(hero, STOMP_BOUNCE);
    puff(level, actor);
    audio.play(assets.stomp);
  } else {
    if (ticks - level.hurtAt > HURT_TICKS + SAFE_TICKS) hurt(level, context);
    return;
  }
  actor.used = true;
  actor.usedAt = ticks;
}

function hurt(level: Level, { audio, assets }: Context): void {
  level.hurtAt = level.ticks;
  puff(level, level.hero);
  audio.play(assets.hurt);
}

function puff(level: Level, { x, y, w, h }: Rect): void {
  level.puffs.push({ x: x + w / 2, y: y + h / 2, at: level.ticks });
}
