import { Fault } from "./fault.ts";

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

/** A rectangle of a classic surface that shows part of something: the pixel at (x, y) is that thing's (sx, sy). */
export interface Window extends Area {
  readonly sx: number;
  readonly sy: number;
}

/**
 * A window on a picture; whatever lies outside the picture is black. A surface's patches never overlap, and a copy
 * cuts and moves patches, so a surface is described without its history. Where it has none, it is blank.
 */
export interface Patch extends Window {
  readonly file: string;
}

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
  const untouched: Patch[] = [];
  const fresh: Patch[] = [];
  for (const patch of target) {
    if (isEmpty(common(patch, area))) untouched.push(patch);
    else fresh.push(...outside(patch, area));
  }
  for (const patch of source) fresh.push(...carried(patch, area, dx, dy));
  // Only patches whose pictures lie in the same place can join, and most are spared the indexing.
  const placeOf = ({ x, y, sx, sy }: Patch) => corner(x - sx, y - sy);
  const places = new Set(fresh.map(placeOf));
  const result: Patch[] = [];
  const mosaic = new Mosaic();
  for (const patch of untouched) {
    if (places.has(placeOf(patch))) mosaic.add(patch);
    else result.push(patch);
  }
  for (const patch of fresh) mosaic.addJoined(patch);
  result.push(...mosaic.patches);
  if (result.length > MAX_PATCHES) {
    throw new Fault(
      "bad-value",
      `#g_copy has cut this surface into over ${MAX_PATCHES} pieces; #g_load it afresh`,
    );
  }
  return result;
}

/** The parts of a window that lie outside an area. */
export function outside<Part extends Window>(part: Part, area: Area): Part[] {
  const hole = common(part, area);
  if (isEmpty(hole)) return [part];
  return around(part, hole).flatMap((rest) => (isEmpty(rest) ? [] : [crop(part, rest)]));
}

/** The part of a window, if any, that lies in an area once it is moved by (dx, dy). */
export function carried<Part extends Window>(part: Part, area: Area, dx: number, dy: number): Part[] {
  const [x, y] = [part.x + dx, part.y + dy];
  const seen = common({ x, y, w: part.w, h: part.h }, area);
  return isEmpty(seen) ? [] : [crop({ ...part, x, y }, seen)];
}

const corner = (x: number, y: number): number => y * 1024 + x;

/** Patches by their corners, so that a neighbour is found without a search. */
class Mosaic {
  readonly #byStart = new Map<number, Patch>();
  readonly #byEnd = new Map<number, Patch>();

  get patches(): Patch[] {
    return [...this.#byStart.values()];
  }

  add(patch: Patch): void {
    this.#byStart.set(corner(patch.x, patch.y), patch);
    this.#byEnd.set(corner(patch.x + patch.w, patch.y + patch.h), patch);
  }

  /** Joining neighbours keeps the list short when a script moves a part and mends the ground behind it. */
  addJoined(patch: Patch): void {
    let joined = patch;
    for (;;) {
      const { x, y, w, h } = joined;
      const [topRight, bottomLeft] = [corner(x + w, y), corner(x, y + h)];
      const other = [this.#byStart, this.#byEnd]
        .flatMap((known) => [known.get(topRight), known.get(bottomLeft)])
        .find((one) => one && (continues(joined, one) || continues(one, joined)));
      if (!other) break;
      this.#byStart.delete(corner(other.x, other.y));
      this.#byEnd.delete(corner(other.x + other.w, other.y + other.h));
      const [first, last] = continues(joined, other) ? [joined, other] : [other, joined];
      joined = { ...first, w: last.x + last.w - first.x, h: last.y + last.h - first.y };
    }
    this.add(joined);
  }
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

function crop<Part extends Window>(whole: Part, { x, y, w, h }: Area): Part {
  return { ...whole, x, y, w, h, sx: whole.sx + x - whole.x, sy: whole.sy + y - whole.y };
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
