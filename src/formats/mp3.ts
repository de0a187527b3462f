import { ByteReader, cutOff, damaged } from "./byte-reader.ts";
import { InputError } from "./input-error.ts";
import type { Recording } from "./sound-parcel.ts";

const KBPS_MPEG_1 = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const KBPS_MPEG_2 = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const HZ_MPEG_1 = [44_100, 48_000, 32_000];
/** By the header's version bits: MPEG 2.5, none, 2 and 1. */
const HZ_DIVISORS = [4, 0, 2, 1];
/** Players pass over a few stray bytes unheard. More than a frame's worth means that sound was lost. */
const MOST_STRAY_BYTES = 1500;
/** Other data holds what looks like a frame here and there, but not this many end to end. */
const FRAMES_TO_TRUST = 3;

interface Frame {
  readonly size: number;
  readonly samples: number;
  readonly hz: number;
  /** Where an encoder's summary would be, from the frame's start. */
  readonly summaryAt: number;
}

/** The Layer III frame whose header is at `at`, if there is one. */
function frameAt(bytes: Uint8Array, at: number): Frame | undefined {
  if (bytes[at] !== 0xff || at + 4 > bytes.length || (bytes[at + 1]! & 0xe6) !== 0xe2) return undefined;
  const rates = bytes[at + 2]!;
  const divisor = HZ_DIVISORS[(bytes[at + 1]! >> 3) & 3];
  const mpeg1 = divisor === 1;
  const kbps = (mpeg1 ? KBPS_MPEG_1 : KBPS_MPEG_2)[rates >> 4];
  const baseHz = HZ_MPEG_1[(rates >> 2) & 3];
  if (!divisor || !kbps || !baseHz) return undefined;
  const [hz, samples, mono] = [baseHz / divisor, mpeg1 ? 1152 : 576, bytes[at + 3]! >> 6 === 3];
  const size = Math.floor((samples * kbps * 125) / hz) + ((rates >> 1) & 1);
  return { size, samples, hz, summaryAt: 4 + (mpeg1 ? (mono ? 17 : 32) : mono ? 9 : 17) };
}

function startsRun(bytes: Uint8Array, start: number): boolean {
  for (let count = 0, at = start; count < FRAMES_TO_TRUST; count++) {
    const frame = frameAt(bytes, at);
    if (!frame) return count > 1 && at === bytes.length;
    at += frame.size;
  }
  return true;
}

/** The size of the ID3v2 tag at `at`, or 0. */
function tagSizeAt(bytes: Uint8Array, at: number): number {
  if (bytes[at] !== 0x49 || bytes[at + 1] !== 0x44 || bytes[at + 2] !== 0x33 || bytes[at + 3]! > 4) return 0;
  return 10 + bytes.subarray(at + 6, at + 10).reduce((size, byte) => (size << 7) | (byte & 0x7f), 0);
}

/** What a Xing or Info frame says: the count of frames after it, and the silence that encoding added. */
function readSummary(frame: Uint8Array, { summaryAt }: Frame, name: string) {
  const reader = new ByteReader(frame.subarray(summaryAt), name);
  if (reader.left < 12 || !["Xing", "Info"].includes(reader.tag(4))) return undefined;
  const flags = reader.u32(false);
  const frames = flags & 1 ? reader.u32(false) : 0;
  const encoderAt = reader.at + (flags & 2 ? 4 : 0) + (flags & 4 ? 100 : 0) + (flags & 8 ? 4 : 0);
  const [high = 0, middle = 0, low = 0] = reader.data.subarray(encoderAt + 21, encoderAt + 24);
  return { frames, addedSamples: ((high << 4) | (middle >> 4)) + (((middle & 15) << 8) | low) };
}

/** Walks an MP3's frames, and keeps them without tags or cover art. Undefined if it is no MP3 at all. */
export function readMp3(bytes: Uint8Array, name: string): Recording | undefined {
  const kept = new Uint8Array(bytes.length);
  let first: Frame | undefined;
  let [size, count, stray, at] = [0, 0, 0, 0];
  while (at < bytes.length) {
    const frame = (first && stray === 0) || startsRun(bytes, at) ? frameAt(bytes, at) : undefined;
    if (!frame) {
      const tagSize = tagSizeAt(bytes, at);
      if (!first && at + tagSize > bytes.length) throw cutOff(name);
      at += tagSize || 1;
      if (!tagSize) stray++;
      continue;
    }
    // Editors often leave the last frame short.
    if (at + frame.size > bytes.length) break;
    if (first && stray > MOST_STRAY_BYTES) throw damaged(name, `sound is missing before byte ${at}`);
    first ??= frame;
    if (frame.hz !== first.hz)
      throw new InputError(`${name}: its sample rate changes midway; export it again`);
    kept.set(bytes.subarray(at, at + frame.size), size);
    size += frame.size;
    at += frame.size;
    count++;
    stray = 0;
  }
  if (!first) return undefined;
  const summary = readSummary(kept.subarray(0, first.size), first, name);
  if (summary && count < summary.frames - 1) throw cutOff(name);
  const samples = summary ? (count - 1) * first.samples - summary.addedSamples : count * first.samples;
  return {
    format: "recording",
    bytes: kept.subarray(0, size),
    hz: first.hz,
    durationMs: (Math.max(samples, 0) * 1000) / first.hz,
  };
}
