import type { Recording } from "../../formats/sound-parcel.ts";
import { bufferClip, type Player } from "./clip.ts";

/** How far a resampler looks to each side, in samples of the file. */
const REACH = 16;

/** The level of an endless repetition of `samples` at a place between two of them, by a windowed sinc. */
function levelAt(samples: Float32Array, place: number, cutoff: number): number {
  let level = 0;
  for (let at = Math.ceil(place - REACH); at < place + REACH; at++) {
    const angle = Math.PI * (at - place) || Number.EPSILON;
    const taper = 0.5 + 0.5 * Math.cos(angle / REACH);
    level += (samples.at(at % samples.length)! * taper * Math.sin(angle * cutoff)) / angle;
  }
  return level;
}

/**
 * A browser resamples a file to the device's rate as if silence lay on both sides of it, which makes a click at
 * the seam of a loop. This works out both ends again from the file's own samples, with each end beside the other.
 */
function mendSeam(resampled: AudioBuffer, original: AudioBuffer): void {
  const ratio = original.sampleRate / resampled.sampleRate;
  for (let channel = 0; channel < resampled.numberOfChannels; channel++) {
    const [out, samples] = [resampled.getChannelData(channel), original.getChannelData(channel)];
    for (let edge = 0; edge < Math.min(REACH / ratio, out.length); edge++)
      for (const at of [edge, out.length - 1 - edge])
        out[at] = levelAt(samples, at * ratio, Math.min(1, 1 / ratio));
  }
}

/** Plays WAV, MP3 and OGG, through the browser's decoders. */
export const files: Player<Recording> = async ({ bytes, hz, loop }, context) => {
  // Decoding takes the buffer away, so it is given a copy.
  const decode = (by: BaseAudioContext) => by.decodeAudioData(new Uint8Array(bytes).buffer);
  const buffer = await decode(context);
  const clip = bufferClip(context, buffer, loop);
  if (hz === context.sampleRate) return clip;
  const mend = async () => mendSeam(buffer, await decode(new OfflineAudioContext(1, 1, hz)));
  let mending: Promise<void> | undefined;
  return {
    ...clip,
    bytes: clip.bytes + bytes.length,
    readyToLoop() {
      // A browser that has no context of that rate still plays the loop, with its faint click.
      mending ??= mend().catch(() => {});
      return mending;
    },
  };
};
