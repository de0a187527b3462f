// The worker that renders MIDI. It lives here, not in src/, because it is bundled whole with the synthesiser.
import { BasicSoundBank, SoundBankLoader, SpessaLog, SpessaSynthProcessor } from "spessasynth_core";
import { SongPlayer } from "../../../src/formats/song-player.ts";
import type { SynthAnswer, SynthOrder } from "../../../src/web/audio/synth-messages.ts";

const players = new Map<number, SongPlayer>();

function obey(order: SynthOrder): void {
  const { id } = order;
  const player = players.get(id);
  if (order.type === "start") {
    const synth = new SpessaSynthProcessor(order.sampleRate, { eventsEnabled: false });
    synth.soundBankManager.addSoundBank(
      SoundBankLoader.fromArrayBuffer(new Uint8Array(order.soundFont).buffer),
      "main",
    );
    players.set(id, new SongPlayer(synth, order.song, order.loop));
  } else if (order.type === "stop") players.delete(id);
  else if (player) {
    const [left, right] = [new Float32Array(order.frames), new Float32Array(order.frames)];
    player.render(left, right);
    const answer: SynthAnswer = { id, left, right, last: player.finished };
    postMessage(answer, { transfer: [left.buffer, right.buffer] });
  }
}

SpessaLog.setLogLevel(false, false, false);
addEventListener("message", ({ data }: MessageEvent<SynthOrder>) => {
  try {
    obey(data);
  } catch (error) {
    postMessage({ id: data.id, failure: String(error) } satisfies SynthAnswer);
  }
});
BasicSoundBank.isSF3DecoderReady.then(() => postMessage("ready"), reportError);
