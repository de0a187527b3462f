import { decodeImaAdpcm, decodeMicrosoftAdpcm, saturate } from "./adpcm.ts";
import { ByteReader, damaged } from "./byte-reader.ts";
import { InputError } from "./input-error.ts";
import { readMp3 } from "./mp3.ts";
import { riffChunks } from "./riff.ts";
import type { Loop, Recording } from "./sound-parcel.ts";

const ENCODING = { pcm: 1, msAdpcm: 2, float: 3, aLaw: 6, muLaw: 7, imaAdpcm: 0x11, mp3: 0x55 };
const EXTENSIBLE = 0xfffe;
/** What every browser decodes. */
const LIMITS = { channels: 8, lowestHz: 3000, highestHz: 384_000 };

function readFormat(chunk: Uint8Array | undefined, name: string) {
  if (!chunk || chunk.length < 16) throw damaged(name, "it does not say how its sound is stored");
  const reader = new ByteReader(chunk, name);
  const [tag, channels, hz] = [reader.u16(), reader.u16(), reader.u32()];
  reader.skip(4);
  const [blockBytes, bits] = [reader.u16(), reader.u16()];
  if (channels < 1 || channels > LIMITS.channels) throw damaged(name, `it claims ${channels} channels`);
  if (hz < LIMITS.lowestHz || hz > LIMITS.highestHz)
    throw new InputError(`${name}: browsers cannot play ${hz} samples a second; export it at 44,100`);
  if (tag === EXTENSIBLE) reader.skip(8);
  return { encoding: tag === EXTENSIBLE ? reader.u16() : tag, channels, hz, blockBytes, bits };
}

function fromALaw(byte: number): number {
  const code = byte ^ 0x55;
  const exponent = (code >> 4) & 7;
  const size = exponent === 0 ? ((code & 15) << 4) + 8 : (((code & 15) << 4) + 0x108) << (exponent - 1);
  return code & 0x80 ? size : -size;
}

function fromMuLaw(byte: number): number {
  const code = ~byte;
  const size = ((((code & 15) << 3) + 0x84) << ((code >> 4) & 7)) - 0x84;
  return code & 0x80 ? -size : size;
}

function fromFloat(value: number): number {
  return saturate(Math.round(value * 32_768));
}

/** How to read one sample as 16 bits, for the encodings in which each has bytes of its own. */
function sampleReader(view: DataView, encoding: number, size: number): ((at: number) => number) | undefined {
  if (encoding === ENCODING.pcm && size === 1) return (at) => (view.getUint8(at) - 128) << 8;
  if (encoding === ENCODING.pcm && size >= 2 && size <= 4) return (at) => view.getInt16(at + size - 2, true);
  if (encoding === ENCODING.float && size === 4) return (at) => fromFloat(view.getFloat32(at, true));
  if (encoding === ENCODING.float && size === 8) return (at) => fromFloat(view.getFloat64(at, true));
  if (encoding === ENCODING.aLaw && size === 1) return (at) => fromALaw(view.getUint8(at));
  if (encoding === ENCODING.muLaw && size === 1) return (at) => fromMuLaw(view.getUint8(at));
  return undefined;
}

function decode(chunks: Map<string, Uint8Array>, format: ReturnType<typeof readFormat>, name: string) {
  const { encoding, channels, blockBytes, bits } = format;
  const data = chunks.get("data")!;
  if ((encoding === ENCODING.imaAdpcm || encoding === ENCODING.msAdpcm) && bits === 4) {
    if (blockBytes < 8 * channels) throw damaged(name, `it claims blocks of ${blockBytes} bytes`);
    const decodeAdpcm = encoding === ENCODING.imaAdpcm ? decodeImaAdpcm : decodeMicrosoftAdpcm;
    const samples = decodeAdpcm(new ByteReader(data, name), channels, blockBytes);
    // The last block is padded, and this chunk tells the true length.
    const fact = chunks.get("fact");
    const frames = fact?.length === 4 ? new ByteReader(fact, name).u32() : 0;
    return frames > 0 ? samples.subarray(0, frames * channels) : samples;
  }
  const size = Math.ceil(bits / 8);
  const read = sampleReader(new DataView(data.buffer, data.byteOffset, data.length), encoding, size);
  if (!read)
    throw new InputError(
      `${name}: this WAV has a rare encoding (${encoding}, ${bits} bits); export it as 16-bit PCM`,
    );
  const samples = new Int16Array(Math.floor(data.length / size / channels) * channels);
  for (let index = 0; index < samples.length; index++) samples[index] = read(index * size);
  return samples;
}

/** The first loop of a sampler chunk, whose end is the last sample played. */
function readLoop(chunk: Uint8Array | undefined, hz: number): Loop | undefined {
  if (!chunk || chunk.length < 60) return undefined;
  const view = new DataView(chunk.buffer, chunk.byteOffset);
  const [count, first, last] = [28, 44, 48].map((at) => view.getUint32(at, true)) as [number, number, number];
  return count > 0 && last > first
    ? { startMs: (first * 1000) / hz, endMs: ((last + 1) * 1000) / hz }
    : undefined;
}

/** Interleaved samples as a plain 16-bit WAV file. */
export function writeWav(samples: Int16Array, channels: number, hz: number): Uint8Array {
  const bytes = new Uint8Array(44 + samples.byteLength);
  bytes.set(new TextEncoder().encode(`RIFF    WAVEfmt ${" ".repeat(20)}data`));
  const words = new Uint32Array(bytes.buffer, 0, 11);
  const frameBytes = channels * 2;
  words[1] = bytes.length - 8;
  words.set([16, ENCODING.pcm | (channels << 16), hz, hz * frameBytes, frameBytes | (16 << 16)], 4);
  words[10] = samples.byteLength;
  new Int16Array(bytes.buffer, 44).set(samples);
  return bytes;
}

/** Reads PCM, float, A-law, µ-law and ADPCM as 16-bit PCM, which every browser takes, and unwraps MP3. */
export function readWav(bytes: Uint8Array, name: string): Recording {
  const chunks = riffChunks(bytes, name);
  const format = readFormat(chunks.get("fmt "), name);
  const { channels, hz } = format;
  if (format.encoding === ENCODING.mp3) {
    const mp3 = readMp3(chunks.get("data")!, name);
    if (!mp3) throw damaged(name, "it claims to hold MP3, and does not");
    return mp3;
  }
  const decoded = decode(chunks, format, name);
  // An empty file is a common stand-in for silence, but browsers refuse it.
  const samples = decoded.length > 0 ? decoded : new Int16Array(channels * Math.ceil(hz / 100));
  return {
    format: "recording",
    bytes: writeWav(samples, channels, hz),
    hz,
    durationMs: (decoded.length * 1000) / channels / hz,
    loop: readLoop(chunks.get("smpl"), hz),
  };
}
