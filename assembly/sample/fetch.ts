// The loops that fill rows by the map.
import { COLUMN_MAP, COLUMN_SWIZZLES } from "../../src/kernels/layout";
import { firstBytes } from "../lanes";
import { once } from "../once";
import { keyOf, shiftOf, strideOf } from "../surface";
import { enlarges, FRACTION, NEARLY_TWICE, OTHERWISE, reach, SLIGHTLY, TWICE } from "./map";

/** The ways to pick a vector: by one swizzle, by several, or a true colour at a time. */
const SWIZZLE = 0;
const SWIZZLES = 1;
const GATHER = 2;

/** All ones in the bytes of a row's last vector that belong to it. */
let tail = i32x4(0, 0, 0, 0);

/** The vector at byte `at` of a target row. */
function picked(way: i32, from: i32, at: i32, sixteen: v128): v128 {
  const first = from + load<i32>(at, COLUMN_MAP);
  if (way === GATHER) {
    const two = v128.load32_lane(from + load<i32>(at, COLUMN_MAP + 4), v128.load32_zero(first), 1);
    const three = v128.load32_lane(from + load<i32>(at, COLUMN_MAP + 8), two, 2);
    return v128.load32_lane(from + load<i32>(at, COLUMN_MAP + 12), three, 3);
  }
  let swizzle = v128.load(at, COLUMN_SWIZZLES);
  let pixels = i8x16.swizzle(v128.load(first), swizzle);
  if (way === SWIZZLE) return pixels;
  from = first;
  const last = first + reach - 16;
  do {
    from += 16;
    swizzle = i8x16.sub(swizzle, sixteen);
    pixels = v128.or(pixels, i8x16.swizzle(v128.load(from), swizzle));
  } while (from !== last);
  return pixels;
}

/** Fills a row from its byte `at` on. With `keyed`, the pixels are true colours, and the clear ones are left out. */
function pickRow(way: i32, keyed: bool, to: i32, from: i32, at: i32, bytes: i32): void {
  const sixteen = way === SWIZZLES ? once(i8x16.splat(16)) : i32x4.splat(0);
  for (const last = (bytes - 1) & ~15; at !== last; at += 16) {
    const pixels = inline.always(picked(way, from, at, sixteen));
    v128.store(to + at, keyed ? v128.bitselect(pixels, v128.load(to + at), i32x4.shr_s(pixels, 31)) : pixels);
  }
  const pixels = inline.always(picked(way, from, at, sixteen));
  const drawn = keyed ? v128.and(tail, i32x4.shr_s(pixels, 31)) : tail;
  v128.store(to + at, v128.bitselect(pixels, v128.load(to + at), drawn));
}

// As arms of one branch, the compiler would fold these into one loop that tests its way at each turn.
function swizzleKeyedRow(to: i32, from: i32, bytes: i32): void {
  inline.always(pickRow(SWIZZLE, true, to, from, 0, bytes));
}

function gatherKeyedRow(to: i32, from: i32, bytes: i32): void {
  inline.always(pickRow(GATHER, true, to, from, 0, bytes));
}

function gatherRow(to: i32, from: i32, bytes: i32): void {
  inline.always(pickRow(GATHER, false, to, from, 0, bytes));
}

function indexAt(from: i32, entry: i32): i32 {
  return load<u8>(from + load<i32>(entry, COLUMN_MAP));
}

function fourIndices(from: i32, entry: i32): i32 {
  const low = inline.always(indexAt(from, entry)) | (inline.always(indexAt(from, entry + 4)) << 8);
  const high = inline.always(indexAt(from, entry + 8)) | (inline.always(indexAt(from, entry + 12)) << 8);
  return low | (high << 16);
}

/** Indices that are the `key`, unless that is −1, are left out. */
function gatherIndices(to: i32, from: i32, bytes: i32, key: i32): void {
  let at = 0;
  for (const end = key < 0 ? bytes & ~3 : 0; at !== end; at += 4)
    store<i32>(to + at, inline.always(fourIndices(from, at << 2)));
  for (; at < bytes; at++) {
    const index = inline.always(indexAt(from, at << 2));
    // Address 0 is scratch, so this needs no branch.
    store<u8>(select<i32>(0, to + at, index === key), index);
  }
}

function storeLine(to: i32, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
}

/** The vector at byte `at` of a row that is enlarged in the given way. */
function enlarged(how: i32, from: i32, at: i32): v128 {
  if (how === OTHERWISE) return inline.always(picked(SWIZZLE, from, at, i32x4.splat(0)));
  const four = v128.load(from + load<i32>(at, COLUMN_MAP));
  const further = v128.load(at, COLUMN_MAP);
  return how === SLIGHTLY
    ? v128.bitselect(four, i32x4.shuffle(four, four, 0, 0, 1, 2), further)
    : v128.bitselect(i32x4.shuffle(four, four, 0, 1, 2, 2), i32x4.shuffle(four, four, 0, 0, 1, 1), further);
}

/** Fills the cache lines of a row from byte `at` up to `end`, and those of its twin. */
function enlargeLines(how: i32, to: i32, twin: i32, from: i32, at: i32, end: i32): void {
  for (; at !== end; at += 64) {
    const a = inline.always(enlarged(how, from, at));
    const b = inline.always(enlarged(how, from, at + 16));
    const c = inline.always(enlarged(how, from, at + 32));
    const d = inline.always(enlarged(how, from, at + 48));
    inline.always(storeLine(to + at, a, b, c, d));
    if (twin !== to) inline.always(storeLine(twin + at, a, b, c, d));
  }
}

/** Fills an enlarged row, and the one at `twin` alike, which may be the same. Whole cache lines go first. */
function enlargeRow(to: i32, twin: i32, from: i32, bytes: i32): void {
  const whole = bytes & ~63;
  let at = 0;
  if (enlarges === TWICE) {
    for (let next = from + load<i32>(COLUMN_MAP); at !== whole; at += 64, next += 32) {
      const low = v128.load(next);
      const high = v128.load(next, 16);
      const a = i32x4.shuffle(low, low, 0, 0, 1, 1);
      const b = i32x4.shuffle(low, low, 2, 2, 3, 3);
      const c = i32x4.shuffle(high, high, 0, 0, 1, 1);
      const d = i32x4.shuffle(high, high, 2, 2, 3, 3);
      inline.always(storeLine(to + at, a, b, c, d));
      if (twin !== to) inline.always(storeLine(twin + at, a, b, c, d));
    }
  } else if (enlarges) {
    // The last two vectors may be loaded from further left, to stay inside the source, and so need their swizzles.
    at = max(0, bytes - 32) & ~63;
    if (enlarges === SLIGHTLY) inline.always(enlargeLines(SLIGHTLY, to, twin, from, 0, at));
    if (enlarges === NEARLY_TWICE) inline.always(enlargeLines(NEARLY_TWICE, to, twin, from, 0, at));
  }
  inline.always(enlargeLines(OTHERWISE, to, twin, from, at, whole));
  for (; whole < bytes; to = twin) {
    inline.always(pickRow(SWIZZLE, false, to, from, whole, bytes));
    if (to === twin) break;
  }
}

/** From this many bytes on, a row that repeats the one above is copied from it. */
const LONG_ROW = 256;

/** The map counts from the source's row `place` below `origin`, and that moves by `step` with each row. */
export function fetchRows(
  source: i32,
  keyed: bool,
  to: i32,
  stride: i32,
  bytes: i32,
  rows: i32,
  origin: i32,
  place: i64,
  step: i64,
): void {
  const pitch = inline.always(strideOf(source));
  tail = inline.always(firstBytes(((bytes - 1) & 15) + 1));
  for (let above = 0; rows; rows--, to += stride, place += step) {
    const from = origin + <i32>(place >> FRACTION) * pitch;
    if (!(reach | shiftOf(source))) gatherIndices(to, from, bytes, keyed ? keyOf(source) : -1);
    else if (keyed && reach) swizzleKeyedRow(to, from, bytes);
    else if (keyed) gatherKeyedRow(to, from, bytes);
    else if (from === above && bytes >= LONG_ROW) memory.copy(to, to - stride, bytes);
    else if (reach === 16) {
      const repeats = rows > 1 && place >> FRACTION === (place + step) >> FRACTION;
      enlargeRow(to, repeats ? to + stride : to, from, bytes);
      if (repeats) {
        rows--;
        to += stride;
        place += step;
      }
    } else if (reach) inline.always(pickRow(SWIZZLES, false, to, from, 0, bytes));
    else gatherRow(to, from, bytes);
    above = from;
  }
}

/** The same for a box that is one pixel wide, such as a slice of a ray-cast wall. Clear pixels are left out. */
export function fetchColumn(
  source: i32,
  to: i32,
  stride: i32,
  rows: i32,
  origin: i32,
  place: i64,
  step: i64,
): void {
  const pitch = inline.always(strideOf(source));
  const shift = shiftOf(source);
  const key = keyOf(source);
  for (; rows; rows--, to += stride, place += step) {
    const from = origin + <i32>(place >> FRACTION) * pitch;
    if (shift) store<i32>(select<i32>(to, 0, load<i32>(from) < 0), load<i32>(from));
    else store<u8>(select<i32>(0, to, load<u8>(from) === key), load<u8>(from));
  }
}
