import type { Loop, Song, SongEvent } from "./sound-parcel.ts";

/** What a song needs of a synthesiser. */
export interface Synth {
  readonly sampleRate: number;
  readonly voiceCount: number;
  readonly midiChannels: readonly unknown[];
  createMIDIChannel(): void;
  processMessage(message: number[], firstChannel: number): void;
  /** Adds sound to what the arrays hold. */
  process(left: Float32Array, right: Float32Array, start: number, count: number): void;
  /** Releases every note, as a player lifting both hands. */
  stopAllChannels(): void;
  reset(): void;
}

/** The most that the synthesiser renders in one call. */
const BLOCK_FRAMES = 128;
/** Time for the reverberation to die away after the last note has. */
const ECHO_SECONDS = 2;
/** The longest that notes may ring on after the end. */
const RINGING_SECONDS = 8;
/** Going back costs work, so a loop must give time for it. */
const SHORTEST_LOOP_MS = 50;
const NOTE_ON = 0x90;
const SUSTAIN_OFF = [0xb0, 64, 0] as const;

/** Hands one event to a synthesiser, which gains channels if the song has more than one port. */
export function sendEvent(synth: Synth, [, firstChannel, ...message]: SongEvent): void {
  while (synth.midiChannels.length < firstChannel + 16) synth.createMIDIChannel();
  synth.processMessage(message, firstChannel);
}

/** Plays a song on a synthesiser, each event on its very sample. Notes ring on across the seam of a loop. */
export class SongPlayer {
  readonly #synth: Synth;
  readonly #events: Song["events"];
  readonly #loopStart: number | undefined;
  readonly #end: number;
  /** The next event, and the place in the song in frames. */
  #next = 0;
  #frame = 0;
  #lastSounding = 0;

  constructor(synth: Synth, song: Song, loop?: Loop) {
    this.#synth = synth;
    this.#events = song.events;
    this.#loopStart = loop && this.#frameOf(loop.startMs);
    this.#end = this.#frameOf(loop ? Math.max(loop.endMs, loop.startMs + SHORTEST_LOOP_MS) : song.durationMs);
  }

  /** Whether it has ended and fallen silent. */
  get finished(): boolean {
    const silentFrom = Math.min(this.#lastSounding, this.#end + RINGING_SECONDS * this.#synth.sampleRate);
    return this.#frame > Math.max(this.#end, silentFrom + ECHO_SECONDS * this.#synth.sampleRate);
  }

  /** Fills two silent arrays with what comes next. */
  render(left: Float32Array, right: Float32Array): void {
    for (let done = 0; done < left.length; ) {
      if (this.#frame === this.#end && this.#loopStart !== undefined) this.#goBack(this.#loopStart);
      while (this.#nextFrame() <= this.#frame) sendEvent(this.#synth, this.#events[this.#next++]!);
      if (this.#frame === this.#end) this.#releaseNotes();
      const until = Math.min(this.#nextFrame(), this.#frame < this.#end ? this.#end : Infinity);
      const count = Math.min(BLOCK_FRAMES, left.length - done, until - this.#frame);
      this.#synth.process(left, right, done, count);
      done += count;
      this.#frame += count;
      if (this.#synth.voiceCount > 0) this.#lastSounding = this.#frame;
    }
  }

  #frameOf(ms: number): number {
    return Math.round((ms * this.#synth.sampleRate) / 1000);
  }

  #nextFrame(): number {
    return this.#frameOf(this.#events[this.#next]?.[0] ?? Infinity);
  }

  #releaseNotes(): void {
    const [status, ...data] = SUSTAIN_OFF;
    for (let channel = 0; channel < this.#synth.midiChannels.length; channel++)
      this.#synth.processMessage([status, ...data], channel);
    this.#synth.stopAllChannels();
  }

  /** Sets instruments and controllers as they were at `frame`, by running through all before it but the notes. */
  #goBack(frame: number): void {
    this.#releaseNotes();
    this.#synth.reset();
    for (this.#next = 0; this.#nextFrame() < frame; this.#next++) {
      const event = this.#events[this.#next]!;
      if ((event[2] & 0xf0) !== NOTE_ON) sendEvent(this.#synth, event);
    }
    this.#frame = frame;
  }
}
