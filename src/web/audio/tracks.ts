import type { MusicOptions, Sound, WantedAudio } from "../../game/audio.ts";
import { sameData } from "../../game/same-data.ts";
import type { ClipCache } from "./clip-cache.ts";
import { levelOf, Voice } from "./voice.ts";

const RETRY_MS = 5000;

interface Track {
  sound: Sound;
  options: MusicOptions;
  /** Absent until its clip has come. */
  voice?: Voice;
}

/** Keeps playing, on each channel, the track that a game wants there. */
export class Tracks {
  readonly #playing = new Map<string, Track>();
  #wanted: WantedAudio["tracks"] = {};

  constructor(
    readonly clips: ClipCache,
    readonly outputOf: (channel: string) => AudioNode,
    readonly signal: AbortSignal,
  ) {}

  sync(wanted: WantedAudio["tracks"]): void {
    this.#wanted = wanted;
    this.#playing.forEach(this.#endUnwanted);
    for (const channel in wanted) {
      const { sound, options } = wanted[channel]!;
      const track = this.#playing.get(channel);
      if (track && sameData(track.sound, sound) && (track.options.loop ?? true) === (options.loop ?? true)) {
        track.sound = sound;
        track.options = options;
        track.voice?.fader.settleAt(levelOf(options.volume), options.fadeMs);
      } else {
        this.end(channel, options.fadeMs);
        const next = { sound, options };
        this.#playing.set(channel, next);
        this.#start(channel, next);
      }
    }
  }

  end(channel: string, fadeMs?: number): void {
    this.#playing.get(channel)?.voice?.end(fadeMs);
    this.#playing.delete(channel);
  }

  /** Rewinding or loading can take a track away with no event. */
  readonly #endUnwanted = (_track: Track, channel: string): void => {
    if (!this.#wanted[channel]) this.end(channel);
  };

  async #start(channel: string, track: Track): Promise<void> {
    const isWanted = () => this.#playing.get(channel) === track && !this.signal.aborted;
    const clip = await this.clips(track.sound);
    if (track.options.loop !== false) await clip?.readyToLoop?.();
    if (!isWanted()) return;
    if (!clip) return void setTimeout(() => isWanted() && this.#start(channel, track), RETRY_MS);
    const { volume, fadeMs, loop = true, loopStartMs: startMs, loopEndMs: endMs } = track.options;
    const cue = { rate: 1, loop: loop ? { startMs, endMs } : undefined };
    track.voice = new Voice(clip, this.outputOf(channel), 0, cue);
    track.voice.fader.rampTo(levelOf(volume), fadeMs);
  }
}
