// Chooses the pixel loop that puts a command's colour, or some rows of its source, on the target.
import {
  FETCHED_ROW,
  FULL_PATTERN,
  HEADER_BYTES,
  KEYED,
  MAPPED_ROW,
  SOLID,
  TABLE,
  TINT,
} from "../../src/kernels/layout";
import { keyOf, opacityOf, pixelAt, shiftOf, strideOf } from "../surface";
import { blend, copy, fade, fill, keyIndexed, keyTrue, pick, setStrides, wash } from "./combine";
import { alphaOf, colorOf, flagsOf, patternOf, sourceOf } from "./command";

/** All ones in the pixels of a vector at (x, y) that the dither pattern lets through. */
function patternLanes(pattern: i32, x: i32, y: i32, shift: i32): v128 {
  const bits = i8x16.splat(<i8>((((pattern >> ((y & 3) << 2)) & 15) * 17) >> (x & 3)));
  const lanes = shift ? i32x4(0x01010101, 0x02020202, 0x04040404, 0x08080808) : i32x4.splat(0x08040201);
  return i8x16.eq(v128.and(bits, lanes), lanes);
}

function repeat(to: i32, bytes: i32, pixels: v128): i32 {
  fill(to, (bytes + 15) & ~15, 1, pixels);
  return to;
}

/** Whether a colour hides what it is drawn on. */
export function hides(target: i32, color: i32): bool {
  return !shiftOf(target) || color >>> 24 === 255;
}

/** Replaces a rectangle, already clipped, with a colour. */
export function fillSolid(target: i32, color: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const shift = shiftOf(target);
  const stride = inline.always(strideOf(target));
  let to = inline.always(pixelAt(target, x, y));
  if (width === 1) {
    for (; rows; rows--, to += stride) {
      if (shift) store<i32>(to, color);
      else store<u8>(to, color);
    }
  } else if (!shift && width === stride) memory.fill(to, <u8>color, width * rows);
  else {
    inline.always(setStrides(stride, 0, 0));
    fill(to, width << shift, rows, i32x4.splat(shift ? color : color * 0x01010101));
  }
}

/** Fills a rectangle, already clipped, with the command's colour. */
export function paintColor(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const shift = shiftOf(target);
  const stride = strideOf(target);
  const color = colorOf(command);
  const pattern = patternOf(command);
  if (pattern === FULL_PATTERN && inline.always(hides(target, color)))
    return fillSolid(target, color, x, y, width, rows);
  const pixels = i32x4.splat(shift ? color : color * 0x01010101);
  const bytes = width << shift;
  let to = pixelAt(target, x, y);
  setStrides(stride, 0, 0);
  if (shift && pattern === FULL_PATTERN) {
    if (opacityOf(target) === SOLID) wash(to, bytes, rows, pixels);
    else blend(to, repeat(FETCHED_ROW, bytes, pixels), bytes, rows, 255);
    return;
  }
  // Every fourth row has the same pattern.
  setStrides(stride << 2, 0, 0);
  for (let phase = 0; phase < min(rows, 4); phase++, to += stride) {
    const lanes = patternLanes(pattern, x, y + phase, shift);
    const count = (rows - phase + 3) >> 2;
    if (shift) blend(to, repeat(FETCHED_ROW, bytes, v128.and(pixels, lanes)), bytes, count, 255);
    else keyIndexed(to, repeat(FETCHED_ROW, bytes, v128.xor(pixels, v128.not(lanes))), bytes, count, ~color);
  }
}

/** Looks a row of indices up in a table of 256 words, and writes pixels of the given size. */
function lookUp(to: i32, from: i32, width: i32, table: i32, shift: i32): void {
  // A whole word is stored even for a one-byte pixel; the next pixel overwrites the excess.
  for (const end = from + width; from < end; from++, to += 1 << shift) {
    store<i32>(to, load<i32>(table + ((<i32>load<u8>(from)) << 2), HEADER_BYTES));
  }
}

/** Turns a row of coverage into pixels of one colour. On an indexed target, half coverage or more counts. */
function tint(from: i32, width: i32, color: i32, shift: i32): void {
  if (shift) {
    const pixels = i32x4.splat(color & 0xffffff);
    for (let x = 0; x < width; x += 4) {
      const alpha = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(from + x)));
      v128.store(MAPPED_ROW + (x << 2), v128.or(pixels, i32x4.shl(alpha, 24)));
    }
  } else {
    const others = i8x16.splat(<i8>~color);
    for (let x = 0; x < width; x += 16) {
      v128.store(MAPPED_ROW + x, v128.xor(others, i8x16.lt_s(v128.load(from + x), i32x4.splat(0))));
    }
  }
}

/** Whether a command with MORE records draws its source's pixels as they are: no tint, table, alpha or dither. */
export function isPlain(command: i32): bool {
  return !(flagsOf(command) & (TINT | TABLE)) && alphaOf(command) === 255;
}

/** Draws rows of pixels in the format of the command's source on to a rectangle, already clipped. */
export function paintRows(
  target: i32,
  command: i32,
  x: i32,
  y: i32,
  width: i32,
  rows: i32,
  from: i32,
  fromStride: i32,
): void {
  const source = sourceOf(command);
  const shift = shiftOf(target);
  const stride = strideOf(target);
  const opacity = opacityOf(source);
  const flags = flagsOf(command);
  const alpha = alphaOf(command);
  const bytes = width << shift;
  let to = pixelAt(target, x, y);
  setStrides(stride, fromStride, stride);
  if (!(flags & (TINT | TABLE)) && (shift || alpha === 255)) {
    if (alpha === 255 && opacity === SOLID) copy(to, from, bytes, rows);
    else if (!shift) keyIndexed(to, from, bytes, rows, keyOf(source));
    else if (alpha === 255 && opacity === KEYED) keyTrue(to, from, bytes, rows);
    else if (opacity === SOLID && opacityOf(target) === SOLID) fade(to, from, to, bytes, rows, alpha);
    else blend(to, from, bytes, rows, alpha);
    return;
  }
  const color = colorOf(command);
  for (const end = y + rows; y < end; y++, to += stride, from += fromStride) {
    if (shift && flags & TABLE && alpha === 255 && opacityOf(color) === SOLID) {
      lookUp(to, from, width, color, shift);
      continue;
    }
    if (flags & TINT) tint(from, width, color, shift);
    else if (flags & TABLE) lookUp(MAPPED_ROW, from, width, color, shift);
    if (shift) {
      blend(to, MAPPED_ROW, bytes, 1, alpha);
      continue;
    }
    const lanes = patternLanes(patternOf(command), x, y, 0);
    const values = flags & (TINT | TABLE) ? MAPPED_ROW : from;
    if (flags & TINT) pick(to, values, values, bytes, ~color, lanes);
    else if (keyOf(source) >= 0) pick(to, from, values, bytes, keyOf(source), lanes);
    else pick(to, repeat(FETCHED_ROW + 32768, bytes, i32x4.splat(0)), values, bytes, 1, lanes);
  }
}
