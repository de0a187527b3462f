// Many small commands hide little of each other, and cutting them at each band costs more than it saves. So a
// frame of those that must be drawn whole is drawn straight through.
import { MORE, PLAIN, RECORD_BYTES } from "../../src/kernels/layout";
import { heightOf, strideOf, widthOf } from "../surface";
import { drawNarrow } from "./blit";
import { bottomOf, leftOf, operationOf, rightOf, topOf } from "./command";
import { report } from "./dirty";
import { execute, isOpaque } from "./execute";
import { drawListed } from "./vectors";

const SAMPLES = 64;
const SMALL_ROWS = 48;
const THIN_COLUMNS = 4;

export function isCrowd(first: i32, end: i32): bool {
  const step = ((end - first) / RECORD_BYTES / SAMPLES) * RECORD_BYTES;
  let small = 0;
  for (let i = 0; i < SAMPLES; i++) {
    const command = first + i * step;
    const thin = rightOf(command) - leftOf(command) <= THIN_COLUMNS;
    small += <i32>(operationOf(command) === MORE || thin || bottomOf(command) - topOf(command) <= SMALL_ROWS);
  }
  return step > 4 * RECORD_BYTES && small > SAMPLES - 8;
}

/** Returns the count of pixels written. */
export function drawCrowd(target: i32, first: i32, end: i32): f64 {
  const width = widthOf(target);
  const height = heightOf(target);
  report(0, 0, width, height);
  let area: u64 = 0;
  let start = end;
  do {
    start -= RECORD_BYTES;
    if (operationOf(start) === MORE) continue;
    const size = load<i32>(start, 8) - load<i32>(start, 4);
    area += (size & 0xffff) * (size >> 16);
    if (size === (width | (height << 16)) && isOpaque(target, start)) break;
  } while (start !== first);
  // Slices that the second-level cache holds, or a few times that if each costs a pass over a long list.
  const slice = (end - start > 4096 * RECORD_BYTES ? 1 << 21 : 1 << 19) / strideOf(target);
  for (let top = 0; top < height; top += slice) {
    const bottom = min(top + slice, height);
    for (let command = start; command < end; ) {
      const operation = operationOf(command);
      if (operation === PLAIN) {
        let next = drawListed(target, command, end, top, bottom, strideOf(target));
        if (next !== end) next = drawNarrow(target, next, end, 0, top, width, bottom);
        if (next !== command) {
          command = next;
          continue;
        }
      }
      const y = max(top, topOf(command));
      const rows = min(bottom, bottomOf(command)) - y;
      if (operation !== MORE && rows > 0)
        execute(target, command, leftOf(command), y, rightOf(command) - leftOf(command), rows);
      command += RECORD_BYTES;
    }
  }
  return <f64>area;
}
