import type { Recording } from "../../formats/sound-parcel.ts";
import { bufferClip, type Player } from "./clip.ts";

/** Plays WAV, MP3 and OGG, through the browser's decoders. */
export const files: Player<Recording> = async ({ bytes, loop }, context) =>
  // Decoding takes the buffer away, so it is given a copy.
  bufferClip(context, await context.decodeAudioData(new Uint8Array(bytes).buffer), loop);
