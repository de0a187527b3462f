// The list of pages, and the controls under the stage: where each lies, and how it looks.
import type { Rect, Screen } from "utsushi";
import { type Assets, STAGE } from "./assets.ts";
import { PAGES, type Page } from "./pages.ts";

const LIST_WIDTH = 160;
const ROW_HEIGHT = 22;
export const SIZE = [LIST_WIDTH + STAGE.width, STAGE.height + 80] as const;
export const STAGE_AREA: Rect = { x: LIST_WIDTH, y: 0, w: STAGE.width, h: STAGE.height };
export const SLIDER: Rect = { x: LIST_WIDTH + 16, y: STAGE.height, w: STAGE.width - 32, h: 26 };

const GROUPS = [...new Set(PAGES.map((page) => page.group))];

/** The row of each page. Each group has a heading above it. */
export const ROWS: readonly Rect[] = PAGES.map(({ group }, index) => ({
  x: 0,
  y: (index + 1) * ROW_HEIGHT + GROUPS.indexOf(group) * (ROW_HEIGHT + 8) + 8,
  w: LIST_WIDTH,
  h: ROW_HEIGHT,
}));

const keyAt = (place: number): Rect => ({ x: 592 + 66 * place, y: STAGE.height + 30, w: 60, h: 40 });

export const KEYS = [
  { button: "pause", label: "Pause", hint: "Space", area: keyAt(0) },
  { button: "slow", label: "Slow", hint: "S", area: keyAt(1) },
  { button: "open", label: "Open", hint: "or drop", area: keyAt(2) },
] as const;

const [PANEL, RAISED, DIM, PAPER, RED, MINT] = [
  "#181422",
  "#2e2840",
  "#a098b8",
  "#f6f0e4",
  "#c8402c",
  "#7cf0d0",
];

export function drawList(screen: Screen, { type }: Assets, chosen: number): void {
  screen.fillRect({ x: 0, y: 0, w: LIST_WIDTH, h: SIZE[1] }, PANEL);
  for (const [index, { group, name }] of PAGES.entries()) {
    const row = ROWS[index]!;
    if (group !== PAGES[index - 1]?.group)
      screen.text(group.toUpperCase(), 14, row.y - 19, DIM, { font: type.styled({ size: 11, bold: true }) });
    if (index === chosen) screen.fillRect(row, RED);
    screen.text(name, 24, row.y, PAPER, { font: type });
  }
}

/** `progress` runs from 0 to 1; `lit` says which keys are down. */
export function drawControls(
  screen: Screen,
  { type }: Assets,
  page: Page,
  progress: number,
  lit: Readonly<Record<string, boolean>>,
): void {
  screen.fillRect({ x: LIST_WIDTH, y: STAGE.height, w: STAGE.width, h: 80 }, PANEL);
  const track = { ...SLIDER, y: SLIDER.y + 12, h: 3 };
  screen.fillRect(track, RAISED);
  screen.fillRect({ ...track, w: track.w * progress }, RED);
  screen.fillCircle(track.x + track.w * progress, track.y + 1, 6, PAPER);

  screen.text(page.words, SLIDER.x, STAGE.height + 28, PAPER, { font: type });
  screen.text(page.code, SLIDER.x, STAGE.height + 52, MINT, { font: type.styled({ size: 13 }) });
  for (const { button, label, hint, area } of KEYS) {
    const middle = area.x + area.w / 2;
    screen.fillRect(area, lit[button] ? RED : RAISED);
    screen.text(label, middle, area.y + 2, PAPER, { font: type, align: "center" });
    screen.text(hint, middle, area.y + 21, lit[button] ? PAPER : DIM, {
      font: type.styled({ size: 11 }),
      align: "center",
    });
  }
}
