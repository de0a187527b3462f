// Smooth shapes for menus, made of plain rectangles and small cached masks, so they redraw like anything else.
import { type Color, channels } from "../../gfx/color.ts";
import { Surface } from "../../gfx/surface.ts";
import { clamp, hypot, type Rect } from "../../math/geometry.ts";

const masks = new Map<number, Surface>();
const box = { x: 0, y: 0, w: 0, h: 0 };
const FLIPS = [{}, { flipX: true }, { flipY: true }, { flipX: true, flipY: true }];

function maskOf(
  key: number,
  width: number,
  height: number,
  coverage: (x: number, y: number) => number,
): Surface {
  const bytes = Uint8Array.from({ length: width * height }, (_, at) =>
    Math.round(255 * clamp(coverage((at % width) + 0.5, Math.floor(at / width) + 0.5), 0, 1)),
  );
  const mask = Surface.fromIndices(width, height, bytes);
  masks.set(key, mask);
  return mask;
}

/** The top left quarter of a disc, or with a thickness of a ring. */
function corner(radius: number, thickness: number): Surface {
  return masks.get(radius * 64 + thickness) ?? newCorner(radius, thickness);
}

function newCorner(radius: number, thickness: number): Surface {
  return maskOf(radius * 64 + thickness, radius, radius, (x, y) => {
    const depth = radius - hypot(radius - x, radius - y) + 0.5;
    return thickness ? Math.min(depth, thickness + 1 - depth) : depth;
  });
}

/** A rectangle to hand straight to a drawing call. It is the same object each time. */
export function rect(x: number, y: number, w: number, h: number): Rect {
  box.x = x;
  box.y = y;
  box.w = w;
  box.h = h;
  return box;
}

/** A rectangle with round corners: filled, or with a `thickness` only its rim. */
export function rounded(
  target: Surface,
  { x, y, w, h }: Rect,
  radius: number,
  color: Color,
  thickness = 0,
): void {
  const r = Math.max(thickness, Math.min(radius, w >> 1, h >> 1));
  for (let at = 0; at < 4 && r > 0; at++) {
    target.stamp(corner(r, thickness), at & 1 ? x + w - r : x, at & 2 ? y + h - r : y, color, FLIPS[at]);
  }
  const edge = thickness || r;
  target.fillRect(rect(x + r, y, w - 2 * r, edge), color);
  target.fillRect(rect(x + r, y + h - edge, w - 2 * r, edge), color);
  target.fillRect(rect(x, y + r, thickness || w, h - 2 * r), color);
  if (thickness) target.fillRect(rect(x + w - thickness, y + r, thickness, h - 2 * r), color);
}

/** A rounded rectangle with a hairline round it. */
export function plate(target: Surface, area: Rect, radius: number, color: Color, rim: Color): void {
  const { x, y, w, h } = area;
  rounded(target, area, radius, color);
  rounded(target, rect(x, y, w, h), radius, rim, 1);
}

function newArrow(size: number): Surface {
  return maskOf(
    -size,
    size,
    size,
    (x, y) => (size - y) * 0.55 - Math.abs(x - size / 2) + 0.5 - Math.max(0, size / 8 - y) * size,
  );
}

/** A small triangle that points down, in a square of `size`. */
export function arrow(target: Surface, x: number, y: number, size: number, color: Color): void {
  target.stamp(masks.get(-size) ?? newArrow(size), x, y, color);
}

const ramps = new Map<number, Surface[]>();
const RAMP_STEPS = 256;

function newRamps(color: number): Surface[] {
  const [r, g, b, a] = channels(color);
  const bytes = Array.from({ length: RAMP_STEPS }, (_, at) => {
    const t = 1 - at / (RAMP_STEPS - 1);
    return [r, g, b, Math.round(a * t * t * (3 - 2 * t))];
  }).flat();
  const both = [Surface.fromRGBA(RAMP_STEPS, 1, bytes), Surface.fromRGBA(1, RAMP_STEPS, bytes)];
  ramps.set(color, both);
  return both;
}

/** A colour that fades to nothing, from the left edge of an area or from its bottom. */
export function glow(target: Surface, area: Rect, color: number, from: "left" | "bottom"): void {
  const both = ramps.get(color) ?? newRamps(color);
  if (from === "left") target.stretch(both[0]!, area);
  else target.stretch(both[1]!, area, FLIPS[2]);
}
