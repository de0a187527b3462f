import {
  BLIT,
  COVERING,
  DEBT,
  KEYED,
  OPACITY,
  PLAIN,
  PLANES,
  RECT,
  RUNS,
  SOFT,
  SOLID,
  SOLID_FILL,
  STRETCH,
  TILES,
  VECTOR_STRIDE,
  VECTORS,
} from "../../src/kernels/layout";
import { heightOf, keyOf, opacityOf, shiftOf, widthOf } from "../surface";
import { drawBlit, drawPlain } from "./blit";
import { bottomOf, fillOf, flagsOf, leftOf, operationOf, rightOf, sourceOf, topOf } from "./command";
import { fillSolid, hides, isPlain, paintColor } from "./paint";

/**
 * Draws the part of a command that lies in a rectangle, which is inside its box and not empty.
 * Operations that many games never use live in modules of their own, which enter themselves in the table.
 */
export function execute(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void {
  const operation = operationOf(command);
  if (operation === PLAIN) drawPlain(target, command, x, y, width, rows);
  else if (operation === SOLID_FILL) fillSolid(target, fillOf(command), x, y, width, rows);
  else if (operation === BLIT) drawBlit(target, command, x, y, width, rows);
  else if (operation === RECT) paintColor(target, command, x, y, width, rows);
  else call_indirect<void>(operation, target, command, x, y, width, rows);
}

/** Whether a command hides all that lay in its box before. */
export function isOpaque(target: i32, command: i32): bool {
  const operation = operationOf(command);
  if (operation === TILES) return (flagsOf(command) & COVERING) !== 0;
  if (operation === SOLID_FILL) return inline.always(hides(target, fillOf(command)));
  return (
    (operation === PLAIN || (operation === STRETCH && isPlain(command))) &&
    opacityOf(sourceOf(command)) === SOLID
  );
}

function fillsTarget(target: i32, command: i32): bool {
  return load<u64>(command, 4) === (<u64>(widthOf(target) | (heightOf(target) << 16))) << 32;
}

/** Forgets what was known about a surface's pixels. */
export function spoil(surface: i32): void {
  store<i32>(surface, shiftOf(surface) ? SOFT : keyOf(surface) < 0 ? SOLID : KEYED, OPACITY);
  store<i32>(surface, 0, RUNS);
  store<i32>(surface, 0, PLANES);
  store<i32>(surface, 0, VECTORS);
  store<i32>(surface, 0, VECTOR_STRIDE);
  store<i32>(surface, 0, DEBT);
}

/** Draws one command at once, on a surface that keeps no list. */
export function drawNow(target: i32, command: i32): void {
  const x = leftOf(command);
  const y = topOf(command);
  execute(target, command, x, y, rightOf(command) - x, bottomOf(command) - y);
  const opaque = isOpaque(target, command);
  const staysSolid = opacityOf(target) === SOLID && (opaque || operationOf(command) !== SOLID_FILL);
  spoil(target);
  if (shiftOf(target) && (staysSolid || (opaque && fillsTarget(target, command))))
    store<i32>(target, SOLID, OPACITY);
}
