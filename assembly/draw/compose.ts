// Turns a finished screen into the pixels that a display shows.
import { evenOf, join, oddOf, premultiply, weightOf } from "../lanes";
import { HAS_INDEXED, HAS_TRUE_COLOR, heightOf, pixelAt, strideOf } from "../surface";

/** Adds `amount`, from −255 to 255, to the colour channels of a true-colour surface, saturating. */
export function brighten(surface: i32, amount: i32): void {
  if (!HAS_TRUE_COLOR) return;
  const raise = i32x4.splat(max(amount, 0) * 0x010101);
  const lower = i32x4.splat(max(-amount, 0) * 0x010101);
  const start = pixelAt(surface, 0, 0);
  for (let at = start, end = start + strideOf(surface) * heightOf(surface); at < end; at += 16) {
    v128.store(at, i8x16.sub_sat_u(i8x16.add_sat_u(v128.load(at), raise), lower));
  }
}

/** Makes `count` pixels opaque, as they would look over black. */
export function overBlack(at: i32, count: i32): void {
  if (!HAS_INDEXED) return;
  for (const end = at + (count << 2); at < end; at += 16) {
    const pixels = v128.load(at);
    const weight = weightOf(i32x4.shr_u(pixels, 24));
    const dimmed = join(premultiply(evenOf(pixels), weight), premultiply(oddOf(pixels), weight));
    v128.store(at, v128.or(dimmed, i32x4.splat(0xff000000)));
  }
}

/** The address of the colour of the index at `from`. */
function entry(table: i32, from: i32): i32 {
  return table + ((<i32>load<u8>(from)) << 2);
}

/** Fills a box of a true-colour target from an indexed source that is moved by (x, y), through 256 words. */
export function expand(
  target: i32,
  source: i32,
  table: i32,
  left: i32,
  top: i32,
  right: i32,
  bottom: i32,
  x: i32,
  y: i32,
): void {
  if (!HAS_INDEXED) return;
  for (; top < bottom; top++) {
    let to = pixelAt(target, left, top);
    let from = pixelAt(source, left - x, top - y);
    const end = from + right - left;
    for (; from + 16 <= end; from += 16, to += 64) {
      // Pixel art is mostly flat, so sixteen equal indices are worth looking for.
      if (i8x16.all_true(i8x16.eq(v128.load(from), v128.load8_splat(from)))) {
        const pixels = v128.load32_splat(inline.always(entry(table, from)));
        v128.store(to, pixels);
        v128.store(to, pixels, 16);
        v128.store(to, pixels, 32);
        v128.store(to, pixels, 48);
        continue;
      }
      for (let at = 0; at < 16; at += 4) {
        let pixels = v128.load32_zero(inline.always(entry(table, from + at)));
        pixels = v128.load32_lane(inline.always(entry(table, from + at + 1)), pixels, 1);
        pixels = v128.load32_lane(inline.always(entry(table, from + at + 2)), pixels, 2);
        v128.store(to + (at << 2), v128.load32_lane(inline.always(entry(table, from + at + 3)), pixels, 3));
      }
    }
    for (; from < end; from++, to += 4) store<i32>(to, load<i32>(inline.always(entry(table, from))));
  }
}
