import {
  type BlitOptions,
  cos,
  ease,
  type Frozen,
  noise,
  type Rect,
  type Screen,
  type Surface,
  sin,
  tween,
} from "utsushi";
import { type Assets, size } from "./assets.ts";
import { HURT_TICKS, type Level, SAFE_TICKS } from "./level.ts";
import type { ColorName } from "./palette.ts";

type View = Screen<ColorName>;

const [WIDTH, HEIGHT] = size;
const CENTRED = { align: "center", outline: "ink" } as const;
/** How long the lighthouse has the screen to itself. */
export const RESULT_TICKS = 70;

/** Draws a picture standing on the floor of a box. */
function stand(screen: View, picture: Surface, box: Rect, options?: BlitOptions<ColorName>): void {
  screen.blit(
    picture,
    Math.floor(box.x) + (box.w - picture.width) / 2,
    box.y + box.h - picture.height + 1,
    options,
  );
}

const isLight = ({ type }: { type: string }) => type === "lamp" || type === "lighthouse";

function glow(screen: View, x: number, y: number, radius: number): void {
  screen.fillCircle(x, y, radius, "amber", { dither: 1 / 8 });
  screen.fillCircle(x, y, radius * 0.65, "amber", { dither: 1 / 4 });
  screen.fillCircle(x, y, radius * 0.4, "gold", { dither: 1 / 2 });
}

/** The light turns, so from the side its beam swings out one way, shortens, and swings out the other. */
function drawBeam(screen: View, x: number, y: number, ticks: number): void {
  const reach = -cos(ticks / 50) * tween(ticks, { to: 330, ticks: 30, ease: ease.outCubic });
  for (const [spread, dither] of [
    [30, 1 / 8],
    [18, 1 / 4],
    [8, 1 / 2],
  ] as const) {
    const far = x + reach * (spread === 8 ? 0.7 : 1);
    screen.fillTriangle({ x, y }, { x: far, y: y - spread }, { x: far, y: y + spread }, "cream", { dither });
  }
  glow(screen, x, y, 28);
}

function drawActor(
  screen: View,
  actor: Frozen<Level>["actors"][number],
  ticks: number,
  { things }: Assets,
): void {
  const { type, used, x, y, w } = actor;
  if (type === "spring") stand(screen, things.frame(type, ticks - actor.usedAt), actor);
  else if (isLight(actor)) {
    if (used && type === "lamp") glow(screen, x + w / 2, y + actor.h - 24, 19 + sin(ticks / 9));
    if (used && type === "lighthouse") drawBeam(screen, x + w / 2, y + 17, ticks - actor.usedAt);
    stand(screen, things.frame(used ? `${type} lit` : type, ticks), actor);
  } else if (!used) {
    const bob = type === "spark" ? 1.5 * sin(ticks / 14 + x / 20) : 0;
    stand(
      screen,
      things.frame(type, ticks + actor.home.id * 5),
      { ...actor, y: y + bob },
      { flipX: type === "beetle" && actor.facing < 0 },
    );
  }
}

function drawHero(screen: View, { hero, ticks, hurtAt, wonAt }: Frozen<Level>, assets: Assets): void {
  const flipX = hero.facing < 0;
  const sinceHurt = ticks - hurtAt;
  if (sinceHurt < HURT_TICKS) {
    const y = hero.y + tween(sinceHurt, { to: 150, ticks: HURT_TICKS, ease: ease.inBack });
    stand(screen, assets.hero.frame("hurt"), { ...hero, y }, { flipX });
    return;
  }
  const onFoot = wonAt !== null ? "cheer" : hero.dx !== 0 ? "run" : "idle";
  const tag = hero.airTicks === 0 ? onFoot : hero.dy < 0 ? "jump" : "fall";
  const blinking = sinceHurt < HURT_TICKS + SAFE_TICKS && ticks % 16 < 8;
  stand(screen, assets.hero.frame(tag, ticks), hero, { flipX, alpha: blinking ? 0.5 : 1 });
}

function drawFireflies(screen: View, ticks: number, { map }: Assets): void {
  for (let fly = 0; fly < 90; fly++) {
    const time = ticks / 70 + fly;
    if (sin(time * 1.7) < -0.3) continue;
    const x = noise(fly) * map.width + 12 * sin(time);
    screen.set(x, 90 + noise(fly, 1) * 100 + 7 * cos(time * 1.3), fly % 3 ? "gold" : "lime");
  }
}

function drawWorld(screen: View, level: Frozen<Level>, assets: Assets): void {
  const { map, things } = assets;
  const { ticks } = level;
  screen.camera(level.camera, () => {
    map.draw(screen, { layers: ["backdrop", "scenery"] });
    for (const actor of level.actors) if (isLight(actor)) drawActor(screen, actor, ticks, assets);
    map.draw(screen, { layers: ["details", "ground"] });
    for (const actor of level.actors) if (!isLight(actor)) drawActor(screen, actor, ticks, assets);
    drawHero(screen, level, assets);
    map.draw(screen, { layers: "sea", ticks });
    for (const { x, y, at } of level.puffs) screen.blit(things.frame("puff", ticks - at), x - 12, y - 12);
    drawFireflies(screen, ticks, assets);
  });
}

export function drawTitle(screen: View, level: Frozen<Level>, assets: Assets, best: number): void {
  const { ticks } = level;
  drawWorld(screen, level, assets);
  const y = tween(ticks, { from: -40, to: 20, ticks: 60, ease: ease.outBounce });
  screen.blit(assets.logo, (WIDTH - assets.logo.width) / 2, y);
  screen.text("Carry the flame to the lighthouse", WIDTH / 2, y + 39, "cream", CENTRED);
  screen.text("Press jump", WIDTH / 2, 152, ticks % 60 < 40 ? "gold" : "amber", CENTRED);
  screen.text("Arrows run   Space jumps", WIDTH / 2, 167, "mist", CENTRED);
  if (best > 0) screen.text(`Best ${best}`, WIDTH - 6, 6, "peach", { ...CENTRED, align: "right" });
}

export function drawPause(screen: View): void {
  screen.fillRect({ x: 0, y: 0, w: WIDTH, h: HEIGHT }, "ink", { dither: 1 / 2 });
  screen.text("Paused", WIDTH / 2, 70, "gold", { ...CENTRED, scale: 2 });
  screen.text("Press P, or tap, to play on", WIDTH / 2, 96, "cream", CENTRED);
}

export function drawPlay(screen: View, level: Frozen<Level>, assets: Assets, best: number): void {
  const { ticks, wonAt, sparks, score } = level;
  drawWorld(screen, level, assets);
  const shaking = Math.max(0, 12 - (ticks - level.hurtAt));
  screen.offset({ x: 0, y: Math.round((shaking / 4) * cos(ticks * 2)) });

  const seconds = Math.floor((wonAt ?? ticks) / 60);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const found = `${sparks}/${level.actors.filter(({ type }) => type === "spark").length}`;
  if (wonAt === null) {
    screen.blit(assets.things.frame("spark"), 5, 4);
    screen.text(found, 19, 7, "cream", { outline: "ink" });
    screen.text(time, WIDTH / 2, 7, "mist", CENTRED);
    screen.text(`${score}`, WIDTH - 7, 7, "gold", { ...CENTRED, align: "right" });
    return;
  }

  const top = tween(ticks - wonAt, {
    from: HEIGHT,
    to: 66,
    delayTicks: RESULT_TICKS - 30,
    ticks: 30,
    ease: ease.outBack,
  });
  screen.camera({ x: -24, y: -top }, () => {
    screen.fillRect({ x: 0, y: 0, w: 140, h: 96 }, "ink");
    screen.strokeRect({ x: 2, y: 2, w: 136, h: 92 }, "violet");
    screen.text("The light is lit!", 70, 10, "gold", CENTRED);
    const rows = [
      ["Sparks", found],
      ["Time", time],
      ["Score", `${score}`],
      [score >= best ? "New best" : "Best", `${best}`],
    ] as const;
    for (const [row, [label, value]] of rows.entries()) {
      screen.text(label, 16, 27 + row * 11, "stone");
      screen.text(value, 125, 27 + row * 11, "cream", { align: "right" });
    }
    screen.text("Press jump", 70, 78, ticks % 60 < 40 ? "gold" : "amber", CENTRED);
  });
}
