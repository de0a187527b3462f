import type { AudioLog, MusicOptions, PlayOptions, Sound } from "../../game/audio.ts";
import { sameData } from "../../game/same-data.ts";
import type { Clip, Cue } from "./clip.ts";
import type { ClipCache } from "./clip-cache.ts";
import { Fader } from "./fader.ts";

/** Past this many sounds at once, the oldest makes way. */
const MOST_SOUNDS = 32;
/** A sound that took longer than this to arrive has missed its moment. */
const LATEST_SECONDS = 3;
const TRACK_RETRY_MS = 5000;

/** One playing of a sound, from the moment that it is asked for. */
interface Voice {
  readonly sound: Sound;
  readonly channel: string;
  options: PlayOptions | MusicOptions;
  /** Both are absent until its clip has come. */
  fader?: Fader;
  cut?: () => void;
}

interface Track extends Voice {
  options: MusicOptions;
}

/** Keeps a game's number within what Web Audio takes; NaN counts as the lowest. */
function within(value: number, low: number, high: number): number {
  return value > low ? Math.min(value, high) : low;
}

function levelOf(volume = 1): number {
  return within(volume, 0, 1);
}

/** Makes a Web Audio graph agree with what a game asks for. Each voice feeds its channel's fader. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #clips: ClipCache;
  readonly #signal: AbortSignal;
  readonly #channels = new Map<string, Fader>();
  readonly #sounds = new Set<Voice>();
  readonly #tracks = new Map<string, Track>();
  #wanted: AudioLog["wanted"] = { tracks: {}, volumes: {} };

  constructor(context: BaseAudioContext, clips: ClipCache, signal: AbortSignal) {
    this.#context = context;
    this.#clips = clips;
    this.#signal = signal;
  }

  /** While the device is not `audible`, sounds are dropped: else they would all burst out when it wakes. */
  sync({ events, wanted }: AudioLog, audible: boolean): void {
    this.#wanted = wanted;
    for (const event of events) {
      if (event.type === "prefetch") this.#clips(event.sound);
      else if (event.type === "fade-out") this.#endTrack(event.channel, event.fadeMs);
      else if (event.type === "stop") {
        for (const voice of this.#sounds) if (voice.channel === event.channel) this.#end(voice);
      } else if (audible) this.#play(event.sound, event.options);
    }
    this.#channels.forEach(this.#settleChannel, this);
    for (const channel in wanted.tracks) {
      const { sound, options } = wanted.tracks[channel]!;
      const track = this.#tracks.get(channel);
      if (track && sameData(track.sound, sound) && (track.options.loop ?? true) === (options.loop ?? true)) {
        track.options = options;
        const level = levelOf(options.volume);
        if (track.fader && track.fader.level !== level) track.fader.rampTo(level, options.fadeMs);
      } else {
        this.#endTrack(channel, options.fadeMs);
        const next = { sound, channel, options };
        this.#tracks.set(channel, next);
        this.#startTrack(next);
      }
    }
  }

  /** Rewinding or loading can take a volume or a track away with no event. */
  #settleChannel(fader: Fader, channel: string): void {
    const level = levelOf(this.#wanted.volumes[channel]);
    if (fader.level !== level) fader.rampTo(level);
    if (!this.#wanted.tracks[channel]) this.#endTrack(channel);
  }

  #channel(name: string): AudioNode {
    const fader =
      this.#channels.get(name) ?? new Fader(this.#context.destination, levelOf(this.#wanted.volumes[name]));
    this.#channels.set(name, fader);
    return fader.node;
  }

  async #play(sound: Sound, options: PlayOptions): Promise<void> {
    const { volume, rate = 1, pan, channel = "sound" } = options;
    // Copies that start together are one sound, only louder. They pile up while it loads, or in a slow frame.
    for (const other of this.#sounds)
      if (!other.fader && sameData(other.sound, sound) && sameData(other.options, options)) return;
    if (this.#sounds.size >= MOST_SOUNDS) this.#end(this.#sounds.values().next().value!);
    const voice: Voice = { sound, channel, options };
    this.#sounds.add(voice);
    const asked = this.#context.currentTime;
    const clip = await this.#clips(sound);
    if (!this.#sounds.has(voice) || this.#signal.aborted) return;
    if (!clip || this.#context.currentTime - asked > LATEST_SECONDS) return this.#end(voice);
    voice.fader = new Fader(this.#channel(channel), levelOf(volume));
    let input: AudioNode = voice.fader.node;
    if (pan) {
      const panner = this.#context.createStereoPanner();
      panner.pan.value = within(pan, -1, 1);
      panner.connect(input);
      input = panner;
    }
    this.#start(voice, clip, input, { rate: within(rate, 1 / 16, 16) });
  }

  async #startTrack(track: Track): Promise<void> {
    const output = this.#channel(track.channel);
    const isWanted = () => this.#tracks.get(track.channel) === track && !this.#signal.aborted;
    const clip = await this.#clips(track.sound);
    if (track.options.loop !== false) await clip?.readyToLoop?.();
    if (!isWanted()) return;
    if (!clip) return void setTimeout(() => isWanted() && this.#startTrack(track), TRACK_RETRY_MS);
    const { volume, fadeMs, loop = true, loopStartMs: startMs, loopEndMs: endMs } = track.options;
    track.fader = new Fader(output, 0);
    track.fader.rampTo(levelOf(volume), fadeMs);
    this.#start(track, clip, track.fader.node, { rate: 1, loop: loop ? { startMs, endMs } : undefined });
  }

  #start(voice: Voice, clip: Clip, input: AudioNode, cue: Omit<Cue, "ended">): void {
    const ended = () => {
      this.#sounds.delete(voice);
      voice.fader?.node.disconnect();
      voice.cut = undefined;
    };
    voice.cut = clip.start(input, { ...cue, ended });
  }

  #endTrack(channel: string, fadeMs?: number): void {
    const track = this.#tracks.get(channel);
    this.#tracks.delete(channel);
    if (track) this.#end(track, fadeMs);
  }

  #end(voice: Voice, fadeMs?: number): void {
    this.#sounds.delete(voice);
    const { fader } = voice;
    if (!fader || !voice.cut) return;
    // A silent source is a timer on the audio clock, which stands still with the fade when the page is hidden.
    const timer = this.#context.createConstantSource();
    timer.offset.value = 0;
    timer.connect(fader.node);
    timer.onended = () => {
      voice.cut?.();
      fader.node.disconnect();
    };
    timer.start();
    timer.stop(fader.rampTo(0, fadeMs));
  }
}
