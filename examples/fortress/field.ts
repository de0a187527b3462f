// The field is a picture, and its pixels are the collision map: to dig, draw sky.
import { lerp, type Point, type Random, type Rect, rgb, Surface } from "utsushi";

export const WIDTH = 640;
export const HEIGHT = 540;

/** What a pixel of the field is. Each is an index of its palette. */
export const SKY = 0;
export const GROUND = 1;
export const FORT = [2, 3] as const;

export const SKIES = [rgb(0, 0, 16), rgb(8, 12, 96), rgb(72, 32, 0)];
const GROUND_COLOR = rgb(0, 160, 32);
const FORT_COLORS = [rgb(8, 64, 255), rgb(255, 64, 8)];

/** 0 is player 1, on the left. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export const other = (side: Side): Side => (side === 0 ? 1 : 0);

export interface Field {
  readonly pixels: Surface;
  /** Which of the skies it has. */
  readonly sky: number;
  /** How far above the bottom each point of the ground was made. They are evenly spaced, from edge to edge. */
  readonly heights: readonly number[];
  /** The centre of each fort. */
  readonly forts: readonly [Point, Point];
}

/** The topmost line of ground in a column, before any digging. */
export function groundLine(heights: readonly number[], x: number): number {
  const place = (x / (WIDTH - 1)) * (heights.length - 1);
  return HEIGHT - Math.round(lerp(heights[Math.floor(place)]!, heights[Math.ceil(place)]!, place % 1));
}

export const wallsOf = (fort: Point): Rect => ({ x: fort.x - 4, y: fort.y - 6, w: 8, h: 12 });
export const muzzleOf = (fort: Point): Point => ({ x: fort.x, y: fort.y - 6 });

/** A field of a given shape, with each fort in the given column. */
export function buildField(sky: number, heights: readonly number[], left: number, right: number): Field {
  const pixels = Surface.indexed(WIDTH, HEIGHT, { palette: [SKIES[sky]!, GROUND_COLOR, ...FORT_COLORS] });
  for (let x = 0; x < WIDTH; x++) pixels.fillRect({ x, y: groundLine(heights, x), w: 1, h: HEIGHT }, GROUND);
  const fortAt = (x: number): Point => ({ x, y: groundLine(heights, x) - 3 });
  const forts = [fortAt(left), fortAt(right)] as const;
  for (const side of SIDES) pixels.fillRect(wallsOf(forts[side]), FORT[side]);
  return { pixels, sky, heights, forts };
}

export function randomField(random: Random): Field {
  const heights = Array.from({ length: random.int(6, 24) }, () => random.int(5, 324));
  return buildField(
    random.int(0, SKIES.length - 1),
    heights,
    random.int(64, 213),
    WIDTH - random.int(64, 213),
  );
}

/** Ground does not fall, so tunnels stay. */
export function cutCrater(field: Field, at: Point, radius: number): void {
  field.pixels.fillCircle(at.x, at.y, radius, SKY);
}

/** Whether that crater would take the pixel at `point`. */
export function inCrater(at: Point, radius: number, point: Point): boolean {
  const [across, down] = [point.x - at.x, point.y - at.y];
  return across * across + down * down <= radius * (radius + 1);
}

/** A fort stands for as long as its centre pixel does. */
export function stands(field: Field, side: Side): boolean {
  const { x, y } = field.forts[side];
  return field.pixels.get(x, y) === FORT[side];
}
