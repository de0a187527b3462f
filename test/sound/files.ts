// Sound files for tests. Those in fixtures/ are sine waves that sox, lame and opusenc encoded.
import { readFileSync } from "node:fs";
import { join, u16, u32 } from "../../fuzz/samples/bytes.ts";

export const fixture = (name) => new Uint8Array(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));

const bigEndian = (value) => u32(value).reverse();
const quantity = (value, more = 0) => [
  ...(value > 127 ? quantity(value >> 7, 128) : []),
  (value & 127) | more,
];

/** Each track is a list of `[ticks since the last event, ...bytes]`. By default a tick is a millisecond. */
export function midiFile(tracks, { type = 1, division = 500 } = {}) {
  const chunks = tracks.map((events) => {
    const body = events.flatMap(([delta, ...bytes]) => [...quantity(delta), ...bytes]);
    return join("MTrk", bigEndian(body.length), body);
  });
  const header = [0, type, 0, tracks.length, division >> 8, division & 255];
  return new Uint8Array(join("MThd", bigEndian(6), header, chunks));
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
  const body = join(form, ...Object.entries(chunks).map(([tag, bytes]) => [tag, u32(bytes.length), bytes]));
  return new Uint8Array(join("RIFF", u32(body.length), body));
}

/** A WAV's "fmt " chunk, for one channel. */
export const monoFormat = ({ encoding, hz, bytesPerSecond, blockBytes, bits }) =>
  join(u16(encoding, 1), u32(hz, bytesPerSecond), u16(blockBytes, bits));

/** A mono WAV whose level at each time, in seconds, is `wave(time)`. */
export function wavFile(seconds, wave, hz = 44_100, more = {}) {
  const samples = Int16Array.from({ length: seconds * hz }, (_, at) => wave(at / hz) * 32_767);
  const format = monoFormat({ encoding: 1, hz, bytesPerSecond: hz * 2, blockBytes: 2, bits: 16 });
  return riff("WAVE", { "fmt ": format, data: new Uint8Array(samples.buffer), ...more });
}

export const sine = (hz) => (time) => 0.5 * Math.sin(2 * Math.PI * hz * time + 1);
