import type { StartSpeaker } from "./audio/speaker.ts";
import type { Part } from "./part.ts";

/** Plays the game's sound through a speaker. */
export function soundThrough(startSpeaker: StartSpeaker): Part {
  return (player) => {
    const speaker = startSpeaker({
      source: player.source,
      signal: player.signal,
      report: (error) => player.signal.aborted || player.warn(error.message),
    });
    return {
      start: (session) => speaker.preload(Object.values(session.stock.assets)),
      frame(session) {
        if (session.world.ended) session.audio.wanted.tracks = {};
        speaker.sync(session.audio);
      },
      pause: (paused) => speaker.pause(paused),
    };
  };
}
