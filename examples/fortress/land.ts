// The land is what the player sees of the field: the same shape, but with turf, rock and scorch marks.
// A crater changes only its own corner of it, so the engine redraws only that corner.
import { hypot, type Point, Surface } from "utsushi";
import type { Assets } from "./assets.ts";
import { type Field, groundLine, HEIGHT, SIDES, SKY, WIDTH, wallsOf } from "./field.ts";

const SCORCH_WIDTH = 7;

export function paintLand({ heights, forts }: Field, { rock, turf, towers }: Assets): Surface {
  const land = Surface.rgba(WIDTH, HEIGHT);
  for (let x = 0; x < WIDTH; x++) {
    const y = groundLine(heights, x);
    land.blit(rock, x, y, { from: { x, y: y - (HEIGHT - rock.height), w: 1, h: HEIGHT } });
    // On a slope the turf must reach further down to look as thick. Its steepness is a mean, to round the corners.
    let rise = 0;
    for (let near = Math.max(1, x - 8); near <= Math.min(WIDTH - 1, x + 8); near++)
      rise += Math.abs(groundLine(heights, near) - groundLine(heights, near - 1));
    const h = turf.height * Math.min(3, hypot(1, rise / 17));
    land.stretch(turf, { x, y, w: 1, h }, { from: { x, y: 0, w: 1, h: turf.height } });
  }
  for (const side of SIDES) {
    const { x, y, w, h } = wallsOf(forts[side]);
    land.blit(towers, x, y, { from: { x: side * w, y: 0, w, h } });
  }
  return land;
}

/** Makes the land agree with the field round a new crater, and blackens its rim. */
export function scorch(land: Surface, field: Field, at: Point, radius: number): void {
  const reach = radius + SCORCH_WIDTH;
  land.edit(
    (rgba, area) => {
      for (const [index, pixel] of field.pixels.read(area).entries()) {
        const distance = hypot(area.x + (index % area.w) - at.x, area.y + Math.floor(index / area.w) - at.y);
        const light = Math.min(1, 0.3 + (0.7 * (distance - radius)) / SCORCH_WIDTH);
        if (pixel === SKY) rgba.fill(0, 4 * index, 4 * index + 4);
        else for (let channel = 4 * index; channel < 4 * index + 3; channel++) rgba[channel]! *= light;
      }
    },
    { x: at.x - reach, y: at.y - reach, w: 2 * reach + 1, h: 2 * reach + 1 },
  );
}
