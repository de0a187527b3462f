import { argument } from "../draw/command";
import { COLUMNS, findColumns } from "./edge";
import { ENDS, paintSpans, STARTS } from "./spans";

/** Arguments: the upper end's x and y, then the lower end's. Both ends are drawn. It is neither level nor upright. */
export function drawLine(command: i32, y: i32, rows: i32): void {
  const x = inline.always(argument(command, 0));
  const row = <i64>(y - inline.always(argument(command, 1)));
  const across = inline.always(argument(command, 2)) - x;
  const down = inline.always(argument(command, 3)) - inline.always(argument(command, 1));
  const length = abs(across);
  const steep = length <= down;
  // A steep line has a pixel on each row. A flat one goes on to where the next row starts, or its box ends.
  findColumns(rows + 1, 2 * row * length + (steep ? down : 2 * down - 1 - length), 2 * length, 2 * down);
  const origin = i32x4.splat(across < 0 ? x + 1 : x);
  for (let at = 0; at < rows << 2; at += 16) {
    const start = v128.load(at, COLUMNS);
    const end = steep ? i32x4.add(start, i32x4.splat(1)) : v128.load(at, COLUMNS + 4);
    v128.store(at, across < 0 ? i32x4.sub(origin, end) : i32x4.add(origin, start), STARTS);
    v128.store(at, across < 0 ? i32x4.sub(origin, start) : i32x4.add(origin, end), ENDS);
  }
  paintSpans(y, rows);
}
