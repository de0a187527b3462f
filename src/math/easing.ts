// Each curve takes 0 to 0 and 1 to 1. "In" starts gently, "out" ends gently, "inOut" does both.
import { pow } from "./transcendental.ts";
import { cos, sin } from "./trig.ts";

type Curve = (t: number) => number;

const out = (curve: Curve, t: number): number => 1 - curve(1 - t);
const inOut = (curve: Curve, t: number): number => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2);

/** Makes `inBack` dip by a tenth. */
const OVERSHOOT = 1.70158;

/** At an even pace. */
export const linear: Curve = (t) => t;

/** Speeds up evenly, like a falling thing. */
export const inQuad: Curve = (t) => t * t;
/** Slows down evenly. */
export const outQuad: Curve = (t) => out(inQuad, t);
/** Speeds up evenly, then slows down. */
export const inOutQuad: Curve = (t) => inOut(inQuad, t);

/** Starts slowly and ends fast. */
export const inCubic: Curve = (t) => t * t * t;
/** Starts fast and glides to rest. */
export const outCubic: Curve = (t) => out(inCubic, t);
/** Slow at both ends, and fast between. */
export const inOutCubic: Curve = (t) => inOut(inCubic, t);

/** The gentlest start: a quarter of a wave. */
export const inSine: Curve = (t) => (t === 1 ? 1 : 1 - cos((t * Math.PI) / 2));
/** The gentlest end. */
export const outSine: Curve = (t) => out(inSine, t);
/** Half a wave, like a pendulum's swing. */
export const inOutSine: Curve = (t) => inOut(inSine, t);

/** Hardly moves, then shoots away. */
export const inExpo: Curve = (t) => (pow(1024, t) - 1) / 1023;
/** Snaps most of the way, then creeps. */
export const outExpo: Curve = (t) => out(inExpo, t);
/** Creeps at both ends, and snaps between. */
export const inOutExpo: Curve = (t) => inOut(inExpo, t);

/** Draws back before it sets off. */
export const inBack: Curve = (t) => t * t * (t + OVERSHOOT * (t - 1)) || 0;
/** Goes past the end and returns. */
export const outBack: Curve = (t) => out(inBack, t);
/** Draws back, and goes past the end. */
export const inOutBack: Curve = (t) => inOut(inBack, t);

/** Wobbles ever more widely, then lets go. */
export const inElastic: Curve = (t) =>
  t === 0 || t === 1 ? t : -pow(1024, t - 1) * sin(((10 * t - 10.75) * 2 * Math.PI) / 3);
/** Springs past the end and wobbles to rest. */
export const outElastic: Curve = (t) => out(inElastic, t);
/** Wobbles at both ends. */
export const inOutElastic: Curve = (t) => inOut(inElastic, t);

/** Lands on the end like a dropped ball, in three bounces that each last half as long as the one before. */
export const outBounce: Curve = (t) => {
  const time = t * 2.75;
  const halfSpan = time < 1 ? 1 : time < 2 ? 0.5 : time < 2.5 ? 0.25 : 0.125;
  const peak = 3 - 3 * halfSpan;
  return 1 - halfSpan * halfSpan + (time - peak) * (time - peak);
};
/** Bounces ever higher, then leaves. */
export const inBounce: Curve = (t) => out(outBounce, t);
/** Bounces at both ends. */
export const inOutBounce: Curve = (t) => inOut(inBounce, t);
