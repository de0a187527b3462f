// Draws a frame's commands where the screen is marked, a band at a time, so that the band stays in cache.
// Each band is walked backward first, to drop what later commands cover.
import { BAND_SHIFT, BLIT, PLAIN, RUNS, SOLID, VECTORS } from "../../src/kernels/layout";
import { opacityOf, pixelAt, shiftOf, strideOf } from "../surface";
import { fade, setStrides } from "./combine";
import {
  alphaOf,
  bottomOf,
  flagsOf,
  leftOf,
  offsetX,
  offsetY,
  operationOf,
  rightOf,
  sourceOf,
  topOf,
} from "./command";
import { bandAt, bandCount, cellOf, cellRange, cellsUnder, cellWidth, report } from "./dirty";
import { execute, isOpaque } from "./execute";
import { memberAt, memberBytes, membersOf } from "./members";
import { ROW_BYTES } from "./sprite";

let screen = 0;
let written: f64 = 0;
/** The marked part of the band in hand. */
let left = 0;
let top = 0;
let right = 0;
let bottom = 0;

/** The cells of the band that a command hides completely. */
function coveredCells(command: i32): u64 {
  if (topOf(command) > top || bottomOf(command) < bottom) return 0;
  let start = leftOf(command);
  let end = rightOf(command);
  if (!isOpaque(screen, command)) {
    if (operationOf(command) !== PLAIN || end - start < 4 * cellWidth) return 0;
    const runs = load<i32>(sourceOf(command), RUNS);
    if (!runs) return 0;
    let core = i16x8.splat(0x7fff);
    const last = runs + (bottom + offsetY(command)) * ROW_BYTES;
    for (let row = runs + (top + offsetY(command)) * ROW_BYTES; row !== last; row += ROW_BYTES) {
      core = i16x8.min_s(core, v128.load32_zero(row, 8));
    }
    start = max(start, 0x7fff - i16x8.extract_lane_u(core, 0) - offsetX(command));
    end = min(end, i16x8.extract_lane_u(core, 1) - offsetX(command));
    if (start >= end) return 0;
  }
  const first = start <= left ? 0 : cellOf(start + cellWidth - 1);
  const last = end >= right ? 63 : cellOf(end) - 1;
  return first <= last ? cellRange(first, last) : 0;
}

/** Whether `upper` is a translucent picture whose opaque backdrop `lower` need not be drawn first. */
function isCrossfade(lower: i32, upper: i32): bool {
  return (
    operationOf(upper) === BLIT &&
    !flagsOf(upper) &&
    operationOf(lower) === PLAIN &&
    load<u64>(upper, 4) === load<u64>(lower, 4) &&
    shiftOf(screen) !== 0 &&
    opacityOf(sourceOf(upper)) === SOLID &&
    isOpaque(screen, lower)
  );
}

function hasVectors(command: i32): bool {
  return operationOf(command) === PLAIN && load<i32>(sourceOf(command), VECTORS) !== 0;
}

function sourcePixel(command: i32, x: i32, y: i32): i32 {
  return pixelAt(sourceOf(command), x + offsetX(command), y + offsetY(command));
}

/** Draws a command in each run of cells. With `lower`, both are drawn in one pass. Command 0 reports the runs. */
function drawCells(command: i32, lower: i32, cells: u64): void {
  const y = command ? max(top, topOf(command)) : top;
  const rows = (command ? min(bottom, bottomOf(command)) : bottom) - y;
  const leftmost = command ? max(left, leftOf(command)) : left;
  const rightmost = command ? min(right, rightOf(command)) : right;
  while (cells) {
    const beyond = cells + (cells & -cells);
    const x = max(leftmost, <i32>ctz(cells) * cellWidth);
    const width = min(rightmost, <i32>ctz(beyond) * cellWidth) - x;
    cells &= beyond;
    if (width <= 0) continue;
    if (!command) {
      report(x, y, x + width, bottom);
      continue;
    }
    written += width * rows;
    if (lower) {
      setStrides(strideOf(screen), strideOf(sourceOf(command)), strideOf(sourceOf(lower)));
      fade(
        pixelAt(screen, x, y),
        sourcePixel(command, x, y),
        sourcePixel(lower, x, y),
        width << 2,
        rows,
        alphaOf(command),
      );
    } else execute(screen, command, x, y, width, rows);
  }
}

function drawBand(first: i32, members: i32, marked: u64, stack: i32): void {
  drawCells(0, 0, marked);
  let cells = marked;
  let next = stack;
  for (let offset = memberBytes - 8; offset >= 0 && cells; offset -= 8) {
    for (let bits = load<u64>(members + offset); bits && cells; ) {
      const bit = 63 - clz(bits);
      bits ^= 1 << bit;
      const command = inline.always(memberAt(first, offset, bit));
      const under = marked & inline.always(cellsUnder(leftOf(command), rightOf(command)));
      let visible = cells & under;
      if (!visible || topOf(command) >= bottom || bottomOf(command) <= top) continue;
      // A sprite with holes draws faster whole than in pieces, unless much of it is hidden.
      if (3 * popcnt(visible) > popcnt(under) && hasVectors(command)) visible = under;
      cells &= ~coveredCells(command);
      if (next > stack && load<u64>(next - 16) === visible && isCrossfade(command, load<i32>(next - 8))) {
        if (!load<i32>(next - 4)) {
          store<i32>(next - 4, command);
          continue;
        }
      }
      store<u64>(next, visible);
      store<u64>(next, <u64>command, 8);
      next += 16;
    }
  }
  for (; next > stack; next -= 16) drawCells(load<i32>(next - 8), load<i32>(next - 4), load<u64>(next - 16));
}

/** Returns the count of pixels written. `stack` has 16 bytes for each command. */
export function drawBands(target: i32, first: i32, stack: i32): f64 {
  screen = target;
  written = 0;
  for (let band = 0; band < bandCount; band++) {
    const marks = bandAt(band);
    if (!load<u64>(marks)) continue;
    left = -(<i32>load<i16>(marks, 8));
    top = max(band << BAND_SHIFT, -(<i32>load<i16>(marks, 10)));
    right = load<i16>(marks, 12);
    bottom = min((band + 1) << BAND_SHIFT, <i32>load<i16>(marks, 14));
    drawBand(first, membersOf(band), load<u64>(marks), stack);
  }
  return written;
}
