import type { Loop, Song } from "../../formats/sound-parcel.ts";

/** From the page to the synthesiser's worker. `id` names one playing of a song. */
export type SynthOrder =
  | {
      type: "start";
      id: number;
      song: Song;
      soundFont: Uint8Array;
      sampleRate: number;
      loop: Loop | undefined;
    }
  | { type: "render"; id: number; frames: number }
  | { type: "stop"; id: number };

/** The answer to a "render" order. */
export type SynthAnswer =
  | { id: number; left: Float32Array<ArrayBuffer>; right: Float32Array<ArrayBuffer>; last: boolean }
  | { id: number; failure: string };
