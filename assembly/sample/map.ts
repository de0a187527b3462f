// The map says which pixel of a source row each pixel of a target row shows.
//
// If `reach` is 0, COLUMN_MAP holds the byte offset of each pixel, up to the end of the last vector. Otherwise the
// pixels of each vector lie within `reach` bytes: at that vector's own offset, COLUMN_MAP holds where those bytes
// start, and COLUMN_SWIZZLES which of them it takes.
//
// Where true colours are enlarged by less than twice, each lane has only two pixels to choose from, and choosing takes
// fewer loads than a swizzle. So there the other three words of the map are all ones in the lanes that take the further.
import { COLUMN_MAP, COLUMN_SWIZZLES } from "../../src/kernels/layout";
import { once } from "../once";

export let reach = 0;
/** How it enlarges true colours, where that needs no swizzle: by up to a half, by more, or exactly twice. */
export const OTHERWISE = 0;
export const SLIGHTLY = 1;
export const NEARLY_TWICE = 2;
export const TWICE = 3;
export let enlarges = OTHERWISE;
/** What it was last made for. The bands of a frame ask for the same one in turn. */
let mapped = i32x4(0, 0, 0, 0);

/** A place in a source has this many bits of fraction, which keeps 16,384 steps exact. */
export const FRACTION = 48;
const ONE = <f64>((<i64>1) << FRACTION);

/** How far the source moves with each of `size` pixels of the target that span `length` of its own. */
export function stepOf(size: i32, length: i32, flip: i32): i64 {
  return <i64>(((flip ? -ONE : ONE) * length) / size);
}

/** The place under the centre of the target's pixel `index`; a little past it, so that rounding cannot fall short. */
export function placeOf(index: i32, size: i32, length: i32, flip: i32): i64 {
  const place = ((index + 0.5) * length + 0.25) / size;
  return <i64>((flip ? length - place : place) * ONE);
}

/** Repeats the last pixel to the end of its vector, which would otherwise go on outside the source. */
function pad(width: i32): void {
  const last = v128.load32_splat(width << 2, COLUMN_MAP - 4);
  v128.store(width << 2, last, COLUMN_MAP);
  v128.store(width << 2, last, COLUMN_MAP + 16);
  v128.store(width << 2, last, COLUMN_MAP + 32);
  v128.store(width << 2, last, COLUMN_MAP + 48);
}

function offsetsAt(at: i32, lowest: i32): v128 {
  return i32x4.sub(v128.load(at, COLUMN_MAP), i32x4.splat(lowest));
}

/** Maps `width` pixels, from the one at `first`, of `size` that span `length` of the source. */
export function mapStretched(first: i32, width: i32, size: i32, length: i32, flip: i32, shift: i32): void {
  const wanted = i32x4(first, width, size, (length << 10) | flip | shift);
  if (!v128.any_true(v128.xor(wanted, mapped))) return;
  mapped = wanted;
  const step = stepOf(size, length, flip);
  const place = placeOf(first, size, length, flip);
  const twoSteps = once(i64x2.splat(2 * step));
  for (let at = 0, low = i64x2(place, place + step); at < width << 2; at += 16) {
    const high = i64x2.add(low, twoSteps);
    const columns = i32x4.shr_u(i32x4.shuffle(low, high, 1, 3, 5, 7), FRACTION - 32);
    v128.store(at, i32x4.shl(columns, shift), COLUMN_MAP);
    low = i64x2.add(high, twoSteps);
  }
  inline.always(pad(width));
  const group = 16 >> shift;
  if (flip || !shift || size < length || size > 2 * length) enlarges = OTHERWISE;
  else if (size === 2 * length && !(first & 1)) enlarges = TWICE;
  else enlarges = 2 * size > 3 * length ? NEARLY_TWICE : SLIGHTLY;
  reach = (((((group - 1) * length - 1) / size + 2) << shift) + 15) & ~15;
  // True colours are gathered as quickly as they are swizzled from two vectors, and a swizzle counts in bytes.
  if (reach > (shift ? 16 : 256)) reach = 0;
  for (let x = 0; reach && x < width; x += group) {
    const at = x << 2;
    // Nothing is read past the end of the row.
    const lowest = min(load<i32>(flip ? at + 4 * (group - 1) : at, COLUMN_MAP), (length << shift) - reach);
    const offsets = offsetsAt(at, lowest);
    const swizzle = shift
      ? i32x4.add(i32x4.mul(offsets, i32x4.splat(0x01010101)), i32x4.splat(0x03020100))
      : i8x16.narrow_i16x8_u(
          i16x8.narrow_i32x4_s(offsets, offsetsAt(at + 16, lowest)),
          i16x8.narrow_i32x4_s(offsetsAt(at + 32, lowest), offsetsAt(at + 48, lowest)),
        );
    v128.store(x << shift, swizzle, COLUMN_SWIZZLES);
    if (enlarges)
      v128.store(at, i32x4.eq(offsets, i32x4(0, 4, 8, enlarges === SLIGHTLY ? 12 : 8)), COLUMN_MAP);
    store<i32>(x << shift, lowest, COLUMN_MAP);
  }
}

/** What `mapSlanted` adds to the first place for each of four pixels, and for each further four. */
let uLanes = i32x4(0, 0, 0, 0);
let vLanes = i32x4(0, 0, 0, 0);
let uSteps = i32x4(0, 0, 0, 0);
let vSteps = i32x4(0, 0, 0, 0);
let pitches = i32x4(0, 0, 0, 0);

/** Sets the step from pixel to pixel, in 16.16 fixed point, through rows that are `pitch` pixels long. */
export function setSlant(uStep: i32, vStep: i32, pitch: i32): void {
  mapped = i32x4.splat(0);
  reach = 0;
  uLanes = i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(uStep));
  vLanes = i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(vStep));
  uSteps = i32x4.splat(uStep << 2);
  vSteps = i32x4.splat(vStep << 2);
  pitches = i32x4.splat((pitch << 16) | 1);
}

/** Maps `width` pixels along that slant from (u, v). */
export function mapSlanted(width: i32, u: i32, v: i32, shift: i32): void {
  let us = i32x4.add(i32x4.splat(u), uLanes);
  let vs = i32x4.add(i32x4.splat(v), vLanes);
  for (let at = 0; at < width << 2; at += 16, us = i32x4.add(us, uSteps), vs = i32x4.add(vs, vSteps)) {
    const places = i16x8.shuffle(i32x4.shr_u(us, 16), vs, 0, 9, 2, 11, 4, 13, 6, 15);
    v128.store(at, i32x4.shl(i32x4.dot_i16x8_s(places, pitches), shift), COLUMN_MAP);
  }
  v128.store(width << 2, i32x4.splat(0), COLUMN_MAP);
}
