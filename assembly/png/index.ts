// Undoes PNG's filters. A vector holds one pixel, a byte to each of eight 16-bit lanes. The lanes past the pixel's
// end hold nonsense, which the next pixel's store overwrites; so each row needs 16 spare bytes after it.

const SUB = 1;
const UP = 2;
const AVERAGE = 3;

function paeth(left: v128, top: v128, corner: v128): v128 {
  const down = i16x8.sub(top, corner);
  const across = i16x8.sub(left, corner);
  const fromLeft = i16x8.abs(down);
  const fromTop = i16x8.abs(across);
  const fromCorner = i16x8.abs(i16x8.add(down, across));
  const other = v128.bitselect(corner, top, i16x8.gt_s(fromTop, fromCorner));
  return v128.bitselect(other, left, i16x8.gt_s(fromLeft, i16x8.min_s(fromTop, fromCorner)));
}

function byPixel(filter: i32, to: i32, from: i32, above: i32, length: i32, step: i32): void {
  const bytes = i16x8.splat(255);
  let left = i16x8.splat(0);
  let corner = left;
  for (let at = 0; at < length; at += step) {
    const top = v128.load8x8_u(above + at);
    let guess = left;
    if (filter === AVERAGE) guess = i16x8.shr_u(i16x8.add(left, top), 1);
    else if (filter !== SUB) guess = inline.always(paeth(left, top, corner));
    left = v128.and(i16x8.add(v128.load8x8_u(from + at), guess), bytes);
    corner = top;
    v128.store64_lane(to + at, i8x16.narrow_i16x8_u(left, left), 0);
  }
}

/** Undoes filter 1 to 4 on the row at `from`, into `to`. `step` is the size of a pixel. */
export function undo(filter: i32, to: i32, from: i32, above: i32, length: i32, step: i32): void {
  if (filter !== UP) byPixel(filter, to, from, above, length, step);
  else {
    for (let at = 0; at < length; at += 16)
      v128.store(to + at, i8x16.add(v128.load(from + at), v128.load(above + at)));
  }
}
