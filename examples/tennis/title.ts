// The title's menu: who plays each side.
import { contains, type Frozen, type Input, type Loaded, type Screen } from "utsushi";
import type { Button, matchAssets, menuAssets } from "./assets.ts";
import type { Color } from "./palette.ts";
import type { Player } from "./play.ts";
import { SIDES } from "./rules.ts";
import { drawBoard, MIDDLE, TEAMS, writer } from "./view.ts";

export interface Menu {
  /** A side's number, or START. */
  row: number;
  players: [Player, Player];
}

const PLAYERS: readonly Player[] = ["human", "easy", "normal", "hard"];
const START = 2;
const ROWS = [0, 1, START].map((row) => ({ x: MIDDLE - 130, y: 280 + row * 36, w: 260, h: 32 }));

export function newMenu(): Menu {
  return { row: START, players: ["human", "normal"] };
}

function wrap(value: number, count: number): number {
  return (value + count) % count;
}

/** Says what the player did, if anything. */
export function updateMenu(menu: Menu, input: Input<Button>): "changed" | "start" | undefined {
  const step = (back: Button, on: Button) => Number(input.pressed(on)) - Number(input.pressed(back));
  const tapped = input.pointer.pressed ? ROWS.findIndex((row) => contains(row, input.pointer)) : -1;
  if (tapped === START || input.pressed("confirm")) return "start";
  const before = menu.row;
  menu.row = tapped >= 0 ? tapped : wrap(menu.row + step("up", "down"), ROWS.length);
  const player = menu.players[menu.row];
  const turn = tapped >= 0 ? 1 : step("left", "right") || step("padLeft", "padRight");
  if (player && turn) menu.players[menu.row] = PLAYERS[wrap(PLAYERS.indexOf(player) + turn, PLAYERS.length)]!;
  return menu.row !== before || (player && turn) ? "changed" : undefined;
}

export function drawMenu(
  menu: Frozen<Menu>,
  screen: Screen<Color>,
  assets: Loaded<typeof matchAssets & typeof menuAssets>,
): void {
  const write = writer(screen, assets);
  screen.blit(assets.title, MIDDLE - assets.title.width / 2, 84);
  write("FIRST TO THREE POINTS", MIDDLE, 188, "white", { outline: "night" });
  drawBoard(screen, 268, 284, 128, "panel3");
  screen.fillRect(ROWS[menu.row]!, "panel2");
  for (const side of SIDES) {
    const [y, player] = [ROWS[side]!.y + 8, menu.players[side]];
    write(`PLAYER ${side + 1}`, MIDDLE - 86, y, TEAMS[side]);
    write(player === "human" ? "HUMAN" : `CPU ${player.toUpperCase()}`, MIDDLE + 52, y, "white");
    write(`<${" ".repeat(14)}>`, MIDDLE + 52, y, menu.row === side ? "ball" : "steel");
  }
  write("START", MIDDLE, ROWS[START]!.y + 1, menu.row === START ? "ball" : "white", { scale: 2 });
  write("ARROWS: CHOOSE   ENTER: START", MIDDLE, 408, "white", { outline: "night" });
}
