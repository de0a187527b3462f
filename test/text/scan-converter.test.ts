import { expect, test } from "vitest";
import { dilate, scanConvert } from "../../dist/text/scan-converter.js";
import { box, CUBIC, ON_CURVE, packOutline, QUADRATIC, START, unpackOutline } from "../../dist/text/shape.js";

const TENTHS = { scaleX: 0.1, scaleY: 0.1, slant: 0, shift: 0, thicken: 0 };
const area = ({ bytes }) => bytes.reduce((sum, byte) => sum + byte, 0) / 255;

test("a pixel's coverage is the share of it that is inside", () => {
  const coverage = scanConvert(box(5, 15, 25, 0), TENTHS);
  expect(coverage).toMatchObject({ left: 0, top: -2, width: 3, height: 2 });
  expect([...coverage.bytes]).toEqual([64, 128, 64, 128, 255, 128]);
});

test("overlapping contours count once, and a reversed one is a hole", () => {
  expect(area(scanConvert([...box(5, 95, 65, 5), ...box(35, 95, 95, 5)], TENTHS))).toBeCloseTo(81, 0);
  expect(area(scanConvert([...box(0, 100, 100, 0), ...box(70, 70, 30, 30)], TENTHS))).toBe(84);
});

test.each([
  ["quadratic", [START, 0, 0, QUADRATIC, 300, 600, ON_CURVE, 600, 0], (60 * 60) / 3],
  ["implied", [START, 0, 0, QUADRATIC, 0, 300, QUADRATIC, 600, 300, ON_CURVE, 600, 0], 1500],
  ["cubic", [START, 0, 0, CUBIC, 0, 400, CUBIC, 600, 400, ON_CURVE, 600, 0], 0.6 * 60 * 40],
])("a %s curve survives packing, and encloses its true area", (_name, shape, expected) => {
  expect(unpackOutline(packOutline(shape))).toEqual(shape);
  expect(area(scanConvert(shape, TENTHS)) / expected).toBeCloseTo(1, 2);
});

test("a border is round for smooth type and square for hard pixels", () => {
  const square = scanConvert(box(0, 100, 100, 0), TENTHS);
  expect(area(dilate(square, 4, false))).toBe(18 * 18);
  expect(area(dilate(square, 4, true)) / (100 + 4 * 40 + Math.PI * 4.5 * 4.5 - 17)).toBeCloseTo(1, 1);
});
