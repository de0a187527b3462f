import type { AudioLog, Sound } from "../../game/audio.ts";
import type { Players, SpeakerHost } from "./clip.ts";
import { type ClipCache, clipCache } from "./clip-cache.ts";
import { Mixer } from "./mixer.ts";

/** The audio device, as a game's loop sees it. */
export interface Speaker {
  /**
   * Readies the tones and `sound()` files among a game's loaded assets, and passes over the rest. What was fetched
   * before is forgotten, since after a hot reload the files may differ.
   */
  preload(assets: readonly unknown[]): void;
  /** Makes the device agree with the log, and empties the log's events. */
  sync(log: AudioLog): void;
  /** Holds all sound where it is. A hidden page is paused anyway. */
  pause(paused: boolean): void;
}

export type StartSpeaker = (host: SpeakerHost) => Speaker;

/** Browsers differ in which of these lets a page make sound. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown", "click"];
/** Waking takes a moment, and the sound that answers the very first press must not be lost to it. */
const WAKING_MS = 500;

function isCued(asset: unknown): asset is Sound {
  const sound = Object(asset);
  return Array.isArray(sound.tone) || sound.request?.kind === "sound";
}

/** A speaker that can play the given kinds of sound. It opens the device when there is first a use for it. */
export function speakerWith(players: Players): StartSpeaker {
  return (host) => {
    const { signal } = host;
    let device: { context: AudioContext; clips: ClipCache; mixer: Mixer } | undefined;
    let paused = false;
    let gestureTime = -Infinity;
    const isHeld = () => paused || document.hidden;

    function wakeOrHold(): void {
      // A refusal needs no answer: the next gesture tries again.
      device?.context[isHeld() ? "suspend" : "resume"]().catch(() => {});
    }

    function onGesture(): void {
      gestureTime = performance.now();
      if (device?.context.state !== "running") wakeOrHold();
    }

    function open(): NonNullable<typeof device> {
      if (device) return device;
      const context = new AudioContext();
      const clips = clipCache(context, players, host);
      device = { context, clips, mixer: new Mixer(context, (sound) => device!.clips(sound), signal) };
      signal.addEventListener("abort", () => context.close());
      if (isHeld()) wakeOrHold();
      return device;
    }

    for (const type of GESTURES) document.addEventListener(type, onGesture, { signal, capture: true });
    document.addEventListener("visibilitychange", wakeOrHold, { signal });

    return {
      preload(assets) {
        if (device) device.clips = clipCache(device.context, players, host);
        if (!signal.aborted) for (const sound of assets.filter(isCued)) open().clips(sound);
      },
      sync(log) {
        let needed = device !== undefined || log.events.length > 0;
        for (const _ in log.wanted.tracks) needed = true;
        if (needed && !signal.aborted) {
          const { context, mixer } = open();
          const running = context.state === "running";
          // A pad's button counts as a gesture, but fires no event.
          if (!running && !isHeld() && navigator.userActivation?.isActive) onGesture();
          mixer.sync(log, !isHeld() && (running || performance.now() - gestureTime < WAKING_MS));
        }
        if (log.events.length > 0) log.events.length = 0;
      },
      pause(value) {
        if (paused === value) return;
        paused = value;
        wakeOrHold();
      },
    };
  };
}
