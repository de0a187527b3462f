import { tickRateOf } from "../../game/game.ts";
import { withChecks } from "../../game/playback.ts";
import { download } from "../dom.ts";
import type { Debugger } from "./debugger.ts";

const GIF_SECONDS = 10;
/** How long the page may go without answering while a GIF is written. */
const BUSY_MS = 50;

const blobPart = (bytes: Uint8Array): BlobPart => bytes as Uint8Array<ArrayBuffer>;

/** Saves the frame on show, at the game's own size. */
export async function saveScreenshot({ player, tick }: Debugger): Promise<void> {
  const { encodePng } = await import("../../formats/png-writer.ts");
  if (player?.session) download(`${player.id}-${tick}.png`, blobPart(encodePng(player.session.screen)));
}

/** Saves all input up to this tick. After a failure it includes the tick that failed. */
export async function saveReplay({ player }: Debugger): Promise<void> {
  const { formatReplay } = await import("../../game/replay-file.ts");
  if (!player?.session) return;
  const replay = player.failed ? player.replay() : withChecks(player.session);
  download(`${player.id}.replay.json`, formatReplay(replay));
}

/** Saves the seconds that led up to this tick, by playing them again. So nothing has to be recording beforehand. */
export async function saveGif(tools: Debugger, onProgress: (share: number) => void): Promise<void> {
  const { GifWriter, gifFrames } = await import("../../formats/gif-writer.ts");
  const { player, timeline, tick: last } = tools;
  if (!player || !timeline) throw new Error(tools.obstacle ?? "the game has not started");
  const { session } = timeline;
  const { paused } = player;
  const tickRate = tickRateOf(session.game);
  const first = Math.max(timeline.first, last - GIF_SECONDS * tickRate);
  const { log } = session;
  const gif = new GifWriter();
  tools.seek(first);
  try {
    let restAt = 0;
    for (const [tick, hundredths] of gifFrames(first, last, tickRate)) {
      for (let at = session.world.tick; at < tick; at++) session.tick(log.eventsAt(at));
      session.audio.events.length = session.requests.length = 0;
      session.unsaved.clear();
      for (let arrival = session.draw(); arrival; arrival = session.draw()) await arrival;
      gif.add(session.screen, hundredths);
      if (performance.now() < restAt) continue;
      onProgress((tick - first) / Math.max(1, last - first));
      await new Promise((resume) => setTimeout(resume));
      if (player.session !== session) throw new Error("the game was reloaded meanwhile");
      restAt = performance.now() + BUSY_MS;
    }
  } finally {
    if (player.session === session) tools.seek(last);
    player.paused = paused;
  }
  download(`${player.id}-${last}.gif`, blobPart(gif.finish()));
}
