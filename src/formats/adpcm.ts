// The two 4-bit encodings of old Windows sound files. Each block starts afresh from a header for each channel.
import { ByteReader, damaged } from "./byte-reader.ts";

const IMA_STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
  107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724,
  796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026,
  4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500,
  20350, 22385, 24623, 27086, 29794, 32767,
];
const IMA_MOVES = [-1, -1, -1, -1, 2, 4, 6, 8];
const MICROSOFT_SCALES = [230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230];
/** The weights, in 256ths, of the last sample and of the one before it. */
const MICROSOFT_PREDICTORS = [
  [256, 0],
  [512, -256],
  [0, 0],
  [192, 64],
  [240, 0],
  [460, -208],
  [392, -232],
] as const;

/** Keeps a sample within 16 bits. */
export function saturate(sample: number): number {
  return Math.max(-32_768, Math.min(32_767, sample));
}

/** `decodeBlock` fills the start of `out` with interleaved samples, and says how many. */
function decodeBlocks(
  data: ByteReader,
  blockBytes: number,
  headerBytes: number,
  decodeBlock: (block: ByteReader, out: Int16Array) => number,
): Int16Array {
  const samples = new Int16Array(data.left * 2);
  let count = 0;
  while (data.left >= headerBytes) {
    const block = new ByteReader(data.bytes(Math.min(blockBytes, data.left)), data.name);
    count += decodeBlock(block, samples.subarray(count));
  }
  return samples.subarray(0, count);
}

/** Channels take turns by four bytes, low nibble first. */
export function decodeImaAdpcm(data: ByteReader, channels: number, blockBytes: number): Int16Array {
  return decodeBlocks(data, blockBytes, 4 * channels, (block, out) => {
    const frames = 1 + 8 * (Math.floor(block.left / (4 * channels)) - 1);
    for (let channel = 0; channel < channels; channel++) {
      let sample = block.i16();
      let index = block.u16() & 0xff;
      if (index >= IMA_STEPS.length) throw damaged(data.name, "a block of its sound has a bad header");
      out[channel] = sample;
      for (let nibble = 0; nibble < frames - 1; nibble++) {
        const byte = block.data[4 * (channels * (1 + (nibble >> 3)) + channel) + ((nibble & 7) >> 1)]!;
        const code = nibble & 1 ? byte >> 4 : byte & 15;
        const change = (IMA_STEPS[index]! * (2 * (code & 7) + 1)) >> 3;
        sample = saturate(sample + (code & 8 ? -change : change));
        index = Math.min(Math.max(index + IMA_MOVES[code & 7]!, 0), IMA_STEPS.length - 1);
        out[(nibble + 1) * channels + channel] = sample;
      }
    }
    return frames * channels;
  });
}

/** Channels take turns by the nibble, high one first. */
export function decodeMicrosoftAdpcm(data: ByteReader, channels: number, blockBytes: number): Int16Array {
  return decodeBlocks(data, blockBytes, 7 * channels, (block, out) => {
    const forEachChannel = <Value>(read: () => Value) => Array.from({ length: channels }, read);
    const predictors = forEachChannel(() => MICROSOFT_PREDICTORS[block.u8()]);
    if (predictors.includes(undefined)) throw damaged(data.name, "a block of its sound has a bad header");
    const steps = forEachChannel(() => block.i16());
    const readFrame = () => forEachChannel(() => block.i16());
    // The second sample is stored before the first.
    out.set(readFrame(), channels);
    out.set(readFrame());
    const count = (2 + Math.floor((block.left * 2) / channels)) * channels;
    for (let at = 2 * channels; at < count; at++) {
      const byte = block.data[block.at + (at >> 1) - channels]!;
      const code = at & 1 ? byte & 15 : byte >> 4;
      const channel = at % channels;
      const [last, earlier] = predictors[channel]!;
      const predicted = (out[at - channels]! * last + out[at - 2 * channels]! * earlier) >> 8;
      out[at] = saturate(predicted + ((code << 28) >> 28) * steps[channel]!);
      steps[channel] = Math.max((MICROSOFT_SCALES[code]! * steps[channel]!) >> 8, 16);
    }
    return count;
  });
}
