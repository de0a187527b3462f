// The bar along the top: who plays, whose turn it is, and the wind.
import type { Frozen, Rect, Screen } from "utsushi";
import type { Battle } from "./battle.ts";
import { HEIGHT, SIDES, WIDTH } from "./field.ts";

export const INK = "#0a0818";
export const PAPER = "#f2efe4";
export const GOLD = "#ffd84a";
export const PANEL = "#0a0818d0";
export const SIDE_COLORS = ["#6ea2ff", "#ff7a50"] as const;
const DIM = "#9a98b4";

/** A finger has no P key. */
export const PAUSE_BUTTON: Rect = { x: WIDTH - 44, y: 0, w: 44, h: 44 };

export function windText(wind: number): string {
  return wind === 0 ? "CALM" : (wind < 0 ? "<" : ">").repeat(Math.abs(wind));
}

function hint({ aim }: Frozen<Battle>): string {
  if (aim.way === "sight")
    return "POINT OR ARROWS: AIM    CLICK OR SPACE: FIRE    R: NEW FIELD    M: COLLISION MAP";
  if (aim.way === "swing")
    return `SPACE OR CLICK: ${aim.angle === null ? "STOP THE ANGLE" : "STOP THE GAUGE AND FIRE"}`;
  return "";
}

export function drawHud(screen: Screen, battle: Frozen<Battle>, wins: readonly number[]): void {
  const { turn, wind, radius, phase } = battle.match;
  screen.fillRect({ x: 0, y: 0, w: WIDTH, h: 44 }, "#0a081890");
  for (const side of SIDES) {
    const x = side === 0 ? 56 : WIDTH - 56 - 132;
    const active = side === turn && phase.name !== "over";
    screen.text(`${side + 1}P`, x, 8, SIDE_COLORS[side], { scale: 2 });
    screen.text(battle.setup.players[side].toUpperCase(), x + 36, 8, active ? PAPER : DIM, { scale: 2 });
    screen.text(`WINS ${wins[side]}`, x + 36, 28, DIM);
    if (active) screen.fillRect({ x: x - 10, y: 41, w: 142, h: 3 }, SIDE_COLORS[side]);
  }
  screen.text(windText(wind), WIDTH / 2, 8, wind === 0 ? PAPER : "#9ff0ff", { scale: 2, align: "center" });
  screen.text(`WIND ${Math.abs(wind)}   BLAST ${radius}`, WIDTH / 2, 28, DIM, { align: "center" });
  for (const x of [15, 24]) screen.fillRect({ x: PAUSE_BUTTON.x + x, y: 14, w: 5, h: 16 }, DIM);
  if (phase.name === "aiming")
    screen.text(hint(battle), WIDTH / 2, HEIGHT - 14, PAPER, { align: "center", outline: INK });
}
