import type { Point, Rect } from "../../math/geometry.ts";

type Pair = readonly [width: number, height: number];

/** Where a picture of `size` goes in `space`: centred, on whole device pixels. */
export function fitPicture([width, height]: Pair, [spaceWidth, spaceHeight]: Pair, whole: boolean): Rect {
  const most = Math.min(spaceWidth / width, spaceHeight / height);
  const scale = (whole && Math.floor(most)) || most;
  const w = Math.round(width * scale);
  const h = Math.round(height * scale);
  return { x: (spaceWidth - w) >> 1, y: (spaceHeight - h) >> 1, w, h };
}

/** The inverse: the game pixel under a point, given the box in which the picture is seen. */
export function toGamePixel(
  point: Point,
  box: Pick<DOMRect, "x" | "y" | "width" | "height">,
  size: Pair,
): Point {
  return {
    x: Math.floor(((point.x - box.x) * size[0]) / box.width),
    y: Math.floor(((point.y - box.y) * size[1]) / box.height),
  };
}
