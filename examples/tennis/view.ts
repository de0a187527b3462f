// Draws a match. It draws everything on every frame; the engine works out the little that has changed.
import { cos, type Frozen, type Loaded, noise, type Screen, sin, type TextOptions } from "utsushi";
import type { matchAssets } from "./assets.ts";
import { BALL_SIZE, BAR, COURT } from "./ball.ts";
import { type Color, FONT_ROWS } from "./palette.ts";
import { type Play, SHOW_TICKS } from "./play.ts";
import { opponent, POINTS_TO_WIN, receiver, SIDES, type Side } from "./rules.ts";

type Assets = Loaded<typeof matchAssets>;

export const MIDDLE = (COURT.left + COURT.right) / 2;
export const PANEL_MIDDLE = 72;
export const TEAMS = ["coral", "aqua"] as const;
const BALL_FRAMES = 6;
/** 100 ms. */
const BALL_FRAME_TICKS = 6;

/** Gives a function that writes centred text in one row of the font strip. */
export function writer(screen: Screen<Color>, { font }: Assets) {
  return (
    text: string,
    x: number,
    y: number,
    row: (typeof FONT_ROWS)[number],
    options?: TextOptions<Color>,
  ) =>
    screen.text(text, x, y, "white", { font: font.row(FONT_ROWS.indexOf(row)), align: "center", ...options });
}

/** A dark board across the middle of the court. */
export function drawBoard(screen: Screen<Color>, y: number, w: number, h: number, rim: Color): void {
  const x = MIDDLE - w / 2;
  screen.fillRect({ x: x + 5, y: y + 6, w, h }, "night", { dither: 0.5 });
  screen.fillRect({ x, y, w, h }, "panel0");
  screen.strokeRect({ x: x + 2, y: y + 2, w: w - 4, h: h - 4 }, rim, { thickness: 2 });
}

function drawPanel({ match, players }: Frozen<Play>, screen: Screen<Color>, assets: Assets): void {
  const write = writer(screen, assets);
  for (const side of SIDES) {
    const [top, team, player] = [side === 0 ? 16 : 348, TEAMS[side], players[side]];
    const keys = side === 0 ? "KEYS < >" : "KEYS Z X";
    write(`PLAYER ${side + 1}`, PANEL_MIDDLE, top + 8, team);
    screen.fillRect({ x: 20, y: top + 28, w: 104, h: 1 }, `${team}0`);
    write("POINT", 46, top + 42, "white");
    write(`${match.points[side]}`, 102, top + 34, team, { scale: 3 });
    for (let point = 0; point < POINTS_TO_WIN; point++)
      screen.fillCircle(32 + point * 14, top + 70, 4, point < match.points[side] ? `${team}1` : "panel2");
    write(player === "human" ? keys : `CPU ${player.toUpperCase()}`, PANEL_MIDDLE, top + 91, "steel");
  }
  write("RALLY", PANEL_MIDDLE, 205, "white");
  write(`${match.rally}`, PANEL_MIDDLE, 227, match.rally < 10 ? "ball" : "amber", { scale: 3 });
}

/** Sparks need no state: each one's place follows from its number and the burst's age. */
function drawBurst(
  screen: Screen<Color>,
  from: { x: number; y: number; at: number },
  life: number,
  reach: number,
  color: Color,
): void {
  if (life >= 1) return;
  for (let spark = 0; spark < reach / 2; spark++) {
    const angle = noise(from.at, spark) * 2 * Math.PI;
    const distance = reach * life * (2 - life) * (0.3 + 0.7 * noise(from.at, spark, 1));
    const size = life < 0.4 ? 3 : life < 0.75 ? 2 : 1;
    const [x, y] = [from.x + cos(angle) * distance, from.y + sin(angle) * distance];
    screen.fillRect({ x, y, w: size, h: size }, spark % 3 === 0 ? "white" : color);
  }
}

function drawHappenings({ recent, ticks }: Frozen<Play>, screen: Screen<Color>): void {
  for (const happening of recent) {
    const age = ticks - happening.at;
    if (happening.type === "point") {
      const y = happening.side === 0 ? COURT.bottom : COURT.top;
      drawBurst(screen, { ...happening, y }, age / SHOW_TICKS, 150, `${TEAMS[happening.side]}1`);
    } else if (happening.type === "bounce") {
      const team = TEAMS[happening.y < COURT.bottom / 2 ? 0 : 1];
      if (happening.off === "wall") drawBurst(screen, happening, age / 14, 18, "mist");
      else drawBurst(screen, happening, age / 20, 36, `${team}2`);
    }
  }
}

function drawBar(
  { match, recent, ticks }: Frozen<Play>,
  side: Side,
  screen: Screen<Color>,
  assets: Assets,
): void {
  const bar = match.bars[side];
  const struck = recent.some(
    (each) =>
      each.type === "bounce" && ticks - each.at < 4 && each.off !== "wall" && receiver(match.ball) !== side,
  );
  screen.fillRect({ x: bar.x + 2, y: bar.y + 4, ...BAR }, "apron0");
  screen.blit(assets.bars, bar.x, bar.y, { from: { x: 0, y: (struck ? 2 : side) * BAR.h, ...BAR } });
}

function drawBall({ match, trail, ticks }: Frozen<Play>, screen: Screen<Color>, assets: Assets): void {
  const { ball, waitTicks } = match;
  // The trail takes the colour of whoever hit it last.
  const color = match.rally === 0 ? "line2" : (`${TEAMS[opponent(receiver(ball))]}1` as const);
  for (const [age, { x, y }] of trail.entries())
    screen.fillCircle(x, y, 3 - Math.floor(age / 3), color, { dither: 1 - age / 12 });
  if (waitTicks > 0) {
    screen.strokeCircle(ball.x, ball.y, 6 + waitTicks / 2, "ball2");
    for (const ahead of [12, 18, 24])
      screen.fillCircle(ball.x + ball.dx * ahead, ball.y + ball.dy * ahead, 2, "ball2");
  }
  screen.fillCircle(ball.x + 2, ball.y + 5, 3, "night", { dither: 0.5 });
  const frame = Math.floor(ticks / BALL_FRAME_TICKS) % BALL_FRAMES;
  screen.blit(assets.ball, ball.x - BALL_SIZE / 2, ball.y - BALL_SIZE / 2, {
    from: { x: frame * BALL_SIZE, y: 0, w: BALL_SIZE, h: BALL_SIZE },
  });
}

function drawConfetti(age: number, team: (typeof TEAMS)[Side], screen: Screen<Color>): void {
  const colors = [`${team}1`, `${team}2`, "white", "ball2"] as const;
  for (let piece = 0; piece < 90; piece++) {
    const fallen = age * (1.5 + noise(piece, 1) * 1.5) - noise(piece, 2) * 200;
    const x = COURT.left + noise(piece) * (COURT.right - COURT.left) + sin(age / 12 + piece) * 8;
    const turn = Math.abs(sin(age / 6 + piece));
    screen.fillRect({ x, y: fallen % COURT.bottom, w: 4, h: 1 + turn * 4 }, colors[piece % colors.length]!);
  }
}

/** The court, the panel and all that moves. */
export function drawCourt(play: Frozen<Play>, screen: Screen<Color>, assets: Assets): void {
  const { winner } = play.match;
  screen.blit(assets.court, 0, 0);
  drawPanel(play, screen, assets);
  screen.clip({ x: COURT.left, y: 0, w: COURT.right - COURT.left, h: COURT.bottom }, () => {
    for (const side of SIDES) drawBar(play, side, screen, assets);
    if (winner === null) drawBall(play, screen, assets);
    else drawConfetti(play.ticks - play.wonAt, TEAMS[winner], screen);
    drawHappenings(play, screen);
  });
}

/** The court with its notices. `afterwards` says, under the winner's name, how to go on. */
export function drawPlay(
  play: Frozen<Play>,
  screen: Screen<Color>,
  assets: Assets,
  afterwards: string,
): void {
  const { winner, points, waitTicks } = play.match;
  const write = writer(screen, assets);
  drawCourt(play, screen, assets);
  write("P: PAUSE", PANEL_MIDDLE, 156, "steel");
  if (winner !== null) {
    drawBoard(screen, 188, 344, 104, `${TEAMS[winner]}1`);
    write(`PLAYER ${winner + 1} WIN`, MIDDLE, 204, TEAMS[winner], { scale: 3 });
    write(afterwards, MIDDLE, 260, "white");
  } else if (play.paused) {
    drawBoard(screen, 188, 240, 104, "amber1");
    write("PAUSE", MIDDLE, 204, "amber", { scale: 3 });
    write("P OR TAP: PLAY ON", MIDDLE, 260, "white");
  } else if (waitTicks > 0 && points.includes(POINTS_TO_WIN - 1))
    write("MATCH POINT", MIDDLE, 160, "amber", { scale: 2, outline: "night" });
}
