// Sound as a function of time, written out as a WAV file.
import { chance, times } from "./svg.ts";

/** The level, about −1 to 1, at a time in seconds. It is asked for each sample in turn. */
export type Wave = (time: number) => number;

export interface Recording {
  seconds: number;
  samplesPerSecond: number;
  /** The level of the loudest sample. */
  peak: number;
  wave: Wave;
}

/** Noise that is duller the nearer `brightness` is to 0, and white at 1. */
export function hiss(seed: number): (brightness: number) => number {
  const between = chance(seed);
  let level = 0;
  return (brightness) => {
    level += (between(-1, 1) - level) * brightness;
    return level;
  };
}

/** Something struck at time 0, which rings at these pitches and dies away. */
export function struck(time: number, hertz: number[], decay: number): number {
  if (time < 0) return 0;
  const ring = (sum: number, hz: number, at: number) =>
    sum + (Math.sin(2 * Math.PI * hz * time) * Math.exp(-time * decay * (1 + at / 2))) / (1 + at);
  return hertz.reduce(ring, 0) * Math.min(1, time * 800);
}

/** Mono, 16 bits. */
export function wavOf({ seconds, samplesPerSecond, peak, wave }: Recording): Uint8Array {
  const levels = times(Math.round(seconds * samplesPerSecond), (at) => wave(at / samplesPerSecond));
  const loudest = levels.reduce((most, level) => Math.max(most, Math.abs(level)), 0);
  const samples = Int16Array.from(levels, (level) => (level / loudest) * peak * 32_767);
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const [pcmMono, twoBytesOf16Bits] = [0x1_0001, 0x10_0002];
  return Buffer.concat([
    Buffer.from("RIFF"),
    words(36 + samples.byteLength),
    Buffer.from("WAVEfmt "),
    words(16, pcmMono, samplesPerSecond, samplesPerSecond * 2, twoBytesOf16Bits),
    Buffer.from("data"),
    words(samples.byteLength),
    Buffer.from(samples.buffer),
  ]);
}
