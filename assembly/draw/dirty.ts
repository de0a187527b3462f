// The part of the screen that must be drawn again. Each band of rows has a bit for each of 64 columns of cells,
// and a box round all that was marked in it, which trims the cells to the pixel.
import { BAND_SHIFT, CHANGED_BOXES, DIRTY_BANDS, MAX_CHANGED_BOXES } from "../../src/kernels/layout";
import { heightOf, widthOf } from "../surface";

const MOST_LISTED = 128;
const TOO_MUCH = 1 << 24;

export let cellWidth = 1;
/** 2³² / cellWidth, rounded up: a product in place of a division. */
let perCell: u64 = 0;
export let bandCount = 0;
/** How many cells are not yet marked. */
export let cleanCells = 0;
export let allCells = 0;
/** The marked boxes are listed too, until `report` lists others. Their area is out of all reach once the list is full. */
export let boxCount = 0;
export let boxArea = 0;
let lastArea = 0;

export function cellOf(x: i32): i32 {
  return <i32>((<u64>x * perCell) >> 32);
}

/** The bits from `first` to `last`, both included. */
export function cellRange(first: i32, last: i32): u64 {
  return ((<u64>-1) << first) & (<u64>-1 >> (63 - last));
}

/** The cells that the columns from `left` up to `right` touch. */
export function cellsUnder(left: i32, right: i32): u64 {
  return inline.always(cellRange(inline.always(cellOf(left)), inline.always(cellOf(right - 1))));
}

/** A band is its cells, then its box as four 16-bit numbers: −left, −top, right, bottom. */
export function bandAt(band: i32): i32 {
  return DIRTY_BANDS + (band << 4);
}

export function startFrame(screen: i32): void {
  cellWidth = (widthOf(screen) + 63) >> 6;
  perCell = (0xffffffff + <u64>cellWidth) / cellWidth;
  bandCount = ((heightOf(screen) - 1) >> BAND_SHIFT) + 1;
  allCells = bandCount * (cellOf(widthOf(screen) - 1) + 1);
  cleanCells = allCells;
  boxCount = boxArea = 0;
  for (let band = 0; band < bandCount; band++) v128.store(bandAt(band), i64x2(0, 0x8000800080008000));
}

/** Lists a box, as one with the last if that is no larger than the two: where a thing was, and where it is. */
function listBox(left: i32, top: i32, right: i32, bottom: i32): void {
  let box = CHANGED_BOXES + (boxCount << 3);
  let area = (right - left) * (bottom - top);
  const leftmost = min(left, <i32>load<u16>(box - 8));
  const topmost = min(top, <i32>load<u16>(box - 6));
  const rightmost = max(right, <i32>load<u16>(box - 4));
  const lowest = max(bottom, <i32>load<u16>(box - 2));
  const both = (rightmost - leftmost) * (lowest - topmost);
  if (boxCount && both - lastArea <= area) {
    box -= 8;
    boxArea -= lastArea;
    area = both;
    left = leftmost;
    top = topmost;
    right = rightmost;
    bottom = lowest;
  } else boxCount++;
  store<i32>(box, left | (top << 16));
  store<i32>(box, right | (bottom << 16), 4);
  lastArea = area;
  boxArea += boxCount < MOST_LISTED ? area : TOO_MUCH;
}

export function mark(left: i32, top: i32, right: i32, bottom: i32): void {
  if (left >= right || top >= bottom) return;
  if (boxArea < TOO_MUCH) listBox(left, top, right, bottom);
  const cells = inline.always(cellsUnder(left, right));
  const box = i16x8(<i16>-left, <i16>-top, <i16>right, <i16>bottom, 0, 0, 0, 0);
  for (let at = bandAt(top >> BAND_SHIFT), last = bandAt((bottom - 1) >> BAND_SHIFT); at <= last; at += 16) {
    const before = load<u64>(at);
    cleanCells -= <i32>popcnt(cells & ~before);
    store<u64>(at, before | cells);
    store<u64>(at, i64x2.extract_lane(i16x8.max_s(v128.load64_zero(at, 8), box), 0), 8);
  }
}

export function clearBoxes(): void {
  boxCount = 0;
}

/** Lists a redrawn box for the presenter, as part of one straight above it where there is one. */
export function report(left: i32, top: i32, right: i32, bottom: i32): void {
  for (let index = boxCount - 1; index >= max(0, boxCount - 4); index--) {
    const box = CHANGED_BOXES + (index << 3);
    if (<i32>load<u16>(box) === left && load<i32>(box, 4) === (right | (top << 16))) {
      store<u16>(box, bottom, 6);
      return;
    }
  }
  if (boxCount < MAX_CHANGED_BOXES) {
    store<i32>(boxCount << 3, left | (top << 16), CHANGED_BOXES);
    store<i32>(boxCount << 3, right | (bottom << 16), CHANGED_BOXES + 4);
    boxCount++;
    return;
  }
  // The list is full: its last box grows to hold the rest.
  const last = CHANGED_BOXES + ((boxCount - 1) << 3);
  store<u16>(last, min(<i32>load<u16>(last), left));
  store<u16>(last, max(<i32>load<u16>(last, 4), right), 4);
  store<u16>(last, bottom, 6);
}

export function reported(): i32 {
  return boxCount;
}
