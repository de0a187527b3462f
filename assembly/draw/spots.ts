// When a few small things have moved, whole cells would double the work, and bands would cut each thing in three.
// So each marked box, or spot, is drawn by itself. Spots may overlap, since each is drawn from its backdrop up.
// The last commands are mostly the things that moved, which lie wholly in a spot; those are drawn once, uncut.
import {
  BAND_SHIFT,
  CHANGED_BOXES,
  RECORD_BYTES,
  SPOT_LIST_WORDS,
  SPOT_LISTS,
} from "../../src/kernels/layout";
import { bottomOf, leftOf, rightOf, topOf } from "./command";
import { allCells, boxArea, boxCount, cellWidth, cleanCells } from "./dirty";
import { execute, isOpaque } from "./execute";
import { memberAt, memberBytes, membersOf } from "./members";

/** Larger boxes gain more from what bands do: keeping to the cache, and skipping what a sprite's middle hides. */
const MEAN_AREA = 80 * 80;

/** Each spot lists the commands that it meets, and there must be room for it to meet them all. */
export function isSpotty(listBytes: i32): bool {
  const markedArea = ((allCells - cleanCells) * cellWidth) << BAND_SHIFT;
  return (
    boxArea <= min(boxCount * MEAN_AREA, markedArea) &&
    boxCount * (listBytes / RECORD_BYTES + 2) < SPOT_LIST_WORDS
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

/** A box is laid out as in a command's first record. */
function spotAt(index: i32): i32 {
  return CHANGED_BOXES + (index << 3) - 4;
}

function holds(outer: i32, inner: i32): bool {
  return inline.always(allCarry(outer, (inline.always(sidesOf(inner)) ^ ALL_SIDES) + ONES));
}

/** Lists at `next` the commands that meet a spot, and gives the end of that list. */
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

let written: f64 = 0;

function drawInside(target: i32, command: i32, box: i32): void {
  const x = max(leftOf(box), leftOf(command));
  const y = max(topOf(box), topOf(command));
  const width = min(rightOf(box), rightOf(command)) - x;
  const rows = min(bottomOf(box), bottomOf(command)) - y;
  execute(target, command, x, y, width, rows);
  written += width * rows;
}

/** What is known of a command: it shows in a spot; some spot holds all of it. */
const MET = 1;
const HELD = 2;

/** Returns the count of pixels written. `known` has a byte for each command. */
export function drawSpots(target: i32, first: i32, end: i32, known: i32): f64 {
  const count = (end - first) / RECORD_BYTES;
  written = 0;
  memory.fill(known, 0, count);
  // A spot's list follows two addresses: of the last entry that hides the spot, and of the list's end.
  for (let index = 0, list = SPOT_LISTS; index < boxCount; index++, list = load<i32>(list, 4)) {
    const spot = spotAt(index);
    let at = gather(spot, first, list + 8);
    store<i32>(list, at, 4);
    do {
      at -= 4;
      const command = load<i32>(at);
      const flags = known + <u32>(command - first) / RECORD_BYTES;
      store<u8>(flags, load<u8>(flags) | MET | (<i32>inline.always(holds(spot, command)) * HELD));
      if (inline.always(holds(command, spot)) && isOpaque(target, command)) break;
    } while (at !== list + 8);
    store<i32>(list, at);
  }
  let uncut = count;
  while (uncut && load<u8>(known + uncut - 1) !== MET) uncut--;
  let command = first + uncut * RECORD_BYTES;
  for (let index = 0, list = SPOT_LISTS; index < boxCount; index++, list = load<i32>(list, 4)) {
    for (let at = load<i32>(list); at < load<i32>(list, 4) && load<i32>(at) < command; at += 4) {
      drawInside(target, load<i32>(at), spotAt(index));
    }
  }
  for (; uncut < count; uncut++, command += RECORD_BYTES) {
    if (load<u8>(known + uncut)) drawInside(target, command, command);
  }
  return written;
}
