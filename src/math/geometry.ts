/** A position in pixels; y grows downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle that holds `x` to `x + w − 1` and `y` to `y + h − 1`. */
export interface Rect extends Point {
  readonly w: number;
  readonly h: number;
}

/** Anything with a width and a height in pixels, such as a surface. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `value`, held between `low` and `high`. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

/** The value at the fraction `amount` of the way from `from` to `to`. */
export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** The length of the vector (x, y). The same in every engine, unlike `Math.hypot`. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Whether two rectangles share any area. Touching edges do not count, nor does an empty rectangle. */
export function overlaps(a: Rect, b: Rect): boolean {
  return (
    Math.max(a.x, b.x) < Math.min(a.x + a.w, b.x + b.w) && Math.max(a.y, b.y) < Math.min(a.y + a.h, b.y + b.h)
  );
}

/** Whether a point lies in a rectangle. */
export function contains(rect: Rect, point: Point): boolean {
  return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y && point.y < rect.y + rect.h;
}

/** The area that two rectangles share. Its `w` or `h` is 0 if they share none. */
export function intersection(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const w = Math.max(0, Math.min(a.x + a.w, b.x + b.w) - x);
  return { x, y, w, h: Math.max(0, Math.min(a.y + a.h, b.y + b.h) - y) };
}
