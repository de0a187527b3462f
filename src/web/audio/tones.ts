import type { Note } from "../../game/audio.ts";
import { bufferClip, type Player } from "./clip.ts";

/** Leaves room for several tones over music. */
const LEVEL = 0.2;
/** Each note opens and closes over this long, so that it does not click. */
const EDGE_SECONDS = 0.002;
/** Noise takes a new value this many times a cycle. */
const NOISE_GRAINS = 8;

/** Rounds off the jump in a wave at phase 0 (polyBLEP); a bare jump aliases into off-key whistles. */
function rounding(phase: number, step: number): number {
  if (phase < step) return -((1 - phase / step) ** 2);
  return phase > 1 - step ? ((phase - 1) / step + 1) ** 2 : 0;
}

function writeNote(out: Float32Array, { wave, hz, endHz, volume, decay }: Note, sampleRate: number): void {
  const { length } = out;
  const glide = (endHz / hz) ** (1 / length);
  const edge = EDGE_SECONDS * sampleRate;
  let step = hz / sampleRate;
  let cycles = 0;
  for (let at = 0; at < length; at++) {
    const phase = cycles % 1;
    let value: number;
    if (wave === "square")
      value = (phase < 0.5 ? 1 : -1) + rounding(phase, step) - rounding((phase + 0.5) % 1, step);
    else if (wave === "saw") value = 2 * phase - 1 - rounding(phase, step);
    else if (wave === "triangle") value = 1 - 4 * Math.abs(phase - 0.5);
    else if (wave === "sine") value = Math.sin(2 * Math.PI * phase);
    else value = (Math.sin(Math.floor(cycles * NOISE_GRAINS) ** 2) * 43758.5453) % 1;
    const envelope = Math.min(1, at / edge, (length - 1 - at) / edge) * (1 - (decay * at) / length);
    out[at] = value * envelope * volume * LEVEL;
    cycles += step;
    step *= glide;
  }
}

/** Plays what `tone` declares. */
export const tones: Player<readonly Note[]> = (notes, context) => {
  const { sampleRate } = context;
  let ms = 0;
  const ends = notes.map((note) => {
    ms += note.ms;
    return Math.ceil((ms * sampleRate) / 1000);
  });
  const buffer = context.createBuffer(1, ends.at(-1)!, sampleRate);
  const samples = buffer.getChannelData(0);
  for (const [index, note] of notes.entries())
    writeNote(samples.subarray(ends[index - 1], ends[index]), note, sampleRate);
  return bufferClip(context, buffer);
};
