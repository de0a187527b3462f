// Why engines draw out of sight. A display does not show a picture all at once: it reads memory a line at a time,
// from the top down. If a program erases and draws in that same memory, each line shows whatever was there at the
// moment that the beam passed: the old picture, the new one, or nothing at all.
import { type Screen, sin } from "utsushi";
import { type Assets, STAGE } from "./assets.ts";

export const TEARING_TICKS = 480;
const REDRAW_MS = 50;
/** Each of these works from the top line to the bottom one. */
const SCAN_MS = 16;
const ERASE_MS = 2;
const DRAW_MS = 4;

const HALF = { w: 320, h: STAGE.height };

/** Which drawing is on a line of memory at a moment, by its number; null if the line is erased. */
export function inMemory(line: number, ms: number): number | null {
  const drawing = Math.floor(ms / REDRAW_MS);
  const since = ms - drawing * REDRAW_MS;
  const down = line / HALF.h;
  if (since < ERASE_MS * down) return drawing - 1;
  return since < ERASE_MS + DRAW_MS * down ? null : drawing;
}

/** What a line of the display shows: what was in memory when the beam last passed it. */
export function onDisplay(line: number, ms: number): number | null {
  const passes = (SCAN_MS * line) / HALF.h;
  return inMemory(line, passes + SCAN_MS * Math.floor((ms - passes) / SCAN_MS));
}

/** The doll sways, so that each drawing differs from the last. */
function drawDoll(screen: Screen, { daruma }: Assets, left: number, drawing: number): void {
  screen.stretch(daruma, { x: left + 20 * sin((drawing * Math.PI) / 5), y: 0, ...HALF });
}

export function drawTearing(screen: Screen, assets: Assets, tick: number): void {
  const ms = (tick * 1000) / 60;
  screen.clear("#2a2438");

  // On the left, each band of lines that shows the same drawing is drawn through a clip.
  for (let top = 0, end = 1; top < HALF.h; top = end++) {
    const drawing = onDisplay(top, ms);
    while (end < HALF.h && onDisplay(end, ms) === drawing) end++;
    if (drawing !== null)
      screen.clip({ x: 0, y: top, w: HALF.w, h: end - top }, () => drawDoll(screen, assets, 0, drawing));
  }
  screen.fillRect({ x: 0, y: ((ms / SCAN_MS) % 1) * HALF.h, w: HALF.w, h: 1 }, "#7cf0d0");

  // On the right, a drawing is shown only once it is finished.
  const finished = Math.floor((ms - ERASE_MS - DRAW_MS) / REDRAW_MS);
  screen.clip({ x: HALF.w, y: 0, ...HALF }, () => drawDoll(screen, assets, HALF.w, finished));

  screen.fillRect({ x: HALF.w - 1, y: 0, w: 2, h: HALF.h }, "#0c0a14");
  screen.fillRect({ x: 0, y: 0, w: STAGE.width, h: 28 }, "#0c0a14c0");
  const label = { font: assets.type, align: "center" } as const;
  screen.text("Scanned while it is being drawn", HALF.w / 2, 3, "#ffffff", label);
  screen.text("Whole frames, as Utsushi shows them", HALF.w * 1.5, 3, "#ffffff", label);
}
