import type { AssetRequest } from "./asset.ts";

/** The shape of a tone's wave. */
export type Wave = "square" | "triangle" | "saw" | "sine" | "noise";

/** One note of a tone, with nothing left to a default. A rest has no volume. */
export type Note = {
  readonly wave: Wave;
  readonly hz: number;
  readonly endHz: number;
  readonly ms: number;
  readonly volume: number;
  readonly decay: number;
};

/** The recipe of a sound that needs no file. */
export type Tone = { readonly tone: readonly Note[] };

/** Something to play: a converted file, or the recipe of a tone. Plain data; hosts fetch and decode it. */
export type Sound = { readonly request: AssetRequest } | Tone;

/** How `audio.play` plays a sound. */
export interface PlayOptions {
  /** 0 to 1. */
  readonly volume?: number;
  /** 2 is twice as fast and an octave higher. */
  readonly rate?: number;
  /** −1 (left) to 1 (right). */
  readonly pan?: number;
  /** A name to `stop` it or set its volume by; "sound" by default. */
  readonly channel?: string;
}

/** How `audio.music` plays a track. */
export interface MusicOptions {
  /** How long the old track fades out and the new one in. */
  readonly fadeMs?: number;
  /** 0 to 1. */
  readonly volume?: number;
  /** Each channel holds one track; "music" by default. */
  readonly channel?: string;
  /** True by default. */
  readonly loop?: boolean;
  /** The stretch that repeats; by default, what the file marks as its loop, or else all of it. */
  readonly loopStartMs?: number;
  readonly loopEndMs?: number;
}

/** Sound as `update` sees it. It is output only: no state can wait on a device. */
export interface Audio {
  /** Plays a sound once, over whatever else sounds. */
  play(sound: Sound, options?: PlayOptions): void;
  /** Says which track should be playing. Naming the same one again changes nothing, so call it every tick. */
  music(track: Sound | null, options?: MusicOptions): void;
  /** Cuts off what `play` started on a channel. */
  stop(channel?: string): void;
  /** Sets a channel's volume, 0 to 1, for sounds and tracks alike. */
  volume(channel: string, volume: number): void;
  /** Starts to fetch a sound or track that will soon be needed. */
  prefetch(sound: Sound): void;
}

/** Something that happens once, as against what is wanted from then on. */
export type AudioEvent =
  | { readonly type: "prefetch"; readonly sound: Sound }
  | { readonly type: "play"; readonly sound: Sound; readonly options: PlayOptions }
  | { readonly type: "stop"; readonly channel: string }
  | { readonly type: "fade-out"; readonly channel: string; readonly fadeMs: number };

/** What should be sounding. It is part of a snapshot, so a host can always make the device agree with it. */
export interface WantedAudio {
  tracks: Record<string, { readonly sound: Sound; options: MusicOptions }>;
  volumes: Record<string, number>;
}

const DEFAULTS = {};

/** A declaration that was never loaded would sound in `dev`, and be left out of a build. */
function loaded(sound: Sound): Sound {
  if (typeof sound === "object" && sound && !("create" in sound) && ("tone" in sound || "request" in sound))
    return sound;
  throw new TypeError("this is no sound: declare it in the game's assets, and play assets.NAME");
}

/** Takes down what a game asks for, for a host to play or a test to read. Its methods can be destructured. */
export class AudioLog implements Audio {
  /** Events since the host last emptied this list. */
  readonly events: AudioEvent[] = [];
  wanted: WantedAudio = { tracks: {}, volumes: {} };

  readonly play = (sound: Sound, options: PlayOptions = DEFAULTS): void => {
    this.events.push({ type: "play", sound: loaded(sound), options });
  };

  readonly music = (sound: Sound | null, options: MusicOptions = DEFAULTS): void => {
    const channel = options.channel ?? "music";
    const { tracks } = this.wanted;
    const track = tracks[channel];
    if (sound) {
      if (track?.sound === sound) track.options = options;
      else tracks[channel] = { sound: loaded(sound), options };
    } else if (track) {
      delete tracks[channel];
      this.events.push({ type: "fade-out", channel, fadeMs: options.fadeMs ?? 0 });
    }
  };

  readonly stop = (channel = "sound"): void => {
    this.events.push({ type: "stop", channel });
  };

  readonly volume = (channel: string, volume: number): void => {
    this.wanted.volumes[channel] = volume;
  };

  readonly prefetch = (sound: Sound): void => {
    this.events.push({ type: "prefetch", sound: loaded(sound) });
  };
}
