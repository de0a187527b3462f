// When a few small things have moved, whole cells would double the work, and bands would cut each thing in three.
// So each marked box is drawn by itself. Boxes may overlap, since each is drawn from its backdrop up.
import { BAND_SHIFT, CHANGED_BOXES, RECORD_BYTES } from "../../src/kernels/layout";
import { bottomOf, leftOf, rightOf, topOf } from "./command";
import { allCells, boxArea, boxCount, cellWidth, cleanCells } from "./dirty";
import { execute, isOpaque } from "./execute";
import { memberAt, memberBytes, membersOf } from "./members";

/** Larger boxes gain more from what bands do: keeping to the cache, and skipping what a sprite's middle hides. */
const MEAN_AREA = 80 * 80;

/** Each spot looks at all that touches its bands, which pays only if there are few spots or few commands. */
const FEW_SPOTS = 32;
const SHORT_LIST = 1024 * RECORD_BYTES;

export function isSpotty(listBytes: i32): bool {
  const markedArea = ((allCells - cleanCells) * cellWidth) << BAND_SHIFT;
  return (
    boxArea <= min(boxCount * MEAN_AREA, markedArea) && (boxCount <= FEW_SPOTS || listBytes <= SHORT_LIST)
  );
}

const ONES: u64 = 0x0001_0001_0001_0001;
const ALL_SIDES: u64 = ONES * 0x7fff;

/** A box as four 15-bit numbers that all grow as it does, so that one sum compares all its sides with another's. */
function sidesOf(command: i32): u64 {
  return load<u64>(command, 4) ^ 0x7fff_7fff;
}

function allCarry(command: i32, addend: u64): bool {
  return !(~(inline.always(sidesOf(command)) + addend) & ~ALL_SIDES);
}

/** Lists the commands that meet a spot, from `next` on, and gives the end. It has no branch to guess wrong. */
function gather(spot: i32, first: i32, next: i32): i32 {
  const meeting = rotl(sidesOf(spot), 32);
  for (let offset = 0; offset < memberBytes; offset += 8) {
    let bits: u64 = 0;
    for (let band = topOf(spot) >> BAND_SHIFT; band << BAND_SHIFT < bottomOf(spot); band++) {
      bits |= load<u64>(inline.always(membersOf(band)) + offset);
    }
    for (; bits; bits &= bits - 1) {
      const command = inline.always(memberAt(first, offset, ctz(bits)));
      store<i32>(next, command);
      next += (<i32>inline.always(allCarry(command, meeting))) << 2;
    }
  }
  return next;
}

/** Returns the count of pixels written. `stack` has four bytes for each command, and four more. */
export function drawSpots(target: i32, first: i32, stack: i32): f64 {
  let written: f64 = 0;
  for (let index = 0; index < boxCount; index++) {
    // A box is laid out as in a command's first record.
    const spot = CHANGED_BOXES + (index << 3) - 4;
    const holding = (sidesOf(spot) ^ ALL_SIDES) + ONES;
    const end = gather(spot, first, stack);
    let at = end - 4;
    while (
      at > stack &&
      !(inline.always(allCarry(load<i32>(at), holding)) && isOpaque(target, load<i32>(at)))
    )
      at -= 4;
    for (; at < end; at += 4) {
      const command = load<i32>(at);
      const x = max(leftOf(spot), leftOf(command));
      const y = max(topOf(spot), topOf(command));
      const width = min(rightOf(spot), rightOf(command)) - x;
      const rows = min(bottomOf(spot), bottomOf(command)) - y;
      execute(target, command, x, y, width, rows);
      written += width * rows;
    }
  }
  return written;
}
