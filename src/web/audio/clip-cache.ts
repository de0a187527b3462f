import type { SoundParcel } from "../../formats/sound-parcel.ts";
import { type AssetRequest, requestKey } from "../../game/asset.ts";
import type { Sound, Tone } from "../../game/audio.ts";
import { carried } from "../../gfx/carried.ts";
import type { Clip, Players, SpeakerHost } from "./clip.ts";

/** About four minutes of stereo. What is playing lives on, whether or not it is in the cache. */
const CACHE_BYTES = 96e6;
const RETRY_DELAYS_MS = [300, 1500];

/** Gives a sound's clip, or undefined if it failed, which has then been reported. */
export type ClipCache = (sound: Sound) => Promise<Clip | undefined>;

/** Fetches and decodes each sound once, and forgets the least lately used when they take too much memory. */
export function clipCache(context: BaseAudioContext, players: Players, host: SpeakerHost): ClipCache {
  const entries = new Map<unknown, { clip: Promise<Clip | undefined>; bytes: number }>();
  const reported = new Set<unknown>();
  let bytes = 0;

  async function prepare(sound: Sound): Promise<Clip> {
    if (carried.soundFiles && "request" in sound) return fetchClip(sound.request);
    return players.tones!((sound as Tone).tone, context, host);
  }

  async function fetchClip(request: AssetRequest): Promise<Clip> {
    for (let attempt = 0; ; attempt++) {
      try {
        const parcel = (await host.source(request)) as SoundParcel;
        return await (parcel.format === "song"
          ? players.midi!(parcel, context, host)
          : players.files!(parcel, context, host));
      } catch (cause) {
        const delay = RETRY_DELAYS_MS[attempt];
        if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
        if (!delay || host.signal.aborted)
          throw new Error(`${request.file} cannot be played: ${(cause as Error).message}`, { cause });
      }
    }
  }

  function admit(key: unknown, clip: Clip): Clip {
    entries.get(key)!.bytes = clip.bytes;
    bytes += clip.bytes;
    reported.delete(key);
    for (const [oldKey, old] of entries) {
      if (bytes <= CACHE_BYTES) break;
      if (oldKey === key || !old.bytes) continue;
      entries.delete(oldKey);
      bytes -= old.bytes;
    }
    return clip;
  }

  function fail(key: unknown, error: Error): undefined {
    entries.delete(key);
    if (!reported.has(key) && !host.signal.aborted) host.report(error);
    reported.add(key);
  }

  return (sound) => {
    const key = "request" in sound ? requestKey(sound.request) : JSON.stringify(sound.tone);
    const entry = entries.get(key) ?? {
      clip: prepare(sound).then(
        (clip) => admit(key, clip),
        (error) => fail(key, error),
      ),
      bytes: 0,
    };
    // A map keeps its order of insertion, which is here the order of use.
    entries.delete(key);
    entries.set(key, entry);
    return entry.clip;
  };
}
