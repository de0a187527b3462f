import type { Loop, PlayableSong, Recording } from "../../formats/sound-parcel.ts";
import type { AssetSource } from "../../game/asset.ts";
import type { Note } from "../../game/audio.ts";
import { carried } from "../../gfx/carried.ts";

/** What the speaker needs of its host. */
export interface SpeakerHost {
  readonly source: AssetSource;
  /** Ends all sound, listeners, timers and workers. */
  readonly signal: AbortSignal;
  /** Told of a sound that cannot be played. The game goes on without it. */
  report(error: Error): void;
}

/** How to play a clip this time. */
export interface Cue {
  readonly rate: number;
  /** Absent to play it once. Ends that it leaves out are the clip's own. */
  readonly loop?: Partial<Loop>;
  /** Called when it has played to its end, or has failed. */
  ended(): void;
}

/** A sound that is ready to play, any number of times at once. */
export interface Clip {
  /** The memory that it holds. */
  readonly bytes: number;
  /** Work that only a loop needs, to be waited for before starting one. */
  readyToLoop?(): Promise<void>;
  /** Starts it now, and gives a function that cuts it off. */
  start(output: AudioNode, cue: Cue): () => void;
}

/** Makes one kind of sound ready. */
export type Player<Data> = (data: Data, context: BaseAudioContext, host: SpeakerHost) => Clip | Promise<Clip>;

/** A built game carries only the players that its sounds need. */
export interface Players {
  readonly tones?: Player<readonly Note[]>;
  readonly files?: Player<Recording>;
  readonly midi?: Player<PlayableSong>;
}

/** The loop that was asked for, filled in from the file's own and kept inside the clip. */
export function settleLoop(asked: Partial<Loop>, own: Loop | undefined, durationMs: number): Loop {
  const end = asked.endMs ?? own?.endMs ?? durationMs;
  const endMs = end > 0 && end < durationMs ? end : durationMs;
  const start = asked.startMs ?? own?.startMs ?? 0;
  return { startMs: start > 0 && start + 1 <= endMs ? start : 0, endMs };
}

/** A clip of samples that are all in memory. */
export function bufferClip(context: BaseAudioContext, buffer: AudioBuffer, ownLoop?: Loop): Clip {
  // A loop of whole samples is copied; any other is interpolated, which dulls it.
  const seconds = (ms: number) => Math.round((ms * buffer.sampleRate) / 1000) / buffer.sampleRate;
  return {
    bytes: buffer.length * buffer.numberOfChannels * Float32Array.BYTES_PER_ELEMENT,
    start(output, { rate, loop, ended }) {
      const node = context.createBufferSource();
      node.buffer = buffer;
      node.playbackRate.value = rate;
      if (carried.music && loop) {
        const { startMs, endMs } = settleLoop(loop, ownLoop, buffer.duration * 1000);
        node.loop = true;
        node.loopStart = seconds(startMs);
        node.loopEnd = seconds(endMs);
      }
      node.onended = ended;
      node.connect(output);
      node.start();
      return () => node.stop();
    },
  };
}
