// Reads a command. Its format is described in layout.ts.
import { COMMAND_BYTES, MORE_WORDS } from "../../src/kernels/layout";

export function codeOf(command: i32): i32 {
  return load<i32>(command);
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
  return load<i32>(command, 12);
}

export function colorOf(command: i32): i32 {
  return load<i32>(command, 16);
}

/** What a blit adds to a column of the target to get the source's. */
export function offsetX(command: i32): i32 {
  return <i32>load<u16>(command, 20) - <i32>load<u16>(command, 4);
}

export function offsetY(command: i32): i32 {
  return <i32>load<u16>(command, 22) - <i32>load<u16>(command, 6);
}

export function alphaOf(command: i32): i32 {
  return load<i32>(command, 24);
}

export function patternOf(command: i32): i32 {
  return load<i32>(command, 28);
}

/** An argument from the MORE commands that follow. */
export function argument(command: i32, index: i32): i32 {
  return load<i32>(
    command + (1 + <u32>index / MORE_WORDS) * COMMAND_BYTES + (<u32>index % MORE_WORDS) * 4,
    12,
  );
}
