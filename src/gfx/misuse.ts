// Mistakes that the type checker would catch, but that `dev` and `render` run all the same. Unnamed, most would
// draw nothing and say nothing.
import type { Rect } from "../math/geometry.ts";
import { carried } from "./carried.ts";
import type { Surface } from "./surface.ts";

export function checkSource(source: Surface | undefined): void {
  if (source?.pen !== undefined) return;
  const cure =
    carried.vetting && "frames" in Object(source)
      ? "draw a sheet by its frame(tag, ticks)"
      : "draw an image() by the name that it has in assets";
  throw new TypeError(`${source ? "this" : source} is not a surface; ${cure}`);
}

export function checkArea(area: Rect | undefined): void {
  if (
    carried.vetting &&
    (area?.x === undefined || area.y === undefined || area.w === undefined || area.h === undefined)
  )
    throw new TypeError("a rectangle is one object, { x, y, w, h }");
}

/** `usage` shows the call as it should be written. */
export function checkKind(value: unknown, kind: "number" | "function", usage: string): void {
  if (typeof value !== kind) throw new TypeError(`this call needs a ${kind}; write ${usage}`);
}
