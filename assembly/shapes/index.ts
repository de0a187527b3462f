// Shapes as spans. Each row is worked out from the shape alone, so clipping cannot change a pixel, and a row's
// spans never overlap, so a translucent shape is blended once.
import { ELLIPSE, LINE } from "../../src/kernels/layout";
import { operationOf } from "../draw/command";
import { drawEllipse } from "./ellipse";
import { drawLine } from "./line";
import { drawPolygon } from "./polygon";
import { BATCH, setShape } from "./spans";

export function draw(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  setShape(target, command, x, width);
  const operation = operationOf(command);
  for (const end = y + rows; y < end; y += BATCH) {
    const count = min(end - y, BATCH);
    if (operation === ELLIPSE) drawEllipse(command, y, count);
    else if (operation === LINE) drawLine(command, y, count);
    else drawPolygon(command, y, count);
  }
}
