import type { AudioLog, PlayOptions, Sound } from "../../game/audio.ts";
import { sameData } from "../../game/same-data.ts";
import { carried } from "../../gfx/carried.ts";
import type { ClipCache } from "./clip-cache.ts";
import { Fader } from "./fader.ts";
import { Tracks } from "./tracks.ts";
import { levelOf, Voice, within } from "./voice.ts";

/** Past this many sounds at once, the oldest makes way. */
const MOST_SOUNDS = 32;
/** A sound that took longer than this to arrive has missed its moment. */
const LATEST_SECONDS = 3;

/** A sound that is played once, from the moment that it is asked for. */
interface Shot {
  readonly sound: Sound;
  readonly options: PlayOptions;
  readonly channel: string;
  /** Absent until its clip has come. */
  voice?: Voice;
}

/** Makes a Web Audio graph agree with what a game asks for. Each voice feeds its channel's fader. */
export class Mixer {
  readonly #channels = new Map<string, Fader>();
  readonly #shots = new Set<Shot>();
  readonly #tracks!: Tracks;
  #volumes: AudioLog["wanted"]["volumes"] = {};

  constructor(
    readonly context: BaseAudioContext,
    readonly clips: ClipCache,
    readonly signal: AbortSignal,
  ) {
    if (carried.music) this.#tracks = new Tracks(clips, (channel) => this.#outputOf(channel), signal);
  }

  /** While the device is not `audible`, sounds are dropped: else they would all burst out when it wakes. */
  sync({ events, wanted }: AudioLog, audible: boolean): void {
    this.#volumes = wanted.volumes;
    for (let at = 0; at < events.length; at++) {
      const event = events[at]!;
      if (carried.mixing && event.type === "prefetch") this.clips(event.sound);
      else if (carried.music && event.type === "fade-out") this.#tracks.end(event.channel, event.fadeMs);
      else if (carried.mixing && event.type === "stop") {
        for (const shot of this.#shots) if (shot.channel === event.channel) this.#end(shot);
      } else if (event.type === "play" && audible) this.#play(event.sound, event.options);
    }
    if (carried.mixing) this.#channels.forEach(this.#settleChannel);
    if (carried.music) this.#tracks.sync(wanted.tracks);
  }

  readonly #settleChannel = (fader: Fader, channel: string): void =>
    fader.settleAt(levelOf(this.#volumes[channel]));

  #outputOf(channel: string): AudioNode {
    const fader =
      this.#channels.get(channel) ?? new Fader(this.context.destination, levelOf(this.#volumes[channel]));
    this.#channels.set(channel, fader);
    return fader.node;
  }

  async #play(sound: Sound, options: PlayOptions): Promise<void> {
    const { context } = this;
    const { volume, rate = 1, pan, channel = "sound" } = options;
    // Copies that start together are one sound, only louder. They pile up while it loads, or in a slow frame.
    for (const other of this.#shots)
      if (!other.voice && sameData(other.sound, sound) && sameData(other.options, options)) return;
    if (this.#shots.size >= MOST_SOUNDS) this.#end(this.#shots.values().next().value!);
    const shot: Shot = { sound, options, channel };
    this.#shots.add(shot);
    const asked = context.currentTime;
    const clip = await this.clips(sound);
    if (!this.#shots.has(shot) || this.signal.aborted) return;
    if (!clip || context.currentTime - asked > LATEST_SECONDS) return this.#end(shot);
    let output = this.#outputOf(channel);
    if (carried.mixing && pan) {
      const panner = context.createStereoPanner();
      panner.pan.value = within(pan, -1, 1);
      panner.connect(output);
      output = panner;
    }
    const cue = { rate: within(rate, 1 / 16, 16), ended: () => this.#shots.delete(shot) };
    shot.voice = new Voice(clip, output, levelOf(volume), cue);
  }

  #end(shot: Shot): void {
    this.#shots.delete(shot);
    shot.voice?.end();
  }
}
