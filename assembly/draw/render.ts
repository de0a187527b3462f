// Draws a frame's commands where the screen is marked, a band at a time, so that the band stays in cache.
// Each band is walked backward first, to drop what later commands cover.
import { BAND_SHIFT, BLIT, MORE, PLAIN, RECORD_BYTES, RUNS, SOLID, VECTORS } from "../../src/kernels/layout";
import { heightOf, opacityOf, pixelAt, shiftOf, strideOf, widthOf } from "../surface";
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
import { drawCrowd, isCrowd } from "./crowd";
import { bandAt, bandCount, cellOf, cellRange, cellsUnder, cellWidth, cleanCells, report } from "./dirty";
import { execute, isOpaque } from "./execute";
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
    const x = offsetX(command);
    for (let y = top + offsetY(command), last = bottom + offsetY(command); y < last; y++) {
      const core = load<i32>(runs + y * ROW_BYTES, 8);
      start = max(start, (core & 0x7fff) - x);
      end = min(end, (core >> 15) - x);
    }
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

/** `members` has a bit for each command that touches the band; `stack` has 16 bytes for each. */
function drawBand(first: i32, members: i32, words: i32, marked: u64, stack: i32): void {
  drawCells(0, 0, marked);
  let cells = marked;
  let next = stack;
  for (let word = words - 1; word >= 0 && cells; word--) {
    for (let bits = load<u64>(members + (word << 3)); bits && cells; ) {
      const bit = 63 - clz(bits);
      bits ^= 1 << bit;
      const command = first + ((word << 6) + <i32>bit) * RECORD_BYTES;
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

/**
 * Draws the commands from `first` up to `end` where the screen is marked, and returns the count of pixels
 * written. `scratch` has room for a bit for each command and band, and 16 bytes more for each command.
 */
export function render(target: i32, first: i32, end: i32, scratch: i32): f64 {
  if (!cleanCells && isCrowd(first, end)) {
    report(0, 0, widthOf(target), heightOf(target));
    return drawCrowd(target, first, end);
  }
  screen = target;
  written = 0;
  const words = ((end - first) / RECORD_BYTES + 63) >> 6;
  const step = words << 3;
  memory.fill(scratch, 0, bandCount * step);
  for (let command = first, index = 0; command < end; command += RECORD_BYTES, index++) {
    if (operationOf(command) === MORE) continue;
    const byte = scratch + (index >> 3);
    const last = byte + ((bottomOf(command) - 1) >> BAND_SHIFT) * step;
    for (let at = byte + (topOf(command) >> BAND_SHIFT) * step; at <= last; at += step) {
      store<u8>(at, <u32>load<u8>(at) | (1 << (index & 7)));
    }
  }
  for (let band = 0; band < bandCount; band++) {
    const marks = bandAt(band);
    if (!load<u64>(marks)) continue;
    left = -(<i32>load<i16>(marks, 8));
    top = max(band << BAND_SHIFT, -(<i32>load<i16>(marks, 10)));
    right = load<i16>(marks, 12);
    bottom = min((band + 1) << BAND_SHIFT, <i32>load<i16>(marks, 14));
    drawBand(first, scratch + band * step, words, load<u64>(marks), scratch + bandCount * step);
  }
  return written;
}
