/** The stretch of a track that repeats. */
export type Loop = { readonly startMs: number; readonly endMs: number };

/** Recorded sound, in a form that browsers decode. */
export type Recording = {
  readonly format: "recording";
  readonly bytes: Uint8Array;
  /** Samples a second. */
  readonly hz: number;
  readonly durationMs: number;
  /** What the file itself marks. */
  readonly loop?: Loop;
};

/** A MIDI message and its time: `[ms, first channel of its port, status, ...data]`. */
export type SongEvent = readonly [ms: number, firstChannel: number, status: number, ...data: number[]];

/** A MIDI file with its tracks merged and its tempo changes worked out. */
export type Song = {
  readonly format: "song";
  /** In order of time. */
  readonly events: readonly SongEvent[];
  readonly durationMs: number;
  readonly loop?: Loop;
};

/** A song, and the request for a SoundFont with the notes it plays. Only a page asks, so only it pays for that. */
export type PlayableSong = Song & {
  readonly soundFont: { readonly kind: "soundfont"; readonly file: string; readonly folder?: string };
};

/** What the asset kinds "sound" and "music" give a player. */
export type SoundParcel = Recording | PlayableSong;

/** The source of the worker that plays songs. As an asset, it is fetched and shipped only where there is MIDI. */
export const SYNTHESISER = { kind: "synthesiser", file: "" } as const;
