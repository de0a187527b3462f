// Draws a battle. All of it is drawn every frame; the engine works out the little that changed.
import { ease, type Frozen, hypot, noise, type Point, rgb, type Screen, sin, tween } from "utsushi";
import { shake } from "utsushi/effects";
import { shotOf } from "./aim.ts";
import type { Assets } from "./assets.ts";
import type { Battle } from "./battle.ts";
import { HEIGHT, muzzleOf, SIDES, type Side, stands, WIDTH } from "./field.ts";
import { INK, PAPER, SIDE_COLORS } from "./hud.ts";
import { TRAIL_LENGTH } from "./match.ts";
import { SPEED_PER_PIXEL, shotAt, TOP_SPEED } from "./shell.ts";

const YELLOW = "#ffff00";
const SPECKS = 26;
const SPARKS = 36;
const SPARK_TICKS = 42;
const JOLT = shake({ amplitude: 0.3, stepTicks: 1.5 });
const LAST_JOLT = shake();

/** Specks in the air show the wind. Their places come from `noise`, so they need no state of their own. */
function drawSpecks(screen: Screen, { drift, ticks, match }: Frozen<Battle>): void {
  for (let speck = 0; speck < SPECKS; speck++) {
    const near = 0.15 + 0.35 * noise(speck, 1);
    const x = (((noise(speck, 2) * WIDTH + drift * near) % WIDTH) + WIDTH) % WIDTH;
    const y = 50 + noise(speck, 3) * (HEIGHT - 130) + 5 * sin(ticks / 70 + speck);
    screen.fillRect({ x, y, w: 1 + Math.abs(match.wind) * near * 5, h: 1 }, rgb(220, 235, 255, 260 * near));
  }
}

function drawFlag(screen: Screen, side: Side, fort: Point, wind: number, ticks: number): void {
  const [x, top] = [fort.x + (side === 0 ? -4 : 3), fort.y - 21];
  screen.line(x, top, x, fort.y - 7, PAPER);
  const out = wind < 0 ? -1 : 1;
  const droop = (5 - Math.abs(wind)) / 6;
  for (let along = 1; along <= 10 - 4 * droop; along++) {
    const y =
      top + along * (0.25 + droop) + sin(along * 0.7 - ticks * (0.08 + 0.04 * Math.abs(wind))) * along * 0.15;
    screen.fillRect({ x: x + out * along, y, w: 1, h: 6.5 - along / 2 }, SIDE_COLORS[side]);
  }
}

function drawAim(screen: Screen, { aim, match }: Frozen<Battle>): void {
  const muzzle = muzzleOf(match.field.forts[match.turn]);
  const shot = shotOf(aim, muzzle, match.turn);
  const power = hypot(shot.x, shot.y) / TOP_SPEED;
  if (aim.way !== "computer") {
    // A longer guide: dots as far as the pointer would be for this shot.
    for (let length = 1.75; length <= 1 / SPEED_PER_PIXEL; length += 0.75)
      screen.fillRect(
        { x: muzzle.x + shot.x * length - 1, y: muzzle.y + shot.y * length - 1, w: 2, h: 2 },
        "#ffff00a0",
      );
  }
  screen.line(muzzle.x, muzzle.y, muzzle.x + shot.x, muzzle.y + shot.y, YELLOW);
  if (aim.way === "sight") {
    const { x, y } = aim.sight;
    screen.strokeCircle(x, y, 6, INK, { thickness: 3 });
    screen.strokeCircle(x, y, 5, YELLOW);
    screen.text(`${Math.round(100 * power)}%`, x + 11, y - 3, YELLOW, { outline: INK });
  } else if (aim.way === "swing" && aim.angle !== null) {
    const gauge = { x: muzzle.x - 26, y: Math.min(muzzle.y + 20, HEIGHT - 28), w: 52, h: 8 };
    screen.fillRect(gauge, INK);
    screen.fillRect(
      { x: gauge.x + 2, y: gauge.y + 2, w: 48 * power, h: 4 },
      rgb(255, 255 - 200 * power * power, 0),
    );
    screen.strokeRect(gauge, PAPER);
  }
}

function drawTrail(screen: Screen, { trail, phase }: Frozen<Battle["match"]>): void {
  const flying = phase.name === "flight";
  for (const [index, { x, y }] of trail.entries()) {
    const fresh = 1 - (trail.length - 1 - index) / TRAIL_LENGTH;
    screen.fillRect(
      { x: x - 0.5, y: y - 0.5, w: 2, h: 2 },
      rgb(255, 255, 255, (flying ? 255 : 120) * (0.25 + 0.75 * fresh)),
    );
  }
  if (!flying) return;
  const { x, y } = phase.shell.at;
  screen.fillCircle(x, y, 6, "#ffd08040");
  screen.fillCircle(x, y, 2, "#ffffff");
  if (y < 0) screen.fillTriangle({ x, y: 47 }, { x: x + 5, y: 54 }, { x: x - 5, y: 54 }, PAPER);
}

function drawBlast(screen: Screen, { x, y }: Point, outer: number, hollow: number): void {
  screen.strokeCircle(x, y, outer + 5, "#ff902038", { thickness: 5 });
  if (hollow === 0) screen.fillCircle(x, y, outer, "#ff0000");
  else screen.strokeCircle(x, y, outer, "#ff0000", { thickness: outer - hollow });
  screen.strokeCircle(x, y, outer, YELLOW, { thickness: 2 });
}

function drawSparks(screen: Screen, { at, radius, tick }: NonNullable<Battle["impact"]>, age: number): void {
  for (let spark = 0; spark < SPARKS; spark++) {
    const life = 1 - age / (SPARK_TICKS * (0.4 + 0.6 * noise(tick, spark, 1)));
    if (life <= 0) continue;
    const { x, y } = shotAt(
      Math.PI * noise(tick, spark, 2),
      (0.05 + radius / 200) * (0.3 + noise(tick, spark, 3)),
    );
    const size = spark % 3 === 0 ? 2 : 1;
    screen.fillRect(
      { x: at.x + x * age, y: at.y + y * age + 0.04 * age * age, w: size, h: size },
      rgb(255, 90 + 165 * life, 200 * life * life),
    );
  }
}

/** Smoke rises from where a fort stood. */
function drawSmoke(screen: Screen, fort: Point, ticks: number, wind: number): void {
  for (let puff = 0; puff < 14 && puff * 10 < ticks; puff++) {
    const age = ((ticks - puff * 10) % 140) / 140;
    const x = fort.x + (noise(puff) - 0.5) * 22 * age + wind * 9 * age * age;
    screen.fillCircle(
      x,
      fort.y + 4 - 85 * age,
      3 + 11 * age,
      rgb(255 - 170 * ease.outCubic(age), 150 - 70 * age, 60 + 40 * age, 150 * (1 - age)),
    );
  }
}

/** With `showMap`, the field's own pixels are shown in place of the scenery. */
export function drawBattle(screen: Screen, battle: Frozen<Battle>, assets: Assets, showMap = false): void {
  const { match, ticks, impact } = battle;
  const { field, phase, wind } = match;
  if (showMap) screen.blit(field.pixels, 0, 0);
  else {
    screen.blit([assets.midnight, assets.twilight, assets.embers][field.sky]!, 0, 0);
    drawSpecks(screen, battle);
    // A fort is small, so it stands in a pool of light.
    for (const side of SIDES.filter((standing) => stands(field, standing))) {
      const { x, y } = field.forts[side];
      for (const radius of [21, 16, 11]) screen.fillCircle(x, y - 2, radius, "#fff0c020");
    }
    screen.blit(battle.land, 0, 0);
  }
  for (const side of SIDES) {
    const fort = field.forts[side];
    if (!stands(field, side)) drawSmoke(screen, fort, battle.overTicks, wind);
    else {
      drawFlag(screen, side, fort, wind, ticks);
      const bob =
        phase.name === "aiming" && match.turn === side
          ? tween(ticks, { to: 4, ticks: 24, repeat: "pingpong" })
          : 0;
      screen.text(`${side + 1}P`, fort.x, fort.y - 34 - bob, SIDE_COLORS[side], {
        align: "center",
        outline: INK,
      });
    }
  }
  drawTrail(screen, match);
  if (phase.name === "aiming") drawAim(screen, battle);
  if (phase.name === "blast") drawBlast(screen, phase.at, phase.outer, phase.hollow);
  if (impact) drawSparks(screen, impact, ticks - impact.tick);
}

/** How far the screen is thrown by the latest blast. */
export function joltOf({ match, impact, ticks, overTicks }: Frozen<Battle>): Point {
  return match.phase.name === "over" ? LAST_JOLT.at(overTicks) : JOLT.at(impact ? ticks - impact.tick : 0);
}
