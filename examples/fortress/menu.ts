// A column of choices for keys, pad and pointer alike. The title, the pause and the result each show one.
import { contains, type Input, type Rect, type Screen } from "utsushi";
import type { Button } from "./assets.ts";
import { WIDTH } from "./field.ts";
import { GOLD, INK, PANEL, PAPER } from "./hud.ts";

/** A row with a `value` is a setting, which left and right turn. */
export interface Item<Action extends string = string> {
  readonly action: Action;
  readonly label: string;
  readonly value?: string;
  readonly color?: string;
}

const ROW = { x: WIDTH / 2 - 150, y: 250, w: 300, h: 36 };
const rowAt = (index: number): Rect => ({ ...ROW, y: ROW.y + index * ROW.h });

/** Moves `menu.row`, and gives what was chosen in this tick. `turn` is which way to turn a setting. */
export function updateMenu<Action extends string>(
  menu: { row: number },
  items: readonly Item<Action>[],
  input: Input<Button>,
): { action: Action; turn: number } | undefined {
  const { pointer } = input;
  const under = items.findIndex((_, index) => contains(rowAt(index), pointer));
  if (under >= 0 && (pointer.moved || pointer.pressed)) menu.row = under;
  menu.row = (menu.row + items.length + +input.pressed("down") - +input.pressed("up")) % items.length;
  const { action, value } = items[menu.row]!;
  const turn = value === undefined ? 0 : +input.pressed("right") - +input.pressed("left");
  if (turn !== 0) return { action, turn };
  if (input.pressed("fire") || (pointer.pressed && under >= 0)) return { action, turn: 1 };
}

export function drawMenu(screen: Screen, items: readonly Item[], chosen: number): void {
  const panel = { x: ROW.x - 8, y: ROW.y - 8, w: ROW.w + 16, h: items.length * ROW.h + 16 };
  screen.fillRect(panel, PANEL);
  screen.strokeRect(panel, "#ffffff38");
  for (const [index, { label, value, color = PAPER }] of items.entries()) {
    const row = rowAt(index);
    const [lit, y] = [index === chosen, row.y + 11];
    if (lit) {
      screen.fillRect(row, "#ffd84a24");
      screen.strokeRect(row, GOLD);
    }
    if (value === undefined)
      screen.text(label, WIDTH / 2, y, lit ? GOLD : color, { scale: 2, align: "center", shadow: INK });
    else {
      screen.text(label, row.x + 14, y, color, { scale: 2, shadow: INK });
      screen.text(lit ? `< ${value} >` : value, row.x + 196, y, lit ? GOLD : PAPER, {
        scale: 2,
        align: "center",
        shadow: INK,
      });
    }
  }
}
