// Reads a command. Its format is described in layout.ts.

import { MORE_WORDS, OPERATION, RECORD_BYTES, TABLE, TINT } from "../../src/kernels/layout";
import { HAS_INDEXED, HAS_TRUE_COLOR } from "../surface";

export function operationOf(command: i32): i32 {
  return load<i32>(command) & OPERATION;
}

export function leftOf(command: i32): i32 {
  return load<u16>(command, 4);
}

export function topOf(command: i32): i32 {
  return load<u16>(command, 6);
}

export function rightOf(command: i32): i32 {
  return load<u16>(command, 8);
}

export function bottomOf(command: i32): i32 {
  return load<u16>(command, 10);
}

export function sourceOf(command: i32): i32 {
  return load<i32>(command) & ~OPERATION;
}

export function colorOf(command: i32): i32 {
  return load<i32>(command, 20);
}

export function fillOf(command: i32): i32 {
  return load<i32>(command, 12);
}

/** What a blit adds to a column of the target to get the source's. */
export function offsetX(command: i32): i32 {
  return <i32>load<u16>(command, 12) - <i32>load<u16>(command, 4);
}

export function offsetY(command: i32): i32 {
  return <i32>load<u16>(command, 14) - <i32>load<u16>(command, 6);
}

export function flagsOf(command: i32): i32 {
  const impossible = (HAS_INDEXED ? 0 : TINT) | (HAS_INDEXED && HAS_TRUE_COLOR ? 0 : TABLE);
  return load<u16>(command, 24) & ~impossible;
}

export function alphaOf(command: i32): i32 {
  return load<u16>(command, 26);
}

export function patternOf(command: i32): i32 {
  return load<i32>(command, 28);
}

/** One of the arguments after the pattern. */
export function argument(command: i32, index: i32): i32 {
  return load<i32>(command + (index + <u32>index / MORE_WORDS) * 4, 2 * RECORD_BYTES + 4);
}
