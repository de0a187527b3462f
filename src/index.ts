export { clamp, contains, hypot, intersection, lerp, overlaps } from "./math/geometry.ts";
export { Random } from "./math/random.ts";
export { atan2, exp, log, pow } from "./math/transcendental.ts";
export { cos, sin } from "./math/trig.ts";
