// What the optional modules import from assembly/draw, where each is described.

export declare function paintColor(target: i32, command: i32, x: i32, y: i32, width: i32, rows: i32): void;

export declare function paintRows(
  target: i32,
  command: i32,
  x: i32,
  y: i32,
  width: i32,
  rows: i32,
  from: i32,
  fromStride: i32,
): void;
