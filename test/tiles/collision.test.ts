import fc from "fast-check";
import { Surface } from "utsushi";
import {
  cellAt,
  cellsUnder,
  copyGrid,
  gridFromText,
  maskContains,
  maskOf,
  masksOverlap,
  moveBox,
  setCell,
} from "utsushi/tiles";
import { describe, expect, test } from "vitest";

const room = gridFromText(
  `
  ######
  #....#
  #.--.#
  #....#
  ######`,
  10,
);
const box = (x, y) => ({ x, y, w: 6, h: 8 });
const free = { wall: 0, floor: false, ceiling: false };

describe("moveBox", () => {
  test.each([40, 1e3, 1e9, 1e300])("stops flush with each side at speed %d", (speed) => {
    expect(moveBox(box(12, 31), speed, 0, room)).toEqual({ ...free, x: 44, y: 31, wall: 1 });
    expect(moveBox(box(12, 31), -speed, 0, room)).toEqual({ ...free, x: 10, y: 31, wall: -1 });
    expect(moveBox(box(12, 15), 0, speed, room)).toEqual({ ...free, x: 12, y: 32, floor: true });
    expect(moveBox(box(12, 15), 0, -speed, room)).toEqual({ ...free, x: 12, y: 10, ceiling: true });
  });

  test("slides along a floor without catching on its seams", () => {
    expect(moveBox(box(14, 32), 20, 0.3, room)).toEqual({ ...free, x: 34, y: 32, floor: true });
  });

  test("meets what lies on the diagonal, even exactly at its corner", () => {
    const post = gridFromText("...\n.#.\n...", 10);
    expect(moveBox({ x: 0, y: 0, w: 5, h: 5 }, 25, 25, post)).toMatchObject({ y: 5, floor: true });
  });

  test("a one-way platform stops only a fall from above", () => {
    expect(moveBox(box(22, 10), 0, 500, room)).toMatchObject({ y: 12, floor: true });
    expect(moveBox(box(22, 32), 0, -21, room)).toEqual({ ...free, x: 22, y: 11 });
    expect(moveBox(box(10, 21), 30, 0, room)).toEqual({ ...free, x: 40, y: 21 });
    expect(moveBox(box(22, 13), 0, 5, room)).toEqual({ ...free, x: 22, y: 18 });
    expect(moveBox(box(22, 12), 0, 500, room, { drop: true })).toMatchObject({ y: 32, floor: true });
  });

  test("passes through what is passable, and finds a grid from far outside", () => {
    expect(moveBox(box(12, 12), 100, 0, { ...room, passable: [35] })).toEqual({ ...free, x: 112, y: 12 });
    expect(moveBox(box(-1e6, 12), 1e7, 0, { ...room, x: 100 })).toMatchObject({ x: 94, wall: 1 });
  });

  test("never leaves a closed room or enters a wall, whatever its size and speed", () => {
    const cave = gridFromText("#########\n#...#...#\n#.#....##\n#...##..#\n#.#.....#\n#########", 7);
    const speed = fc.oneof(
      fc.integer({ min: -21, max: 21 }),
      fc.double({ min: -1e6, max: 1e6, noNaN: true }),
    );
    const side = fc.integer({ min: 1, max: 70 }).map((tenths) => tenths / 10);
    const property = fc.property(
      side,
      side,
      fc.array(fc.tuple(speed, speed), { minLength: 30 }),
      (w, h, moves) => {
        const body = { x: 7, y: 7, w, h };
        for (const [dx, dy] of moves) {
          Object.assign(body, moveBox(body, dx, dy, cave));
          expect(cellsUnder(cave, body)).toEqual([]);
          expect(body.x > 6.9 && body.x < 56 && body.y > 6.9 && body.y < 35).toBe(true);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("refuses numbers that are not finite", () => {
    expect(() => moveBox(box(12, 12), Number.NaN, 0, room)).toThrow("moving by NaN, 0");
  });
});

test("cells are read and changed by position", () => {
  const copy = copyGrid(room);
  setCell(copy, { x: 15, y: 15 }, 7);
  setCell(copy, { x: 75, y: 5 }, 9);
  expect([copy, room].map((grid) => cellAt(grid, { x: 10, y: 19.9 }))).toEqual([7, 0]);
  expect(cellAt(room, { x: -1, y: 15 })).toBe(0);
  expect(cellsUnder(copy, { x: 10, y: 10, w: 10, h: 20 })).toEqual([
    { x: 10, y: 10, w: 10, h: 10, value: 7 },
  ]);
});

test("a cell is set by the character that a text would have there", () => {
  const grid = gridFromText("..##.", 1);
  for (const [x, mark] of [..."#-. 7"].entries()) setCell(grid, { x, y: 0 }, mark);
  expect(grid).toEqual(gridFromText("#-..7", 1));
});

test("masks overlap exactly when some pixel is solid in both", () => {
  const sprites = fc
    .tuple(fc.integer({ min: 1, max: 100 }), fc.array(fc.nat(299), { maxLength: 40, size: "max" }))
    .map(([width, dots]) => {
      const bytes = new Uint8Array(width * 3);
      for (const dot of dots) bytes[dot % bytes.length] = 1;
      return Surface.fromIndices(width, 3, bytes, { key: 0 });
    });
  const property = fc.property(
    sprites,
    sprites,
    fc.integer({ min: -70, max: 70 }),
    fc.integer({ min: -3, max: 3 }),
    (a, b, x, y) => {
      let expected = false;
      for (let at = 0; at < a.width * 3; at++) {
        const [u, v] = [at % a.width, Math.floor(at / a.width)];
        const inB = u - x >= 0 && u - x < b.width && v - y >= 0 && v - y < 3;
        expected ||= a.get(u, v) === 1 && inB && b.get(u - x, v - y) === 1;
      }
      expect(masksOverlap(maskOf(a), { x: 0.5, y: 0 }, maskOf(b), { x, y })).toBe(expected);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a mask flips as its picture does", () => {
  const mask = maskOf(Surface.fromIndices(3, 1, Uint8Array.of(1, 0, 0), { key: 0 }), { flipX: true });
  expect([-1, 0, 1, 2, 3].map((x) => maskContains(mask, { x, y: 0 }))).toEqual([
    false,
    false,
    false,
    true,
    false,
  ]);
});

test.each([[[[0], [1]]], [{ width: 8, height: 8 }], [undefined]])(
  "%j is not taken for an empty grid",
  (grid) => {
    const box = { x: 0, y: 0, w: 1, h: 1 };
    for (const use of [() => moveBox(box, 0, 50, grid), () => cellAt(grid, box), () => cellsUnder(grid, box)])
      expect(use).toThrow("this is not a grid");
  },
);
