// Each picture is a function from a pixel's place to its colour, or to nothing where it is clear.
import { bayer } from "../../art/pixels.ts";
import { BALL_SIZE, BAR, COURT } from "../ball.ts";
import { type Color, FONT_ROWS } from "../palette.ts";
import { CHARACTERS, segmentsOf } from "./strokes.ts";

export interface Picture {
  readonly width: number;
  readonly height: number;
  colorAt(x: number, y: number): Color | undefined;
}

/** One of a run of colours, for a light from 0 to 1. It dithers only near the steps, so the bands stay calm. */
function shade(run: string, count: number, light: number, x: number, y: number): Color {
  const dither = (bayer(x, y) / 16 - 0.5) * 0.6;
  return `${run}${Math.max(0, Math.min(count - 1, Math.round(light * (count - 1) + dither)))}` as Color;
}

const NET_Y = 240;
const LINES = { side: 186, alley: 152, base: 192, service: 104 };

function panelAt(x: number, y: number): Color {
  if (x >= COURT.left - 6 || x >= COURT.right) {
    const depth = x < COURT.left ? COURT.left - 1 - x : x - COURT.right;
    if (depth === 0) return "steel";
    if (depth < 5) return y % 40 === 0 ? "panel1" : depth < 3 ? "panel3" : "panel2";
    return depth === 5 ? "night" : "panel0";
  }
  // Three sunken boards: a player's at each end, and the rally's between them.
  for (const [top, bottom] of [
    [16, 132],
    [196, 284],
    [348, 464],
  ] as const) {
    const [across, down] = [Math.min(x - 10, 133 - x), Math.min(y - top, bottom - 1 - y)];
    if (across < 0 || down < 0 || across + down < 3) continue;
    if (across === 0 || down === 0 || across + down === 3) return y > top + 3 ? "panel3" : "panel2";
    return y % 2 ? "night" : "panel0";
  }
  return (x + y) % 6 === 0 ? "panel0" : "panel1";
}

function netAt(across: number, x: number, y: number): Color | undefined {
  const down = y - NET_Y;
  const post = Math.hypot(across - 204, down + 0.5);
  if (post < 5) return post > 3.8 ? "night" : down < 0 ? "mist" : "steel";
  if (across > 204) return undefined;
  if (down === -2 || down === -1) return down === -2 ? "white" : "mist";
  if (down >= 0 && down < 7 && across < 2) return "mist";
  return down >= 0 && down < 7 && (x % 3 === 0 || down % 3 === 0) ? "panel1" : undefined;
}

export const court: Picture = {
  width: 640,
  height: 480,
  colorAt(x, y) {
    if (x < COURT.left || x >= COURT.right) return panelAt(x, y);
    const [across, along] = [Math.abs(x - 389.5), Math.abs(y - 239.5)];
    const net = netAt(across, x, y);
    if (net) return net;
    // Four floodlights, one over each quarter, and the shadows of the net and the walls.
    const pool = (dx: number, dy: number) => Math.exp(-((across - dx) ** 2 + (along - dy) ** 2) / 13_000);
    let light = 0.14 + 0.76 * (pool(95, 105) + pool(-95, 105) + pool(95, -105) + pool(-95, -105));
    if (across < 206 && y >= NET_Y && y < NET_Y + 14) light -= 0.3;
    if (across > 234) light -= 0.17;
    const on = (distance: number, line: number) => distance <= line && distance > line - 2;
    if (across > LINES.side || along > LINES.base) return shade("apron", 7, light * 1.4, x, y);
    const lined =
      on(across, LINES.side) ||
      on(across, LINES.alley) ||
      on(along, LINES.base) ||
      (on(along, LINES.service) && across < LINES.alley) ||
      (across < 1 && (along < LINES.service || along > LINES.base - 9));
    return lined ? shade("line", 3, light, 1, 1) : shade("court", 7, light, x, y);
  },
};

/** Six frames side by side. The seam turns half a turn, after which it looks the same again. */
export const ball: Picture = {
  width: BALL_SIZE * 6,
  height: BALL_SIZE,
  colorAt(x, y) {
    const [dx, dy] = [(x % BALL_SIZE) - 3.5, y - 3.5];
    if (Math.hypot(dx, dy) > 4) return undefined;
    const angle = (Math.floor(x / BALL_SIZE) * Math.PI) / 6;
    const [u, v] = [dx * Math.cos(angle) + dy * Math.sin(angle), dy * Math.cos(angle) - dx * Math.sin(angle)];
    if (Math.abs(Math.abs(u) - 1.4 - (v * v) / 7) < 0.45) return dx + dy > 2 ? "ball2" : "white";
    return dx + dy > 3.5 ? "ball0" : dx + dy > 0.5 ? "ball1" : "ball2";
  },
};

/** Player 1's bar, player 2's, and a white one for the moment of a hit. Notches mark the sixths. */
export const bars: Picture = {
  width: BAR.w,
  height: BAR.h * 3,
  colorAt(x, y) {
    const [run, row] = [["coral", "aqua"][Math.floor(y / BAR.h)], y % BAR.h];
    if ((x === 0 || x === BAR.w - 1) && (row === 0 || row === BAR.h - 1)) return undefined;
    if (!run) return "white";
    const notch = x > 0 && x % 8 === 0 && row > 1;
    return `${run}${row === BAR.h - 1 || notch ? 0 : row < 2 ? 2 : 1}` as Color;
  },
};

const INKS: Readonly<Record<(typeof FONT_ROWS)[number], readonly [Color, Color]>> = {
  white: ["white", "mist"],
  coral: ["coral2", "coral1"],
  aqua: ["aqua2", "aqua1"],
  ball: ["ball2", "ball1"],
  amber: ["amber1", "amber1"],
  steel: ["steel", "steel"],
};

/** Whether a pen two pixels square covers this pixel. */
function inked(character: string, x: number, y: number): boolean {
  return segmentsOf(character).some(([x1, y1, x2, y2]) => {
    const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1), 1);
    return Array.from({ length: steps + 1 }, (_, step) => step / steps).some((part) => {
      const [dx, dy] = [x - Math.round(x1 + (x2 - x1) * part), y - Math.round(y1 + (y2 - y1) * part)];
      return dx >= 0 && dx < 2 && dy >= 0 && dy < 2;
    });
  });
}

export const font: Picture = {
  width: CHARACTERS.length * 8,
  height: FONT_ROWS.length * 16,
  colorAt(x, y) {
    const [character, ink] = [CHARACTERS[Math.floor(x / 8)]!, INKS[FONT_ROWS[Math.floor(y / 16)]!]];
    const [across, down] = [x % 8, (y % 16) - 2];
    if (inked(character, across, down)) return ink[down < 6 ? 0 : 1];
    return inked(character, across, down - 1) ? "night" : undefined;
  },
};

function distanceToTitle(x: number, y: number): number {
  const upright = x - (76 - y) * 0.2;
  const distances = [..."TENNIS"].flatMap((character, index) =>
    segmentsOf(character).map(([x1, y1, x2, y2]) => {
      const left = [14, 65, 122, 184, 245, 297][index]!;
      const [px, py, dx, dy] = [upright - left - x1 * 8, y - 16 - y1 * 5.5, (x2 - x1) * 8, (y2 - y1) * 5.5];
      const part = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
      return Math.hypot(px - dx * part, py - dy * part);
    }),
  );
  return Math.min(...distances);
}

export const title: Picture = {
  width: 368,
  height: 94,
  colorAt(x, y) {
    const PEN = 6.5;
    if (distanceToTitle(x, y) < PEN) {
      if (distanceToTitle(x, y - 2) >= PEN) return "white";
      return y < 46 ? "ball2" : y < 60 && y % 4 < (60 - y) / 4 ? "ball2" : "ball1";
    }
    const depths = [1, 2, 3, 4, 5, 6].map((depth) => distanceToTitle(x, y - depth));
    if (Math.min(...depths) < PEN) return "ball0";
    return Math.min(distanceToTitle(x, y), ...depths) < PEN + 3 ? "night" : undefined;
  },
};
