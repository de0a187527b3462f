// Finds what differs between two frames. Records that match exactly, in order, are paired off, and the command
// of every other one is marked. Outside the marks both frames draw the same commands in the same order, so any
// pairing is right, and a better one only saves work.
import { BLIT, MORE, RECORD_BYTES } from "../../src/kernels/layout";
import { bottomOf, leftOf, offsetX, offsetY, operationOf, rightOf, sourceOf, topOf } from "./command";
import { allCells, cleanCells, mark } from "./dirty";

/** How far ahead to look for the place where two lists fall back into step. */
const REACH = 256 * RECORD_BYTES;

/** So many differences in a row, over a fair part of the screen, mean that the rest has moved as well. */
const SCROLLING = 200;

function same(a: i32, b: i32): bool {
  return !v128.any_true(v128.xor(v128.load(a), v128.load(b)));
}

/** Marks the box of each command that has a record from `first` up to `end`. */
export function markAll(first: i32, end: i32): void {
  for (; first < end; first += RECORD_BYTES) {
    const command = operationOf(first) === MORE ? first - load<i32>(first) : first;
    mark(leftOf(command), topOf(command), rightOf(command), bottomOf(command));
  }
}

/** How many bytes after `from` a command equal to `wanted` lies; 0 if none is in reach. */
function seek(wanted: i32, from: i32, end: i32): i32 {
  for (let at = from + RECORD_BYTES; at < min(end, from + REACH); at += RECORD_BYTES) {
    if (inline.always(same(wanted, at))) return at - from;
  }
  return 0;
}

/** Marks the differences, or stops and says false once so much is marked that drawing it all costs less. */
export function compare(old: i32, oldEnd: i32, fresh: i32, freshEnd: i32): bool {
  while (old < oldEnd && fresh < freshEnd && same(oldEnd - RECORD_BYTES, freshEnd - RECORD_BYTES)) {
    oldEnd -= RECORD_BYTES;
    freshEnd -= RECORD_BYTES;
  }
  for (let misses = 0; old < oldEnd && fresh < freshEnd; ) {
    // How much of each list is passed over unpaired. A MORE record that differs says nothing about the step.
    let removed = operationOf(old) === MORE ? RECORD_BYTES : 0;
    let added = operationOf(fresh) === MORE ? RECORD_BYTES : 0;
    if (inline.always(same(old, fresh))) {
      if (!added) misses = 0;
      old += RECORD_BYTES;
      fresh += RECORD_BYTES;
      continue;
    }
    if (cleanCells < (misses < SCROLLING ? allCells >> 2 : allCells - (allCells >> 4))) return false;
    // Where everything moves, searching is in vain, so the searches grow further apart.
    if (!(removed | added) && popcnt(++misses) === 1 && !(ctz(misses) & 1)) {
      removed = seek(fresh, old, oldEnd);
      added = seek(old, fresh, removed ? min(freshEnd, fresh + removed) : freshEnd);
      if (added) removed = 0;
    }
    if (!(removed | added)) removed = added = RECORD_BYTES;
    markAll(old, old + removed);
    markAll(fresh, fresh + added);
    old += removed;
    fresh += added;
  }
  markAll(old, oldEnd);
  markAll(fresh, freshEnd);
  return true;
}

/** Marks where the commands show a box of a source that has changed. */
export function markSource(
  first: i32,
  end: i32,
  source: i32,
  left: i32,
  top: i32,
  right: i32,
  bottom: i32,
): void {
  for (let command = first; command < end; command += RECORD_BYTES) {
    const operation = operationOf(command);
    if (operation === MORE || sourceOf(command) !== source) continue;
    if (operation > BLIT) {
      markAll(command, command + RECORD_BYTES);
      continue;
    }
    const x = offsetX(command);
    const y = offsetY(command);
    mark(
      max(leftOf(command), left - x),
      max(topOf(command), top - y),
      min(rightOf(command), right - x),
      min(bottomOf(command), bottom - y),
    );
  }
}
