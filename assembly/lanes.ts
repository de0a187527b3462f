// The arithmetic of one vector: four true-colour pixels, or sixteen indices.
//
// Blending works in 16-bit lanes. The "even" half of a vector holds each pixel's red and blue, the "odd" half
// its green and alpha. With the weight w = a + (a >> 7), from 0 to 256, a channel becomes
// (source × w + under × (256 − w) + 128) >> 8, which is exact at both ends and within 1 between.

export function evenOf(pixels: v128): v128 {
  return v128.and(pixels, i16x8.splat(255));
}

export function oddOf(pixels: v128): v128 {
  return i16x8.shr_u(pixels, 8);
}

/** Puts the high bytes of two halves back together. */
export function join(even: v128, odd: v128): v128 {
  return v128.or(i16x8.shr_u(even, 8), v128.and(odd, i16x8.splat(-256)));
}

/** From an alpha in each 32-bit lane to its weight in both of that lane's halves. */
export function weightOf(alpha: v128): v128 {
  const weight = i32x4.add(alpha, i32x4.shr_u(alpha, 7));
  return v128.or(weight, i32x4.shl(weight, 16));
}

/** The source's share of one half, rounding included. */
export function premultiply(half: v128, weight: v128): v128 {
  return i16x8.add(i16x8.mul(half, weight), i16x8.splat(128));
}

/** Adds what is left of `under` to a premultiplied source. `rest` is 256 − weight. */
export function over(even: v128, odd: v128, rest: v128, under: v128): v128 {
  return inline.always(
    join(
      i16x8.add(i16x8.mul(inline.always(evenOf(under)), rest), even),
      i16x8.add(i16x8.mul(inline.always(oddOf(under)), rest), odd),
    ),
  );
}

/** The same blend from straight pixels, as a signed step from `under`, which saves two products. */
export function lerp(under: v128, source: v128, weight: v128): v128 {
  const even = i16x8.sub(inline.always(evenOf(source)), inline.always(evenOf(under)));
  const odd = i16x8.sub(inline.always(oddOf(source)), inline.always(oddOf(under)));
  return i8x16.add(
    under,
    inline.always(join(inline.always(premultiply(even, weight)), inline.always(premultiply(odd, weight)))),
  );
}

/** Divides each 32-bit lane, up to 255 × 255, by 255 and rounds. */
export function over255(product: v128): v128 {
  const biased = i32x4.add(product, i32x4.splat(128));
  return i32x4.shr_u(i32x4.add(biased, i32x4.shr_u(biased, 8)), 8);
}

/** All ones in the first `count` bytes. */
export function firstBytes(count: i32): v128 {
  return i8x16.gt_s(i8x16.splat(<i8>count), i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
}
