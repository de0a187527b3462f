import { rgb, Screen, Surface } from "utsushi";
import { expect, test } from "vitest";
import { samePixels } from "./typefaces.ts";

const PALETTE = ["#000000", "#ffffff"];

test.each([2, 3, 7])(
  "text at scale %i is the small text enlarged, on each kind of surface in turn",
  (scale) => {
    const kinds = [(w, h) => Surface.rgba(w, h), (w, h) => Surface.indexed(w, h, { palette: PALETTE })];
    for (const blank of [...kinds, ...kinds]) {
      const small = blank(40, 20);
      const [large, wanted] = [0, 1].map(() => blank(40 * scale, 20 * scale));
      small.text("Big g\n?é", 2, 1, 1);
      large.text("Big g\n?é", 2 * scale, scale, 1, { scale });
      wanted.stretch(small, { x: 0, y: 0, w: 40 * scale, h: 20 * scale });
      expect([samePixels(large, wanted), samePixels(small, blank(40, 20))]).toEqual([true, false]);
    }
  },
);

test("text keeps its pixels however many colours have come and gone, and unchanged text redraws nothing", () => {
  const screen = new Screen(200, 60);
  const write = (color) => screen.frame(() => screen.text("Fade", 3, 3, color, { scale: 6 }));
  write(rgb(200, 100, 0, 130));
  const first = screen.clone();
  write(rgb(200, 100, 0, 130));
  expect(screen.changed).toEqual([]);
  for (let color = 2; color < 6000; color++) {
    write(color);
    if (color % 500) continue;
    write(rgb(200, 100, 0, 130));
    expect(samePixels(screen, first)).toBe(true);
  }
});
