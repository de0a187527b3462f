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
    let isNew = false;
    const serve = (): void => {
      const { stock, world, audio } = player.session!;
      if (isNew) speaker.preload(Object.values(stock.assets));
      isNew = false;
      if (world.ended) audio.wanted.tracks = {};
      speaker.sync(audio);
    };
    return {
      start() {
        isNew = true;
      },
      frame({ screen, audio }) {
        // Opening the device and making tones is slow, so the first frame is shown before, unless it plays a sound.
        if (isNew && screen.frames === 1 && audio.events.length === 0) setTimeout(serve);
        else serve();
      },
      pause: (paused) => speaker.pause(paused),
    };
  };
}
