import { compile } from "./generated/math.ts";

interface Libm {
  atan2(y: number, x: number): number;
  pow(base: number, power: number): number;
  exp(x: number): number;
  log(x: number): number;
}

let instance: Libm | undefined;

function libm(): Libm {
  instance ??= new WebAssembly.Instance(compile()).exports as unknown as Libm;
  return instance;
}

/** The angle of the point (x, y) in radians, from −π to π. The same in every engine, unlike `Math.atan2`. */
export function atan2(y: number, x: number): number {
  return libm().atan2(y, x);
}

/** `base` to the given power. The same in every engine, unlike `Math.pow` and `**`. */
export function pow(base: number, power: number): number {
  return libm().pow(base, power);
}

/** e to the power `x`. The same in every engine, unlike `Math.exp`. */
export function exp(x: number): number {
  return libm().exp(x);
}

/** The natural logarithm. The same in every engine, unlike `Math.log`. */
export function log(x: number): number {
  return libm().log(x);
}
