// Sound files for tests. Those in fixtures/ are sine waves that sox, lame and opusenc encoded.
import { readFileSync } from "node:fs";

export const fixture = (name) => new Uint8Array(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));

const ascii = (text) => [...Buffer.from(text, "latin1")];
const u32 = (value) => [value >>> 24, (value >> 16) & 255, (value >> 8) & 255, value & 255];
const quantity = (value, more = 0) => [
  ...(value > 127 ? quantity(value >> 7, 128) : []),
  (value & 127) | more,
];

/** Each track is a list of `[ticks since the last event, ...bytes]`. By default a tick is a millisecond. */
export function midiFile(tracks, { type = 1, division = 500 } = {}) {
  const chunks = tracks.flatMap((events) => {
    const body = events.flatMap(([delta, ...bytes]) => [...quantity(delta), ...bytes]);
    return [...ascii("MTrk"), ...u32(body.length), ...body];
  });
  const header = [0, type, 0, tracks.length, division >> 8, division & 255];
  return Uint8Array.from([...ascii("MThd"), ...u32(6), ...header, ...chunks]);
}

export const END = [0xff, 0x2f, 0];
const OCARINA = [0xc0, 79];

/** An ocarina, whose tone is nearly pure, plays each key for `ms`. */
export function melody(keys, ms) {
  const notes = keys.flatMap((key) => [
    [0, 0x90, key, 100],
    [ms, 0x80, key, 0],
  ]);
  return midiFile([[[0, ...OCARINA], ...notes, [0, ...END]]]);
}

export function riff(form, chunks) {
  const body = Object.entries(chunks).flatMap(([tag, bytes]) => [
    ...ascii(tag),
    ...u32(bytes.length).reverse(),
    ...bytes,
  ]);
  return Uint8Array.from([...ascii("RIFF"), ...u32(body.length + 4).reverse(), ...ascii(form), ...body]);
}

export const words = (...values) => new Uint8Array(Uint32Array.from(values).buffer);

/** A mono WAV whose level at each time, in seconds, is `wave(time)`. */
export function wavFile(seconds, wave, hz = 44_100, more = {}) {
  const samples = Int16Array.from({ length: seconds * hz }, (_, at) => wave(at / hz) * 32_767);
  const format = words(16 ** 4 + 1, hz, hz * 2, 16 ** 5 + 2);
  return riff("WAVE", { "fmt ": format, data: new Uint8Array(samples.buffer), ...more });
}

export const sine = (hz) => (time) => 0.5 * Math.sin(2 * Math.PI * hz * time + 1);
