// An indexed picture that is made to be cycled: the rays and the waves each count through a run of the palette.
import { atan2, hypot, type Palette, type Screen, Surface, sin } from "utsushi";
import { blendPalettes, type CycleRange } from "utsushi/effects";
import { STAGE } from "./assets.ts";

const RUN = 16;
const [SUN, ISLAND, GLINTS] = [0, 1, 2 + 2 * RUN];
export const RAYS: CycleRange = { first: 2, last: 1 + RUN, stepTicks: 10, smooth: true };
export const WAVES: CycleRange = { first: 2 + RUN, last: 1 + 2 * RUN, stepTicks: 6 };

/** A run that goes from one colour to another and back, so that it joins up as it turns. */
function run(from: string, to: string): number[] {
  return Array.from({ length: RUN }, (_, step) => {
    const nearness = Math.abs((2 * step) / RUN - 1);
    return blendPalettes([from], [to], nearness * nearness).colors[0]!;
  });
}

export const NOON = [
  "#fffbe0",
  "#1c4a54",
  ...run("#6cc4e8", "#d8f4f4"),
  ...run("#0c4c94", "#8ce4e4"),
  "#fffbe0",
];
export const DUSK = [
  "#ffd060",
  "#200c30",
  ...run("#a02c58", "#f88c48"),
  ...run("#24144c", "#e0607c"),
  "#ffc060",
];

const [WIDTH, HEIGHT, HORIZON] = [320, 240, 138];

function indexAt(x: number, y: number): number {
  const [across, down] = [x - WIDTH / 2, y - HORIZON];
  const inRun = (steps: number): number => Math.floor(steps + 64 * RUN) % RUN;
  if (down >= 0) {
    const far = 240 / (down + 12);
    const step = inRun(-far * 9 + 3 * sin(across * far * 0.022) + 2 * sin(across * far * 0.05 + far * 2));
    const glints = y % 3 === 0 && Math.abs(across + 9 * sin(y * 1.9)) < 30 * sin(y * 0.8) - down / 6;
    return glints ? GLINTS : 2 + RUN + step;
  }
  const hill = (middle: number, height: number): number =>
    height - 0.55 * hypot(x - middle, 7) + 1.5 * sin(x / 4);
  if (-down < Math.max(hill(38, 38), hill(76, 22), hill(284, 24))) return ISLAND;
  if (hypot(across, down + 16) < 36) return SUN;
  return 2 + inRun((atan2(down + 16, across) / Math.PI) * 8 * RUN);
}

const sea = Surface.fromIndices(
  WIDTH,
  HEIGHT,
  Array.from({ length: WIDTH * HEIGHT }, (_, at) => indexAt(at % WIDTH, Math.floor(at / WIDTH))),
);

/** The gallery's screen is true colour, so the palette goes on the picture. An indexed game sets `screen.palette`. */
export function drawSea(screen: Screen, palette: Palette): void {
  sea.palette = palette;
  screen.stretch(sea, { x: 0, y: 0, w: STAGE.width, h: STAGE.height });
}
