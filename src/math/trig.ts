// Every game that draws carries these, for rotation, so they are a short series and not a library's 6.6 kB.

/** A quarter turn in two parts. The first has 33 bits, so its multiples are exact up to a million turns. */
const QUARTER_TURN = 1.5707963267341256;
const QUARTER_TURN_REST = 6.077100506506192e-11;

/** The sine of `radians` plus a number of quarter turns. */
function sine(radians: number, quarters: number): number {
  const angle = Math.abs(radians) < 1e6 ? radians : radians % (2 * Math.PI);
  const nearest = Math.round(angle / (Math.PI / 2));
  const x = angle - nearest * QUARTER_TURN - nearest * QUARTER_TURN_REST;
  const quadrant = nearest + quarters;
  const odd = quadrant & 1;
  // Taylor's series by Horner's rule: of the sine in even quadrants, of the cosine in odd ones.
  let sum = 1;
  for (let n = 17 + odd; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1));
  if (!odd) sum *= x;
  return quadrant & 2 ? -sum : sum;
}

/** The sine of an angle in radians. The same in every engine, unlike `Math.sin`. */
export function sin(radians: number): number {
  return sine(radians, 0);
}

/** The cosine of an angle in radians. The same in every engine, unlike `Math.cos`. */
export function cos(radians: number): number {
  return sine(radians, 1);
}
