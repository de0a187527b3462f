// Which commands touch each band: for each band a row of 64-bit words, with a bit for each record of the list.
import { BAND_SHIFT, MORE, RECORD_BYTES } from "../../src/kernels/layout";
import { bottomOf, operationOf, topOf } from "./command";
import { bandCount } from "./dirty";

/** The bytes in a band's row. */
export let memberBytes = 0;
let table = 0;

export function membersOf(band: i32): i32 {
  return table + band * memberBytes;
}

/** The command of a bit in the word at `offset` in a row. */
export function memberAt(first: i32, offset: i32, bit: u64): i32 {
  return first + ((offset << 3) + <i32>bit) * RECORD_BYTES;
}

/** Builds the table at `scratch`, and gives the address that follows it. */
export function findMembers(first: i32, end: i32, scratch: i32): i32 {
  const step = (((end - first) / RECORD_BYTES + 63) >> 6) << 3;
  memory.fill(scratch, 0, bandCount * step);
  for (let command = first, index = 0; command < end; command += RECORD_BYTES, index++) {
    if (operationOf(command) === MORE) continue;
    const byte = scratch + (index >> 3);
    const last = byte + ((bottomOf(command) - 1) >> BAND_SHIFT) * step;
    for (let at = byte + (topOf(command) >> BAND_SHIFT) * step; at <= last; at += step) {
      store<u8>(at, <u32>load<u8>(at) | (1 << (index & 7)));
    }
  }
  table = scratch;
  memberBytes = step;
  return membersOf(bandCount);
}
