// Turns contours into coverage. Each pixel row is cut by 16 scan lines; along one, the spans inside the shape by
// the non-zero rule are exact to 1/256 of a pixel, so overlapping contours leave no seams. It uses only
// arithmetic that IEEE 754 defines to the last bit, which makes the result the same in every engine.
import { CUBIC, QUADRATIC, type Shape, START } from "./shape.ts";

const LINES = 16;
const STEPS = 256;
/** No glyph of a sound font reaches this many pixels from its origin at the largest size. */
const MAX_REACH = 2048;

/** How much of each pixel is covered, 0 to 255. `left` and `top` place it from the glyph's origin, y down. */
export interface Coverage {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array;
}

/** From font units to pixels. */
export interface Placement {
  readonly scaleX: number;
  readonly scaleY: number;
  /** Pixels to the right for each pixel above the baseline. */
  readonly slant: number;
  readonly shift: number;
  /** Pixels added to the right of every stroke. */
  readonly thicken: number;
}

/** The contours as straight edges (x0, y0, x1, y1) in pixels, y down. Level edges are left out. */
function flatten(shape: Shape, { scaleX, scaleY, slant, shift }: Placement): number[] {
  const edges: number[] = [];
  let x = 0;
  let y = 0;
  const lineTo = (toX: number, toY: number): void => {
    if (toY !== y) edges.push(x, y, toX, toY);
    x = toX;
    y = toY;
  };
  const curveTo = (x1: number, y1: number, x2: number, y2: number, x3: number, y3: number): void => {
    const x0 = x;
    const y0 = y;
    const bend =
      Math.abs(x0 - 2 * x1 + x2) +
      Math.abs(y0 - 2 * y1 + y2) +
      Math.abs(x1 - 2 * x2 + x3) +
      Math.abs(y1 - 2 * y2 + y3);
    const pieces = Math.min(64, Math.ceil(Math.sqrt(bend * 12)));
    for (let piece = 1; piece < pieces; piece++) {
      const t = piece / pieces;
      const u = 1 - t;
      lineTo(
        u * u * (u * x0 + 3 * t * x1) + t * t * (3 * u * x2 + t * x3),
        u * u * (u * y0 + 3 * t * y1) + t * t * (3 * u * y2 + t * y3),
      );
    }
    lineTo(x3, y3);
  };
  const xAt = (at: number): number => shape[at + 1]! * scaleX + shape[at + 2]! * scaleY * slant + shift;
  const yAt = (at: number): number => -shape[at + 2]! * scaleY;

  for (let start = 0, at = 0; at < shape.length; at += 3) {
    if (shape[at] === START) {
      start = at;
      x = xAt(at);
      y = yAt(at);
    } else if (shape[at] === QUADRATIC) {
      const controlX = xAt(at);
      const controlY = yAt(at);
      const implied = shape[at + 3] === QUADRATIC;
      const toX = implied ? (controlX + xAt(at + 3)) / 2 : xAt(at + 3);
      const toY = implied ? (controlY + yAt(at + 3)) / 2 : yAt(at + 3);
      const twiceX = 2 * controlX;
      const twiceY = 2 * controlY;
      curveTo((x + twiceX) / 3, (y + twiceY) / 3, (toX + twiceX) / 3, (toY + twiceY) / 3, toX, toY);
    } else if (shape[at] === CUBIC) {
      curveTo(xAt(at), yAt(at), xAt(at + 3), yAt(at + 3), xAt(at + 6), yAt(at + 6));
      at += 3;
    } else lineTo(xAt(at), yAt(at));
    if ((shape[at + 3] ?? START) === START) lineTo(xAt(start), yAt(start));
  }
  return edges;
}

/** Where the edges cross each scan line, left to right: twice the position in steps, plus 1 if going down. */
function cross(edges: number[], left: number, top: number, lines: number) {
  const firstLineBelow = (y: number): number => Math.ceil((y - top) * LINES - 0.5);
  const ends = new Int32Array(lines + 1);
  for (let at = 0; at < edges.length; at += 4) {
    ends[firstLineBelow(Math.min(edges[at + 1]!, edges[at + 3]!))]!++;
    ends[firstLineBelow(Math.max(edges[at + 1]!, edges[at + 3]!))]!--;
  }
  // Each line's crossings get their own stretch of one array, which `ends` then tracks as it fills.
  for (let line = 0, active = 0, total = 0; line <= lines; line++) {
    active += ends[line]!;
    ends[line] = total;
    total += active;
  }
  const starts = ends.slice();
  const crossings = new Int32Array(ends[lines]!);
  for (let at = 0; at < edges.length; at += 4) {
    const y0 = edges[at + 1]!;
    const y1 = edges[at + 3]!;
    const slope = (edges[at + 2]! - edges[at]!) / (y1 - y0);
    const last = firstLineBelow(Math.max(y0, y1));
    for (let line = firstLineBelow(Math.min(y0, y1)); line < last; line++) {
      const x = edges[at]! - left + (top + (line + 0.5) / LINES - y0) * slope;
      const crossing = ((x * STEPS + 0.5) << 1) | (y1 > y0 ? 1 : 0);
      let slot = ends[line]!++;
      for (; slot > starts[line]! && crossings[slot - 1]! > crossing; slot--) {
        crossings[slot] = crossings[slot - 1]!;
      }
      crossings[slot] = crossing;
    }
  }
  return { starts, crossings };
}

/** The coverage of a shape, or undefined if it has no ink. */
export function scanConvert(shape: Shape, placement: Placement): Coverage | undefined {
  const edges = flatten(shape, placement);
  let [left, top, right, bottom] = [MAX_REACH, MAX_REACH, -MAX_REACH, -MAX_REACH];
  for (let at = 0; at < edges.length; at += 2) {
    left = Math.min(left, Math.floor(edges[at]!));
    right = Math.max(right, Math.ceil(edges[at]! + placement.thicken));
    top = Math.min(top, Math.floor(edges[at + 1]!));
    bottom = Math.max(bottom, Math.ceil(edges[at + 1]!));
  }
  const width = right - left;
  const height = bottom - top;
  if (!(width > 0 && height > 0) || Math.max(-left, -top, right, bottom) > MAX_REACH) return undefined;

  const { starts, crossings } = cross(edges, left, top, height * LINES);
  const thicken = Math.round(placement.thicken * STEPS);
  const bytes = new Uint8Array(width * height);
  // How coverage changes from each pixel to the next, so that a span costs the same however long it is.
  const changes = new Int32Array(width + 2);
  for (let row = 0; row < height; row++) {
    for (let line = row * LINES; line < (row + 1) * LINES; line++) {
      for (let at = starts[line]!, winding = 0, from = 0, to = 0; at < starts[line + 1]!; at++) {
        if (winding === 0) from = Math.max(to, crossings[at]! >> 1);
        winding += crossings[at]! & 1 ? 1 : -1;
        if (winding !== 0) continue;
        to = (crossings[at]! >> 1) + thicken;
        changes[from >> 8]! += STEPS - (from & 255);
        changes[(from >> 8) + 1]! += from & 255;
        changes[to >> 8]! -= STEPS - (to & 255);
        changes[(to >> 8) + 1]! -= to & 255;
      }
    }
    for (let column = 0, area = 0; column < width; column++) {
      area += changes[column]!;
      bytes[row * width + column] = (area * 255 + (LINES * STEPS) / 2) / (LINES * STEPS);
    }
    changes.fill(0);
  }
  return { left, top, width, height, bytes };
}

/** Coverage grown by `radius` pixels all round: by a soft disc, or by a square for type with hard pixels. */
export function dilate(source: Coverage, radius: number, smooth: boolean): Coverage {
  const side = 2 * radius + 1;
  // A pixel's coverage says how far the edge lies past its centre, so it is added to the brush's reach.
  const brush = Int16Array.from({ length: side * side }, (_, at) => {
    const dx = (at % side) - radius;
    const dy = Math.floor(at / side) - radius;
    return smooth ? 255 * (radius - Math.sqrt(dx * dx + dy * dy)) : 0;
  });
  const width = source.width + 2 * radius;
  const height = source.height + 2 * radius;
  const bytes = new Uint8Array(width * height);
  const ink = source.bytes;
  for (let y = 0, at = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++, at++) {
      if (ink[at] === 0) continue;
      const inside = x > 0 && x < source.width - 1;
      const around = ink[at - 1]! & ink[at + 1]! & ink[at - source.width]! & ink[at + source.width]!;
      // A pixel with solid neighbours adds nothing to what they add.
      if (inside && around === 255) {
        bytes[(y + radius) * width + x + radius] = 255;
        continue;
      }
      for (let row = 0, dab = 0; row < side; row++) {
        for (let to = (y + row) * width + x, end = to + side; to < end; to++) {
          bytes[to] = Math.max(bytes[to]!, Math.min(255, ink[at]! + brush[dab++]!));
        }
      }
    }
  }
  return { left: source.left - radius, top: source.top - radius, width, height, bytes };
}
