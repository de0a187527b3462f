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

/**
 * Joins the high bytes of two products for one step less than masking the even half first would take. `whole`
 * multiplied whole lanes, so the low byte of `odd` has spilt into its high byte, and is taken out again. That
 * subtraction negates the high byte of `odd`, and the complement restores it, less one.
 */
function unspill(whole: v128, odd: v128): v128 {
  return v128.xor(i8x16.sub(i16x8.shr_u(whole, 8), odd), i16x8.splat(-256));
}

/** Adds what is left of `under` to a source that `evenPlane` and `oddPlane` have premultiplied. `rest` is 256 − weight. */
export function over(even: v128, odd: v128, rest: v128, under: v128): v128 {
  return inline.always(
    unspill(
      i16x8.add(i16x8.mul(under, rest), even),
      i16x8.add(i16x8.mul(inline.always(oddOf(under)), rest), odd),
    ),
  );
}

/** The same blend from straight pixels, as a signed step from `under`, which saves two products. */
export function lerp(under: v128, source: v128, weight: v128): v128 {
  const whole = i16x8.mul(i16x8.sub(source, under), weight);
  const odd = i16x8.mul(i16x8.sub(inline.always(oddOf(source)), inline.always(oddOf(under))), weight);
  // Each half is rounded by 128. The rest of the two numbers is what `unspill` takes away.
  const step = inline.always(
    unspill(i16x8.add(whole, i16x8.splat(<i16>0x8080)), i16x8.add(odd, i16x8.splat(0x180))),
  );
  return i8x16.add(under, step);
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
