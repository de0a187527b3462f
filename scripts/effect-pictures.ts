// Remakes the pictures of docs/effects.md with the product itself.
// Run it with `npx tsx --tsconfig scripts/tsconfig.run.json scripts/effect-pictures.ts`.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { type Rect, Screen, Surface } from "utsushi";
import { encodePng, simulate } from "utsushi/node";
import gallery from "../examples/effects/game.ts";
import { PAGES } from "../examples/effects/pages.ts";
import { STAGE_AREA } from "../examples/effects/panel.ts";

const OUT = "docs/pictures";

function utsushi(line: string): void {
  execFileSync(process.execPath, ["dist/cli/main.js", ...line.split(" ")], { stdio: "inherit" });
}

const run = await simulate(gallery, { assets: "examples/effects" });

function show(page: number, tick: number): Screen {
  Object.assign(run.state, { page, tick });
  run.step(0);
  return run.screen;
}

/** Draws a part of a picture at a third of its size, as the mean of nine samples. */
function drawSmall(target: Surface, picture: Surface, from: Rect, x: number, y: number): void {
  const area = { x, y, w: Math.floor(from.w / 3) - 1, h: Math.floor(from.h / 3) - 1 };
  for (let sample = 0; sample < 9; sample++) {
    const shifted = {
      x: from.x + (sample % 3),
      y: from.y + Math.floor(sample / 3),
      w: 3 * area.w,
      h: 3 * area.h,
    };
    target.stretch(picture, area, { from: shifted, alpha: 1 / (sample + 1) });
  }
}

/** The gallery's pages, each at a telling tick, up to four to a row. */
function contactSheet(ticks: Readonly<Record<number, number>>): Surface {
  const [w, h] = [216, 186];
  const moments = Object.entries(ticks);
  const sheet = new Screen(Math.min(4, moments.length) * w + 4, Math.ceil(moments.length / 4) * h + 4);
  sheet.clear("#181422");
  for (const [place, [page, tick]] of moments.entries()) {
    const [x, y] = [4 + (place % 4) * w, 4 + Math.floor(place / 4) * h];
    drawSmall(sheet, show(+page, tick), STAGE_AREA, x, y);
    sheet.text(PAGES[+page]!.name, x + 106, y + 160, "#f6f0e4", { font: run.assets.type, align: "center" });
  }
  return sheet;
}

const doll = Surface.rgba(64, 96);
doll.stretch(run.assets.daruma, doll.visible);
mkdirSync("generated", { recursive: true });
writeFileSync("generated/doll.png", encodePng(doll));
for (const name of ["melt", "drip", "shatter", "pour", "shake"])
  utsushi(`fx ${name} generated/doll.png --size 128x144 -o ${OUT}/fx-${name}.gif`);

writeFileSync(`${OUT}/fx-colors.png`, encodePng(contactSheet({ 4: 110, 6: 0, 7: 180 })));
const halfway = {
  8: 57,
  9: 60,
  10: 57,
  11: 57,
  12: 72,
  13: 56,
  14: 56,
  15: 85,
  16: 135,
  17: 160,
  18: 95,
  19: 110,
};
writeFileSync(`${OUT}/fx-transitions.png`, encodePng(contactSheet(halfway)));
writeFileSync(`${OUT}/fx-gallery.png`, encodePng(show(2, 185)));
writeFileSync(`${OUT}/fx-tearing.png`, encodePng(show(20, 33.57)));

const match = "render examples/fortress --replay examples/fortress/match.replay.json";
utsushi(`${match} --ticks 69 -o ${OUT}/fortress-title.png`);
utsushi(`${match} --ticks 2269 -o ${OUT}/fortress.png`);
