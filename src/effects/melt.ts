import type { Surface } from "../gfx/surface.ts";
import { checkRange, type Effect, type EffectOptions, firstWhere } from "./effect.ts";

/** The options of `melt`. */
export interface MeltOptions extends EffectOptions {
  /** How long each row waits after the one below it; 3 by default. */
  readonly rowDelayTicks?: number;
  /** The speed that a row gains each tick, in pixels a tick; 0.02 by default. */
  readonly gravity?: number;
}

/** A melt's options, checked and complete. */
export function meltSettings({
  delayTicks = 0,
  rowDelayTicks = 3,
  gravity = 0.02,
}: MeltOptions): Required<MeltOptions> {
  checkRange("delayTicks", delayTicks, 0);
  checkRange("rowDelayTicks", rowDelayTicks, 0, 1000);
  checkRange("gravity", gravity, 0.0001, 100);
  return { delayTicks, rowDelayTicks, gravity };
}

/** How far a row falls in a whole number of ticks. */
function fallen(ticks: number, gravity: number): number {
  const n = Math.max(0, ticks);
  // Dividing by 100 is exact where multiplying by 0.01 is not.
  return Math.floor((n * (n + 1)) / (2 / gravity));
}

const from = { x: 0, y: 0, w: 0, h: 0 };
const area = { x: 0, y: 0, w: 0, h: 0 };
const part = { from };

/** Draws `rows` rows of a picture, from `row` down, over `lines` lines. */
export function drawRows(
  target: Surface,
  picture: Surface,
  row: number,
  rows: number,
  x: number,
  y: number,
  lines: number,
): void {
  from.y = row;
  from.h = rows;
  from.w = area.w = picture.width;
  area.x = x;
  area.y = y;
  area.h = lines;
  target.stretch(picture, area, part);
}

/** Rows drip downward, the bottom one first, each smeared down to the next. It ends when the top row is gone. */
export function melt(options: MeltOptions = {}): Effect {
  const { delayTicks, rowDelayTicks, gravity } = meltSettings(options);
  const isGone = (tick: number, height: number, depth: number): boolean =>
    !(fallen(Math.floor(tick - delayTicks - rowDelayTicks * (height - 1)), gravity) < depth);
  return {
    ticks: (screen, { height }, _x, y) => firstWhere(isGone, height, screen.height - Math.floor(y)),
    draw(target, picture, x, y, tick) {
      const source = picture === target ? picture.clone() : picture;
      const { height } = source;
      const top = Math.floor(y);
      const bottom = target.pen.bottom + target.pen.cameraY;
      // Rows that have fallen equally far are still joined, and go down in one call.
      for (let row = 0, end = 0, drop = 0; row < height; end++) {
        // A fraction that is handed on has to be boxed.
        const age = Math.floor(tick - delayTicks - rowDelayTicks * Math.max(0, height - 1 - end));
        const next = fallen(age, gravity);
        if (end === 0) drop = next;
        if (!(top + row + drop < bottom)) return;
        if (end < height && next === drop) continue;
        drawRows(target, source, row, end - row, x, top + row + drop, end - row);
        drawRows(target, source, end - 1, 1, x, top + end + drop, Math.min(next - drop, bottom - top));
        row = end;
        drop = next;
      }
    },
  };
}
