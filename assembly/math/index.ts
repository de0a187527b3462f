// AssemblyScript's port of musl's libm. WebAssembly arithmetic is the same in every engine.

export function atan2(y: f64, x: f64): f64 {
  return NativeMath.atan2(y, x);
}

export function pow(base: f64, power: f64): f64 {
  return NativeMath.pow(base, power);
}

export function exp(x: f64): f64 {
  return NativeMath.exp(x);
}

export function log(x: f64): f64 {
  return NativeMath.log(x);
}
