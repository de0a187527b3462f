// The painter's box: shapes, gradients, filters and brush strokes as SVG text.
import { lerp, Random } from "utsushi";
import { bytesOf } from "../../art/pixels.ts";

export type Point = readonly [x: number, y: number];
/** Markup, or any nesting of lists of it, back to front. */
export type Art = string | readonly Art[];
type Attributes = Record<string, string | number | undefined>;
/** A place from 0 to 1, a colour, and an opacity. */
type Stop = readonly [at: number, color: string, opacity?: number];

const text = (art: Art): string => (typeof art === "string" ? art : art.map(text).join(""));

/** An element. Attribute names are as SVG spells them. */
export function tag(name: string, attributes: Attributes, ...inside: Art[]): string {
  const pairs = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${name} ${pairs.map(([key, value]) => `${key}="${value}"`).join(" ")}>${text(inside)}</${name}>`;
}

const definitions = new Map<string, { id: string; markup: string }>();

/** Keeps one copy of a gradient, filter or clip, and gives the reference to it. */
export function define(name: string, attributes: Attributes, ...inside: Art[]): string {
  const key = tag(name, attributes, inside);
  const id = definitions.get(key)?.id ?? `d${definitions.size}`;
  definitions.set(key, { id, markup: tag(name, { id, ...attributes }, inside) });
  return `url(#${id})`;
}

export function documentOf(width: number, height: number, art: Art): string {
  const defs = [...definitions.values()].map(({ markup }) => markup);
  return tag("svg", { xmlns: "http://www.w3.org/2000/svg", width, height }, tag("defs", {}, defs), art);
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Seeded chance: each call gives a number between its two arguments. */
export function chance(seed: number): (low: number, high: number) => number {
  const random = new Random(seed);
  return (low, high) => lerp(low, high, random.float());
}

export function mix(from: string, to: string, amount: number): string {
  const [a, b] = [bytesOf(from), bytesOf(to)];
  const t = Math.min(1, Math.max(0, amount));
  return `#${Buffer.from(times(3, (at) => lerp(a[at]!, b[at]!, t))).toString("hex")}`;
}

export const group = (attributes: Attributes, ...inside: Art[]) => tag("g", attributes, inside);
export const moved = (x: number, y: number, scale: number, ...inside: Art[]) =>
  group({ transform: `translate(${x} ${y}) scale(${scale})` }, inside);
export const faded = (opacity: number, ...inside: Art[]) => group({ opacity }, inside);
export const clipped = (to: Art, ...inside: Art[]) =>
  group({ "clip-path": define("clipPath", {}, to) }, inside);
/** Adds light to what is behind, or with "multiply" takes it away. */
export const blended = (mode: "screen" | "multiply" | "overlay", ...inside: Art[]) =>
  group({ style: `mix-blend-mode:${mode}` }, inside);

export function filtered(steps: Art, ...inside: Art[]): string {
  const region = { x: "-50%", y: "-50%", width: "200%", height: "200%" };
  return group(
    { filter: define("filter", { ...region, "color-interpolation-filters": "sRGB" }, steps) },
    inside,
  );
}

export const blurred = (radius: number | string, ...inside: Art[]) =>
  filtered(tag("feGaussianBlur", { stdDeviation: radius }), inside);

/** Frays edges, as wind does a cloud's or water a reflection's. */
export const rippled = (frequency: string, scale: number, ...inside: Art[]) =>
  filtered(
    [
      tag("feTurbulence", { type: "fractalNoise", baseFrequency: frequency, numOctaves: 4 }),
      tag("feDisplacementMap", { in: "SourceGraphic", scale, xChannelSelector: "R", yChannelSelector: "G" }),
    ],
    inside,
  );

const stopsOf = (stops: Stop[]) =>
  stops.map(([offset, color, opacity]) =>
    tag("stop", { offset, "stop-color": color, "stop-opacity": opacity }),
  );

export const gradient = ([x1, y1]: Point, [x2, y2]: Point, ...stops: Stop[]) =>
  define("linearGradient", { gradientUnits: "userSpaceOnUse", x1, y1, x2, y2 }, stopsOf(stops));
export const downward = (top: number, bottom: number, ...stops: Stop[]) =>
  gradient([0, top], [0, bottom], ...stops);
export const radial = (...stops: Stop[]) => define("radialGradient", {}, stopsOf(stops));

export const rect = (x: number, y: number, width: number, height: number, fill: string, opacity?: number) =>
  tag("rect", { x, y, width, height, fill, "fill-opacity": opacity });
export const oval = (cx: number, cy: number, rx: number, ry: number, fill: string, opacity?: number) =>
  tag("ellipse", { cx, cy, rx, ry, fill, "fill-opacity": opacity });
export const disc = (x: number, y: number, radius: number, fill: string, opacity?: number) =>
  oval(x, y, radius, radius, fill, opacity);
export const shape = (d: string, fill = "#000000", opacity?: number) =>
  tag("path", { d, fill, "fill-opacity": opacity });
export const through = (points: readonly Point[]) =>
  `M${points.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ")}`;
export const polygon = (points: readonly Point[], fill: string, opacity?: number) =>
  shape(`${through(points)}Z`, fill, opacity);

export function line(d: string, stroke: string, width: number, opacity?: number): string {
  const ends = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return tag("path", { d, fill: "none", stroke, "stroke-width": width, "stroke-opacity": opacity, ...ends });
}

/** A pool of colour that dies away from its middle. */
export function glow(x: number, y: number, rx: number, ry: number, color: string, opacity = 1): string {
  const fill = radial(
    [0, color],
    [0.2, color, 0.62],
    [0.45, color, 0.25],
    [0.72, color, 0.06],
    [1, color, 0],
  );
  return oval(x, y, rx, ry, fill, opacity);
}

const STEPS = 20;

/** Points along a path that is one M and then cubic curves. */
export function trace(d: string): Point[] {
  const numbers = d.match(/-?[\d.]+/g)!.map(Number);
  const curves = (numbers.length - 2) / 6;
  return times(curves * STEPS + 1, (step) => {
    const curve = Math.min(curves - 1, Math.floor(step / STEPS));
    const t = step / STEPS - curve;
    const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
    const along = (axis: number) =>
      weights.reduce((sum, weight, at) => sum + weight * numbers[curve * 6 + at * 2 + axis]!, 0);
    return [along(0), along(1)];
  });
}

/** A line that runs beside another, at a distance that changes from its start (0) to its end (1). */
export function beside(spine: readonly Point[], distance: (t: number) => number): Point[] {
  return spine.map(([x, y], at) => {
    const [before, after] = [spine[at - 1] ?? spine[at]!, spine[at + 1] ?? spine[at]!];
    const angle = Math.atan2(after[1] - before[1], after[0] - before[0]);
    const far = distance(at / (spine.length - 1));
    return [x + Math.sin(angle) * far, y - Math.cos(angle) * far];
  });
}

/** A brush stroke: pointed at both ends, and `width` across in the middle. */
export function brush(
  path: string | readonly Point[],
  color: string,
  width: number,
  opacity?: number,
): string {
  const spine = typeof path === "string" ? trace(path) : path;
  const half = (t: number) => (width / 2) * Math.sin(Math.PI * t) ** 0.7;
  return polygon([...beside(spine, half), ...beside(spine, (t) => -half(t)).reverse()], color, opacity);
}
