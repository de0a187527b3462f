// The words and buttons round the lesson.
import { rgb, type Screen } from "utsushi";
import { SIZE } from "./rules.ts";
import { WAYS } from "./ways.ts";

const INK = {
  cream: "#fff3dc",
  gold: "#ffc860",
  dusk: "#a9a3d8",
  night: "#0d1030",
  mint: "#6cffc8",
} as const;
const GLASS = rgb(13, 16, 48, 190);
const TINT = rgb(108, 255, 200, 36);

export const TABS = WAYS.map((_, way) => ({ x: 8 + way * 184, y: 8, w: 178, h: 30 }));
export const PAUSE_TAB = { x: 560, y: 8, w: 32, h: 30 };

function withCommas(count: number): string {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Tints what `bench` redrew in its last frame, and says how much work that was. */
export function drawMeter(bench: Screen, way: number, screen: Screen): void {
  for (const area of bench.changed) {
    screen.fillRect(area, TINT);
    screen.strokeRect(area, INK.mint);
  }
  for (const [index, tab] of TABS.entries()) {
    screen.fillRect(tab, index === way ? INK.gold : GLASS);
    const color = index === way ? INK.night : INK.dusk;
    screen.text(`${index + 1} ${WAYS[index]!.name}`, tab.x + tab.w / 2, tab.y + 8, color, {
      scale: 2,
      align: "center",
    });
  }
  screen.fillRect(PAUSE_TAB, GLASS);
  for (const x of [10, 18])
    screen.fillRect({ x: PAUSE_TAB.x + x, y: PAUSE_TAB.y + 8, w: 4, h: 14 }, INK.dusk);

  screen.fillRect({ x: 8, y: 44, w: 362, h: 54 }, GLASS);
  screen.text("PIXELS WRITTEN", 18, 52, INK.cream, { scale: 2 });
  screen.text(withCommas(bench.pixelsWritten), 360, 52, INK.mint, { scale: 2, align: "right" });
  screen.fillRect({ x: 18, y: 72, w: 342, h: 4 }, INK.night);
  screen.fillRect(
    { x: 18, y: 72, w: Math.ceil(342 * Math.min(bench.pixelsWritten / (SIZE * SIZE), 1)), h: 4 },
    INK.mint,
  );
  screen.text(WAYS[way]!.moral, 18, 83, INK.dusk);
}

/** A heading and some lines, across the sky. */
export function drawNotice(heading: string, lines: readonly string[], screen: Screen): void {
  screen.fillRect({ x: 0, y: 196, w: SIZE, h: 92 + lines.length * 24 }, GLASS);
  screen.text(heading, SIZE / 2, 214, INK.gold, { scale: 6, align: "center" });
  for (const [row, line] of lines.entries())
    screen.text(line, SIZE / 2, 278 + row * 24, row === 0 ? INK.cream : INK.dusk, {
      scale: 2,
      align: "center",
    });
}
