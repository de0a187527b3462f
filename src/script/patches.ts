import { Fault } from "./fault.ts";

/**
 * A rectangle of a classic surface that shows part of a picture: the pixel at (x, y) is the picture's
 * (sx, sy), and whatever lies outside the picture is black. A surface's patches never overlap, and a copy
 * cuts and moves patches, so a surface is described without its history. Where it has none, it is blank.
 */
export interface Patch {
  readonly file: string;
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  readonly sx: number;
  readonly sy: number;
}

type Area = Pick<Patch, "x" | "y" | "w" | "h">;

/** The whole of a classic surface. */
export const WHOLE_SURFACE: Area = { x: 0, y: 0, w: 640, h: 480 };
export const MAX_PATCHES = 8192;

/** The part of the target that a copy changes, once it is clipped to both surfaces. It may be empty. */
export function copiedArea(from: Area, dx: number, dy: number): Area {
  const source = common(from, WHOLE_SURFACE);
  return common({ ...source, x: source.x + dx, y: source.y + dy }, WHOLE_SURFACE);
}

/** `target` with `area` replaced by `source`, moved by (dx, dy). */
export function copyPatches(
  target: readonly Patch[],
  source: readonly Patch[],
  area: Area,
  dx: number,
  dy: number,
): Patch[] {
  const result: Patch[] = [];
  const fresh: Patch[] = [];
  for (const patch of target) {
    const hole = common(patch, area);
    if (isEmpty(hole)) result.push(patch);
    else fresh.push(...around(patch, hole).map((part) => crop(patch, part)));
  }
  for (const patch of source) {
    const moved = { ...patch, x: patch.x + dx, y: patch.y + dy };
    fresh.push(crop(moved, common(moved, area)));
  }
  for (const patch of fresh) if (!isEmpty(patch)) addMerged(result, patch);
  if (result.length > MAX_PATCHES) {
    throw new Fault(
      "bad-value",
      `#g_copy has cut this surface into over ${MAX_PATCHES} pieces; #g_load it afresh`,
    );
  }
  return result;
}

/** Joining neighbours keeps the list short when a script moves a part and mends the ground behind it. */
function addMerged(patches: Patch[], patch: Patch): void {
  const index = patches.findIndex((other) => continues(patch, other) || continues(other, patch));
  if (index < 0) {
    patches.push(patch);
    return;
  }
  const other = patches.splice(index, 1)[0]!;
  const [first, last] = continues(patch, other) ? [patch, other] : [other, patch];
  addMerged(patches, { ...first, w: last.x + last.w - first.x, h: last.y + last.h - first.y });
}

function continues(a: Patch, b: Patch): boolean {
  const beside = a.x + a.w === b.x && a.y === b.y && a.h === b.h;
  const above = a.y + a.h === b.y && a.x === b.x && a.w === b.w;
  return (beside || above) && a.file === b.file && a.x - a.sx === b.x - b.sx && a.y - a.sy === b.y - b.sy;
}

function around({ x, y, w, h }: Area, hole: Area): Area[] {
  const right = hole.x + hole.w;
  const bottom = hole.y + hole.h;
  return [
    { x, y, w, h: hole.y - y },
    { x, y: hole.y, w: hole.x - x, h: hole.h },
    { x: right, y: hole.y, w: x + w - right, h: hole.h },
    { x, y: bottom, w, h: y + h - bottom },
  ];
}

function crop(patch: Patch, part: Area): Patch {
  return { file: patch.file, ...part, sx: patch.sx + part.x - patch.x, sy: patch.sy + part.y - patch.y };
}

function common(a: Area, b: Area): Area {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return { x, y, w: Math.min(a.x + a.w, b.x + b.w) - x, h: Math.min(a.y + a.h, b.y + b.h) - y };
}

/** Whether an area holds no pixel. */
export function isEmpty({ w, h }: Area): boolean {
  return w <= 0 || h <= 0;
}
